//! Playing the chess puzzles of a deck.

mod show;

use core::ffi::c_void;
use core::mem::MaybeUninit;

use posname_core::chess::{Move, Position};
use posname_core::deck::Puzzle;

pub use show::*;

use super::held::{Holder, held, held_mut};
use super::progress::with_progress;
use super::puzzle::{self, damaged, verdict_number};
use super::{open, posname_progress};
use crate::chess::posname_chess_move;
use crate::status::{posname_error, posname_status, report, required, status_of, write_required};

/// A chess puzzle being played. It points into its deck, which must stay where it is, unchanged.
///
/// Open or zero it before any other use. If a damaged deck makes a call fail as malformed, its
/// position is meaningless from then on.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct posname_chess_puzzle {
    /// Private.
    pub opaque: [MaybeUninit<u64>; 40],
}

// SAFETY: the struct is as the trait asks.
unsafe impl Holder for posname_chess_puzzle {
    type Value = Puzzle<'static, Position>;
    const SEAL: u32 = u32::from_le_bytes(*b"pnCh");
}

/// What came of a move.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct posname_chess_answer {
    /// A `POSNAME_VERDICT_` value.
    pub verdict: u8,
    /// 1 if the opponent has replied. The reply to a wrong move is its refutation.
    pub has_reply: u8,
    /// The reply, or zeros.
    pub reply: posname_chess_move,
}

/// Opens a chess puzzle of a deck, and plays its lead-in if it has one. Fails with a bad argument if
/// there is no such chess puzzle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess_puzzle_open(
    deck: *const c_void,
    deck_size: usize,
    number: u32,
    puzzle: Option<&mut MaybeUninit<posname_chess_puzzle>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    // SAFETY: the crate's contract.
    report(error, || puzzle::open(&unsafe { open(deck, deck_size) }?, number, required(puzzle)?))
}

/// Tries the solver's move, and plays the reply if the tree has one. An illegal move is no failure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess_puzzle_play(
    puzzle: Option<&mut posname_chess_puzzle>,
    r#move: posname_chess_move,
    answer: Option<&mut MaybeUninit<posname_chess_answer>>,
) -> posname_status {
    status_of(|| {
        // SAFETY: the crate's contract.
        let (puzzle, out) = (unsafe { held_mut(puzzle) }?, required(answer)?);
        let answer = puzzle.play(r#move.checked()?).map_err(damaged)?;
        out.write(posname_chess_answer {
            verdict: verdict_number(answer.verdict),
            has_reply: answer.reply.is_some().into(),
            reply: or_zeros(answer.reply),
        });
        Ok(())
    })
}

/// The first right move. Fails with no move if the line is over or has gone wrong.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess_puzzle_hint(
    puzzle: Option<&posname_chess_puzzle>,
    r#move: Option<&mut MaybeUninit<posname_chess_move>>,
) -> posname_status {
    // SAFETY: the crate's contract.
    status_of(|| write_required(r#move, puzzle::hint(unsafe { held(puzzle) }?)?.into()))
}

/// Takes back the solver's last move, with its reply. Fails with no move if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess_puzzle_take_back(
    puzzle: Option<&mut posname_chess_puzzle>,
) -> posname_status {
    // SAFETY: the crate's contract.
    status_of(|| puzzle::take_back(unsafe { held_mut(puzzle) }?))
}

/// Takes back every move of the solver's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess_puzzle_restart(
    puzzle: Option<&mut posname_chess_puzzle>,
) -> posname_status {
    // SAFETY: the crate's contract.
    status_of(|| unsafe { held_mut(puzzle) }?.restart().map_err(damaged))
}

/// Restarts, with the defence that the seed chooses. A puzzle opens with seed 0.
///
/// The seed counts round the defences, so it may be random or a count of tries. One round of them
/// lets the solver reach every right ending.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess_puzzle_vary(
    puzzle: Option<&mut posname_chess_puzzle>,
    seed: u32,
) -> posname_status {
    // SAFETY: the crate's contract.
    status_of(|| unsafe { held_mut(puzzle) }?.vary(seed).map_err(damaged))
}

/// How many ways the opponent has to defend. It is 1 if right moves never leave a choice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess_puzzle_defences(
    puzzle: Option<&posname_chess_puzzle>,
    count: Option<&mut MaybeUninit<u32>>,
) -> posname_status {
    // SAFETY: the crate's contract.
    status_of(|| write_required(count, unsafe { held(puzzle) }?.defences().map_err(damaged)?))
}

/// Saves the puzzle as it stands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess_puzzle_save(
    puzzle: Option<&posname_chess_puzzle>,
    progress: Option<&mut MaybeUninit<posname_progress>>,
) -> posname_status {
    status_of(|| {
        // SAFETY: the crate's contract.
        let bytes = unsafe { held(puzzle) }?.save();
        write_required(progress, posname_progress { bytes })
    })
}

/// Opens the puzzle that was saved, with its defence and its moves, which can be taken back.
///
/// `verdict` may be NULL. It gets that of the last move, or `POSNAME_VERDICT_RIGHT` before any.
/// Fails as `posname_progress_inspect` does, or with a bad argument for another game's puzzle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess_puzzle_resume(
    deck: *const c_void,
    deck_size: usize,
    progress: Option<&posname_progress>,
    mut puzzle: Option<&mut MaybeUninit<posname_chess_puzzle>>,
    mut verdict: Option<&mut MaybeUninit<u8>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    let mut resume =
        |deck: &_, saved: &_| puzzle::resume(deck, saved, puzzle.take(), verdict.take());
    // SAFETY: the crate's contract.
    unsafe { with_progress(deck, deck_size, progress, error, &mut resume) }
}

fn or_zeros(mv: Option<Move>) -> posname_chess_move {
    match mv {
        Some(mv) => mv.into(),
        None => posname_chess_move { from: 0, to: 0, promotion: 0 },
    }
}
