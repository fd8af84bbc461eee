//! Go diagrams.

mod board;
mod diagram;
mod marks;
mod naming;
mod of_tree;

pub(super) use diagram::Diagram;
pub(crate) use diagram::caption;
