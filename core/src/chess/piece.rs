//! Colours, roles and pieces.

use core::{fmt, ops::Not};

use super::bitboard::{self, Bitboard};
use crate::cpu::shared_if_narrow;

/// One of the two sides. `!colour` is the other.
///
/// ```
/// use posname_core::chess::Colour;
///
/// assert_eq!((!Colour::White).as_str(), "Black");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
pub enum Colour {
    /// The side that moves first.
    #[default]
    White,
    /// The side that moves second.
    Black,
}

impl Colour {
    /// `"White"` or `"Black"`.
    pub const fn as_str(self) -> &'static str {
        self.pick("White", "Black")
    }

    #[inline]
    pub(super) const fn pick<T: Copy>(self, white: T, black: T) -> T {
        match self {
            Self::White => white,
            Self::Black => black,
        }
    }

    shared_if_narrow! {
        /// Each square moved one rank the way that this side's pawns go.
        pub(super) const fn forward(self, set: Bitboard) -> Bitboard {
            self.pick(set >> 8, set << 8)
        }
    }

    /// The squares of a rank, counted from 0 on this side of the board.
    #[doc(hidden)]
    #[inline]
    pub const fn rank(self, rank: u8) -> Bitboard {
        self.pick(bitboard::rank(rank), bitboard::rank(!rank))
    }
}

impl Not for Colour {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        self.pick(Self::Black, Self::White)
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// What a piece is, whatever its colour.
///
/// ```
/// use posname_core::chess::Role;
///
/// assert_eq!(Role::Knight.letter(), 'N');
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Role {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl Role {
    /// Every role, in the order `PNBRQK`.
    pub const ALL: [Self; 6] =
        [Self::Pawn, Self::Knight, Self::Bishop, Self::Rook, Self::Queen, Self::King];

    /// The capital letter, one of `PNBRQK`.
    pub const fn letter(self) -> char {
        self.byte() as char
    }

    #[inline]
    pub(super) const fn byte(self) -> u8 {
        b"PNBRQK"[self as usize]
    }

    #[inline]
    pub(super) const fn from_capital(letter: u8) -> Option<Self> {
        Some(match letter {
            b'P' => Self::Pawn,
            b'N' => Self::Knight,
            b'B' => Self::Bishop,
            b'R' => Self::Rook,
            b'Q' => Self::Queen,
            b'K' => Self::King,
            _ => return None,
        })
    }
}

/// A piece or a pawn of either side.
///
/// ```
/// use posname_core::chess::{Colour, Piece, Role};
///
/// let piece = Piece { colour: Colour::Black, role: Role::Queen };
/// assert_eq!((piece.letter(), Piece::from_letter('q')), ('q', Some(piece)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Whose it is.
    pub colour: Colour,
    /// What it is.
    pub role: Role,
}

impl Piece {
    /// The piece that a letter stands for: `PNBRQK` are White's, and `pnbrqk` Black's.
    pub fn from_letter(letter: char) -> Option<Self> {
        let role = Role::from_capital(u8::try_from(letter).ok()?.to_ascii_uppercase())?;
        let colour = if letter.is_ascii_uppercase() { Colour::White } else { Colour::Black };
        Some(Self { colour, role })
    }

    /// The letter that stands for it in a name or a FEN.
    pub const fn letter(self) -> char {
        self.colour.pick(self.role.letter(), self.role.letter().to_ascii_lowercase())
    }
}
