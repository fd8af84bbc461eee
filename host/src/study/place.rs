//! Which position of a tree is shown, and where one can step from it.

use std::collections::HashMap;

use crate::svg::{Mark, Picture};
use crate::tree::{Node, Verdict};
use crate::{Error, ErrorKind, Spot, Tree, go};

/// A tree at one of its positions. The [module](super) has an example.
#[derive(Clone, Debug)]
pub struct Study {
    pub(super) tree: Tree,
    /// What a link calls each position, by the number of its node.
    pub(super) spots: HashMap<usize, Spot>,
    /// The number of the node that is shown.
    pub(super) current: usize,
    pub(super) mode: Mode,
    pub(super) trial: Option<Trial>,
}

/// What a [`Study`] lets its reader see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// All of a game, or a position with no moves.
    Game,
    /// A Go problem whose solution is hidden.
    Solving,
    /// A Go problem with its solution.
    Solution,
}

/// A move that has been tried in a problem.
#[derive(Clone, Debug)]
pub(super) struct Trial {
    pub(super) point: String,
    /// The position in which it was tried.
    pub(super) from: Spot,
    pub(super) outcome: Outcome,
}

#[derive(Clone, Debug)]
pub(super) enum Outcome {
    /// The tree has the move, at the node with this number.
    Known(usize),
    Unknown(go::Point),
    Illegal(Error),
}

impl Study {
    /// With no spot, a game is at its end and a problem at its question.
    ///
    /// # Errors
    /// [`ErrorKind::UnknownName`] if the tree has no such spot.
    pub fn new(tree: Tree, at: Option<Spot>, shows_solution: bool) -> Result<Self, Error> {
        let spots: HashMap<_, _> = tree.spots().map(|(spot, node)| (node.number(), spot)).collect();
        let mode = match tree.is_go_problem() && spots.len() > 1 {
            false => Mode::Game,
            true if shows_solution => Mode::Solution,
            true => Mode::Solving,
        };
        let mut study = Self { tree, spots, current: 0, mode, trial: None };
        study.current = study.opening_node(at)?.number();
        Ok(study)
    }

    fn opening_node(&self, at: Option<Spot>) -> Result<Node<'_>, Error> {
        let tree = &self.tree;
        let Some(at) = at else {
            let is_asked =
                (tree.is_position() || tree.has_lead_in()) && self.mode != Mode::Solution;
            return Ok(if is_asked { tree.question() } else { self.end_after(tree.root()) });
        };
        let found = tree.spots().find(|&(spot, _)| spot == at).map(|(_, node)| node);
        found.ok_or_else(|| {
            Error::new(ErrorKind::UnknownName, format_args!("this item has no position {at}"))
        })
    }

    /// The whole item.
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// What its reader may see.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The node that makes the position which is shown.
    pub fn node(&self) -> Node<'_> {
        self.node_numbered(self.current)
    }

    /// The spot of the position which is shown.
    pub fn spot(&self) -> Spot {
        self.spot_of(self.node())
    }

    /// Whether the item has any move.
    pub fn has_moves(&self) -> bool {
        self.spots.len() > 1
    }

    /// Where first, previous, next and last lead, if anywhere.
    pub fn steps(&self) -> [Option<Spot>; 4] {
        let (previous, next) = (self.node().previous_position(), self.step_after(self.node()));
        let (first, last) = (previous.map(|_| self.tree.root()), next.map(|it| self.end_after(it)));
        [first, previous, next, last].map(|node| Some(self.spot_of(node?)))
    }

    /// Where the move of this [name](Node::move_name) leads, if the tree has it here.
    pub fn spot_after(&self, name: &str) -> Option<Spot> {
        let next = self.node().next_positions().find(|it| it.move_name().as_deref() == Some(name));
        Some(self.spot_of(next?))
    }

    /// In a variation of a game, the move of the main line that it replaces.
    pub fn way_back(&self) -> Option<Spot> {
        let is_main = |node: &Node<'_>| self.spot_of(*node).line == 0;
        if self.mode != Mode::Game || is_main(&self.node()) {
            return None;
        }
        let mut earlier = std::iter::successors(Some(self.node()), |it| it.previous_position());
        let fork = earlier.find(is_main)?;
        Some(self.spot_of(fork.next_positions().find(is_main).unwrap_or(fork)))
    }

    /// The board, with the moves that led to it numbered if that is asked for or it is a solution.
    pub fn picture(&self, is_numbered: bool) -> Picture {
        let mut picture = match is_numbered || self.mode == Mode::Solution {
            true => Picture::of_line(&self.tree, self.node()),
            false => Picture::of_node(&self.tree, self.node()),
        };
        if let Some(Trial { outcome: Outcome::Unknown(point), .. }) = self.trial {
            picture.mark_point(point, Mark::Cross);
        }
        picture
    }

    /// Whether a problem's solver has gone wrong.
    pub(super) fn has_failed(&self) -> bool {
        self.node().parent().is_some() && self.node().verdict() == Verdict::Wrong
    }

    pub(super) fn node_numbered(&self, number: usize) -> Node<'_> {
        self.tree.node(number).expect("the number is of one of the tree's nodes")
    }

    /// The spot of a node that makes a position.
    pub(super) fn spot_of(&self, node: Node<'_>) -> Spot {
        self.spots[&node.number()]
    }

    /// Where a step forwards leads: along the main line of a game, or the best line of a problem.
    fn step_after<'a>(&self, node: Node<'a>) -> Option<Node<'a>> {
        let is_best = |next: &Node<'_>| self.mode != Mode::Game && next.verdict() == node.verdict();
        node.next_positions().find(is_best).or_else(|| node.next_positions().next())
    }

    pub(super) fn end_after<'a>(&self, mut node: Node<'a>) -> Node<'a> {
        while let Some(next) = self.step_after(node) {
            node = next;
        }
        node
    }
}
