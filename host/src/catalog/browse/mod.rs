//! What the server's pages ask of a catalogue. Each answer is bounded, however much that holds.

mod explore;
mod item;
mod listing;
mod overview;
mod row;
mod search;

pub use explore::Explored;
pub use item::Neighbours;
pub use listing::Listing;
pub use overview::Overview;
pub use row::Row;
