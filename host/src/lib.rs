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
//! [`read::Inputs`] cuts files, folders and archives into [`read::Record`]s. A record is read as an
//! [`Item`], whose [`Value`] has an address, or as a [`Tree`] with its variations and comments.
//! [`read::Items`] does both steps on all cores, and a [`Walk`] goes through an item's positions.
//!
//! | Feature | Adds |
//! |---|---|
//! | `encodings`, the default | text that is not UTF-8. Without it UTF-16 is refused, and other bytes become U+FFFD |
//! | `compression` | zip and tar archives, and gzip, zstd, bzip2 and xz |
//! | `threads` | work spread over all cores |
//! | `output` | files that appear whole or not at all |
//! | `polyglot` | the keys and moves of Polyglot opening books |
//! | `catalog` | human names and a position index, in SQLite |
//! | `arrow` | the Arrow tables of the Python package; nothing that Rust programs call |

#![forbid(unsafe_code)]
#![warn(clippy::missing_errors_doc)]

// Each folder imports only those before it in this order: base, model, deck, formats, read, burr,
// witness, draw, write, study, table, collections, catalog. `tests/layers.rs` keeps it so.
mod base;
pub mod burr;
#[cfg(feature = "catalog")]
pub mod catalog;
pub mod collections;
pub mod deck;
mod draw;
mod formats;
mod model;
pub mod read;
pub mod study;
#[doc(hidden)]
pub mod table;
pub mod witness;
pub mod write;

pub use base::{BadMove, Error, ErrorKind, limits};
pub use draw::svg;
pub use formats::{diagram, pgn, sgf, stl, xmpuzzle};
#[doc(hidden)]
pub use model::Keyword;
pub use model::tree::{self, Tree};
pub use model::{
    AddressAsGiven, ChessGame, Games, GoGame, GoKind, Item, Options, PieceLetters, Plies,
    RulesFrom, Spot, Stop, Value, Walk,
};
pub use posname_core::{Error as CoreError, Slot, WORKSPACE, address, chess, go, key, screen};
pub use read::text::{name, parse};

/// Work spread over threads, with results in input order and memory bounded.
///
/// To read files, [`read::Items`] does this and more.
pub mod pipeline {
    pub use crate::base::pool::map;
}

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;
