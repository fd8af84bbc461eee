//! The list of legal moves.

use core::mem::MaybeUninit;

use posname_core::chess::Position;

use super::board::{OTHER_END, number_of};
use super::opaque::game;
use super::{posname_chess_move, posname_chess_position};
use crate::memory::output;
use crate::status::{Failure, Outcome, posname_error, posname_status, report, write_required};

/// Room for the moves of any position that can arise in a game. Composed ones may have more.
pub const POSNAME_CHESS_MAX_MOVES: usize = 256;

type Slot = MaybeUninit<posname_chess_move>;

/// For each index of a square, the four bytes of a move to it from a1. A move and one spare byte
/// then go in one store.
static TARGETS: [u32; 64] = {
    let (mut targets, mut index) = ([0; 64], 0);
    while index < 64 {
        targets[index] = u32::from_le_bytes([0, index as u8 ^ OTHER_END, 0, 0]);
        index += 1;
    }
    targets
};

/// Lists the legal moves in index order. `capacity`, `count` and `error->needed` are in moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess_legal_moves(
    position: Option<&posname_chess_position>,
    moves: *mut posname_chess_move,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let slots = unsafe { output(moves.cast::<Slot>(), capacity) }?;
        let position = game(position)?.position();
        // A small chip has no stack to spare for a second list.
        if cfg!(not(target_os = "none")) {
            let mut scratch = [Slot::uninit(); POSNAME_CHESS_MAX_MOVES];
            if let Some(listed) = list_aside(position, &mut scratch) {
                claim(slots, listed.len(), count)?.copy_from_slice(listed);
                return Ok(());
            }
        }
        count_and_list(position, slots, count)
    })
}

#[cfg_attr(not(target_os = "none"), inline(never))]
fn count_and_list(
    position: &Position,
    slots: &mut [Slot],
    count: Option<&mut MaybeUninit<usize>>,
) -> Outcome {
    let slots = claim(slots, position.move_count().into(), count)?;
    for (slot, mv) in slots.iter_mut().zip(position.legal_moves()) {
        slot.write(mv.into());
    }
    Ok(())
}

/// The moves of an everyday position. A failure must write nothing, and to list them aside and
/// copy them is quicker than to count them first.
#[cfg_attr(not(target_os = "none"), inline(never))]
fn list_aside<'a>(
    position: &Position,
    scratch: &'a mut [Slot; POSNAME_CHESS_MAX_MOVES],
) -> Option<&'a [Slot]> {
    const SIZE: usize = size_of::<Slot>();
    let start = scratch.as_mut_ptr().cast::<u8>();
    let mut used = 0;
    let is_whole = position.for_each_mover(|from, mut destinations| {
        // One test of the room for each man spares one for each move.
        if used > (POSNAME_CHESS_MAX_MOVES - TARGETS.len() - 1) * SIZE {
            return false;
        }
        let from = u32::from(number_of(from));
        while destinations != 0 {
            let bytes = (from | TARGETS[destinations.trailing_zeros() as usize]).to_le_bytes();
            // SAFETY: there was room for a move to every square, and one more.
            unsafe { start.add(used).cast::<[u8; 4]>().write(bytes) };
            used += SIZE;
            destinations &= destinations - 1;
        }
        true
    });
    if is_whole { scratch.get(..used / SIZE) } else { None }
}

/// Room for `needed` moves. After this nothing can fail, so it writes the count.
#[inline]
fn claim<'a>(
    slots: &'a mut [Slot],
    needed: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> Outcome<&'a mut [Slot]> {
    let slots = slots.get_mut(..needed).ok_or(Failure::buffer(needed))?;
    write_required(count, needed)?;
    Ok(slots)
}
