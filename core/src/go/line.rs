//! One line of a grid, held as a bit plane for each colour.

use core::cmp::Ordering;

use super::Colour;

/// One row or column of a grid. Bit 0 is its first point.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Line {
    pub(super) black: u64,
    pub(super) white: u64,
}

impl Line {
    pub(super) fn stones(self) -> u64 {
        self.black | self.white
    }

    pub(super) fn of(self, colour: Colour) -> u64 {
        match colour {
            Colour::Black => self.black,
            Colour::White => self.white,
        }
    }

    pub(super) fn map(self, change: impl Fn(u64) -> u64) -> Self {
        Self { black: change(self.black), white: change(self.white) }
    }

    pub(super) fn put(&mut self, points: u64, stone: Option<Colour>) {
        *self = self.map(|plane| plane & !points);
        match stone {
            Some(Colour::Black) => self.black |= points,
            Some(Colour::White) => self.white |= points,
            None => {}
        }
    }
}

/// The order of the lines' codes: by the first point that differs, empty < black < white.
impl PartialOrd for Line {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        let differing = (self.black ^ other.black) | (self.white ^ other.white);
        let first = lowest_bit(differing);
        let digit = |line: &Self| (line.white & first != 0, line.black & first != 0);
        Some(digit(self).cmp(&digit(other)))
    }
}

/// Negating flips every bit above the lowest that is set.
fn lowest_bit(plane: u64) -> u64 {
    plane & plane.wrapping_neg()
}

/// The set bits of a plane, from the left of the board.
pub(super) fn columns_of(mut plane: u64) -> impl Iterator<Item = i32> {
    core::iter::from_fn(move || {
        if plane == 0 {
            return None;
        }
        let column = plane.trailing_zeros() as i32;
        plane &= plane - 1;
        Some(column)
    })
}
