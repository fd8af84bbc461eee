//! Stones on a grid, held as one bit plane for each colour.

use core::{fmt, ops::Not};

use super::{Edges, Fault, MAX_SIZE, WIDE_REGISTERS};
use crate::Error;

/// The colour of a stone or a player. `!colour` is the other one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    /// Black.
    Black,
    /// White.
    White,
}

impl Not for Colour {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

/// A point, counted from 0 at the top left.
///
/// The numbers are signed because a solution may play outside the stripped grid of its code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    /// Grows downwards.
    pub row: i32,
    /// Grows to the right.
    pub column: i32,
}

impl Point {
    /// The point in this row and column.
    pub const fn new(row: i32, column: i32) -> Self {
        Self { row, column }
    }
}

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

/// The smallest rectangle around some points. All four bounds are inside it.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub(super) top: i32,
    pub(super) bottom: i32,
    pub(super) left: i32,
    pub(super) right: i32,
}

/// Up to 36 × 36 points, each empty, black or white, and the sides that are board edges.
///
/// Any arrangement of stones is allowed, legal or not. The default is one empty point.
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
    pub(super) fn reset(&mut self, rows: usize, columns: usize, edges: Edges) -> Result<(), Error> {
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

    /// The edges that a problem keeps: those with a stone on their fourth line or nearer.
    /// A grid with no stones keeps them all.
    pub fn near_edges(&self) -> Edges {
        const LINES: i32 = 4;
        let Some(stones) = self.stone_bounds() else { return self.edges };
        let near = Edges::TOP.when(stones.top < LINES)
            | Edges::LEFT.when(stones.left < LINES)
            | Edges::BOTTOM.when(stones.bottom + LINES >= i32::from(self.rows))
            | Edges::RIGHT.when(stones.right + LINES >= i32::from(self.columns));
        self.edges & near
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
        let line = self.contains(point).then(|| self.line(point.row))?;
        let bit = 1 << point.column;
        let colour = if line.black & bit != 0 { Colour::Black } else { Colour::White };
        (line.stones() & bit != 0).then_some(colour)
    }

    /// Puts a stone on a point or empties it, capturing nothing.
    ///
    /// # Errors
    /// If the point is off the grid.
    #[inline]
    pub fn set(&mut self, point: Point, stone: Option<Colour>) -> Result<(), Error> {
        let on_grid = self.contains(point);
        let line = self.lines.get_mut(point.row as usize).filter(|_| on_grid);
        line.ok_or(Fault::OffGrid.at(0))?.put(1 << point.column, stone);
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
            rows: (bounds.bottom - bounds.top + 1) as u8,
            columns: (bounds.right - bounds.left + 1) as u8,
            edges: self.edges,
        }
    }

    pub(super) fn stone_bounds(&self) -> Option<Bounds> {
        let (mut top, mut bottom, mut columns) = (0, 0, 0);
        if WIDE_REGISTERS {
            // Three passes are more code, but two stop early and the third is vectorised.
            let (lines, has_stones) = (self.lines(), |line: &Line| line.stones() != 0);
            top = lines.iter().position(has_stones)? as i32;
            bottom = lines.iter().rposition(has_stones)? as i32;
            columns = lines.iter().fold(0, |columns, line| columns | line.stones());
        } else {
            for (row, line) in (0..).zip(self.lines()).filter(|(_, line)| line.stones() != 0) {
                top = if columns == 0 { row } else { top };
                bottom = row;
                columns |= line.stones();
            }
        }
        Some(Bounds {
            top,
            bottom,
            left: columns.trailing_zeros() as i32,
            right: columns.checked_ilog2()? as i32,
        })
    }
}

/// The set bits of a plane, from the left of the board.
pub(super) fn columns_of(mut plane: u64) -> impl Iterator<Item = i32> {
    core::iter::from_fn(move || {
        let column = (plane != 0).then(|| plane.trailing_zeros() as i32)?;
        plane &= plane - 1;
        Some(column)
    })
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("\n")?;
        self.draw(f)
    }
}
