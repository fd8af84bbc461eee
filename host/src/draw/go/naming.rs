//! What players call the points of a grid.

use crate::go::{Edges, Grid, Point, Position};
use crate::model::go_board::{column_name, on_board, parse_point_name};

/// Where a grid lies on the whole board whose coordinates it is given.
#[derive(Clone, Copy, Debug)]
pub(super) struct Naming {
    rows: i32,
    columns: i32,
    /// The board's point under the grid's first.
    corner: Point,
}

impl Naming {
    pub(super) fn of_board(board: &Grid) -> Self {
        Self {
            rows: board.rows() as i32,
            columns: board.columns() as i32,
            corner: Point::new(0, 0),
        }
    }

    /// A stripped grid is named as it lies in the SGF that we write for it.
    pub(super) fn of(position: &Position) -> Self {
        let grid = &position.grid;
        let is_usual_board = grid.rows() == grid.columns() && [9, 13, 19].contains(&grid.rows());
        if is_usual_board || grid.edges() == Edges::ALL {
            return Self::of_board(grid);
        }
        let board = on_board(position).grid;
        let (Some((own, _)), Some((laid, _))) = (grid.stones().next(), board.stones().next())
        else {
            return Self::of_board(grid);
        };
        let corner = Point::new(laid.row - own.row, laid.column - own.column);
        Self { corner, ..Self::of_board(&board) }
    }

    pub(super) fn column(self, column: i32) -> Option<String> {
        let column = column + self.corner.column;
        (0..self.columns).contains(&column).then(|| column_name(column as usize))
    }

    /// Rows are counted from the bottom.
    pub(super) fn row(self, row: i32) -> Option<i32> {
        let row = row + self.corner.row;
        (0..self.rows).contains(&row).then_some(self.rows - row)
    }

    pub(super) fn name(self, point: Point) -> Option<String> {
        Some(format!("{}{}", self.column(point.column)?, self.row(point.row)?))
    }

    /// The point with a name such as `D16`, in either case.
    pub(super) fn point(self, name: &str) -> Option<Point> {
        let point = parse_point_name(name, self.rows as usize, self.columns as usize)?;
        Some(Point::new(point.row - self.corner.row, point.column - self.corner.column))
    }
}
