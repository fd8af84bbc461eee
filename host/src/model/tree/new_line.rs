//! Adding a whole line of chess moves, each played where the tree will keep it.

use std::num::NonZeroUsize;

use super::node::{NodeData, Play};
use super::shape::Tree;
use crate::chess::{Game, Move};

/// A line that is being added. It ends with [`Self::keep`] or [`Self::discard`].
pub(crate) struct NewLine<'a> {
    tree: &'a mut Tree,
    parent: usize,
    first: usize,
    last: usize,
}

impl Tree {
    pub(crate) fn begin_line(&mut self, parent: usize) -> NewLine<'_> {
        NewLine { first: self.nodes.len(), last: parent, parent, tree: self }
    }
}

impl NewLine<'_> {
    /// A copy of the game so far, on which the caller is to play the next move.
    #[inline(always)]
    pub(crate) fn next_state(&mut self) -> &mut Game {
        let games = &mut self.tree.games;
        games.push_mut(games[self.last])
    }

    /// Adds the move that was played, and gives its node.
    #[inline(always)]
    pub(crate) fn add(&mut self, mv: Move) -> usize {
        let nodes = &mut self.tree.nodes;
        let number = nodes.len();
        if number > self.first {
            nodes[self.last].first_child = NonZeroUsize::new(number);
        }
        nodes.push(NodeData::new(self.last, Some(Play::Chess(mv))));
        self.last = number;
        number
    }

    pub(crate) fn keep(self) {
        if self.last != self.parent {
            self.tree.adopt(self.parent, self.first);
        }
    }

    pub(crate) fn discard(self) {
        self.tree.nodes.truncate(self.first);
        self.tree.games.truncate(self.first);
    }
}
