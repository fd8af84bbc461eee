//! Which groups of pieces can slide, and how far.
//!
//! Cheap tests within the central block rule out nearly every group. Only the rest are measured.
//! On bare metal those tests are left out, and measuring rules the groups out by itself.

use super::frame::{Axis, Bar, for_each};
use super::group::Groups;
use super::rod::{self, Body, Rod, UNBOUNDED};
use super::state::{Line, State};
use super::view::View;
use super::{Assembly, Group, Move};
use crate::cpu::{FOR_SPEED, inlined_if_wide};

/// A group that can slide forward by `room` cubes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slide {
    pub(super) axis: Axis,
    pub(super) pieces: Group,
    pub(super) room: i32,
}

impl Slide {
    pub(super) fn separates(&self) -> bool {
        self.room == UNBOUNDED
    }
}

/// The pieces of one part of an assembly.
#[derive(Clone, Debug)]
pub(super) struct Solids {
    pub(super) part: Group,
    assembly: Assembly,
    start: Option<View>,
    groups: Groups,
}

/// What a slide is measured with.
enum Gauge<'a> {
    Start(&'a View),
    Bodies(&'a [Body; 6]),
}

impl Solids {
    inlined_if_wide! {
        pub(super) fn new(assembly: &Assembly, part: Group) -> Self {
            let start = if FOR_SPEED { Some(View::new(assembly, part)) } else { None };
            Self { part, assembly: *assembly, start, groups: Groups::splitting(part) }
        }
    }

    pub(super) fn allows(&self, state: State, step: Move) -> bool {
        let pieces = if step.distance > 0 { step.pieces } else { self.part.without(step.pieces) };
        let (others, mut groups) = (self.part.without(pieces), self.groups);
        room(&self.bodies(state), pieces, others, step.axis, &mut groups) >= step.distance().abs()
    }

    pub(super) fn can_separate(&self, state: State) -> bool {
        self.any_slide(state, Line::NONE, &mut |slide| slide.separates())
    }

    /// Offers `wanted` each group that can slide forward, and says whether it took one. A slide
    /// back is a slide forward of the other pieces. Slides along `known` are left out.
    pub(super) fn any_slide(
        &self,
        state: State,
        known: Line,
        wanted: &mut dyn FnMut(&Slide) -> bool,
    ) -> bool {
        let candidates = self.candidates(state, known);
        if candidates.iter().all(Groups::is_empty) {
            return false;
        }

        let gauge = match self.start() {
            Some(start) if state == State::START => Gauge::Start(start),
            _ => Gauge::Bodies(&self.bodies(state)),
        };
        let mut found = false;
        for_each!(Axis, |axis| {
            let mut groups = candidates[axis as usize];
            while !found && let Some(pieces) = groups.pop() {
                let others = self.part.without(pieces);
                let room = match gauge {
                    Gauge::Start(view) => view.room_at_start(pieces, axis),
                    Gauge::Bodies(bodies) => room(bodies, pieces, others, axis, &mut groups),
                };
                found = room > 0 && wanted(&Slide { axis, pieces, room });
            }
        });
        found
    }

    /// The view of the start, in a way that shows the compiler when there is none.
    #[inline]
    fn start(&self) -> Option<&View> {
        self.start.as_ref().filter(|_| FOR_SPEED)
    }

    /// For each axis, the groups that the block does not rule out.
    #[inline]
    fn candidates(&self, state: State, known: Line) -> [Groups; 3] {
        let mut candidates = [self.groups; 3];
        if let Some(start) = self.start() {
            let view = start.after(state);
            for_each!(Axis, |axis| view.rule_out(&mut candidates[axis as usize], axis));
        }
        if let Some((axis, pieces)) = known.parts() {
            candidates[axis as usize].remove(pieces);
            candidates[axis as usize].remove(self.part.without(pieces));
        }
        candidates
    }

    #[inline]
    fn bodies(&self, state: State) -> [Body; 6] {
        let mut bodies = [Body::default(); 6];
        for_each!(Bar, |bar| {
            let rod = Rod::new(self.assembly.shapes[bar as usize], self.assembly.length);
            let (axis, origin) = (bar.axis(), |axis| bar.origin(axis) + state.offset(bar, axis));
            let origin = [origin(axis), origin(axis.u()), origin(axis.v())];
            bodies[bar as usize] = Body { rod, origin };
        });
        bodies
    }
}

/// How far `pieces` can slide forward past `others`. If two already touch, that rules out more of
/// the `candidates`.
fn room(
    bodies: &[Body; 6],
    pieces: Group,
    others: Group,
    along: Axis,
    candidates: &mut Groups,
) -> i32 {
    match along {
        Axis::X if FOR_SPEED => room_along::<0>(bodies, pieces, others, along, candidates),
        Axis::Z if FOR_SPEED => room_along::<1>(bodies, pieces, others, along, candidates),
        _ => room_along::<2>(bodies, pieces, others, along, candidates),
    }
}

/// A desktop has a copy for each `AXIS`. Bare metal has one, which goes by `along`.
#[inline(never)]
fn room_along<const AXIS: usize>(
    bodies: &[Body; 6],
    pieces: Group,
    mut others: Group,
    along: Axis,
    candidates: &mut Groups,
) -> i32 {
    let axis = if FOR_SPEED { Axis::ALL[AXIS] } else { along };
    let mut room = UNBOUNDED;
    for_each!(Bar, |pusher| {
        if !pieces.has(pusher) {
            return;
        }
        for_each!(Bar, |pushed| {
            if pushed != pusher && others.has(pushed) {
                let body = |bar: Bar| (&bodies[bar as usize], bar.axis());
                room = room.min(rod::room(body(pusher), body(pushed), axis));
                if room == 0 {
                    candidates.join(pusher, pushed);
                    others = Group::NONE;
                }
            }
        });
    });
    room
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::burr::search::Search;
    use crate::burr::{Length, PieceSet};
    use crate::{Error, WORKSPACE};

    #[test]
    fn a_search_finds_the_same_states_with_no_view() -> Result<(), Error> {
        let pieces = PieceSet::parse("88-512-704-960-992-1008")?;
        let (mut first, mut second) = (WORKSPACE, WORKSPACE);
        for assembly in Length::ALL.into_iter().flat_map(|it| pieces.with_length(it).assemblies()) {
            let solids = Solids::new(&assembly, Group::ALL);
            let with = Search::run(&solids, State::START, &mut first)?;
            let without =
                Search::run(&Solids { start: None, ..solids }, State::START, &mut second)?;
            assert_eq!((with.level(), &with.nodes), (without.level(), &without.nodes));
        }
        Ok(())
    }
}
