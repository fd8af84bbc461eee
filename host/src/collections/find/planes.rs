//! A Go board as rows of bits, which follows a game and knows where it has changed.

use crate::go::{Colour, Grid, MAX_SIZE, Point};

/// The rows and columns from one point to another, both included.
#[derive(Clone, Copy, Debug)]
pub(super) struct Area {
    pub(super) first: Point,
    pub(super) last: Point,
}

impl Area {
    pub(super) const EVERYWHERE: Self =
        Self { first: Point::new(0, 0), last: Point::new(MAX_SIZE as i32, MAX_SIZE as i32) };
    pub(super) const NOWHERE: Self =
        Self { first: Self::EVERYWHERE.last, last: Point::new(-1, -1) };

    fn include(&mut self, Point { row, column }: Point) {
        self.first = Point::new(self.first.row.min(row), self.first.column.min(column));
        self.last = Point::new(self.last.row.max(row), self.last.column.max(column));
    }
}

/// Which of the three planes has the points that hold this.
pub(super) fn plane_of(stone: Option<Colour>) -> usize {
    match stone {
        None => EMPTY,
        Some(Colour::Black) => 1,
        Some(Colour::White) => 2,
    }
}

const EMPTY: usize = 0;

pub(super) struct Planes {
    /// For each row and plane, a bit for each column.
    rows: [[u64; 3]; MAX_SIZE],
    changed: Area,
    /// The captured stones whose neighbours are yet to be looked at.
    waiting: Vec<Point>,
}

impl Planes {
    pub(super) fn new(board: &Grid) -> Self {
        let rows = [[u64::MAX, 0, 0]; MAX_SIZE];
        let mut planes = Self { rows, changed: Area::EVERYWHERE, waiting: Vec::new() };
        for (point, colour) in board.stones() {
            planes.set(point, Some(colour));
        }
        planes
    }

    pub(super) fn row(&self, row: i32, plane: usize) -> u64 {
        self.rows[row as usize][plane]
    }

    /// An area that holds every change since the last call.
    pub(super) fn take_changed(&mut self) -> Area {
        std::mem::replace(&mut self.changed, Area::NOWHERE)
    }

    pub(super) fn set(&mut self, point: Point, stone: Option<Colour>) {
        let (row, bit) = (&mut self.rows[point.row as usize], 1 << point.column);
        *row = row.map(|plane| plane & !bit);
        row[plane_of(stone)] |= bit;
        self.changed.include(point);
    }

    /// Catches up with a board on which a stone has been played. Whatever that took off is joined
    /// to its point, so nothing else is looked at.
    pub(super) fn follow_move(&mut self, board: &Grid, played: Point) {
        self.set(played, board.get(played));
        let mut next = Some(played);
        while let Some(Point { row, column }) = next {
            for (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                let point = Point::new(row + down, column + right);
                if board.contains(point) && self.has_stone(point) && board.get(point).is_none() {
                    self.set(point, None);
                    self.waiting.push(point);
                }
            }
            next = self.waiting.pop();
        }
    }

    fn has_stone(&self, point: Point) -> bool {
        self.row(point.row, EMPTY) >> point.column & 1 == 0
    }
}
