//! What the functions for Go problems and for chess puzzles share.

use core::mem::MaybeUninit;

use posname_core::Error;
use posname_core::deck::{Deck, Playable, Progress, Puzzle, Verdict};

use super::held::{Holder, hold};
use super::{
    POSNAME_VERDICT_ILLEGAL, POSNAME_VERDICT_RIGHT, POSNAME_VERDICT_SOLVED,
    POSNAME_VERDICT_UNKNOWN, POSNAME_VERDICT_WRONG,
};
use crate::status::{Failure, Outcome, required, write_optional};

pub(super) fn open<P: Playable, H: Holder<Value = Puzzle<'static, P>>>(
    deck: &Deck<'static>,
    number: u32,
    out: &mut MaybeUninit<H>,
) -> Outcome {
    open_and(deck, number as usize, out, &mut |_| Ok(()))
}

pub(super) fn resume<P: Playable, H: Holder<Value = Puzzle<'static, P>>>(
    deck: &Deck<'static>,
    progress: &Progress,
    out: Option<&mut MaybeUninit<H>>,
    mut verdict: Option<&mut MaybeUninit<u8>>,
) -> Outcome {
    open_and(deck, progress.number(), required(out)?, &mut |puzzle| {
        puzzle.catch_up(progress).map_err(Failure::malformed)?;
        write_optional(verdict.take(), verdict_number(puzzle.verdict()));
        Ok(())
    })
}

/// Opens a puzzle, and gives it out only if `then` succeeds on it.
#[inline(never)]
fn open_and<P: Playable, H: Holder<Value = Puzzle<'static, P>>>(
    deck: &Deck<'static>,
    number: usize,
    out: &mut MaybeUninit<H>,
    then: &mut dyn FnMut(&mut Puzzle<'static, P>) -> Outcome,
) -> Outcome {
    let mut puzzle = Puzzle::blank();
    puzzle.load(deck, number).map_err(Failure::of_deck)?;
    then(&mut puzzle)?;
    hold(out, &puzzle);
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
