//! Which groups of pieces can slide, and how far.

use super::frame::{Axis, Bar};
use super::state::{Line, State};
use super::{Assembly, Group, Move, block};

pub(super) const UNBOUNDED: u8 = u8::MAX;

/// A group that can slide forward by `room` cubes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slide {
    pub(super) axis: Axis,
    pub(super) pieces: Group,
    pub(super) room: u8,
}

/// The pieces of one part of an assembly.
#[derive(Clone, Debug)]
pub(super) struct Solids {
    pub(super) part: Group,
    rods: [u64; 6],
    blocks: [u64; 6],
    groups: u64,
}

const HAS: [u64; 6] = [
    0xaaaa_aaaa_aaaa_aaaa,
    0xcccc_cccc_cccc_cccc,
    0xf0f0_f0f0_f0f0_f0f0,
    0xff00_ff00_ff00_ff00,
    0xffff_0000_ffff_0000,
    0xffff_ffff_0000_0000,
];

static TURN: [u8; 256] = {
    let mut table = [0; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let (byte, bit) = (index / 8, index % 8);
        table[byte] |= ((byte >> bit & 1) << ((bit & 1) << 2 | bit >> 1)) as u8;
        index += 1;
    }
    table
};

impl Solids {
    pub(super) fn new(assembly: &Assembly, part: Group) -> Self {
        let arm = (1u64 << (4 * assembly.length.arm())) - 1;
        let arms = arm << 40 | arm << (24 - 4 * assembly.length.arm());
        let mut solids = Self { part, rods: [0; 6], blocks: [0; 6], groups: !(1 | 1 << part.0) };
        for bar in Bar::ALL {
            let shape = assembly.shapes[bar as usize];
            if part.has(bar) {
                solids.rods[bar as usize] = arms | u64::from(shape.0) << 24;
                solids.blocks[bar as usize] = block::cubes_of(shape, bar);
            } else {
                solids.groups &= !HAS[bar as usize];
            }
        }
        solids
    }

    pub(super) fn allows(&self, state: State, step: Move) -> bool {
        let pieces = if step.distance > 0 { step.pieces } else { self.part.without(step.pieces) };
        self.room(state, pieces, step.axis) >= step.distance.unsigned_abs()
    }

    pub(super) fn slides(&self, state: State) -> impl Iterator<Item = Slide> {
        self.slides_off(state, Line::NONE)
    }

    pub(super) fn slides_off(&self, state: State, line: Line) -> impl Iterator<Item = Slide> {
        let mut blocks = self.blocks;
        for axis in Axis::ALL {
            for bar in Bar::ALL {
                blocks[bar as usize] =
                    block::slid(blocks[bar as usize], axis, state.offset(bar, axis));
            }
        }
        let mut axes = Axis::ALL.into_iter();
        let (mut axis, mut groups) = (Axis::X, 0u64);
        core::iter::from_fn(move || {
            loop {
                while groups == 0 {
                    axis = axes.next()?;
                    groups = self.groups;
                    for (ours, has_ours) in blocks.into_iter().zip(HAS) {
                        let ahead = block::slid(ours, axis, 1);
                        for (theirs, has_theirs) in blocks.into_iter().zip(HAS) {
                            if ahead & theirs != 0 {
                                groups &= !has_ours | has_theirs;
                            }
                        }
                    }
                }
                let pieces = Group(groups.trailing_zeros() as u8);
                groups &= groups - 1;
                if Line::new(axis, pieces, self.part) != line
                    && let room @ 1.. = self.room(state, pieces, axis)
                {
                    return Some(Slide { axis, pieces, room });
                }
            }
        })
    }

    fn room(&self, state: State, pieces: Group, axis: Axis) -> u8 {
        let mut room = UNBOUNDED;
        for mover in pieces.bars() {
            for fixed in self.part.without(pieces).bars() {
                room = room.min(self.gap(state, mover, fixed, axis));
            }
        }
        room
    }

    fn gap(&self, state: State, mover: Bar, fixed: Bar, axis: Axis) -> u8 {
        let (a, b, sign) =
            if fixed.axis() == axis { (fixed, mover, 1) } else { (mover, fixed, -1) };
        let delta = |k| b.origin(k) + state.offset(b, k) - a.origin(k) - state.offset(a, k);
        let t = a.axis();
        let mut d = [delta(t), delta(t.u()), delta(t.v())];
        let along = |rod: u64, by: i32| match by {
            0..16 => rod << (4 * by),
            -15..0 => rod >> (-4 * by),
            _ => 0,
        };
        let across = |rod: u64, by: i32, mask: u64, bits: u32| match by {
            0 => rod,
            1 => (rod & mask) << bits,
            -1 => rod >> bits & mask,
            _ => 0,
        };
        let mut other = self.rods[b as usize];
        if b.axis() == t.u() {
            other = u64::from(TURN[usize::from((along(other, d[1]) >> 24) as u8)]) << 24;
            d[1] = 0;
        } else if b.axis() == t.v() {
            let once = TURN[usize::from((along(other, d[2]) >> 24) as u8)];
            other = u64::from(TURN[usize::from(once)]) << 24;
            d[2] = 0;
        }
        let index = if axis == t {
            0
        } else if axis == t.u() {
            1
        } else {
            2
        };
        for step in 0..64 {
            d[index] += sign;
            if d[index] * sign > if index == 0 { 12 } else { 1 } {
                break;
            }
            let placed = across(
                across(along(other, d[0]), d[1], 0x3333_3333_3333_3333, 2),
                d[2],
                0x5555_5555_5555_5555,
                1,
            );
            if placed & self.rods[a as usize] != 0 {
                return step;
            }
        }
        UNBOUNDED
    }
}
