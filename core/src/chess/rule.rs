//! The rule that a board breaks, for callers that have no use for words.

use super::Square;
use super::fault::Flaw;
use crate::error::{Cause, Error};

/// A rule that an engine's board can break.
///
/// ```
/// use posname_core::chess::{Rule, Setup};
///
/// let error = Setup::default().position().unwrap_err();
/// assert_eq!(Rule::broken_in(error), Some((Rule::OneKing, None)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Each square is empty or holds one piece.
    OnePiece,
    /// Each side has one king.
    OneKing,
    /// No pawn is on the first or last rank.
    PawnRank,
    /// The side that is not to move is not in check.
    Check,
    /// Each castling right has its king and rook.
    Castling,
    /// A pawn can just have passed over the en passant square.
    EnPassant,
    /// A position that is to be packed has at most 32 men.
    Men,
}

impl Rule {
    /// The rule that an error is about, with the square at fault. Not all have one.
    pub fn broken_in(mut error: Error) -> Option<(Self, Option<Square>)> {
        let Cause::Chess(fault) = *error.cause_mut() else { return None };
        let (rule, square) = match fault.flaw {
            Flaw::Bitboards(square) | Flaw::Mailbox(square, _) => (Self::OnePiece, square),
            Flaw::Kings(_, 0, _) => return Some((Self::OneKing, None)),
            Flaw::TooManyMen(_) => return Some((Self::Men, None)),
            Flaw::Kings(_, _, square) => (Self::OneKing, square),
            Flaw::PawnOnBackRank(square) => (Self::PawnRank, square),
            Flaw::WaitingInCheck(_, square) => (Self::Check, square),
            Flaw::CastlingRight(square) | Flaw::UnusualRight(square) => (Self::Castling, square),
            Flaw::NoDoubleStep(square) => (Self::EnPassant, square),
            #[cfg(feature = "chess960")]
            Flaw::Chess960(flaw) => (Self::Castling, flaw.rook()?),
            _ => return None,
        };
        Some((rule, Some(square)))
    }
}
