//! The breadth-first search for a state in which some group can slide away.

use super::solids::{Solids, UNBOUNDED};
use super::state::{Line, Node, State};
use super::{Assembly, Fault, Group, Move};
use crate::error::saturate;
use crate::{Error, Slot};

/// A finished search.
#[derive(Debug)]
pub(super) struct Search<'w> {
    pub(super) solids: Solids,
    /// The states within level − 1 moves of the start, in order of depth; at level 0, all of them.
    pub(super) nodes: &'w mut [Slot],
    /// The first separation that was found.
    pub(super) exit: Option<Exit>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Exit {
    pub(super) node: Node,
    pub(super) pieces: Group,
}

impl<'w> Search<'w> {
    /// Searches the moves of the pieces in `part`, as if the others were gone.
    pub(super) fn run(
        assembly: &Assembly,
        part: Group,
        start: State,
        workspace: &'w mut [Slot],
    ) -> Result<Self, Error> {
        let solids = Solids::new(assembly, part);
        let mut queue = Queue { slots: workspace, len: 0 };
        queue.add(Node::new(start, Line::NONE, 0))?;

        let (mut expanded, mut layer_end, mut exit) = (0, 0, None);
        'search: while let Some(node) = queue.get(expanded) {
            if expanded == layer_end {
                layer_end = queue.len;
            }
            expanded += 1;
            // The states on the line that this one was reached along are already known.
            for slide in solids.slides_off(node.state(), node.line()) {
                let (axis, pieces) = (slide.axis, slide.pieces);
                if slide.room == UNBOUNDED {
                    exit = Some(Exit { node, pieces });
                    break 'search;
                }
                for distance in 1..slide.room as i8 + 1 {
                    let state = node.state().after(Move { axis, distance, pieces }, part);
                    let state = state.filter(|_| node.depth() < Node::MAX_DEPTH);
                    let state = state.ok_or(Fault::TooFar.at(0))?;
                    queue.add(Node::new(state, Line::new(axis, pieces, part), node.depth() + 1))?;
                }
            }
        }
        let full = queue.full();
        Ok(Self { solids, nodes: queue.slots.get_mut(..layer_end).ok_or(full)?, exit })
    }

    pub(super) fn of_whole(assembly: &Assembly, workspace: &'w mut [Slot]) -> Result<Self, Error> {
        Self::run(assembly, Group::ALL, State::START, workspace)
    }

    pub(super) fn level(&self) -> u32 {
        self.exit.map_or(0, |exit| exit.node.depth() + 1)
    }
}

/// Every state seen so far. Searches are small enough for a scan to beat a hash table.
struct Queue<'w> {
    slots: &'w mut [Slot],
    len: usize,
}

impl Queue<'_> {
    #[inline]
    fn get(&self, index: usize) -> Option<Node> {
        self.slots.get(index).filter(|_| index < self.len).copied().map(Node)
    }

    #[inline]
    fn add(&mut self, node: Node) -> Result<(), Error> {
        let full = self.full();
        let (seen, free) = self.slots.split_at_mut_checked(self.len).ok_or(full)?;
        if seen.iter().rev().all(|&slot| Node(slot).state() != node.state()) {
            *free.first_mut().ok_or(full)? = node.0;
            self.len += 1;
        }
        Ok(())
    }

    #[inline]
    fn full(&self) -> Error {
        Fault::Workspace(saturate(self.slots.len())).at(0)
    }
}
