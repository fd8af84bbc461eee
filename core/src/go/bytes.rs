//! Boards as engines hold them: one byte for each point.

use super::{CellLayout, Edges, Fault, Grid, quick};
use crate::Error;

impl Grid {
    /// Replaces the grid with a board held as bytes. It works in place to spare a small stack.
    ///
    /// ```
    /// use posname_core::go::{CellLayout, Colour, Edges, Grid, Point};
    ///
    /// let mut grid = Grid::default();
    /// grid.read_bytes(&[0, 1, 2, 0], CellLayout::packed(2, 2), Edges::ALL)?;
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
        layout: CellLayout<u8>,
        edges: Edges,
    ) -> Result<(), Error> {
        self.reset(layout.rows, layout.columns, edges)?;
        layout.check(bytes.len())?;
        if quick::read_bytes(&layout, bytes, self.lines_mut()) {
            return Ok(());
        }
        self.read_rows(bytes, &layout, |index, row, column| {
            let value = bytes.get(index).copied().unwrap_or_default();
            Fault::PointValue { value, row, column }
        })
    }

    /// Writes the grid into the top left of a board held as bytes. Other bytes are left alone.
    ///
    /// ```
    /// use posname_core::go::{CellLayout, Position};
    ///
    /// let mut board = [9; 6];
    /// Position::parse("131W")?.grid.write_bytes(CellLayout::packed(2, 3), &mut board)?;
    /// assert_eq!(board, [2, 1, 2, 9, 9, 9]);
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the layout is smaller than the grid or does not fit the array.
    #[cfg_attr(target_os = "none", inline(always))] // A device has one caller, and saves flash.
    pub fn write_bytes(&self, layout: CellLayout<u8>, bytes: &mut [u8]) -> Result<(), Error> {
        self.check_room(&layout, bytes.len())?;
        if !quick::write_bytes(self, &layout, bytes) {
            self.write_rows(&layout, bytes);
        }
        Ok(())
    }
}
