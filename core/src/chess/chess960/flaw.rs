//! What can be wrong in Chess960 alone.

use core::fmt;

use crate::chess::{self, Square};
use crate::error::{Error, ErrorKind, Shown};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::chess) enum Flaw {
    FenCastling,
    /// The letter of a right that no rook can have.
    NoRook(u8),
    NoCastlingRook(Square),
    SecondRook(Square),
}

impl Flaw {
    pub(super) fn at(self, offset: usize) -> Error {
        chess::fault::Flaw::Chess960(self).at(offset)
    }

    /// The rook whose right is at fault.
    pub(in crate::chess) fn rook(self) -> Option<Square> {
        match self {
            Self::NoCastlingRook(rook) | Self::SecondRook(rook) => Some(rook),
            _ => None,
        }
    }

    pub(in crate::chess) fn kind(self) -> ErrorKind {
        match self {
            Self::NoRook(_) | Self::NoCastlingRook(_) | Self::SecondRook(_) => {
                ErrorKind::Impossible
            }
            _ => ErrorKind::Malformed,
        }
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::FenCastling => {
                f.write_str("expected castling rights: some of KQkq, the rooks' files, or -")
            }
            Self::NoRook(letter) => write!(
                f,
                "the castling right {} needs the king on his first rank, and its rook on that side",
                Shown(letter)
            ),
            Self::NoCastlingRook(square) => write!(
                f,
                "a castling right needs a rook on {square}, with its king, on their first rank"
            ),
            Self::SecondRook(square) => {
                write!(
                    f,
                    "the rook on {square} has a second castling right on one side of its king"
                )
            }
        }
    }
}
