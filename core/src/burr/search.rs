//! The breadth-first search for a state in which some group can slide away.

use super::frame::Axis;
use super::solids::{Slide, Solids};
use super::state::{Line, Node, State};
use super::{Assembly, Fault, Group, Move};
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
        let mut queue = Queue { slots: &mut workspace[..len], len: 0 };
        queue.add(Node::new(start, Line::NONE, 0), Axis::X).map_err(|fault| fault.at(0))?;

        let (mut expanded, mut layer_end, mut exit, mut fault) = (0, 0, None, None);
        while exit.is_none()
            && let Some(node) = queue.get(expanded)
        {
            if expanded == layer_end {
                layer_end = queue.len;
            }
            expanded += 1;
            // The states on the line that this one was reached along are already known.
            let last = solids.find_slide(node.state(), node.line(), &mut |slide| {
                slide.separates()
                    || queue
                        .add_all(node, slide, solids.part)
                        .map_err(|it| fault = Some(it))
                        .is_err()
            });
            exit = last.map(|slide| Exit { node, pieces: slide.pieces });
        }
        if let Some(fault) = fault {
            return Err(fault.at(0));
        }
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
}

impl Queue<'_> {
    #[inline]
    fn get(&self, index: usize) -> Option<Node> {
        self.slots.get(index).filter(|_| index < self.len).copied().map(Node)
    }

    /// Adds each state that a bounded slide passes through.
    fn add_all(&mut self, from: Node, slide: Slide, part: Group) -> Result<(), Fault> {
        let line = Line::new(slide.axis, slide.pieces, part);
        let step = Move { axis: slide.axis, distance: 1, pieces: slide.pieces };
        let mut state = from.state();
        if from.depth() == Node::MAX_DEPTH {
            return Err(Fault::TooFar);
        }
        for _ in 0..slide.room {
            state = state.after(step, part).ok_or(Fault::TooFar)?;
            self.add(Node::new(state, line, from.depth() + 1), slide.axis)?;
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
