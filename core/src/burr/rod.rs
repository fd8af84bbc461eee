//! Whole pieces as bitboards, and exactly how far one can slide before it hits another.

use super::Length;
use super::frame::Axis;
use super::shape::Shape;
use crate::cpu::shared_in_firmware;

/// The room of a piece that nothing stops.
pub(super) const UNBOUNDED: i32 = i32::MAX;

/// Where the slice at t = 0 lies in a rod.
const FIRST_SLICE: i32 = 6;
/// The most slices that a piece has.
const LONGEST: i32 = 12;
/// The lowest bit of every slice.
const EVERY_SLICE: u64 = 0x1111_1111_1111_1111;

/// Two slices of one frame, seen from a frame whose u axis is its t axis. Applied twice, it is
/// the view from a frame whose v axis is.
static TURN: [u8; 256] = {
    let mut table = [0; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let (cubes, cube) = (index / 8, index % 8);
        table[cubes] |= ((cubes >> cube & 1) << ((cube & 1) << 2 | cube >> 1)) as u8;
        index += 1;
    }
    table
};

/// A piece with its arms: a [`Shape`] extended to 16 slices.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Rod(u64);

/// A rod somewhere in space.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Body {
    pub(super) rod: Rod,
    /// Where its frame begins, along its own t, u and v.
    pub(super) origin: [i32; 3],
}

impl Rod {
    shared_in_firmware! {
        pub(super) fn new(shape: Shape, length: Length) -> Self {
            let arm = u64::from(u16::MAX >> (16 - 4 * length.arm()));
            let arms = arm << (4 * (FIRST_SLICE - length.arm())) | arm << (4 * (FIRST_SLICE + 4));
            Self(arms | u64::from(shape.0) << (4 * FIRST_SLICE))
        }
    }

    /// The two slices that begin at `t`. The rod's outermost slices are empty.
    #[inline]
    fn pair(self, t: i32) -> u8 {
        self.0.unbounded_shr((4 * (FIRST_SLICE + t)) as u32) as u8
    }

    /// How far two slices of cubes at `t` can travel along the rod, either way.
    #[inline(always)]
    fn room_along(self, pair: u8, t: i32, is_forward: bool) -> i32 {
        // Each slice is copied along the whole rod, so that one AND tries every place at once.
        let (near, far) = (u64::from(pair & 15) * EVERY_SLICE, u64::from(pair >> 4) * EVERY_SLICE);
        let hits = self.0 & near | self.0 >> 4 & far;
        let place = FIRST_SLICE + t;
        if is_forward {
            match hits & u64::MAX.unbounded_shl(4 * (place + 1).max(0) as u32) {
                0 => UNBOUNDED,
                ahead => (ahead.trailing_zeros() / 4) as i32 - place - 1,
            }
        } else {
            match hits & !u64::MAX.unbounded_shl(4 * place.max(0) as u32) {
                0 => UNBOUNDED,
                behind => place - 1 - (behind.ilog2() / 4) as i32,
            }
        }
    }
}

/// How many cubes `own` can slide forward along `axis` before it hits `other`. Each comes with
/// the axis that it runs along.
#[inline(always)]
pub(super) fn room(own: (&Body, Axis), other: (&Body, Axis), axis: Axis) -> i32 {
    if own.1 == other.1 {
        return room_beside(own.0, other.0, own.1, axis);
    }
    // Of two crossing bars, the second runs along the first's u axis. They can meet only in a
    // 2×2×2 box, which is a byte of each.
    let is_second = own.1 == other.1.u();
    let ((first, first_axis), (second, _)) = if is_second { (other, own) } else { (own, other) };
    let on_first = second.origin[2] - first.origin[0];
    let on_second = first.origin[1] - second.origin[0];
    let apart = second.origin[1] - first.origin[2];
    let turned = |pair: u8| TURN[usize::from(pair)];

    let (first_pair, second_pair) = (first.rod.pair(on_first), second.rod.pair(on_second));
    if axis == first_axis.v() {
        let (fixed, moving) = (u64::from(first_pair), u64::from(turned(second_pair)));
        let hits = |v| across_v(moving, v) & fixed != 0;
        return room_within(1, apart, if is_second { 1 } else { -1 }, hits);
    }
    let (rod, crossing, place) = if axis == first_axis {
        (first.rod, across_v(turned(second_pair).into(), apart), on_first)
    } else {
        (second.rod, across_u(turned(turned(first_pair)).into(), -apart), on_second)
    };
    rod.room_along(crossing as u8, place, is_second == (axis == first_axis))
}

/// The same for twins, which run side by side along `length`.
#[inline(always)]
fn room_beside(own: &Body, twin: &Body, length: Axis, axis: Axis) -> i32 {
    let apart = |index: usize| own.origin[index] - twin.origin[index];
    let mut place = [apart(0), apart(1), apart(2)];
    let (index, reach) = match axis {
        _ if axis == length.u() => (1, 1),
        _ if place[1].abs() > 1 => return UNBOUNDED,
        _ if axis == length.v() => (2, 1),
        _ => (0, LONGEST - 1),
    };
    room_within(reach, place[index], 1, |reached| {
        place[index] = reached;
        let [t, u, v] = place;
        across_u(across_v(shifted(own.rod.0, t), v), u) & twin.rod.0 != 0
    })
}

/// How many steps one body can take from `apart` before it `hits` another, which it can do only
/// within `reach` either side of 0.
#[inline(always)]
fn room_within(reach: i32, apart: i32, step: i32, mut hits: impl FnMut(i32) -> bool) -> i32 {
    let next = apart * step + 1;
    let mut places = next.max(-reach)..reach + 1;
    places.find(|&place| hits(place * step)).map_or(UNBOUNDED, |place| place - next)
}

shared_in_firmware! {
    fn shifted(cubes: u64, slices: i32) -> u64 {
        let bits = 4 * slices.unsigned_abs();
        if slices < 0 { cubes.unbounded_shr(bits) } else { cubes.unbounded_shl(bits) }
    }
}

/// The cubes that are still in the bar after moving along u.
#[inline]
fn across_u(cubes: u64, distance: i32) -> u64 {
    across(cubes, distance, 3 * EVERY_SLICE, 2)
}

/// The same along v.
#[inline]
fn across_v(cubes: u64, distance: i32) -> u64 {
    across(cubes, distance, 5 * EVERY_SLICE, 1)
}

shared_in_firmware! {
    fn across(cubes: u64, distance: i32, low_side: u64, stride: u32) -> u64 {
        match distance {
            0 => cubes,
            1 => (cubes & low_side) << stride,
            -1 => cubes >> stride & low_side,
            _ => 0,
        }
    }
}
