//! What the functions for Go problems and for chess puzzles share.

use core::mem::MaybeUninit;

use posname_core::Error;
use posname_core::deck::{Deck, Playable, Puzzle, Verdict};

use super::held::{Holder, hold};
use super::{
    POSNAME_VERDICT_ILLEGAL, POSNAME_VERDICT_RIGHT, POSNAME_VERDICT_SOLVED,
    POSNAME_VERDICT_UNKNOWN, POSNAME_VERDICT_WRONG,
};
use crate::status::{Failure, Outcome};

pub(super) fn open<P: Playable, H: Holder<Value = Puzzle<'static, P>>>(
    deck: &Deck<'static>,
    number: u32,
    out: &mut MaybeUninit<H>,
) -> Outcome {
    // Borrowed where it lies: `?` alone would leave a second copy on a small stack.
    let mut unread = Puzzle::<P>::unread(deck, number as usize);
    let puzzle = unread.as_mut().map_err(|error| Failure::of_deck(*error))?;
    puzzle.restart().map_err(Failure::malformed)?;
    hold(out, puzzle);
    Ok(())
}

pub(super) fn verdict_number(verdict: Verdict) -> u8 {
    match verdict {
        Verdict::Illegal => POSNAME_VERDICT_ILLEGAL,
        Verdict::Wrong => POSNAME_VERDICT_WRONG,
        Verdict::Right => POSNAME_VERDICT_RIGHT,
        Verdict::Solved => POSNAME_VERDICT_SOLVED,
        _ => POSNAME_VERDICT_UNKNOWN,
    }
}

pub(super) fn hint<P: Playable>(puzzle: &Puzzle<'_, P>) -> Outcome<P::Move> {
    puzzle.hint().map_err(damaged)?.ok_or(Failure::NO_MOVE)
}

pub(super) fn take_back<P: Playable>(puzzle: &mut Puzzle<'_, P>) -> Outcome {
    if puzzle.take_back().map_err(damaged)? { Ok(()) } else { Err(Failure::NO_MOVE) }
}

/// An open puzzle fails for no other reason.
pub(super) fn damaged(error: Error) -> Failure {
    Failure::malformed(error)
}
