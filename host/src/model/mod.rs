//! The values that have addresses, and the items that readers make of them.

mod address;
mod chess_game;
mod go_game;
mod item;
mod options;
mod spot;
mod value;

pub use address::AddressAsGiven;
pub use chess_game::ChessGame;
pub(crate) use go_game::Action;
pub use go_game::GoGame;
pub(crate) use item::GoDraft;
pub use item::Item;
pub use options::{GoKind, Options, Plies, RulesFrom};
pub use spot::Spot;
pub use value::Value;
