//! A Go item before the options have been applied to it.

use super::go_game::Action;
use super::options::{GoKind, Options};
use crate::go::{self, Edges, Grid};

/// A Go item as its file gives it, whatever the format.
pub(crate) struct GoDraft {
    /// The stones before the first move, the input's edges, and the fields that the file gives.
    pub(crate) start: Box<go::Position>,
    pub(crate) kind: GoKind,
    /// Whether the file gives the edges outright.
    pub(crate) keeps_edges: bool,
    /// A game's main line.
    pub(crate) actions: Vec<Action>,
}

impl GoDraft {
    #[inline]
    pub(crate) fn new(grid: Grid, kind: GoKind) -> Self {
        Self { start: Box::new(grid.into()), kind, keeps_edges: false, actions: Vec::new() }
    }

    /// The edges that are part of the name.
    pub(super) fn edges(&self, options: &Options) -> Edges {
        match (options.edges, self.kind) {
            (Some(edges), _) => edges,
            _ if self.keeps_edges => self.start.grid.edges(),
            (_, GoKind::Problem) => self.start.grid.near_edges(),
            (_, GoKind::Game) => Edges::ALL,
        }
    }
}
