//! Boards whose cells are wider than a byte, or are of an engine's own type.

use super::line::Line;
use super::{Colour, Edges, Fault, Grid, MAX_SIZE, Point};
use crate::Error;

/// How a board lies in an array of any type. For bytes, [`Grid::read_bytes`] is quicker.
///
/// ```
/// use posname_core::go::{CellLayout, Edges, Grid};
///
/// let layout = CellLayout { rows: 2, columns: 2, stride: 3, empty: 0, black: 1, white: -1_i32 };
/// let mut grid = Grid::default();
/// grid.read_cells(&[1, 0, 99, 0, -1], layout, Edges::ALL)?;
///
/// let mut cells = [7; 5];
/// grid.write_cells(layout, &mut cells)?;
/// assert_eq!(cells, [1, 0, 7, 0, -1]);
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellLayout<Cell> {
    /// The number of rows, 1 to 36.
    pub rows: usize,
    /// The number of columns, 1 to 36.
    pub columns: usize,
    /// The cells from the start of one row to the start of the next; at least `columns`.
    pub stride: usize,
    /// The value of an empty point.
    pub empty: Cell,
    /// The value of a black stone.
    pub black: Cell,
    /// The value of a white stone.
    pub white: Cell,
}

impl CellLayout<u8> {
    /// Rows with no gap between them, holding 0 for empty, 1 for black and 2 for white.
    pub const fn packed(rows: usize, columns: usize) -> Self {
        Self { rows, columns, stride: columns, empty: 0, black: 1, white: 2 }
    }
}

impl<Cell: Copy + PartialEq> CellLayout<Cell> {
    /// The number of cells from the first point to the last, if the layout makes sense.
    pub fn span(&self) -> Option<usize> {
        // The limit on the stride keeps the sum from overflowing.
        let is_sensible = (1..=MAX_SIZE).contains(&self.rows)
            && (self.columns..=usize::MAX / MAX_SIZE).contains(&self.stride);
        if is_sensible { Some((self.rows - 1) * self.stride + self.columns) } else { None }
    }

    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn check(&self, len: usize) -> Result<(), Error> {
        if self.empty == self.black || self.empty == self.white || self.black == self.white {
            return Err(Fault::ByteValues.at(0));
        }
        match self.span() {
            Some(span) if span <= len => Ok(()),
            _ => Err(Fault::Layout.at(0)),
        }
    }

    /// The stones among some cells, or the column of the first that holds none of the values.
    fn read_row(&self, cells: &[Cell]) -> Result<Line, usize> {
        let (mut line, mut bit) = (Line::default(), 1);
        for (column, &cell) in cells.iter().enumerate() {
            match cell {
                _ if cell == self.empty => {}
                _ if cell == self.black => line.black |= bit,
                _ if cell == self.white => line.white |= bit,
                _ => return Err(column),
            }
            bit <<= 1;
        }
        Ok(line)
    }
}

impl Grid {
    /// Like [`Self::read_bytes`], for cells of any type. [`CellLayout`] has an example.
    ///
    /// # Errors
    /// If the layout does not fit the array or a cell has none of the three values. The offset
    /// is then that cell's index, and the grid is valid but meaningless.
    pub fn read_cells<Cell: Copy + PartialEq>(
        &mut self,
        cells: &[Cell],
        layout: CellLayout<Cell>,
        edges: Edges,
    ) -> Result<(), Error> {
        self.reset(layout.rows, layout.columns, edges)?;
        layout.check(cells.len())?;
        self.read_rows(cells, &layout, |_, row, column| Fault::CellValue { row, column })
    }

    /// Reads a board whose layout has been checked. `fault` words the error for a bad cell.
    #[cfg_attr(target_os = "none", inline(always))] // A device has one caller, and saves flash.
    pub(super) fn read_rows<Cell: Copy + PartialEq>(
        &mut self,
        cells: &[Cell],
        layout: &CellLayout<Cell>,
        fault: impl Fn(usize, u8, u8) -> Fault,
    ) -> Result<(), Error> {
        for (row, line) in self.lines_mut().iter_mut().enumerate() {
            let start = row * layout.stride;
            let points = cells.get(start..start + layout.columns).ok_or(Fault::Layout.at(0))?;
            match layout.read_row(points) {
                Ok(stones) => *line = stones,
                Err(column) => {
                    let index = start + column;
                    return Err(fault(index, row as u8, column as u8).at(index));
                }
            }
        }
        Ok(())
    }

    /// Like [`Self::write_bytes`], for cells of any type. [`CellLayout`] has an example.
    ///
    /// # Errors
    /// If the layout is smaller than the grid or does not fit the array.
    pub fn write_cells<Cell: Copy + PartialEq>(
        &self,
        layout: CellLayout<Cell>,
        cells: &mut [Cell],
    ) -> Result<(), Error> {
        self.check_room(&layout, cells.len())?;
        self.write_rows(&layout, cells);
        Ok(())
    }

    #[cfg_attr(target_os = "none", inline(always))] // A device has one caller, and saves flash.
    pub(super) fn check_room<Cell: Copy + PartialEq>(
        &self,
        layout: &CellLayout<Cell>,
        len: usize,
    ) -> Result<(), Error> {
        layout.check(len)?;
        if layout.rows < self.rows() || layout.columns < self.columns() {
            return Err(Fault::Layout.at(0));
        }
        Ok(())
    }

    #[cfg_attr(target_os = "none", inline(always))] // A device has one caller, and saves flash.
    pub(super) fn write_rows<Cell: Copy>(&self, layout: &CellLayout<Cell>, cells: &mut [Cell]) {
        for row in 0..self.rows() {
            let points = cells.get_mut(row * layout.stride..).unwrap_or_default();
            for (column, cell) in (0..self.columns() as i32).zip(points) {
                *cell = match self.get(Point::new(row as i32, column)) {
                    None => layout.empty,
                    Some(Colour::Black) => layout.black,
                    Some(Colour::White) => layout.white,
                };
            }
        }
    }
}
