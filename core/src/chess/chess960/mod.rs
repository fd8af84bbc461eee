//! Chess960, in which the king and rooks may castle from any squares of their first rank.
//!
//! The types here have the names and methods of those in [`chess`](super), and hold a standard
//! position just as well. So a program that takes both games needs only these. `From` converts
//! from the standard types, and `standard` converts back.
//!
//! A castling right is **usual** if the king is on the e-file and the rook in a corner. A position
//! with no other right is one of standard chess, wherever it arose, and has the same name and move
//! indices. Any other has the prefix `chess960`. An unusual castling is the king's move to his
//! rook's square. A usual one is his two-square move, and is accepted in the other form too.
//!
//! ```
//! use posname_core::chess::AddressWriter;
//! use posname_core::chess::chess960::{Fen, Game};
//!
//! let mut game = Game::new(Fen::parse("4k3/8/8/8/8/8/8/4K1RR w G -")?);
//! let mut address = AddressWriter::chess960(String::new(), game.position())?;
//! let step = game.play_name("O-O")?;
//! address.push(step.index)?;
//! assert_eq!(step.mv.to_string(), "e1g1");
//! assert_eq!(address.into_inner(), "chess960/4k55K1RRC7/5");
//! assert_eq!(game.position().prefix(), "chess");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// This module is a layer over standard chess, which knows nothing of it and so pays nothing for
// it. The standard position holds the men and the usual rights, and finds every move but an
// unusual castling. The layer adds those.

mod address;
mod castling;
mod fen;
mod flaw;
mod game;
mod moves;
mod name;
mod notation;
mod packed;
#[cfg(feature = "polyglot")]
mod polyglot;
mod position;
mod rights;

pub use address::AddressReader;
pub(crate) use address::spell_address;
pub use fen::{Dropped, Fen, Variant};
pub(super) use flaw::Flaw;
pub use game::Game;
pub use position::Position;
