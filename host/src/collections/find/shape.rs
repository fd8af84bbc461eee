//! A Go pattern: its rectangle, and what its points are called.

use crate::go::{Edges, Grid, Move, Point, Position};
use crate::model::go_board::move_name;

pub(super) const USUAL_SIZE: usize = 19;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Shape {
    pub(super) grid: Grid,
    /// Its points are named as if it lay here, on a board with `board_rows`.
    corner: Point,
    board_rows: usize,
}

impl Shape {
    /// All of a grid. It lies against its edges on the usual board, and otherwise at A1.
    pub(super) fn as_written(grid: Grid) -> Self {
        let has_only = |side, opposite| grid.edges() & (side | opposite) == side;
        let (mut corner, mut board_rows) = (Point::new(0, 0), grid.rows());
        if has_only(Edges::TOP, Edges::BOTTOM) {
            board_rows = board_rows.max(USUAL_SIZE);
        }
        if has_only(Edges::RIGHT, Edges::LEFT) {
            corner.column = USUAL_SIZE.saturating_sub(grid.columns()) as i32;
        }
        Self { grid, corner, board_rows }
    }

    /// The part of a whole board that its name keeps. Its points keep their names.
    pub(super) fn cut_from(board: &Grid) -> Self {
        let grid = Position::from(board.clone()).stripped(0).grid;
        let corner = match (board.stones().next(), grid.stones().next()) {
            (Some((was, _)), Some((is, _))) => was - is,
            _ => Point::new(0, 0),
        };
        Self { grid, corner, board_rows: board.rows() }
    }

    pub(super) fn point_name(&self, point: Point) -> String {
        move_name(Move::Stone(point + self.corner), self.board_rows)
    }
}
