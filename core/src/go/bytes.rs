//! Boards as engines hold them: one byte for each point.

use super::grid::Line;
use super::{Colour, Edges, Fault, Grid, MAX_SIZE, Point, WIDE_REGISTERS};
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
        let sensible = (1..=MAX_SIZE).contains(&self.rows)
            && (self.columns..=usize::MAX / MAX_SIZE).contains(&self.stride);
        sensible.then(|| (self.rows - 1) * self.stride + self.columns)
    }

    #[cfg_attr(target_os = "none", inline(never))]
    fn check(&self, len: usize) -> Result<(), Error> {
        if self.empty == self.black || self.empty == self.white || self.black == self.white {
            return Err(Fault::ByteValues.at(0));
        }
        self.span().filter(|&span| span <= len).map(drop).ok_or(Fault::ByteLayout.at(0))
    }

    /// The stones among some points, or the column of the first that holds none of the values.
    fn read_row(&self, points: &[u8]) -> Result<Line, usize> {
        if WIDE_REGISTERS && let Some(line) = self.read_row_by_words(points) {
            return Ok(line);
        }
        let (mut line, mut bit) = (Line::default(), 1);
        for (column, &point) in points.iter().enumerate() {
            match point {
                _ if point == self.empty => {}
                _ if point == self.black => line.black |= bit,
                _ if point == self.white => line.white |= bit,
                _ => return Err(column),
            }
            bit <<= 1;
        }
        Ok(line)
    }

    /// Reads eight points at a time, if there are that many and all are good.
    fn read_row_by_words(&self, points: &[u8]) -> Option<Line> {
        let (mut line, mut known) = (Line::default(), 0);
        let mut add = |start: usize, word: &[u8; 8]| {
            let [empty, black, white] =
                [self.empty, self.black, self.white].map(|value| equal_bytes(word, value));
            line.black |= black << start;
            line.white |= white << start;
            known |= (empty | black | white) << start;
        };
        add(points.len().checked_sub(8)?, points.last_chunk()?);
        for (index, word) in points.as_chunks().0.iter().enumerate() {
            add(index * 8, word);
        }
        (known == (1 << points.len()) - 1).then_some(line)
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
        for (row, line) in self.lines_mut().iter_mut().enumerate() {
            let start = row * layout.stride;
            let points = bytes.get(start..start + layout.columns).ok_or(Fault::ByteLayout.at(0))?;
            *line = layout.read_row(points).map_err(|column| {
                let value = points.get(column).copied().unwrap_or_default();
                Fault::PointValue { value, row: row as u8, column: column as u8 }.at(start + column)
            })?;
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
        for row in 0..self.rows() {
            let points = bytes.get_mut(row * layout.stride..).unwrap_or_default();
            for (column, byte) in (0..self.columns() as i32).zip(points) {
                *byte = match self.get(Point::new(row as i32, column)) {
                    None => layout.empty,
                    Some(Colour::Black) => layout.black,
                    Some(Colour::White) => layout.white,
                };
            }
        }
        Ok(())
    }
}
