//! A Go pattern: its rectangle, and what its points are called.

use crate::Error;
use crate::go::{Colour, Edges, Grid, Move, Point, PointMap, Position};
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

    /// The pattern on a whole board. The map's `to_input` gives the board's point for one of its own.
    pub(super) fn on_board(&self) -> Result<(Position, PointMap), Error> {
        let (mut pattern, first) = (Position::from(self.grid.clone()), Point::new(0, 0));
        // With no stone, a grid would be taken for a small board.
        let stone = pattern.grid.get(first);
        pattern.grid.set(first, stone.or(Some(Colour::Black)))?;
        let (mut board, map) = pattern.on_usual_board()?;
        board.grid.set(map.to_input(first), stone)?;
        Ok((board, map))
    }

    pub(super) fn point_name(&self, point: Point) -> String {
        move_name(Move::Stone(point + self.corner), self.board_rows)
    }
}
