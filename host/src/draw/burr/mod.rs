//! Burrs, their pieces, and the steps between the two.

mod closed;
mod scene;
mod steps;
mod style;

pub use closed::piece;
pub(super) use closed::{assembly, piece_set};
pub use steps::{instruction, instructions};
