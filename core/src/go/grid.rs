//! Stones on a grid, held as one bit plane for each colour.

use core::fmt;

use super::line::{Line, columns_of};
use super::strip::Bounds;
use super::{Colour, Edges, Fault, MAX_SIZE, Point};
use crate::Error;

/// Up to 36 × 36 points, each empty, black or white, and the sides that are board edges.
///
/// Any arrangement of stones is allowed, legal or not. The default is one empty point.
///
/// ```
/// use posname_core::go::{Colour, Edges, Grid, Point};
///
/// let mut grid = Grid::new(9, 9, Edges::ALL)?;
/// grid.set(Point::new(2, 6), Some(Colour::Black))?;
/// assert_eq!(grid.get(Point::new(2, 6)), Some(Colour::Black));
/// assert_eq!((grid.stones().count(), grid.points().count()), (1, 81));
/// assert!(grid.is_star_point(Point::new(2, 6)) && !grid.contains(Point::new(9, 0)));
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    /// Points outside the size are always empty, so the derived comparisons are exact.
    lines: [Line; MAX_SIZE],
    rows: u8,
    columns: u8,
    edges: Edges,
}

impl Default for Grid {
    fn default() -> Self {
        Self { lines: [Line::default(); MAX_SIZE], rows: 1, columns: 1, edges: Edges::NONE }
    }
}

impl Grid {
    /// An empty grid.
    ///
    /// # Errors
    /// If a size is not 1 to 36.
    #[inline]
    pub fn new(rows: usize, columns: usize, edges: Edges) -> Result<Self, Error> {
        let mut grid = Self::default();
        grid.reset(rows, columns, edges)?;
        Ok(grid)
    }

    #[cfg_attr(target_os = "none", inline(never))]
    pub(crate) fn reset(&mut self, rows: usize, columns: usize, edges: Edges) -> Result<(), Error> {
        if !(1..=MAX_SIZE).contains(&rows) || !(1..=MAX_SIZE).contains(&columns) {
            return Err(Fault::Size.at(0));
        }
        self.lines_mut().fill(Line::default());
        (self.rows, self.columns, self.edges) = (rows as u8, columns as u8, edges);
        Ok(())
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        usize::from(self.rows).min(MAX_SIZE)
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        usize::from(self.columns)
    }

    /// The sides that are board edges.
    pub fn edges(&self) -> Edges {
        self.edges
    }

    /// Says which sides are board edges.
    pub fn set_edges(&mut self, edges: Edges) {
        self.edges = edges;
    }

    /// Whether the point is on the grid.
    pub fn contains(&self, point: Point) -> bool {
        (0..self.rows.into()).contains(&point.row)
            && (0..self.columns.into()).contains(&point.column)
    }

    /// Whether the point is a star point of a board of this size: each coordinate is on the middle
    /// line of an odd size, or on the fourth line (the third, below size 12).
    pub fn is_star_point(&self, point: Point) -> bool {
        let on_star_line = |line: i32, size: u8| {
            let (inset, last) = (if size < 12 { 2 } else { 3 }, i32::from(size) - 1);
            line == inset || line == last - inset || line * 2 == last
        };
        self.contains(point)
            && on_star_line(point.row, self.rows)
            && on_star_line(point.column, self.columns)
    }

    /// The stone at a point. Points off the grid have none.
    pub fn get(&self, point: Point) -> Option<Colour> {
        if !self.contains(point) {
            return None;
        }
        let (line, bit) = (self.line(point.row), 1 << point.column);
        if line.black & bit != 0 {
            Some(Colour::Black)
        } else if line.white & bit != 0 {
            Some(Colour::White)
        } else {
            None
        }
    }

    /// Puts a stone on a point or empties it, capturing nothing.
    ///
    /// # Errors
    /// If the point is off the grid.
    #[inline]
    pub fn set(&mut self, point: Point, stone: Option<Colour>) -> Result<(), Error> {
        self.put(point, stone).map_err(|fault| fault.at(0))
    }

    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline)]
    pub(crate) fn put(&mut self, point: Point, stone: Option<Colour>) -> Result<(), Fault> {
        if !self.contains(point) {
            return Err(Fault::OffGrid);
        }
        let line = self.lines.get_mut(point.row as usize).ok_or(Fault::OffGrid)?;
        line.put(1 << point.column, stone);
        Ok(())
    }

    /// Every point, row by row.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let columns = i32::from(self.columns);
        (0..self.rows.into()).flat_map(move |row| (0..columns).map(move |at| Point::new(row, at)))
    }

    /// Every stone, row by row.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Colour)> {
        (0..).zip(self.lines()).flat_map(|(row, &line)| {
            columns_of(line.stones()).map(move |column| {
                let is_black = line.black >> column & 1 != 0;
                (Point::new(row, column), if is_black { Colour::Black } else { Colour::White })
            })
        })
    }

    pub(super) fn lines(&self) -> &[Line] {
        &self.lines[..self.rows()]
    }

    pub(super) fn lines_mut(&mut self) -> &mut [Line] {
        let rows = self.rows();
        &mut self.lines[..rows]
    }

    /// A row, which is empty if it is off the grid.
    pub(super) fn line(&self, row: i32) -> Line {
        self.lines.get(row as usize).copied().unwrap_or_default()
    }

    /// A bit for each column.
    pub(super) fn row_mask(&self) -> u64 {
        (1 << self.columns) - 1
    }

    /// The part of the grid inside `bounds`, which hold all its stones.
    pub(super) fn cropped(&self, bounds: Bounds) -> Self {
        Self {
            lines: core::array::from_fn(|row| {
                self.line(bounds.top + row as i32).map(|plane| plane >> bounds.left)
            }),
            rows: bounds.height() as u8,
            columns: bounds.width() as u8,
            edges: self.edges,
        }
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("\n")?;
        self.draw(f)
    }
}
