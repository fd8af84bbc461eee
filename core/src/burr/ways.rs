//! The shortest ways to separate, as a graph over the states of a search.

use super::search::Search;
use super::solids::Solids;
use super::state::{Node, State};
use super::{ApartCode, Assembly, Fault, Group, Mark, Move, Symmetry};
use crate::{Error, Slot};

/// The states of a search in order of depth, with those on a shortest way marked. It is empty at
/// level 0.
#[derive(Debug)]
pub(super) struct Graph<'w> {
    pub(super) solids: Solids,
    nodes: &'w [Slot],
}

/// The index of no node. An `Option` would double the stack that a list of these takes.
const DROPPED: usize = usize::MAX;

/// The first way in the standard order, among the images of an assembly.
pub(super) struct FirstWay {
    pub(super) code: ApartCode,
    /// A bit for each of the symmetries whose image has that code.
    pub(super) symmetries: u32,
    /// Where the way of the first symmetry ends, if it is among them.
    pub(super) end: Option<State>,
}

impl<'w> Graph<'w> {
    pub(super) fn new(
        assembly: &Assembly,
        part: Group,
        start: State,
        workspace: &'w mut [Slot],
    ) -> Result<Self, Error> {
        let solids = Solids::new(assembly, part);
        let search = Search::run(&solids, start, workspace)?;
        let level = search.level();
        let nodes = if level == 0 { &mut [] } else { search.nodes };
        mark_ways(&solids, nodes, level);
        Ok(Self { solids, nodes })
    }

    pub(super) fn of_whole(assembly: &Assembly, workspace: &'w mut [Slot]) -> Result<Self, Error> {
        Self::new(assembly, Group::ALL, State::START, workspace)
    }

    pub(super) fn level(&self) -> u32 {
        if self.nodes.is_empty() { 0 } else { self.depth() + 1 }
    }

    fn node(&self, index: usize) -> Option<Node> {
        self.nodes.get(index).copied().map(Node)
    }

    /// How many moves each way has.
    fn depth(&self) -> u32 {
        self.nodes.last().map_or(0, |&slot| Node(slot).depth())
    }

    /// The first move out of `from` that leads to a node at or after `skip`, with that node.
    fn edge(&self, from: Node, skip: usize) -> Option<(usize, Move)> {
        let mut later = self.nodes.iter().enumerate().skip(skip);
        later.find_map(|(index, &next)| Some((index, link(&self.solids, from, Node(next))?)))
    }

    /// Walks the graph for all `symmetries` at once, dropping each when another's move is better.
    ///
    /// A move leads to only one state, so the best move at each depth gives the best code.
    pub(super) fn first_way(&self, symmetries: &[Symmetry]) -> Result<FirstWay, Error> {
        let mut code = ApartCode::default();
        // The node that each symmetry has reached.
        let mut places = [0; Symmetry::ALL.len()];
        for depth in 0..self.depth() {
            let mut next_places = [DROPPED; Symmetry::ALL.len()];
            let (mut best, mut seen, mut varies) = (None::<Move>, None, false);
            for (from, &slot) in self.nodes.iter().enumerate() {
                let (node, mut skip) = (Node(slot), from);
                while node.depth() == depth
                    && node.is_on_way()
                    && let Some((to, step)) = self.edge(node, skip)
                {
                    skip = to + 1;
                    varies |= seen.replace(step).is_some_and(|other| other != step);
                    for (index, (&symmetry, place)) in symmetries.iter().zip(&places).enumerate() {
                        if *place != from {
                            continue;
                        }
                        let image = step.image(symmetry);
                        if best.is_none_or(|best| image.rank() < best.rank()) {
                            best = Some(image);
                            next_places.fill(DROPPED);
                        }
                        if let Some(next) = next_places.get_mut(index)
                            && best == Some(image)
                        {
                            *next = to;
                        }
                    }
                }
            }
            if let Some(best) = best {
                code.push(best, varies.then_some(Mark::Star))?;
            }
            places = next_places;
        }
        let symmetries =
            places.iter().rev().fold(0, |bits, &it| 2 * bits + u32::from(it != DROPPED));
        let end = self.node(places[0]).map(Node::state);
        Ok(FirstWay { code, symmetries, end })
    }
}

/// Marks the nodes that lie on a shortest way, working back from the deepest.
#[cfg_attr(target_os = "none", inline(never))]
fn mark_ways(solids: &Solids, nodes: &mut [Slot], level: u32) {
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
}

/// The move from `from` to `to`, if `to` is one deeper and on a shortest way.
fn link(solids: &Solids, from: Node, to: Node) -> Option<Move> {
    if !to.is_on_way() || to.depth() != from.depth() + 1 {
        return None;
    }
    from.state().move_to(to.state(), solids.part).filter(|&step| solids.allows(from.state(), step))
}

/// The iterator of [`Assembly::shortest_ways`].
#[derive(Debug)]
pub struct Ways<'w> {
    graph: Graph<'w>,
    /// Each node reached, and the move that reached it.
    path: heapless::Vec<(usize, Move), { ApartCode::MAX_MOVES }>,
    /// The first node not yet tried after the end of the path, or `None` when all are done.
    untried: Option<usize>,
}

impl Assembly {
    /// Every shortest way to separate the assembly as it lies, as codes with no stars. There is
    /// none at level 0, and one that is empty at level 1.
    ///
    /// # Errors
    /// If the search outgrows the workspace. An item is an error if no code can hold its way.
    pub fn shortest_ways<'w>(&self, workspace: &'w mut [Slot]) -> Result<Ways<'w>, Error> {
        let graph = Graph::of_whole(self, workspace)?;
        if graph.depth() as usize > ApartCode::MAX_MOVES {
            return Err(Fault::LongCode.at(0));
        }
        Ok(Ways { graph, path: heapless::Vec::new(), untried: Some(0) })
    }
}

impl Ways<'_> {
    fn step_back(&mut self) {
        self.untried = self.path.pop().map(|(index, _)| index + 1);
    }
}

impl Iterator for Ways<'_> {
    type Item = Result<ApartCode, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let untried = self.untried?;
            let node = self.graph.node(self.path.last().map_or(0, |&(index, _)| index))?;
            if node.depth() == self.graph.depth() {
                let mut code = ApartCode::default();
                let written = self.path.iter().try_for_each(|&(_, step)| code.push(step, None));
                self.step_back();
                return Some(written.map(|()| code));
            }
            match self.graph.edge(node, untried) {
                Some(edge) => self.path.push(edge).ok()?,
                None => self.step_back(),
            }
        }
    }
}
