//! The values that have addresses, and the items that readers make of them.

mod address;
mod chess_game;
pub(crate) mod clock;
mod games;
pub(crate) mod go_board;
mod go_draft;
mod go_game;
mod item;
mod keywords;
mod options;
mod piece_box;
mod piece_letters;
mod spot;
pub(crate) mod tag_value;
pub(crate) mod tags;
pub mod tree;
mod value;
mod walk;

pub use address::AddressAsGiven;
pub use chess_game::ChessGame;
pub use games::Games;
pub(crate) use go_draft::GoDraft;
pub(crate) use go_game::Action;
pub use go_game::GoGame;
#[cfg(feature = "catalog")]
pub(crate) use item::AsImported;
pub use item::Item;
pub use keywords::Keyword;
pub use options::{GoKind, Options, Plies, RulesFrom};
pub use piece_box::PieceBox;
pub use piece_letters::PieceLetters;
pub use spot::Spot;
pub use value::Value;
pub use walk::{Stop, Walk};
