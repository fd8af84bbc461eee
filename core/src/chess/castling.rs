//! Castling rights.

use core::ops::{BitOr, BitOrAssign};

use super::Position;
use super::bitboard::{BACK_RANKS, Bitboard, file, rank};
use crate::cpu::shared_if_narrow;

/// Where the kings begin.
pub(super) const KING_HOMES: Bitboard = BACK_RANKS & file(4);

/// The files on which a king lands when he castles.
pub(super) const KING_SIDE_LANDING: u8 = 6;
pub(super) const QUEEN_SIDE_LANDING: u8 = 2;

impl Position {
    /// Where our king lands if he is sent to `target`: beside his own rook there, if they have
    /// a usual right to castle.
    pub(super) fn usual_king_landing(&self, target: Bitboard) -> Bitboard {
        if target & self.castling_rooks & self.us & !self.unusual_rooks() == 0 {
            target
        } else if target & file(7) != 0 {
            target >> 1
        } else {
            target << 2
        }
    }
}

/// A set of castling rights. Join them with `|`.
///
/// ```
/// use posname_core::chess::Castling;
///
/// let white = Castling::WHITE_KING_SIDE | Castling::WHITE_QUEEN_SIDE;
/// assert!(Castling::ALL.contains(white));
/// assert_eq!(Castling::from_bits(3), Some(white));
/// ```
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

    shared_if_narrow! {
        /// The corners whose rooks may castle.
        pub(super) fn rooks(self) -> Bitboard {
            let mut rooks = 0;
            for &(right, rook) in &Self::ROOKS {
                if self.contains(right) {
                    rooks |= rook;
                }
            }
            rooks
        }

        pub(super) fn of_rooks(rooks: Bitboard) -> Self {
            let mut rights = Self::NONE;
            for &(right, rook) in &Self::ROOKS {
                if rooks & rook != 0 {
                    rights |= right;
                }
            }
            rights
        }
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
