//! Items that are probably the same, though their names differ.
//!
//! Comparing every pair would take quadratic time. So parts of each item are hashed, the hashes
//! are sorted, and an item is compared only with a few of those that have a part like one of its own.

mod copies;
mod exact;
mod game;
mod likeness;
mod problem;
mod scope;
mod specimen;

pub use copies::{NearCopies, NearPair};
pub use specimen::Specimen;
