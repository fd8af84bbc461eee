//! The breadth-first search for a state in which some group can slide away.

use super::frame::Axis;
use super::solids::{Slide, Solids};
use super::state::{Line, Node, State, moving_side};
use super::{Assembly, Fault, Group};
use crate::error::saturate;
use crate::{Error, Slot};

/// A larger workspace is not used, so that a `u16` can number the states.
const MAX_STATES: usize = u16::MAX as usize;

/// A finished search.
#[derive(Debug)]
pub(super) struct Search<'w> {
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
    /// Searches the moves of one part, as if the other pieces were gone.
    pub(super) fn run(
        solids: &Solids,
        start: State,
        workspace: &'w mut [Slot],
    ) -> Result<Self, Error> {
        let len = workspace.len().min(MAX_STATES);
        let root = Node::root(start);
        *workspace.first_mut().ok_or(Fault::Workspace(0).at(0))? = root.0;
        let slots = &mut workspace[..len];
        let mut queue = Queue { slots, len: 1, part: solids.part, parent: root, end: None };

        let (mut expanded, mut layer_end) = (0, 1);
        loop {
            // The states on the line that a node was reached along are already known.
            let (state, known) = (queue.parent.state(), queue.parent.line());
            if solids.any_slide(state, known, &mut |slide| queue.ends_with(slide)) {
                break;
            }
            expanded += 1;
            let Some(node) = queue.get(expanded) else { break };
            queue.parent = node;
            if expanded == layer_end {
                layer_end = queue.len;
            }
        }
        let exit = match queue.end {
            Some(Ok(pieces)) => Some(Exit { node: queue.parent, pieces }),
            Some(Err(fault)) => return Err(fault.at(0)),
            None => None,
        };
        let full = queue.full().at(0);
        Ok(Self { nodes: queue.slots.get_mut(..layer_end).ok_or(full)?, exit })
    }

    pub(super) fn of_whole(assembly: &Assembly, workspace: &'w mut [Slot]) -> Result<Self, Error> {
        Self::run(&Solids::new(assembly, Group::ALL), State::START, workspace)
    }

    pub(super) fn level(&self) -> u32 {
        self.exit.map_or(0, |exit| exit.node.depth() + 1)
    }
}

/// Every state seen so far. Searches are small enough for a scan to beat a hash table.
struct Queue<'w> {
    slots: &'w mut [Slot],
    len: usize,
    part: Group,
    /// The node whose slides are being added.
    parent: Node,
    /// What ended the search early: a group that slides away, or a failure.
    end: Option<Result<Group, Fault>>,
}

impl Queue<'_> {
    #[inline]
    fn get(&self, index: usize) -> Option<Node> {
        self.slots.get(index).filter(|_| index < self.len).copied().map(Node)
    }

    /// Takes in a slide of the parent, and says whether the search is over.
    #[inline]
    fn ends_with(&mut self, slide: &Slide) -> bool {
        if slide.separates() {
            self.end = Some(Ok(slide.pieces));
        } else if let Err(fault) = self.add_all(slide) {
            self.end = Some(Err(fault));
        } else {
            return false;
        }
        true
    }

    /// Adds each state that a bounded slide passes through.
    fn add_all(&mut self, slide: &Slide) -> Result<(), Fault> {
        let side = moving_side(slide.pieces, self.part);
        let mut node = self.parent.child(Line::new(slide.axis, side)).ok_or(Fault::TooFar)?;
        for _ in 0..slide.room {
            node.nudge(side, slide.axis, side == slide.pieces).ok_or(Fault::TooFar)?;
            self.add(node, slide.axis)?;
        }
        Ok(())
    }

    #[inline]
    fn add(&mut self, node: Node, axis: Axis) -> Result<(), Fault> {
        let full = self.full();
        let (seen, free) = self.slots.split_at_mut_checked(self.len).ok_or(full)?;
        if !seen.iter().any(|&slot| Node(slot).is_at(node, axis)) {
            *free.first_mut().ok_or(full)? = node.0;
            self.len += 1;
        }
        Ok(())
    }

    #[inline]
    fn full(&self) -> Fault {
        Fault::Workspace(saturate(self.slots.len()))
    }
}
