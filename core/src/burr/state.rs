//! How far each piece has moved, and how a search stores that in a slot.

use super::frame::{Axis, Bar};
use super::{Group, Move};
use crate::Slot;

const FIELD_BITS: u32 = 5;
const FIELD: u32 = (1 << FIELD_BITS) - 1;
const BIAS: i32 = 16;
/// The bits of a word that hold offsets. The rest are for the search's notes.
const OFFSET_BITS: u32 = 5 * FIELD_BITS;
const OFFSETS: u32 = (1 << OFFSET_BITS) - 1;
/// The lowest bit of each field.
const LOWEST_BITS: u32 = OFFSETS / FIELD;

/// For each group without piece 6, a one in the field of each of its pieces.
static ONES: [u32; 32] = {
    let mut table = [0; 32];
    let mut group = 1;
    while group < 32 {
        table[group] = table[group / 2] << FIELD_BITS | group as u32 & 1;
        group += 1;
    }
    table
};

/// One word for each axis, with the biased offsets of pieces 1 to 5.
///
/// The highest piece of the part being moved stays still. So states that differ only by a shift of
/// everything are equal, and piece 6 needs no field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct State([u32; 3]);

impl State {
    pub(super) const START: Self = Self([BIAS as u32 * LOWEST_BITS; 3]);

    #[inline]
    pub(super) fn offset(self, bar: Bar, axis: Axis) -> i32 {
        match bar {
            Bar::Six => 0,
            _ => (self.0[axis as usize] >> (FIELD_BITS * bar as u32) & FIELD) as i32 - BIAS,
        }
    }

    #[inline]
    pub(super) fn is_still(self, axis: Axis) -> bool {
        self.0[axis as usize] == Self::START.0[axis as usize]
    }

    /// A quick guess at the offset that most of the pieces have.
    #[inline]
    pub(super) fn usual_offset(self, axis: Axis) -> i32 {
        // Twins seldom move together unless most of the burr does.
        let [first, second] = [false, true].map(|it| self.offset(Bar::new(axis.v(), it), axis));
        if first == second { first } else { 0 }
    }

    /// The state after a move within `part`, unless an offset would overflow its field.
    #[inline]
    pub(super) fn after(mut self, step: Move, part: Group) -> Option<Self> {
        let pieces = moving_side(step.pieces, part);
        let change =
            ONES[usize::from(pieces.0 % 32)] * u32::from(step.distance.unsigned_abs() % 32);
        let is_forward = (pieces == step.pieces) == (step.distance > 0);
        add_to_fields(&mut self.0[step.axis as usize], change, is_forward)?;
        Some(self)
    }

    /// The one move that would lead to `other` if nothing were in the way.
    pub(super) fn move_to(self, other: Self, part: Group) -> Option<Move> {
        let differs = |axis: &Axis| self.0[*axis as usize] != other.0[*axis as usize];
        let mut axes = Axis::ALL.into_iter().filter(differs);
        let (Some(axis), None) = (axes.next(), axes.next()) else { return None };
        let (mut pieces, mut distance) = (Group::NONE, 0);
        for bar in part.bars() {
            match other.offset(bar, axis) - self.offset(bar, axis) {
                0 => {}
                // All the pieces that move must go equally far.
                own if distance == 0 || distance == own => {
                    (pieces, distance) = (pieces.with(bar), own);
                }
                _ => return None,
            }
        }
        Some(Move::new(axis, distance as i8, pieces, part))
    }
}

/// Adds or subtracts, and fails if any field carries into the next.
#[inline]
fn add_to_fields(word: &mut u32, change: u32, is_forward: bool) -> Option<()> {
    let old = *word;
    *word = if is_forward { old.wrapping_add(change) } else { old.wrapping_sub(change) };
    // A sum differs from the exclusive or of its terms just where a carry came in.
    let carries = old ^ change ^ *word;
    (carries & LOWEST_BITS << FIELD_BITS == 0).then_some(())
}

/// Of `pieces` and the rest of `part`, the side without the highest piece.
#[inline]
pub(super) fn moving_side(pieces: Group, part: Group) -> Group {
    // The highest piece is the highest bit, so the other side is the smaller number.
    Group(pieces.0.min(part.without(pieces).0))
}

/// A state with the search's notes in the top seven bits of each word: the line it was reached
/// along, its depth, and whether it lies on a shortest way.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node(pub(super) Slot);

/// An axis and a way to split the part in two. All states on a line are one move apart.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line(u32);

impl Line {
    pub(super) const NONE: Self = Self(3);

    #[inline]
    pub(super) fn new(axis: Axis, side: Group) -> Self {
        Self(u32::from(side.0) << 2 | axis as u32)
    }

    /// The axis and the pieces on one side.
    #[inline]
    pub(super) fn parts(self) -> Option<(Axis, Group)> {
        let axis = *Axis::ALL.get(self.0 as usize % 4)?;
        Some((axis, Group((self.0 >> 2) as u8)))
    }
}

impl Node {
    #[inline]
    pub(super) fn root(State([x, z, y]): State) -> Self {
        Self([x | Line::NONE.0 << OFFSET_BITS, z, y])
    }

    #[inline]
    pub(super) fn state(self) -> State {
        let [x, z, y] = self.0;
        State([x & OFFSETS, z & OFFSETS, y & OFFSETS])
    }

    /// The node that is one move deeper, along `line`, before any piece has moved.
    #[inline]
    pub(super) fn child(self, line: Line) -> Option<Self> {
        let [x, z, y] = self.0;
        Some(Self([x & OFFSETS | line.0 << OFFSET_BITS, z.checked_add(1 << OFFSET_BITS)?, y]))
    }

    /// Slides `side`, which lacks piece 6, by one cube, unless an offset would overflow.
    #[inline]
    pub(super) fn nudge(&mut self, side: Group, axis: Axis, is_forward: bool) -> Option<()> {
        add_to_fields(&mut self.0[axis as usize], ONES[usize::from(side.0 % 32)], is_forward)
    }

    /// Whether the two have the same state. Most differ along the axis of the last move.
    #[inline]
    pub(super) fn is_at(self, other: Self, last_move: Axis) -> bool {
        let difference = |axis: Axis| self.0[axis as usize] ^ other.0[axis as usize];
        difference(last_move) & OFFSETS == 0
            && Axis::ALL.into_iter().fold(0, |bits, axis| bits | difference(axis)) & OFFSETS == 0
    }

    #[inline]
    pub(super) fn line(self) -> Line {
        Line(self.0[0] >> OFFSET_BITS)
    }

    #[inline]
    pub(super) fn depth(self) -> u32 {
        self.0[1] >> OFFSET_BITS
    }

    #[inline]
    pub(super) fn is_on_way(self) -> bool {
        self.0[2] > OFFSETS
    }

    pub(super) fn on_way(mut self) -> Self {
        self.0[2] |= 1 << OFFSET_BITS;
        self
    }
}
