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

    /// Reads every row, unless a point is bad or the rows lie far apart. A band of rows is first
    /// sorted into flags by a loop that the compiler can vectorise.
    fn read_by_words(&self, bytes: &[u8], lines: &mut [Line]) -> Option<()> {
        let Self { columns, stride, empty, black, white, .. } = *self;
        let is_known = |point: u8| (point == empty) | (point == black) | (point == white);
        let band_rows = BAND.checked_div(stride).filter(|&rows| rows > 0)?;
        let (mut blacks, mut whites) = ([0; BAND + SLACK], [0; BAND + SLACK]);
        let bands = bytes.get(..self.span()?)?.chunks(band_rows * stride);
        for (band, lines) in bands.zip(lines.chunks_mut(band_rows)) {
            let mut all_known = true;
            for ((&point, is_black), is_white) in band.iter().zip(&mut blacks).zip(&mut whites) {
                (*is_black, *is_white) = ((point == black).into(), (point == white).into());
                all_known &= is_known(point);
            }
            // The bytes between rows may hold anything.
            let is_good =
                |row: &[u8]| row.iter().take(columns).fold(true, |all, &at| all & is_known(at));
            if !all_known && !band.chunks(stride).all(is_good) {
                return None;
            }
            // Three words hold a row of any usual board.
            if columns <= 24 {
                self.gather::<24>(&blacks, &whites, lines)?;
            } else {
                self.gather::<SLACK>(&blacks, &whites, lines)?;
            }
        }
        Some(())
    }

    /// Makes a bit of each flag, which is 0 or 1, reading `WIDTH` of them for each row.
    #[inline(never)]
    fn gather<const WIDTH: usize>(
        &self,
        blacks: &Flags,
        whites: &Flags,
        lines: &mut [Line],
    ) -> Option<()> {
        let (mask, mut start) = ((1 << self.columns) - 1, 0);
        for line in lines {
            let bits = |flags: &Flags| {
                let words = flags.get(start..)?.first_chunk::<WIDTH>()?.as_chunks().0;
                let byte =
                    |word| u64::from_le_bytes(word).wrapping_mul(0x0102_0408_1020_4080) >> 56;
                Some(words.iter().rev().fold(0, |bits, &word| bits << 8 | byte(word)) & mask)
            };
            *line = Line { black: bits(blacks)?, white: bits(whites)? };
            start += self.stride;
        }
        Some(())
    }
}

/// The points that are sorted at once: enough for 19 rows with a border.
const BAND: usize = 416;
/// The longest row, in whole words.
const SLACK: usize = MAX_SIZE.next_multiple_of(8);
type Flags = [u8; BAND + SLACK];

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
        if WIDE_REGISTERS && layout.read_by_words(bytes, self.lines_mut()).is_some() {
            return Ok(());
        }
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
