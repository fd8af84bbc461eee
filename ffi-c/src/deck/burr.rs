//! Taking the burrs of a deck apart, with no search and no workspace.

use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;

use posname_core::deck::Burr;

use super::held::{Holder, held, held_mut, hold};
use super::{open, posname_progress};
use crate::burr::posname_burr_step;
use crate::memory::Text;
use crate::status::{
    Failure, posname_error, posname_status, report, required, status_of, write_required,
};

/// A burr being taken apart. It points into its deck, which must stay where it is, unchanged.
///
/// Open or zero it before any other use.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct posname_burr_puzzle {
    /// Private.
    pub opaque: [MaybeUninit<u64>; 16],
}

// SAFETY: the struct is as the trait asks.
unsafe impl Holder for posname_burr_puzzle {
    type Value = Burr<'static>;
    const SEAL: u32 = u32::from_le_bytes(*b"pnBu");
}

/// Opens a burr of a deck. Fails with a bad argument if there is no such burr.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_burr_puzzle_open(
    deck: *const c_void,
    deck_size: usize,
    number: u32,
    puzzle: Option<&mut MaybeUninit<posname_burr_puzzle>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let deck = unsafe { open(deck, deck_size) }?;
        let burr = Burr::open(&deck, number as usize).map_err(Failure::of_deck)?;
        hold(required(puzzle)?, &burr);
        Ok(())
    })
}

/// Writes the burr's LL string, as it lies for its steps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_burr_puzzle_assembly(
    puzzle: Option<&posname_burr_puzzle>,
    buffer: *mut c_char,
    size: usize,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let (burr, out) = unsafe { (held(puzzle)?, Text::new(buffer, size)?) };
        out.write(&|buffer| burr.assembly().write_counted(buffer))
    })
}

/// Takes the next step, and gives it. Fails with no move once the burr is as far apart as it goes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_burr_puzzle_step(
    puzzle: Option<&mut posname_burr_puzzle>,
    step: Option<&mut MaybeUninit<posname_burr_step>>,
) -> posname_status {
    status_of(|| {
        // SAFETY: the crate's contract.
        let (burr, out) = (unsafe { held_mut(puzzle) }?, required(step)?);
        let next = burr.next_step().map_err(Failure::malformed)?;
        out.write(next.ok_or(Failure::NO_MOVE)?.into());
        Ok(())
    })
}

/// Takes back the last step. Fails with no move if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_burr_puzzle_take_back(
    puzzle: Option<&mut posname_burr_puzzle>,
) -> posname_status {
    status_of(|| {
        // SAFETY: the crate's contract.
        let burr = unsafe { held_mut(puzzle) }?;
        if burr.take_back() { Ok(()) } else { Err(Failure::NO_MOVE) }
    })
}

/// Takes back every step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_burr_puzzle_restart(
    puzzle: Option<&mut posname_burr_puzzle>,
) -> posname_status {
    // SAFETY: the crate's contract.
    status_of(|| unsafe { held_mut(puzzle) }.map(Burr::restart))
}

/// Saves the burr as it stands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_burr_puzzle_save(
    puzzle: Option<&posname_burr_puzzle>,
    progress: Option<&mut MaybeUninit<posname_progress>>,
) -> posname_status {
    status_of(|| {
        // SAFETY: the crate's contract.
        let bytes = unsafe { held(puzzle) }?.save();
        write_required(progress, posname_progress { bytes })
    })
}

/// Opens the burr that was saved, with its steps taken. Fails as `posname_progress_inspect` does,
/// or with a bad argument for another game's puzzle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_burr_puzzle_resume(
    deck: *const c_void,
    deck_size: usize,
    progress: Option<&posname_progress>,
    puzzle: Option<&mut MaybeUninit<posname_burr_puzzle>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let deck = unsafe { open(deck, deck_size) }?;
        let burr = Burr::resume(&deck, &required(progress)?.bytes).map_err(Failure::of_deck)?;
        hold(required(puzzle)?, &burr);
        Ok(())
    })
}
