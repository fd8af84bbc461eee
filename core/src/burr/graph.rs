//! The shortest ways to separate, as a graph over the states of a search.

use super::search::Search;
use super::solids::Solids;
use super::state::{Node, State};
use super::{Mark, Move, Symmetry};
use crate::{Error, Slot};

/// The states of a search in order of depth, with those on a shortest way marked. It is empty at
/// level 0.
#[derive(Clone, Copy, Debug)]
pub(super) struct Graph<'w> {
    pub(super) solids: &'w Solids,
    pub(super) nodes: &'w [Slot],
}

/// Where the first way in the standard order ends, among the images of an assembly.
#[derive(Clone, Copy)]
pub(super) struct FirstWay {
    /// A bit for each of the symmetries whose image has that way.
    pub(super) symmetries: u32,
    /// The last state of the first symmetry's way, if it is among them and the part separates.
    pub(super) end: Option<State>,
}

/// Searches a part, and marks the states that lie on a shortest way.
pub(super) fn mark<'w>(
    solids: &Solids,
    start: State,
    workspace: &'w mut [Slot],
) -> Result<&'w [Slot], Error> {
    let search = Search::run(solids, start, workspace)?;
    let (level, exit) = (search.level(), search.exit);
    let nodes = if level == 0 { &mut [] } else { search.nodes };
    // The search has tried the states before its exit, and found no way out of them.
    let mut untried_until = exit.map(|exit| exit.node.state());
    for index in (0..nodes.len()).rev() {
        let Some([slot, later @ ..]) = nodes.get_mut(index..) else { continue };
        let node = Node(*slot);
        let leads_out = if node.depth() + 1 < level {
            later.iter().any(|&next| link(solids, node, Node(next)).is_some())
        } else if untried_until == Some(node.state()) {
            untried_until = None;
            true
        } else {
            untried_until.is_some() && solids.can_separate(node.state())
        };
        if leads_out {
            *slot = node.on_way().0;
        }
    }
    Ok(nodes)
}

impl<'w> Graph<'w> {
    pub(super) fn new(
        solids: &'w Solids,
        start: State,
        workspace: &'w mut [Slot],
    ) -> Result<Self, Error> {
        Ok(Self { solids, nodes: mark(solids, start, workspace)? })
    }

    pub(super) fn level(self) -> u32 {
        self.nodes.last().map_or(0, |&slot| Node(slot).depth() + 1)
    }

    pub(super) fn node(self, index: usize) -> Option<Node> {
        self.nodes.get(index).copied().map(Node)
    }

    /// The first move out of `from` that leads to a node at or after `skip`, with that node.
    pub(super) fn edge(self, from: Node, skip: usize) -> Option<(usize, Move)> {
        let mut later = (skip..).zip(self.nodes.get(skip..)?);
        later.find_map(|(index, &next)| Some((index, link(self.solids, from, Node(next))?)))
    }

    /// Walks the graph for all `symmetries` at once, dropping each when another's move is better,
    /// and gives `record` each best move with its mark.
    ///
    /// A move leads to only one state, so the best move at each depth gives the best code.
    // Not inlined, so that it takes turns on the stack with the search.
    #[inline(never)]
    pub(super) fn first_way(
        self,
        symmetries: &[Symmetry],
        record: &mut dyn FnMut(Move, Option<Mark>) -> Result<(), Error>,
    ) -> Result<FirstWay, Error> {
        let mut places = [Place::default(); Symmetry::ALL.len()];
        let mut alive = u32::MAX;
        for depth in 1..self.level() {
            let mut round = Round::default();
            for (from, &slot) in self.nodes.iter().enumerate() {
                let (node, mut skip) = (Node(slot), from);
                if node.depth() + 1 != depth || !node.is_on_way() {
                    continue;
                }
                while let Some((to, step)) = self.edge(node, skip) {
                    skip = to + 1;
                    round.see(step);
                    let walks = symmetries.iter().zip(&mut places);
                    for (index, (&symmetry, place)) in walks.enumerate() {
                        let is_here = alive >> index & 1 == 1 && usize::from(place.now) == from;
                        if is_here && round.offer(step.image(symmetry), index) {
                            place.next = to as u16;
                        }
                    }
                }
            }
            if let Some(best) = round.best {
                record(best, round.varies.then_some(Mark::Star))?;
            }
            for place in &mut places {
                place.now = place.next;
            }
            alive = round.having_best;
        }
        let last = if alive & 1 == 1 { self.node(places[0].now.into()) } else { None };
        Ok(FirstWay { symmetries: alive, end: last.map(Node::state) })
    }
}

/// The moves at one depth of the shortest ways.
#[derive(Default)]
struct Round {
    /// The first in the standard order, of any image.
    best: Option<Move>,
    /// A bit for each symmetry whose image has that move.
    having_best: u32,
    last_seen: Option<Move>,
    /// Whether the ways differ here, which the code shows by a star.
    varies: bool,
}

impl Round {
    fn see(&mut self, step: Move) {
        self.varies |= self.last_seen.is_some_and(|other| other != step);
        self.last_seen = Some(step);
    }

    /// Takes a move of the image under one symmetry, and says whether it is the best so far.
    fn offer(&mut self, image: Move, symmetry: usize) -> bool {
        if self.best.is_none_or(|best| image.rank() < best.rank()) {
            (self.best, self.having_best) = (Some(image), 0);
        }
        let is_best = self.best == Some(image);
        self.having_best |= u32::from(is_best) << symmetry;
        is_best
    }
}

/// The node that one symmetry's walk has reached, and the one that its best move leads to.
#[derive(Clone, Copy, Default)]
struct Place {
    now: u16,
    next: u16,
}

/// The move from `from` to `to`, if `to` is one deeper and on a shortest way.
fn link(solids: &Solids, from: Node, to: Node) -> Option<Move> {
    if !to.is_on_way() || to.depth() != from.depth() + 1 {
        return None;
    }
    let step = from.state().move_to(to.state(), solids.part)?;
    solids.allows(from.state(), step).then_some(step)
}
