//! Trees of moves: a problem with its solution, or a game with its variations and comments.
//!
//! A tree is read only on request, by [`Record::tree`](crate::read::Record::tree) or [`Tree::parse`].

mod attempt;
mod carry;
pub(crate) mod comment;
mod lines;
mod marks;
pub(crate) mod merge;
mod new_line;
pub(crate) mod node;
mod plain;
mod positions;
pub(super) mod replay;
pub(crate) mod shape;
mod verdict;

pub use attempt::Attempt;
pub use lines::Line;
pub use merge::Merged;
pub use node::{Play, Property};
pub use shape::{Node, Tree};
pub use verdict::Verdict;
