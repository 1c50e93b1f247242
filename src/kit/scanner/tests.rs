use std::io::{self, Read};

use super::*;
use crate::kit::{Lang, Rng};

const PAIR: [Field; 2] =
    [Field::limited(Text::new("a", "가"), 1..=100, 1..=1000), Field::within(Text::new("b", "나"), 0..=99)];

fn two_pairs(source: impl Read) -> Result<[[u32; 2]; 2], String> {
    let mut scanner = Scanner::new(source);
    let mut read = || {
        let pairs = [scanner.numbers(&PAIR, || say!("one", "하나"))?, scanner.numbers(&PAIR, || say!("two", "둘"))?];
        scanner.finish().map(|()| pairs)
    };
    read().map_err(|fault| fault.render("f", Lang::En))
}

/// Delivers a byte at a time, as a slow pipe may.
struct Drip<'a>(&'a [u8]);

impl Read for Drip<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

#[test]
fn pasted_and_saved_forms_read_like_a_clean_file() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let mut forms = [
        "12 3\n4 56",
        "\u{feff}12 3\r\n4 56\r\n\x1a",
        "12 3\r4 56\r",
        "\n\n  12\t3  \n\n4\u{a0}5\u{200b}6\u{3000}\n\n",
        "예제 입력 1 복사\n```text\n12 3\n4 56\n```\n",
        "### Sample Input 1\nCopy\n１２ 03\n4 56\n",
    ]
    .map(|text| text.as_bytes().to_vec())
    .to_vec();
    forms.push(encoding_rs::EUC_KR.encode("예제 입력 1\r\n12 3\r\n4 56").0.into());
    forms.push(utf16("\u{feff}예제 입력\r\n12 3\r\n4 56\r\n", u16::to_le_bytes));
    forms.push(utf16("\u{feff}12 3\n4 56", u16::to_be_bytes));
    forms.push(utf16("12 3\n4 56", u16::to_le_bytes));
    for form in forms {
        assert_eq!(two_pairs(&form[..]), Ok([[12, 3], [4, 56]]), "{form:?}");
        assert_eq!(two_pairs(Drip(&form)), Ok([[12, 3], [4, 56]]), "{form:?}");
    }
}

#[test]
fn a_fault_names_its_place_and_cause() {
    for (text, start) in [
        ("1 2\r\n\r\n3 x", "f:3:3: b must be a whole number, not `x`\n 3 | 3 x\n   |   ^"),
        ("1 2\n3 100\n", "f:2:3: b must be from 0 to 99, not 100"),
        ("-1 2\n", "f:1:1: a must be at least 1, not -1"),
        ("100000000000000000000 2\n", "f:1:1: a is 100000000000000000000, past gridlab's limit of 1,000"),
        ("1 2 3 4\n", "f:1:5: one takes 2 numbers, but this line has 4"),
        ("1 2\n", "f:2:1: the input ends too early: two is missing"),
        ("1 2\n3 4\n5 6\n", "f:3:1: too many lines"),
        ("1 2\nSample Input 2\n3 4\n", "f:2:1: a must be a whole number"),
        ("", "f:1:1: the input is empty"),
    ] {
        for fault in [two_pairs(text.as_bytes()), two_pairs(Drip(text.as_bytes()))].map(Result::unwrap_err) {
            assert!(fault.starts_with(start), "{fault}");
        }
    }
}

#[test]
fn endless_streams_are_refused() {
    for byte in [b'\n', b' ', b'7', 0] {
        assert!(two_pairs(io::repeat(byte)).unwrap_err().contains("limit of 1 MB"));
    }
}

#[test]
fn the_quick_path_reads_exactly_the_clean_lines() {
    let (mut rng, mut clean) = (Rng::new(1, 0), 0);
    for _ in 0..200_000 {
        let alphabet: &[u8] = if rng.percent(50) { b"0123456789   \n" } else { b"0199999   \r\n\n/:\xb1\t" };
        let window: [u8; quick::WINDOW] = std::array::from_fn(|_| rng.pick(alphabet));
        let expected = window.iter().position(|&byte| byte == b'\n').and_then(|end| {
            let line = str::from_utf8(&window[..end]).ok()?;
            let words = line.strip_suffix('\r').unwrap_or(line).split(' ');
            let values: Option<Vec<u32>> = words.map(|word| word.parse().ok().filter(|_| word.len() <= 8)).collect();
            Some((<[u32; 3]>::try_from(values?).ok()?, end + 1))
        });
        assert_eq!(quick::numbers::<3>(&window), expected, "{window:?}");
        clean += usize::from(expected.is_some());
    }
    assert!(clean > 1000);
}
