//! Reading a number such as `6.5`.

/// Takes digits, with perhaps a point, from the start of the text. One division rounds correctly,
/// and spares the checks and tables of `str::parse`.
#[inline]
pub(crate) fn decimal(text: &mut &[u8]) -> Option<f64> {
    let (mut digits, mut scale) = (0_i64, 1_i64);
    let before = text.len();
    while let [digit @ b'0'..=b'9', rest @ ..] = *text {
        (digits, *text) = (digits.checked_mul(10)?.checked_add((digit - b'0').into())?, rest);
    }
    if let [b'.', fraction @ ..] = *text
        && fraction.first().is_some_and(u8::is_ascii_digit)
    {
        *text = fraction;
        while let [digit @ b'0'..=b'9', rest @ ..] = *text {
            // Further digits are beyond what a float holds.
            if digits.max(scale) < 1 << 56 {
                (digits, scale) = (10 * digits + i64::from(digit - b'0'), 10 * scale);
            }
            *text = rest;
        }
    }
    (text.len() < before).then(|| digits as f64 / scale as f64)
}
