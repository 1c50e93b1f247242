//! The input reader: no bytes make it panic, and the way a text is saved never changes what it says.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let problem = gridlab::Problem::all().next().unwrap();
    let is_valid = problem.validate(bytes).is_ok();
    let Some(text) = str::from_utf8(bytes).ok().filter(|text| !text.contains('\0')) else { return };
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    // Trailing spaces also force every line off the quick path.
    for saved in
        [utf16, text.replace('\n', " \r\n").into(), format!("예제 입력 1\n{}", text.replace(' ', "\u{a0}")).into()]
    {
        assert_eq!(problem.validate(&saved).is_ok(), is_valid);
        if is_valid {
            assert_eq!(problem.solve(saved).unwrap(), problem.solve(text).unwrap());
        }
    }
});
