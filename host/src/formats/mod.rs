//! The formats of files. Each folder holds all the facts of one, and [`registry`] lists them.

pub(crate) mod deck;
mod detect;
pub mod diagram;
mod drawing;
mod fen;
pub(crate) mod framing;
mod gib;
pub(crate) mod list;
mod ngf;
pub mod pgn;
mod registry;
mod server_game;
pub mod sgf;
pub mod stl;
pub(crate) mod table;
mod ugf;
pub mod xmpuzzle;

pub use registry::Format;
