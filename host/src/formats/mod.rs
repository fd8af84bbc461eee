//! The formats of files. Each folder holds all the facts of one, and [`registry`] lists them.

mod detect;
pub mod diagram;
mod fen;
pub(crate) mod framing;
pub(crate) mod list;
pub mod pgn;
mod registry;
pub mod sgf;
pub(crate) mod table;
pub mod xmpuzzle;

pub use registry::Format;
