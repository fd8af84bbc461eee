//! Boards as engines hold them: one byte for each point.

use super::{CellLayout, Edges, Fault, Grid, MAX_SIZE, quick};
use crate::Error;

/// How a board lies in an array of bytes.
///
/// ```
/// use posname_core::go::ByteLayout;
///
/// // 19 × 19 with a border, in an array of 21 × 21. Pass the array from its first point on.
/// let layout = ByteLayout { stride: 21, ..ByteLayout::packed(19, 19) };
/// assert_eq!(layout.span(), Some(18 * 21 + 19));
/// ```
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
        // The limit on the stride keeps the sum from overflowing.
        let is_sensible = (1..=MAX_SIZE).contains(&self.rows)
            && (self.columns..=usize::MAX / MAX_SIZE).contains(&self.stride);
        if is_sensible { Some((self.rows - 1) * self.stride + self.columns) } else { None }
    }

    fn as_cells(&self) -> CellLayout<u8> {
        let Self { rows, columns, stride, empty, black, white } = *self;
        CellLayout { rows, columns, stride, empty, black, white }
    }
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
    #[cfg_attr(target_os = "none", inline(always))] // A device has one caller, and saves flash.
    pub fn read_bytes(
        &mut self,
        bytes: &[u8],
        layout: ByteLayout,
        edges: Edges,
    ) -> Result<(), Error> {
        self.reset(layout.rows, layout.columns, edges)?;
        layout.as_cells().check(bytes.len())?;
        if quick::read_bytes(&layout, bytes, self.lines_mut()) {
            return Ok(());
        }
        self.read_rows(bytes, &layout.as_cells(), |index, row, column| {
            let value = bytes.get(index).copied().unwrap_or_default();
            Fault::PointValue { value, row, column }
        })
    }

    /// Writes the grid into the top left of a board held as bytes. Other bytes are left alone.
    ///
    /// ```
    /// use posname_core::go::{ByteLayout, Position};
    ///
    /// let mut board = [9; 6];
    /// Position::parse("131W")?.grid.write_bytes(ByteLayout::packed(2, 3), &mut board)?;
    /// assert_eq!(board, [2, 1, 2, 9, 9, 9]);
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the layout is smaller than the grid or does not fit the array.
    #[cfg_attr(target_os = "none", inline(always))] // A device has one caller, and saves flash.
    pub fn write_bytes(&self, layout: ByteLayout, bytes: &mut [u8]) -> Result<(), Error> {
        self.check_room(&layout.as_cells(), bytes.len())?;
        if !quick::write_bytes(self, &layout, bytes) {
            self.write_rows(&layout.as_cells(), bytes);
        }
        Ok(())
    }
}
