//! Short, canonical, reversible names for Go problems, chess positions and games, and
//! six-piece burrs.
//!
//! This crate adds what needs an operating system to `posname-core`, whose modules it re-exports:
//! readers for the files that people have, writers, and pictures.
//!
//! ```
//! assert_eq!(posname::name("1. e4 e5")?, "chess/8/13");
//! assert_eq!(posname::name("(;SZ[9]AB[cc]AW[dd])")?, "go/441---C-R");
//! # Ok::<(), posname::Error>(())
//! ```
//!
//! A [`read::Reader`] cuts a file into [`read::Record`]s, a record is read as an [`Item`], and an
//! item's [`Value`] has an address.
//!
//! | Feature | Adds |
//! |---|---|
//! | `compression` | gzip and zstd input |
//! | `threads` | work spread over all cores |
//! | `catalog` | human names and a position index, in SQLite |

#![forbid(unsafe_code)]
#![warn(clippy::missing_errors_doc)]

pub mod burr;
#[cfg(feature = "catalog")]
pub mod catalog;
mod chess_game;
pub mod diagram;
mod error;
mod go_record;
mod item;
pub mod limits;
mod line;
mod options;
pub mod pgn;
#[cfg(feature = "threads")]
pub mod pipeline;
pub mod read;
pub mod sgf;
pub mod svg;
mod text;
mod value;
pub mod xmpuzzle;

pub use chess_game::ChessGame;
pub use error::{Error, ErrorKind};
pub use item::Item;
pub use options::{GoKind, Options, Plies, RulesFrom};
pub use posname_core::{Error as CoreError, Slot, WORKSPACE, address, chess, go, key};
pub use value::Value;

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;

/// Reads text that holds exactly one item, in any format. The text is never taken for a path.
///
/// # Errors
/// If the text holds no item, several, or a bad one.
pub fn parse(text: &str, options: &Options) -> Result<Item, Error> {
    let mut records = read::Reader::from_text(text, None);
    let first = records.next().unwrap_or_else(|| Err(Error::no_item()))?;
    match records.next() {
        None => first.read(options),
        Some(second) => Err(second?.error(ErrorKind::Malformed, "a second item begins here")),
    }
}

/// The canonical address of text that holds exactly one item.
///
/// # Errors
/// As for [`parse`].
pub fn name(text: &str) -> Result<String, Error> {
    parse(text, &Options::default())?.address()
}
