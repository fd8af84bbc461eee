//! Boards as engines hold them: one byte for each point.

use super::grid::Line;
use super::{Colour, Edges, Fault, Grid};
use crate::Error;

/// How a board lies in an array of bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ByteLayout {
    /// The number of rows, 1 to 36.
    pub rows: usize,
    /// The number of columns, 1 to 36.
    pub columns: usize,
    /// The distance from the start of one row to the start of the next; at least `columns`.
    pub stride: usize,
    /// The value of an empty point.
    pub empty: u8,
    /// The value of a black stone.
    pub black: u8,
    /// The value of a white stone.
    pub white: u8,
}

impl ByteLayout {
    /// Rows with no gap between them, holding 0 for empty, 1 for black and 2 for white.
    pub const fn packed(rows: usize, columns: usize) -> Self {
        Self { rows, columns, stride: columns, empty: 0, black: 1, white: 2 }
    }

    /// The number of bytes from the first point to the last, if the layout makes sense.
    pub fn span(&self) -> Option<usize> {
        let before_last_row = self.rows.checked_sub(1)?.checked_mul(self.stride)?;
        before_last_row.checked_add(self.columns).filter(|_| self.stride >= self.columns)
    }

    fn check(&self, len: usize) -> Result<(), Error> {
        if self.empty == self.black || self.empty == self.white || self.black == self.white {
            return Err(Fault::ByteValues.at(0));
        }
        self.span().filter(|&span| span <= len).map(drop).ok_or(Fault::ByteLayout.at(0))
    }

    /// The stones among some points, and which of the points hold one of the three values.
    fn read_row(&self, points: &[u8]) -> (Line, u64) {
        let (mut line, mut known) = (Line::default(), 0);
        let mut add = |start: usize, [empty, black, white]: [u64; 3]| {
            line.black |= black << start;
            line.white |= white << start;
            known |= (empty | black | white) << start;
        };
        let values = [self.empty, self.black, self.white];
        match points.last_chunk() {
            Some(last) => {
                for (index, word) in points.as_chunks().0.iter().enumerate() {
                    add(index * 8, values.map(|value| equal_bytes(word, value)));
                }
                add(points.len() - 8, values.map(|value| equal_bytes(last, value)));
            }
            None => {
                for (index, &point) in points.iter().enumerate() {
                    add(index, values.map(|value| u64::from(point == value)));
                }
            }
        }
        (line, known)
    }
}

/// A bit for each of eight bytes that has this value.
#[inline]
fn equal_bytes(bytes: &[u8; 8], value: u8) -> u64 {
    let flags = bytes.map(|byte| u8::from(byte == value));
    u64::from_le_bytes(flags).wrapping_mul(0x0102_0408_1020_4080) >> 56
}

impl Grid {
    /// Replaces the grid with a board held as bytes. It works in place to spare a small stack.
    ///
    /// ```
    /// use posname_core::go::{ByteLayout, Colour, Edges, Grid, Point};
    ///
    /// let mut grid = Grid::default();
    /// grid.read_bytes(&[0, 1, 2, 0], ByteLayout::packed(2, 2), Edges::ALL)?;
    /// assert_eq!(grid.get(Point::new(1, 0)), Some(Colour::White));
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the layout does not fit the array or a point has none of the three values. The grid is
    /// then valid but meaningless.
    pub fn read_bytes(
        &mut self,
        bytes: &[u8],
        layout: ByteLayout,
        edges: Edges,
    ) -> Result<(), Error> {
        self.reset(layout.rows, layout.columns, edges)?;
        layout.check(bytes.len())?;
        let whole_row = self.row_mask();
        for (row, line) in self.lines_mut().iter_mut().enumerate() {
            let start = row * layout.stride;
            let points = bytes.get(start..start + layout.columns).ok_or(Fault::ByteLayout.at(0))?;
            let known;
            (*line, known) = layout.read_row(points);
            if known != whole_row {
                let column = known.trailing_ones() as usize;
                let value = points.get(column).copied().unwrap_or_default();
                let fault = Fault::PointValue { value, row: row as u8, column: column as u8 };
                return Err(fault.at(start + column));
            }
        }
        Ok(())
    }

    /// Writes the grid into the top left of a board held as bytes. Other bytes are left alone.
    ///
    /// # Errors
    /// If the layout is smaller than the grid or does not fit the array.
    pub fn write_bytes(&self, layout: ByteLayout, bytes: &mut [u8]) -> Result<(), Error> {
        layout.check(bytes.len())?;
        if layout.rows < self.rows() || layout.columns < self.columns() {
            return Err(Fault::ByteLayout.at(0));
        }
        for point in self.points() {
            if let Some(byte) =
                bytes.get_mut(point.row as usize * layout.stride + point.column as usize)
            {
                *byte = match self.get(point) {
                    None => layout.empty,
                    Some(Colour::Black) => layout.black,
                    Some(Colour::White) => layout.white,
                };
            }
        }
        Ok(())
    }
}
