//! What problems and games have in common: verdicts, and the hashes that propose pairs.

/// Why two items are probably the same.
#[derive(Clone, Debug)]
pub(crate) struct Likeness {
    /// It only orders pairs: the lowest is the likeliest.
    pub(super) doubt: i32,
    pub(super) reason: String,
}

/// Spreads a small number over 64 bits, so that a sum of them is a hash of a set in any order.
/// This is the last step of SplitMix64.
pub(super) fn scatter(number: u64) -> u64 {
    let mut bits = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
