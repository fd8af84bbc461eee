//! The explorer's table, grown into a tree.

#[cfg(feature = "polyglot")]
mod book;
mod count;
mod tree;

pub use count::OpeningCounts;
pub use tree::OpeningTree;
