//! Sets of squares, one bit each, in reading order: bit 0 is a8 and bit 63 is h1.

use super::Square;
use crate::cpu::{ON_THE_WEB, shared_if_narrow};

/// A set of squares.
pub type Bitboard = u64;

pub(super) const ALL: Bitboard = !0;
/// The light squares.
pub const LIGHT: Bitboard = 0xAA55_AA55_AA55_AA55;
pub(super) const BACK_RANKS: Bitboard = rank(0) | rank(7);

/// The squares of a file, from 0 for a.
pub const fn file(file: u8) -> Bitboard {
    0x0101_0101_0101_0101 << (file & 7)
}

/// The squares of a rank, from 0 for White's first.
pub(super) const fn rank(rank: u8) -> Bitboard {
    0xFF << (8 * (!rank & 7))
}

/// Each square moved one file towards a.
pub(super) const fn left(set: Bitboard) -> Bitboard {
    (set & !file(0)) >> 1
}

/// Each square moved one file towards h.
pub(super) const fn right(set: Bitboard) -> Bitboard {
    (set & !file(7)) << 1
}

pub(super) const fn without_first(set: Bitboard) -> Bitboard {
    set & set.wrapping_sub(1)
}

pub(super) const fn has_several(set: Bitboard) -> bool {
    without_first(set) != 0
}

/// Counts a set that is nearly always tiny, faster than a processor with no `popcnt` can.
#[inline]
pub(super) fn count_few(set: Bitboard) -> u32 {
    if ON_THE_WEB { set.count_ones() } else { squares(set).fold(0, |count, _| count + 1) }
}

/// The squares of a set, in reading order.
pub const fn squares(set: Bitboard) -> Squares {
    Squares(set)
}

/// The squares of a set, in reading order.
#[derive(Clone, Copy, Debug)]
pub struct Squares(Bitboard);

impl Iterator for Squares {
    type Item = Square;

    shared_if_narrow! {
        fn next(&mut self) -> Option<Square> {
            if self.0 == 0 {
                return None;
            }
            let first = Square::first_of(self.0);
            self.0 = without_first(self.0);
            Some(first)
        }
    }
}
