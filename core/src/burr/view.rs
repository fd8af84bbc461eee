//! What lies within the central block in one state.

use super::frame::{Axis, Bar, for_each};
use super::group::Groups;
use super::rod::UNBOUNDED;
use super::shape::Shape;
use super::state::State;
use super::{Assembly, Group, block};

/// Each piece as a bitboard of the block. Those of other parts are empty.
#[derive(Clone, Debug)]
pub(super) struct View {
    cubes: [u64; 6],
    /// The whole bar of each piece whose arms are known to touch the block.
    lanes: [u64; 6],
}

impl View {
    /// The view before any move.
    #[inline(always)]
    pub(super) fn new(assembly: &Assembly, part: Group) -> Self {
        let mut view = Self { cubes: [0; 6], lanes: [0; 6] };
        for_each!(Bar, |bar| {
            if part.has(bar) {
                view.cubes[bar as usize] = block::cubes_of(assembly.shapes[bar as usize], bar);
                view.lanes[bar as usize] = block::cubes_of(Shape(u16::MAX), bar);
            }
        });
        view
    }

    /// The view in `state`, given this one of the start.
    #[inline]
    pub(super) fn after(&self, state: State) -> Self {
        let mut view = self.clone();
        for_each!(Axis, |axis| {
            if state.is_still(axis) {
                return;
            }
            // The view follows most of the pieces, so that their contacts stay within it.
            let centre = state.usual_offset(axis);
            for_each!(Bar, |bar| {
                let distance = state.offset(bar, axis) - centre;
                if distance == 0 {
                    return;
                }
                let (cubes, lane) = (&mut view.cubes[bar as usize], &mut view.lanes[bar as usize]);
                *cubes = block::slid(*cubes, axis, distance);
                if axis == bar.axis() {
                    *cubes |= *lane & arm_layer(axis, distance);
                    *lane = 0;
                } else {
                    *lane = block::slid(*lane, axis, distance);
                }
            });
        });
        view
    }

    /// Removes the groups that something in the block stops from moving one cube forward.
    ///
    /// At the start no other contact is possible. Later, some may lie outside the block.
    #[inline(always)]
    pub(super) fn rule_out(&self, groups: &mut Groups, axis: Axis) {
        let twins = |axis| [Bar::new(axis, false), Bar::new(axis, true)];
        // Along the axis, one pair of crossing bars is stacked, and the other lies midway.
        let ([lower, upper], [left, right]) = (twins(axis.v()), twins(axis.u()));
        let cubes = |bar: Bar| self.cubes[bar as usize];
        let mut test = |pusher, pushed, overlap: u64| {
            if overlap != 0 {
                groups.join(pusher, pushed);
            }
        };
        for bar in twins(axis) {
            let lane = self.lanes[bar as usize];
            let ahead = block::slid(cubes(bar), axis, 1) | lane & arm_layer(axis, 1);
            let behind = block::slid(cubes(bar), axis, -1) | lane & arm_layer(axis, -1);
            for other in [lower, upper, left, right] {
                test(bar, other, ahead & cubes(other));
                test(other, bar, behind & cubes(other));
            }
        }
        let above_lower = block::slid(cubes(lower), axis, 1);
        let below_upper = block::slid(cubes(upper), axis, -1);
        // Twins' arms lie side by side, however their middles are cut.
        let lane = |bar: Bar| self.lanes[bar as usize];
        test(lower, upper, block::slid(lane(lower), axis, 1) & lane(upper));
        for other in [left, right] {
            test(lower, other, above_lower & cubes(other));
            test(other, upper, below_upper & cubes(other));
        }
    }

    /// How far `pieces`, which were not ruled out, can slide forward from the start.
    ///
    /// There the block tells all: an arm that comes in hits first with its first slice, and a cube
    /// that goes out hits an arm at once or never.
    #[inline]
    pub(super) fn room_at_start(&self, pieces: Group, axis: Axis) -> i32 {
        let (mut moving, mut fixed, mut arms_in, mut arms_out) = (0, 0, 0, 0);
        for_each!(Bar, |bar| {
            let side = if pieces.has(bar) { &mut moving } else { &mut fixed };
            *side |= self.cubes[bar as usize];
        });
        for bar in [Bar::new(axis, false), Bar::new(axis, true)] {
            let arms = if pieces.has(bar) { &mut arms_in } else { &mut arms_out };
            *arms |= self.lanes[bar as usize];
        }
        let last_layer = arm_layer(axis, -1);
        let (mut entering, stops) = (arms_in & arm_layer(axis, 1), arms_out & last_layer);
        for room in 0..4 {
            let leaving = moving & last_layer;
            moving = (moving ^ leaving) << block::stride(axis) | core::mem::take(&mut entering);
            if leaving & stops != 0 || moving & fixed != 0 {
                return room;
            }
        }
        UNBOUNDED
    }
}

/// The layer of the block that an arm enters as its piece slides by `distance`.
#[inline]
const fn arm_layer(axis: Axis, distance: i32) -> u64 {
    match distance {
        1 => block::layers(axis, 1),
        -1 => !block::layers(axis, 3),
        _ => 0,
    }
}
