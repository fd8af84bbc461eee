//! Between trees and what a deck keeps of them.

mod build;
mod flatten;

pub(super) use build::{chess_tree, go_tree};
pub(super) use flatten::{chess_puzzle, go_problem};
