//! Decks: puzzles with their solutions, packed for a device.
//!
//! A [`Packer`] makes a deck of trees and burrs, and [`unpack`] gives one back. Playing is the
//! core's, whose types are re-exported here. To pack files, use [`collections::pack`](crate::collections::pack).
//!
//! ```
//! use posname::deck::{self, Details, Packer, Puzzle, Verdict};
//! use posname::{Tree, chess};
//!
//! let tree = Tree::parse("[FEN \"6k1/5ppp/8/8/8/8/8/R3K3 w - -\"] 1. Ra8# *")?;
//! let mut packer = Packer::new();
//! packer.add(&tree, &Details::default())?;
//! let packed = packer.finish()?;
//!
//! let mut puzzle = Puzzle::<chess::Position>::open(&deck::read(packed.bytes())?, 0)?;
//! assert_eq!(puzzle.play(puzzle.hint()?.unwrap())?.verdict, Verdict::Solved);
//! # Ok::<(), posname::Error>(())
//! ```

mod burr;
mod c_array;
mod chess;
mod details;
mod encoder;
mod entry;
mod file;
mod go;
mod lines;
mod packer;
mod player;
mod script;
mod table;
mod tree;
mod unpack;

pub use c_array::{c_array, check_c_name};
pub use details::Details;
pub(crate) use entry::Entry;
pub use packer::{Packed, Packer};
pub use player::Player;
pub(crate) use posname_core::deck::format::MAGIC;
pub use posname_core::deck::{
    Answer, Burr, Deck, Game, Label, Playable, Progress, Puzzle, Verdict,
};
pub use unpack::{Content, Unpacked, read, unpack};
