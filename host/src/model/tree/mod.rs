//! Trees of moves: a problem with its solution, or a game with its variations and comments.
//!
//! A tree is read only on request, by [`Record::tree`](crate::read::Record::tree) or [`Tree::parse`].

mod carry;
mod merge;
pub(crate) mod node;
mod plain;
pub(crate) mod shape;
mod verdict;
mod walk;

pub use merge::Merged;
pub use node::{Play, Property};
pub use shape::{Node, Tree};
pub use verdict::{Line, Verdict};
