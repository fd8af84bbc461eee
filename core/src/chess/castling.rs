//! Castling rights.

use core::ops::{BitOr, BitOrAssign};

use super::bitboard::{BACK_RANKS, Bitboard, file, rank};

/// Where the kings begin.
pub(super) const KING_HOMES: Bitboard = BACK_RANKS & file(4);

/// A set of castling rights. Join them with `|`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Castling(u8);

impl Castling {
    /// No rights.
    pub const NONE: Self = Self(0);
    /// `K` in a FEN and `C` in a name.
    pub const WHITE_KING_SIDE: Self = Self(1);
    /// `Q` in a FEN and `D` in a name.
    pub const WHITE_QUEEN_SIDE: Self = Self(2);
    /// `k` in a FEN and `c` in a name.
    pub const BLACK_KING_SIDE: Self = Self(4);
    /// `q` in a FEN and `d` in a name.
    pub const BLACK_QUEEN_SIDE: Self = Self(8);
    /// All four rights.
    pub const ALL: Self = Self(15);

    const ROOKS: [(Self, Bitboard); 4] = [
        (Self::WHITE_KING_SIDE, rank(0) & file(7)),
        (Self::WHITE_QUEEN_SIDE, rank(0) & file(0)),
        (Self::BLACK_KING_SIDE, rank(7) & file(7)),
        (Self::BLACK_QUEEN_SIDE, rank(7) & file(0)),
    ];

    /// The rights in a sum of 1, 2, 4 and 8 for `K`, `Q`, `k` and `q`, if it is below 16.
    pub const fn from_bits(bits: u8) -> Option<Self> {
        if bits <= Self::ALL.0 { Some(Self(bits)) } else { None }
    }

    /// The number that [`Self::from_bits`] takes.
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// Whether all of `rights` are in the set.
    pub const fn contains(self, rights: Self) -> bool {
        self.0 & rights.0 == rights.0
    }

    /// The corners whose rooks may castle.
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub(super) fn rooks(self) -> Bitboard {
        let held = Self::ROOKS.iter().filter(|(right, _)| self.contains(*right));
        held.fold(0, |rooks, (_, rook)| rooks | rook)
    }

    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub(super) fn of_rooks(rooks: Bitboard) -> Self {
        let held = Self::ROOKS.iter().filter(|(_, rook)| rooks & rook != 0);
        held.fold(Self::NONE, |rights, (right, _)| rights | *right)
    }
}

impl BitOr for Castling {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Castling {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
