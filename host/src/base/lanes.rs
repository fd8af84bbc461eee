//! Looking at sixteen bytes at once, for searches so short that a call to `memchr` would be most of
//! their cost.

use wide::i8x16;

pub(crate) const LANES: usize = 16;

/// Sixteen bytes. Each test gives a bit for each of them, the first byte's lowest.
#[derive(Clone, Copy)]
pub(crate) struct Lanes(i8x16);

impl Lanes {
    #[inline(always)]
    pub(crate) fn new(bytes: &[u8; LANES]) -> Self {
        Self(wide::bytemuck::cast(*bytes))
    }

    #[inline(always)]
    pub(crate) fn equal_to(self, byte: u8) -> u32 {
        self.0.simd_eq(i8x16::splat(byte.cast_signed())).to_bitmask()
    }

    /// Those below an ASCII character, and those that are not ASCII.
    #[inline(always)]
    pub(crate) fn below_or_wide(self, limit: u8) -> u32 {
        self.0.simd_lt(i8x16::splat(limit.cast_signed())).to_bitmask()
    }

    #[inline(always)]
    pub(crate) fn with_bits(self, bits: u8) -> Self {
        Self(self.0 | i8x16::splat(bits.cast_signed()))
    }
}

/// The first `end` in some text, if only printable ASCII comes before it. It finds none in the last few
/// bytes.
#[inline(always)]
pub(crate) fn find_in_ascii(end: u8, text: &[u8]) -> Option<usize> {
    for (step, bytes) in text.as_chunks().0.iter().enumerate() {
        let found = Lanes::new(bytes).equal_to(end) | Lanes::new(bytes).below_or_wide(b' ');
        if found != 0 {
            let at = found.trailing_zeros() as usize % LANES;
            return (bytes[at] == end).then_some(step * LANES + at);
        }
    }
    None
}
