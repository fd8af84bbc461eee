//! Burrs, their pieces, and the steps between the two.

mod closed;
mod loose;
mod scene;
mod steps;
mod style;

pub(super) use closed::{assembly, piece_set};
pub use closed::{closed_burr, piece};
pub use loose::loose_pieces;
pub use steps::{instruction, instructions};
