//! Decks of puzzles, and drawing them on a 1-bit screen.
//!
//! Each game has functions of its own, so that a device links only the games that it plays.

#[cfg(feature = "go")]
mod go;

#[cfg(feature = "chess")]
mod chess;

#[cfg(feature = "burr")]
mod burr;

mod held;
mod progress;
#[cfg(any(feature = "go", feature = "chess"))]
mod puzzle;
mod screen;

use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;

use posname_core::deck::Deck;

#[cfg(feature = "burr")]
pub use burr::*;
#[cfg(feature = "chess")]
pub use chess::*;
#[cfg(feature = "go")]
pub use go::*;
pub use progress::*;
pub use screen::*;

use crate::memory::input;
use crate::status::{Failure, Outcome, posname_error, posname_status, report, write_required};

/// A Go problem, for `posname_go_puzzle_open`.
pub const POSNAME_DECK_GO: u8 = 0;
/// A chess puzzle, for `posname_chess_puzzle_open`.
pub const POSNAME_DECK_CHESS: u8 = 1;
/// A burr, for `posname_burr_puzzle_open`.
pub const POSNAME_DECK_BURR: u8 = 2;

/// The rules forbid the move, or the line is over. Every other move is played.
pub const POSNAME_VERDICT_ILLEGAL: u8 = 0;
/// The move is wrong. In chess, so is any move that is not in the tree and does not mate.
pub const POSNAME_VERDICT_WRONG: u8 = 1;
/// The deck does not say: the Go move is not in the tree, or its lines are unmarked.
pub const POSNAME_VERDICT_UNKNOWN: u8 = 2;
/// The move is right, and there is more to find.
pub const POSNAME_VERDICT_RIGHT: u8 = 3;
/// The puzzle is solved.
pub const POSNAME_VERDICT_SOLVED: u8 = 4;

/// What a deck says about a puzzle without opening it.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct posname_deck_label {
    /// Points into the deck, at UTF-8 with no NUL after it.
    pub title: *const c_char,
    /// The bytes of the title, or 0 if there is none.
    pub title_length: u8,
    /// A `POSNAME_DECK_` value.
    pub game: u8,
    /// 1 if the puzzle has a rating.
    pub has_rating: u8,
    /// The rating, or 0.
    pub rating: u16,
}

/// The number of puzzles in a deck. They are numbered from 0.
///
/// A deck needs no alignment, and `deck_size` may count bytes past its end. Every function that
/// takes one fails as malformed if it is no deck or is cut short, and as unsupported if it needs
/// a later release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_deck_count(
    deck: *const c_void,
    deck_size: usize,
    count: Option<&mut MaybeUninit<u32>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    // SAFETY: the crate's contract.
    report(error, || write_required(count, unsafe { open(deck, deck_size) }?.len() as u32))
}

/// Checks a whole deck against its checksum and its index. Fails as malformed if it is damaged.
///
/// No damage makes any function crash or hang, but unchecked, a puzzle may open as another.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_deck_check(
    deck: *const c_void,
    deck_size: usize,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    // SAFETY: the crate's contract.
    report(error, || unsafe { open(deck, deck_size) }?.check().map_err(Failure::malformed))
}

/// The game, title and rating of a puzzle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_deck_inspect(
    deck: *const c_void,
    deck_size: usize,
    number: u32,
    label: Option<&mut MaybeUninit<posname_deck_label>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let deck = unsafe { open(deck, deck_size) }?;
        let found = deck.label(number as usize).map_err(Failure::of_deck)?;
        let found = posname_deck_label {
            title: found.title().as_ptr().cast(),
            title_length: found.title().len() as u8,
            game: found.game() as u8,
            has_rating: found.rating().is_some().into(),
            rating: found.rating().unwrap_or(0),
        };
        write_required(label, found)
    })
}

/// The number of the first puzzle with this rating or a higher one. With none, it is the number
/// of rated puzzles.
///
/// It searches by halves, so the ratings must rise through the deck, with any unrated puzzles
/// last. `posname pack --sort` puts them so.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_deck_find_rating(
    deck: *const c_void,
    deck_size: usize,
    rating: u16,
    number: Option<&mut MaybeUninit<u32>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let deck = unsafe { open(deck, deck_size) }?;
        write_required(number, deck.find_rating(rating).map_err(Failure::of_deck)? as u32)
    })
}

/// A number that tells this deck from others, as for a record of which puzzles are solved.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_deck_identity(
    deck: *const c_void,
    deck_size: usize,
    identity: Option<&mut MaybeUninit<u32>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    // SAFETY: the crate's contract.
    report(error, || write_required(identity, unsafe { open(deck, deck_size) }?.identity()))
}

/// # Safety
/// As for [`input`]. A puzzle that is opened keeps the deck, which the header asks to outlive it.
#[inline(never)]
unsafe fn open(deck: *const c_void, size: usize) -> Outcome<Deck<'static>> {
    // SAFETY: the caller vouches for the memory.
    Deck::open(unsafe { input(deck, size) }?).map_err(Failure::of_deck)
}
