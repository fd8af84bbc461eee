//! Near copies of games, in chess and in Go.

mod header;
mod judge;
mod moves;
mod pairs;

pub(super) use moves::Game;
pub(super) use pairs::pairs;
