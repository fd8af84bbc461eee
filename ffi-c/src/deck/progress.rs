//! Saved progress.

use core::ffi::c_void;
use core::mem::MaybeUninit;

use posname_core::deck::{Deck, Progress};

use super::open;
use crate::status::{
    Failure, Outcome, posname_error, posname_status, report, required, write_required,
};

/// A puzzle's place, defence and moves, in bytes that may be stored. Every later release reads them.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct posname_progress {
    /// See docs/deck-format.md.
    pub bytes: [u8; 24],
}

/// Which puzzle some progress is of.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct posname_progress_info {
    /// The puzzle's number. `posname_deck_inspect` gives its game, and so what resumes it.
    pub number: u32,
    /// The seed that it was last varied with, or 0.
    pub seed: u32,
}

/// Checks saved progress against a deck, and says which puzzle it is of.
///
/// Fails as malformed if the bytes are erased, half written or no progress at all, with a bad
/// argument if they are another deck's, and as unsupported if they need a later release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_progress_inspect(
    deck: *const c_void,
    deck_size: usize,
    progress: Option<&posname_progress>,
    mut info: Option<&mut MaybeUninit<posname_progress_info>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    let mut tell = |_: &Deck<'_>, progress: &Progress| {
        let (number, seed) = (progress.number() as u32, progress.seed());
        write_required(info.take(), posname_progress_info { number, seed })
    };
    // SAFETY: the crate's contract.
    unsafe { with_progress(deck, deck_size, progress, error, &mut tell) }
}

/// Gives `then` a deck, and progress that has been checked against it.
///
/// # Safety
/// As for [`open`].
#[inline(never)]
pub(super) unsafe fn with_progress(
    deck: *const c_void,
    size: usize,
    progress: Option<&posname_progress>,
    error: Option<&mut MaybeUninit<posname_error>>,
    then: &mut dyn FnMut(&Deck<'static>, &Progress) -> Outcome,
) -> posname_status {
    report(error, || {
        // SAFETY: the caller vouches for the memory.
        let deck = unsafe { open(deck, size) }?;
        then(&deck, &Progress::read(&deck, &required(progress)?.bytes).map_err(Failure::of_deck)?)
    })
}
