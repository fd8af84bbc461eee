//! What the server's pages ask of a catalogue. Each answer is bounded, however much that holds.

mod explore;
mod item;
mod listing;
mod overview;

pub use explore::Explored;
pub use listing::{Listing, Row};
pub use overview::{Overview, Owner};
