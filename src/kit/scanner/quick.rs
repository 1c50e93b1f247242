//! Reads a clean line of numbers without a branch per digit.
//!
//! One mask says which of the next 32 bytes are not digits, so every number's place is known at
//! once. Each is then converted eight digits at a time inside a machine word. Anything unusual
//! is left to the careful path, which also words the errors.

/// The 32 bytes that a line may span, and room to load a word at the last of them.
pub const WINDOW: usize = 40;

const ONES: u64 = 0x0101_0101_0101_0101;

/// `N` numbers of up to eight digits, single spaces between them, then LF or CRLF; and the bytes they take.
#[inline(always)]
pub fn numbers<const N: usize>(window: &[u8; WINDOW]) -> Option<([u32; N], usize)> {
    let word = |at: usize| u64::from_le_bytes(std::array::from_fn(|i| window[at + i])) ^ (ONES * 0x30);
    let mut gaps = 0;
    for part in 0..4 {
        let bytes = word(8 * part);
        let above_nine = (bytes | ((bytes & (ONES * 0x7f)) + ONES * 0x76)) & (ONES * 0x80);
        gaps |= (above_nine.wrapping_mul(0x0002_0408_1020_4081) >> 56) << (8 * part);
    }
    let (mut values, mut start, mut end, mut clean) = ([0; N], 0, 0, true);
    for (at, value) in values.iter_mut().enumerate() {
        // With no gap left this is 0, which fails the test of the length.
        end = gaps.trailing_zeros() as usize & 31;
        gaps &= gaps.wrapping_sub(1);
        let spare = 8usize.wrapping_sub(end.wrapping_sub(start));
        clean &= (spare < 8) & (at == N - 1 || window[end] == b' ');
        *value = eight_digits(word(start & 31) << (8 * (spare & 7)));
        start = end + 1;
    }
    let end = end + usize::from(window[end] == b'\r');
    (clean & (window[end] == b'\n')).then_some((values, end + 1))
}

#[inline(always)]
fn eight_digits(digits: u64) -> u32 {
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32) as u32
}
