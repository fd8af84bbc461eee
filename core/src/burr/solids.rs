//! Which groups of pieces can slide, and how far.
//!
//! Cheap tests within the central block rule out nearly every group. Only the rest are measured.

use super::frame::{Axis, Bar};
use super::group::Groups;
use super::rod::{self, Body, Rod, UNBOUNDED};
use super::state::{Line, State};
use super::view::View;
use super::{Assembly, Group, Move};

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
    start: View,
    groups: Groups,
}

impl Solids {
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(super) fn new(assembly: &Assembly, part: Group) -> Self {
        let (start, groups) = (View::new(assembly, part), Groups::splitting(part));
        Self { part, assembly: *assembly, start, groups }
    }

    pub(super) fn allows(&self, state: State, step: Move) -> bool {
        let pieces = if step.distance > 0 { step.pieces } else { self.part.without(step.pieces) };
        let (others, mut groups) = (self.part.without(pieces), self.groups);
        room(&self.bodies(state), pieces, others, step.axis, &mut groups) >= step.distance().abs()
    }

    pub(super) fn can_separate(&self, state: State) -> bool {
        self.find_slide(state, Line::NONE, &mut |slide| slide.separates()).is_some()
    }

    /// Offers `wanted` each group that can slide forward, until it takes one. A slide back is a
    /// slide forward of the other pieces. Slides along `known` are left out.
    pub(super) fn find_slide(
        &self,
        state: State,
        known: Line,
        wanted: &mut dyn FnMut(Slide) -> bool,
    ) -> Option<Slide> {
        let candidates = self.candidates(state, known);
        if candidates.iter().all(Groups::is_empty) {
            return None;
        }

        let bodies = if state == State::START { None } else { Some(&self.bodies(state)) };
        let mut found = None;
        Axis::each(
            #[inline(always)]
            |axis| {
                let mut groups = candidates[axis as usize];
                while found.is_none()
                    && let Some(pieces) = groups.pop()
                {
                    let room = match bodies {
                        None => self.start.room_at_start(pieces, axis),
                        Some(bodies) => {
                            room(bodies, pieces, self.part.without(pieces), axis, &mut groups)
                        }
                    };
                    found = Some(Slide { axis, pieces, room })
                        .filter(|&slide| room > 0 && wanted(slide));
                }
            },
        );
        found
    }

    /// For each axis, the groups that the block does not rule out. On a microcontroller, the view
    /// must be off the stack before the bodies go on it.
    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn candidates(&self, state: State, known: Line) -> [Groups; 3] {
        let mut view = self.start.clone();
        view.advance(state);
        let mut candidates = [self.groups; 3];
        Axis::each(
            #[inline(always)]
            |axis| view.rule_out(&mut candidates[axis as usize], axis),
        );
        if let Some((axis, pieces)) = known.parts() {
            candidates[axis as usize].remove(pieces);
            candidates[axis as usize].remove(self.part.without(pieces));
        }
        candidates
    }

    #[inline]
    fn bodies(&self, state: State) -> [Body; 6] {
        let mut bodies = [Body::default(); 6];
        Bar::each(
            #[inline(always)]
            |bar| {
                let rod = Rod::new(self.assembly.shapes[bar as usize], self.assembly.length);
                let (axis, origin) =
                    (bar.axis(), |axis| bar.origin(axis) + state.offset(bar, axis));
                let origin = [origin(axis), origin(axis.u()), origin(axis.v())];
                bodies[bar as usize] = Body { rod, origin };
            },
        );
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
    let mut room = UNBOUNDED;
    Axis::each(
        #[inline(always)]
        |axis| {
            if axis != along {
                return;
            }
            let mut others = others;
            Bar::each(
                #[inline(always)]
                |pusher| {
                    if !pieces.has(pusher) {
                        return;
                    }
                    Bar::each(
                        #[inline(always)]
                        |pushed| {
                            if pushed != pusher && others.has(pushed) {
                                let body = |bar: Bar| (&bodies[bar as usize], bar.axis());
                                room = room.min(rod::room(body(pusher), body(pushed), axis));
                                if room == 0 {
                                    candidates.join(pusher, pushed);
                                    others = Group::NONE;
                                }
                            }
                        },
                    );
                },
            );
        },
    );
    room
}
