//! Decks: thousands of puzzles with their solutions, read in place from flash.
//!
//! A [`Deck`] borrows the bytes that `posname pack` wrote. A [`Puzzle`] is a Go problem or a chess
//! puzzle being played, and a [`Burr`] gives the steps that take a burr apart. `docs/deck-format.md`
//! describes the bytes.
//!
//! ```
//! use posname_core::chess::Position;
//! use posname_core::deck::{Deck, Puzzle, Verdict};
//!
//! # let bytes = include_bytes!("../../../tests/vectors/sample.deck");
//! let deck = Deck::open(bytes)?;
//! deck.check()?;
//!
//! let mut puzzle = Puzzle::<Position>::open(&deck, 1)?;
//! let mate = puzzle.position().parse_algebraic("Ra8")?;
//! assert_eq!(puzzle.play(mate)?.verdict, Verdict::Solved);
//! # Ok::<(), posname_core::Error>(())
//! ```

#[cfg(feature = "burr")]
mod burr;
#[cfg(feature = "chess")]
mod chess;
mod decoder;
mod fault;
mod file;
#[doc(hidden)]
pub mod format;
#[cfg(feature = "go")]
mod go;
mod lines;
mod progress;
mod puzzle;
mod rating;
mod record;

#[cfg(feature = "burr")]
pub use burr::Burr;
pub(crate) use fault::Fault;
pub use file::Deck;
pub use progress::Progress;
pub use puzzle::{Answer, Playable, Puzzle, Verdict};
pub use record::{Game, Label};
