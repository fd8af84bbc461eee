//! A chess or Go item at the position that a URL asks for.

use std::collections::HashMap;

use axum::http::StatusCode;
use posname::svg::{Mark, Picture};
use posname::tree::{Attempt, Node, Verdict};
use posname::{Spot, Tree, go};

use super::refusal::Refusal;
use super::view::View;

pub(super) struct Study {
    pub(super) tree: Tree,
    /// What a link calls each position, by the number of its node.
    spots: HashMap<usize, Spot>,
    /// The number of the node that is shown.
    current: usize,
    pub(super) mode: Mode,
    pub(super) trial: Option<Trial>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mode {
    /// Stepping through a game, or looking at a position.
    Game,
    /// A Go problem whose solution is hidden.
    Solving,
    Solution,
}

/// A move that the user has tried in a problem.
pub(super) struct Trial {
    pub(super) point: String,
    /// The position in which it was tried.
    pub(super) from: Spot,
    pub(super) outcome: Outcome,
}

pub(super) enum Outcome {
    /// The file has the move, and perhaps an answer to it, which is named.
    Known {
        verdict: Verdict,
        reply: Option<String>,
    },
    Unknown(go::Point),
    Illegal(String),
}

impl Study {
    pub(super) fn new(tree: Tree, view: &View) -> Result<Self, Refusal> {
        let spots: HashMap<_, _> = tree.spots().map(|(spot, node)| (node.number(), spot)).collect();
        let mode = match tree.is_go_problem() && spots.len() > 1 {
            false => Mode::Game,
            true if view.shows_solution => Mode::Solution,
            true => Mode::Solving,
        };
        let mut study = Self { tree, spots, current: 0, mode, trial: None };
        study.current = study.opening_node(view.at)?.number();
        if let Some(point) = view.tried.as_ref().filter(|_| mode == Mode::Solving) {
            let from = study.spot(study.node());
            study.trial = Some(Trial { point: point.clone(), from, outcome: study.play(point)? });
        }
        Ok(study)
    }

    fn opening_node(&self, at: Option<Spot>) -> Result<Node<'_>, Refusal> {
        let tree = &self.tree;
        let Some(at) = at else {
            let is_puzzle = tree.is_position() || tree.has_lead_in();
            let is_asked = is_puzzle && self.mode != Mode::Solution;
            return Ok(if is_asked { tree.question() } else { self.end_after(tree.root()) });
        };
        match tree.spots().find(|&(spot, _)| spot == at) {
            Some((_, node)) => Ok(node),
            None => {
                let message = format_args!("this item has no position {at}");
                Err(Refusal::new(StatusCode::NOT_FOUND, message))
            }
        }
    }

    pub(super) fn node(&self) -> Node<'_> {
        self.tree.node(self.current).expect("the number is of one of the tree's nodes")
    }

    /// The spot of a node that makes a position.
    pub(super) fn spot(&self, node: Node<'_>) -> Spot {
        self.spots[&node.number()]
    }

    pub(super) fn move_count(&self) -> usize {
        self.spots.len() - 1
    }

    /// Where a step forwards leads: along the main line of a game, or the best line of a problem.
    pub(super) fn step_after<'a>(&self, node: Node<'a>) -> Option<Node<'a>> {
        let is_best = |next: &Node<'_>| self.mode != Mode::Game && next.verdict() == node.verdict();
        node.next_positions().find(is_best).or_else(|| node.next_positions().next())
    }

    pub(super) fn end_after<'a>(&self, mut node: Node<'a>) -> Node<'a> {
        while let Some(next) = self.step_after(node) {
            node = next;
        }
        node
    }

    /// A move's number and name, as they are printed.
    pub(super) fn label(&self, node: Node<'_>) -> (String, String) {
        let number = node.move_number().unwrap_or_else(|| format!("{}.", self.spot(node).ply));
        (number, node.marked_name().unwrap_or_else(|| "set-up".into()))
    }

    /// Goes on by the user's move and the file's answer to it, if the file has that move.
    fn play(&mut self, name: &str) -> Result<Outcome, Refusal> {
        let point = Picture::of_node(&self.tree, self.node()).point(name);
        let point =
            point.ok_or_else(|| Refusal::bad("'try' is a point of this board, such as D16"))?;
        Ok(match self.node().attempt(go::Move::Stone(point)) {
            Attempt::Known { node, reply } => {
                let (verdict, name) = (node.verdict(), reply.and_then(Node::move_name));
                self.current = reply.unwrap_or(node).number();
                Outcome::Known { verdict, reply: name }
            }
            Attempt::Illegal(error) => Outcome::Illegal(error.message().into()),
            _ => Outcome::Unknown(point),
        })
    }

    pub(super) fn picture(&self, is_numbered: bool) -> Picture {
        let mut picture = match is_numbered {
            true => Picture::of_line(&self.tree, self.node()),
            false => Picture::of_node(&self.tree, self.node()),
        };
        if let Some(Trial { outcome: Outcome::Unknown(point), .. }) = self.trial {
            picture.mark_point(point, Mark::Cross);
        }
        picture
    }
}
