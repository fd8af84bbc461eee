//! The states that a search has reached, each with the lanes that reached it.

use super::graph::{Groups, Node};
use super::lanes::Lanes;

/// A node that some lanes reach first at one depth.
pub(super) struct Visit {
    pub(super) lanes: Lanes,
    /// The lanes that reached the node at a lesser depth.
    earlier: Lanes,
}

/// The rest of a visit, kept apart so that its lanes stay aligned.
#[derive(Clone, Copy)]
pub(super) struct Note {
    pub(super) node: u32,
    /// For each axis, the groups whose slides lead only to states that are already queued.
    pub(super) tried: [Groups; 3],
}

/// An axis, and the two sides of a split. All states on a line are one move apart.
#[derive(Clone, Copy)]
pub(super) struct Line {
    pub(super) axis: usize,
    pub(super) groups: Groups,
}

impl Line {
    pub(super) const NONE: Self = Self { axis: 0, groups: 0 };
}

/// Visits in order of depth.
#[derive(Default)]
pub(super) struct Queue {
    pub(super) visits: Vec<Visit>,
    pub(super) notes: Vec<Note>,
    /// The first visit of the depth that is being gathered.
    next_depth: usize,
}

impl Queue {
    pub(super) fn clear(&mut self) {
        self.visits.clear();
        self.notes.clear();
        self.next_depth = 0;
    }

    /// Closes the depth that was being gathered, and gives the places of its visits.
    pub(super) fn take_depth(&mut self) -> std::ops::Range<usize> {
        let first = std::mem::replace(&mut self.next_depth, self.visits.len());
        first..self.next_depth
    }

    /// Notes that `lanes` reach a node at the next depth, unless they have been there.
    #[inline(always)]
    pub(super) fn reach(&mut self, number: u32, node: &mut Node, line: Line, lanes: Lanes) {
        // A place left by an earlier search is that of another node's visit, so none is cleared.
        let last = node.visit as usize;
        let mut visit = Visit { lanes, earlier: Lanes::NONE };
        if let Some(note) = self.notes.get_mut(last)
            && note.node == number
        {
            let known = &mut self.visits[last];
            if last >= self.next_depth {
                let lanes = lanes.without(known.earlier);
                // A line stays tried only while it is so for every lane of the visit.
                let was_tried = note.tried[line.axis] & line.groups;
                if !lanes.without(known.lanes).is_empty() {
                    note.tried = [0; 3];
                    note.tried[line.axis] = was_tried;
                }
                if known.lanes.without(lanes).is_empty() {
                    note.tried[line.axis] |= line.groups;
                }
                known.lanes |= lanes;
                return;
            }
            visit.earlier = known.earlier | known.lanes;
            visit.lanes = lanes.without(visit.earlier);
            if visit.lanes.is_empty() {
                return;
            }
        }
        let mut note = Note { node: number, tried: [0; 3] };
        note.tried[line.axis] = line.groups;
        node.visit = self.visits.len() as u32;
        self.visits.push(visit);
        self.notes.push(note);
    }

    /// How many states each lane has visited.
    pub(super) fn states(&self) -> Counters {
        let mut counters = Counters(Vec::new());
        let digits = usize::BITS - self.visits.len().leading_zeros();
        counters.0.resize(digits as usize, Lanes::NONE);
        for visit in &self.visits {
            let mut carry = visit.lanes;
            for digit in &mut counters.0 {
                (*digit, carry) = (*digit ^ carry, *digit & carry);
            }
        }
        counters
    }
}

/// A number for each lane, as its binary digits from the lowest.
pub(crate) struct Counters(Vec<Lanes>);

impl Counters {
    /// The greatest number, and so 0 if there is none.
    pub(crate) fn most(&self) -> u32 {
        let (mut most, mut leaders) = (0, Lanes::first(super::LANES));
        for &digit in self.0.iter().rev() {
            most *= 2;
            if !(leaders & digit).is_empty() {
                leaders = leaders & digit;
                most += 1;
            }
        }
        most
    }

    /// The lanes whose number is greater than `bound`.
    pub(crate) fn above(&self, bound: u32) -> Lanes {
        let mut above = Lanes::NONE;
        if bound.unbounded_shr(self.0.len() as u32) != 0 {
            return above;
        }
        // A higher digit overrules those below it.
        for (place, &digit) in self.0.iter().enumerate() {
            above = if bound >> place & 1 == 1 { above & digit } else { above | digit };
        }
        above
    }
}
