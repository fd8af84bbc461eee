//! A bit for each assembly of a batch.

use std::array;
use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor};

/// The words of a set of lanes. A wider batch shares more work, but meets more states.
pub(super) const WORDS: usize = 16;
/// The most assemblies in a batch.
pub(crate) const LANES: usize = 64 * WORDS;

/// A set of the assemblies in a batch. Lane `n` is bit `n % 64` of word `n / 64`.
///
/// Each operation is one plain loop over the words, which the compiler turns into vector code.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(crate) struct Lanes(pub(super) [u64; WORDS]);

impl Lanes {
    pub(crate) const NONE: Self = Self([0; WORDS]);

    /// The first `count` lanes.
    pub(super) fn first(count: usize) -> Self {
        Self(array::from_fn(|word| {
            let bits = count.saturating_sub(64 * word);
            !u64::MAX.unbounded_shl(bits as u32)
        }))
    }

    #[inline(always)]
    pub(crate) fn is_empty(&self) -> bool {
        // With no early exit, this is a few vector instructions and one branch.
        let mut any = 0;
        let mut word = 0;
        while word < WORDS {
            any |= self.0[word];
            word += 1;
        }
        any == 0
    }

    #[inline(always)]
    pub(crate) fn without(self, other: Self) -> Self {
        self.combine(other, |own, other| own & !other)
    }

    #[inline]
    pub(crate) fn contains(&self, lane: usize) -> bool {
        self.0[lane / 64] >> (lane % 64) & 1 == 1
    }

    pub(crate) fn len(&self) -> u64 {
        self.0.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    /// Its lanes, rising.
    #[inline]
    pub(crate) fn iter(self) -> impl Iterator<Item = usize> {
        let (mut word, mut bits) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while bits == 0 {
                word += 1;
                bits = *self.0.get(word)?;
            }
            let lane = 64 * word + bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(lane)
        })
    }

    #[inline(always)]
    fn combine(mut self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        let mut word = 0;
        while word < WORDS {
            self.0[word] = operation(self.0[word], other.0[word]);
            word += 1;
        }
        self
    }
}

impl BitAnd for Lanes {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |own, other| own & other)
    }
}

impl BitOr for Lanes {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |own, other| own | other)
    }
}

impl BitXor for Lanes {
    type Output = Self;

    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        self.combine(other, |own, other| own ^ other)
    }
}

impl BitOrAssign for Lanes {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
