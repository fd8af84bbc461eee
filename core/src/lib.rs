//! Short, canonical, reversible names for Go problems, chess positions and games, and
//! six-piece burrs.
//!
//! This crate holds every rule of the three games and needs neither `std` nor an allocator.
//! Each game is a cargo feature (`go`, `chess`, `burr`), and `keys` adds fixed-width hashes.
//! `chess960` and `polyglot` add those to chess.
//! `deck` adds what a puzzle device needs: decks of puzzles, and drawing on a 1-bit screen.
//!
//! Readers take bytes or text and say where they failed. Writers fill the caller's buffer and
//! return the part used; a type's `MAX_LEN` is always enough. No input causes a panic.
//!
//! ```
//! let mut workspace = posname_core::WORKSPACE;
//! let mut buffer = [0; 64];
//! let name = posname_core::address::canonicalise("chess/e4/e5", &mut workspace, &mut buffer)?;
//! assert_eq!(name, "chess/8/13");
//! # Ok::<(), posname_core::Error>(())
//! ```

#![no_std]
#![forbid(unsafe_code)]
#![warn(clippy::missing_errors_doc, clippy::panic, clippy::unwrap_used, clippy::expect_used)]
// The shared helpers serve all three games, and no single game uses every one.
#![cfg_attr(
    not(all(feature = "go", feature = "chess", feature = "burr")),
    allow(dead_code, unused_imports, unused_macros, unused_variables)
)]

pub mod address;
#[cfg(feature = "burr")]
pub mod burr;
#[cfg(feature = "chess")]
pub mod chess;
mod cpu;
mod cursor;
#[cfg(feature = "deck")]
pub mod deck;
mod error;
#[cfg(feature = "go")]
pub mod go;
#[cfg(feature = "keys")]
pub mod key;
#[cfg(feature = "deck")]
pub mod screen;
mod writer;

pub use error::{Error, ErrorKind};

/// Room for one state of a burr's search. A workspace is a slice of these, with any contents.
pub type Slot = [u32; 3];

/// A workspace of the default size: 512 states, 6 KiB.
pub const WORKSPACE: [Slot; 512] = [[0; 3]; 512];
