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
//!
//! # Chess960
//!
//! The same types hold Chess960, if the feature `chess960` is on and you ask for it: with
//! `Fen::parse_chess960`, `Fen::parse_either`, `Position::parse_chess960`,
//! `Position::unpack_chess960`, `Position::with_castling_rooks` or `AddressReader::chess960`.
//!
//! Only a castling right can set such a position apart, and [`Position::is_chess960`] says if one
//! does. That castling is the king's move to his rook's square. Castling from the e-file with a rook
//! in a corner stays the king's two-square move, and with the feature is accepted in either form.

mod address;
mod attacks;
mod bitboard;
mod castling;
mod chess960;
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
#[cfg(feature = "chess960")]
pub use chess960::{Dropped, Variant};
pub(crate) use fault::{Fault, at_ply};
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
pub use retro::backwards;
pub use rule::Rule;
pub use setup::Setup;
pub use square::Square;
