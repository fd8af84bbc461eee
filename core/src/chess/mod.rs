//! Chess names: Tom Ritchford's position names and move indices, with FEN, SAN, UCI and
//! descriptive notation.
//!
//! A [`Placement`] and a [`Setup`] are plain editable data. A [`Position`] has been checked, and
//! knows its legal moves. A [`Game`] adds the counters and plays moves by index or by name. It
//! keeps no list of them, so [`AddressReader`] and [`AddressWriter`] work a step at a time.
//!
//! ```
//! use posname_core::chess::{AddressWriter, Game};
//!
//! let mut game = Game::default();
//! let mut address = AddressWriter::new(String::new(), game.position())?;
//! for name in ["e4", "e7e5", "Kt - K B 3"] {
//!     address.push(game.play_name(name)?.index)?;
//! }
//! assert_eq!(address.into_inner(), "chess/8/13/26");
//! assert_eq!(game.position().to_string(), "rnbqkbnrpppp1ppp12p7P8N2PPPP1PPPRNBQKB1RcdCD-b");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod address;
mod attacks;
mod bitboard;
mod castling;
#[cfg(feature = "chess960")]
pub mod chess960;
mod count;
mod excerpt;
mod fault;
mod fen;
mod game;
mod index;
mod legal;
mod letters;
mod mailbox;
mod men;
mod movers;
mod moves;
mod name;
mod notation;
mod packed;
mod picture;
mod piece;
mod placement;
mod play;
#[cfg(feature = "polyglot")]
mod polyglot;
mod position;
mod progress;
mod retro;
mod rule;
mod setup;
mod square;

pub(crate) use address::spell_address;
pub use address::{AddressReader, AddressWriter};
pub use castling::Castling;
pub(crate) use fault::Fault;
pub use fen::Fen;
pub use game::{Game, Step};
pub use mailbox::Mailbox;
pub use moves::{Move, Moves};
pub use notation::{Candidates, MoveName, MoveText};
pub use piece::{Colour, Piece, Role};
pub use placement::Placement;
pub use position::Position;
pub use retro::Reason;
#[doc(hidden)]
pub use rule::Rule;
pub use setup::Setup;
pub use square::Square;
