//! Saying which rule a board breaks, and where.

use core::ffi::c_char;
use core::mem::MaybeUninit;

use posname_core::chess::{Mailbox, Rule};
use posname_core::{Error, ErrorKind};

use crate::status::{Failure, POSNAME_OK, posname_error, posname_status, report};

/// Each square is empty or holds one piece: one role and one colour, or one of the codes.
pub const POSNAME_CHESS_RULE_ONE_PIECE: u32 = 1;
/// Each side has one king. The offset is of one of several, or 0 if there is none.
pub const POSNAME_CHESS_RULE_ONE_KING: u32 = 2;
/// No pawn is on the first or last rank.
pub const POSNAME_CHESS_RULE_PAWN_RANK: u32 = 3;
/// The side that is not to move is not in check. The offset is of its king.
pub const POSNAME_CHESS_RULE_CHECK: u32 = 4;
/// Each castling right has its king and rook. The offset is where the rook should be.
pub const POSNAME_CHESS_RULE_CASTLING: u32 = 5;
/// A pawn can just have passed over the en passant square.
pub const POSNAME_CHESS_RULE_EN_PASSANT: u32 = 6;
/// A position that is to be packed has at most 32 men.
pub const POSNAME_CHESS_RULE_MEN: u32 = 7;

/// A short sentence for `error->rule`. The text is static and never NULL.
#[unsafe(no_mangle)]
pub extern "C" fn posname_chess_rule_message(rule: u32) -> *const c_char {
    let message = match rule {
        POSNAME_CHESS_RULE_ONE_PIECE => c"a square is not empty, and not one piece",
        POSNAME_CHESS_RULE_ONE_KING => c"a side does not have exactly one king",
        POSNAME_CHESS_RULE_PAWN_RANK => c"a pawn is on the first or last rank",
        POSNAME_CHESS_RULE_CHECK => c"the side that is not to move is in check",
        POSNAME_CHESS_RULE_CASTLING => c"a castling right lacks its king or rook",
        POSNAME_CHESS_RULE_EN_PASSANT => c"no pawn has just passed the en passant square",
        POSNAME_CHESS_RULE_MEN => c"more than 32 men do not fit in 24 bytes",
        _ => c"no rule is named",
    };
    message.as_ptr()
}

/// A failure that may name a rule.
pub(super) struct Refusal {
    failure: Failure,
    /// The rule's code, and the offset of the square in the caller's array.
    broken: Option<(u32, u32)>,
}

impl Refusal {
    /// For an error about a board, whose squares the caller numbers as `layout` says.
    #[cold]
    pub(super) fn of_board(error: Error, layout: Mailbox) -> Self {
        let failure = match error.kind() {
            ErrorKind::Malformed => Failure::argument(error),
            _ => Failure::from(error),
        };
        let Some((rule, square)) = Rule::broken_in(error) else { return failure.into() };
        let code = match rule {
            Rule::OnePiece => POSNAME_CHESS_RULE_ONE_PIECE,
            Rule::OneKing => POSNAME_CHESS_RULE_ONE_KING,
            Rule::PawnRank => POSNAME_CHESS_RULE_PAWN_RANK,
            Rule::Check => POSNAME_CHESS_RULE_CHECK,
            Rule::Castling => POSNAME_CHESS_RULE_CASTLING,
            Rule::EnPassant => POSNAME_CHESS_RULE_EN_PASSANT,
            Rule::Men => POSNAME_CHESS_RULE_MEN,
        };
        let offset = square.map_or(0, |square| layout.cell(square) as u32);
        Self { failure, broken: Some((code, offset)) }
    }

    #[cold]
    #[inline(never)]
    fn deliver(self, out: Option<&mut MaybeUninit<posname_error>>) -> posname_status {
        let Some(out) = out else { return report(None, || Err(self.failure)) };
        let status = report(Some(out), || Err(self.failure));
        if let Some((rule, offset)) = self.broken {
            out.write(posname_error { status, offset, rule, ..posname_error::default() });
        }
        status
    }
}

impl From<Failure> for Refusal {
    fn from(failure: Failure) -> Self {
        Self { failure, broken: None }
    }
}

/// For an error about a board whose squares are numbered from a1.
impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::of_board(error, Mailbox::A1_FIRST)
    }
}

/// Like `report`, for a function that checks a board.
#[inline(always)]
pub(super) fn report_rule(
    error: Option<&mut MaybeUninit<posname_error>>,
    body: impl FnOnce() -> Result<(), Refusal>,
) -> posname_status {
    match body() {
        Ok(()) => POSNAME_OK,
        Err(refusal) => refusal.deliver(error),
    }
}
