//! Moves that a position's own symmetry makes the same.

use super::canonical::image_row;
use super::strip::Bounds;
use super::{Code, Point, PointMap};

impl Code<'_> {
    /// The code's point for a move at a point of the position, which equivalent moves share.
    ///
    /// If the position is symmetric, several points are the same move. This is the first of them in
    /// the code's reading order, so an opening book counts them together. Otherwise it is the point
    /// that the [map](Self::map) gives.
    ///
    /// ```
    /// use posname_core::go::{Colours, Edges, Grid, Point, Position};
    ///
    /// let empty = Position::from(Grid::new(19, 19, Edges::ALL)?);
    /// let code = empty.canonical(Colours::AsGiven)?;
    /// assert_eq!(code.canonical_point(Point::new(15, 3)), Point::new(3, 3));
    /// assert_eq!(code.canonical_point(Point::new(16, 15)), Point::new(2, 3));
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    pub fn canonical_point(&self, point: Point) -> Point {
        let (bottom, right) = (i32::from(self.rows) - 1, i32::from(self.columns) - 1);
        let mut first = self.map.to_code(point);
        for symmetry in 1..8 {
            let map =
                self.map.then(PointMap::new(Bounds { top: 0, left: 0, bottom, right }, symmetry));
            let image = map.to_code(point);
            if (image.row, image.column) < (first.row, first.column) && self.is_also_given_by(map) {
                first = image;
            }
        }
        first
    }

    /// Whether another map of the same part of the grid leads to this code too.
    fn is_also_given_by(&self, other: PointMap) -> bool {
        let (grid, own) = (&self.position.grid, self.map);
        let keeps_shape = self.rows == self.columns || other.transposes() == own.transposes();
        let ko = self.position.turn.and_then(|turn| turn.ko);
        let row_of = |map, row| image_row(grid, map, row, self.columns.into());
        keeps_shape
            && other.turn_edges(grid.edges()) == own.turn_edges(grid.edges())
            && ko.is_none_or(|ko| other.to_code(ko) == own.to_code(ko))
            && (0..self.rows.into()).all(|row| row_of(other, row) == row_of(own, row))
    }
}
