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
    let level = search.level();
    let nodes = if level == 0 { &mut [] } else { search.nodes };
    for index in (0..nodes.len()).rev() {
        let Some([slot, later @ ..]) = nodes.get_mut(index..) else { continue };
        let node = Node(*slot);
        let leads_out = if node.depth() + 1 == level {
            solids.can_separate(node.state())
        } else {
            later.iter().any(|&next| link(solids, node, Node(next)).is_some())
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
            let (mut best, mut having_best) = (None::<Move>, 0);
            let (mut seen, mut varies) = (None, false);
            for (from, &slot) in self.nodes.iter().enumerate() {
                let (node, mut skip) = (Node(slot), from);
                while node.depth() + 1 == depth
                    && node.is_on_way()
                    && let Some((to, step)) = self.edge(node, skip)
                {
                    skip = to + 1;
                    varies |= seen.replace(step).is_some_and(|other| other != step);
                    for (index, (&symmetry, place)) in
                        symmetries.iter().zip(&mut places).enumerate()
                    {
                        if alive >> index & 1 == 0 || usize::from(place.now) != from {
                            continue;
                        }
                        let image = step.image(symmetry);
                        if best.is_none_or(|best| image.rank() < best.rank()) {
                            (best, having_best) = (Some(image), 0);
                        }
                        if best == Some(image) {
                            having_best |= 1 << index;
                            place.next = to as u16;
                        }
                    }
                }
            }
            best.map_or(Ok(()), |best| record(best, varies.then_some(Mark::Star)))?;
            places.iter_mut().for_each(|place| place.now = place.next);
            alive = having_best;
        }
        let end = self.node(places[0].now.into()).filter(|_| alive & 1 == 1).map(Node::state);
        Ok(FirstWay { symmetries: alive, end })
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
    from.state().move_to(to.state(), solids.part).filter(|&step| solids.allows(from.state(), step))
}
