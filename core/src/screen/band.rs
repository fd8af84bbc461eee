//! The caller's buffer, and the one loop that fills it.

use super::{Order, Screen};
use crate::error::{Cause, Error};

/// Some rows of a display, held in a buffer. The [module](super) has an example.
#[derive(Debug)]
pub struct Band<'a> {
    screen: Screen,
    top: u16,
    bytes: &'a mut [u8],
}

/// A board as square cells of pixels.
pub(super) struct Cells {
    pub(super) rows: i32,
    pub(super) columns: i32,
    /// The pixels along a cell's side.
    pub(super) size: i32,
}

/// Whether the pixel at an x and y within one cell is black.
pub(super) type Ink<'a> = &'a dyn Fn(i32, i32) -> bool;

impl<'a> Band<'a> {
    /// The rows from `top` on, as many as the buffer holds. For a whole frame, `top` is 0.
    ///
    /// # Errors
    /// If the screen's area reaches past its width, or the buffer holds no whole number of rows
    /// (of pages, for [`Order::Pages`]), or a band of pages begins within one.
    pub fn new(screen: Screen, top: u16, bytes: &'a mut [u8]) -> Result<Self, Error> {
        let band = Self { screen, top, bytes };
        let right = u32::from(screen.area.left) + u32::from(screen.area.width);
        let splits_page = screen.order == Order::Pages && !top.is_multiple_of(8);
        if right > screen.width.into() || splits_page || !band.holds_whole_rows() {
            return Err(Error::new(Cause::Band, 0));
        }
        Ok(band)
    }

    /// Stepping through the rows spares a chip with no divider the routine for it.
    fn holds_whole_rows(&self) -> bool {
        let mut rest = &*self.bytes;
        while self.stride() > 0 && rest.split_off(..self.stride()).is_some() {
            if rest.is_empty() {
                return true;
            }
        }
        false
    }

    /// The bytes of a row, or of a page.
    fn stride(&self) -> usize {
        let width = usize::from(self.screen.width);
        if self.screen.order == Order::Pages { width } else { width.div_ceil(8) }
    }

    /// The width and height of the board's area.
    pub(super) fn room(&self) -> (u32, u32) {
        (self.screen.area.width.into(), self.screen.area.height.into())
    }

    /// Makes the board's area white.
    #[inline(never)]
    pub(super) fn clear(&mut self) {
        let area = self.screen.area;
        let (corner, size) = ((area.left.into(), area.top.into()), self.room());
        self.fill(corner, (size.0 as i32, size.1 as i32), &|_, _| false);
    }

    /// Draws one cell of a board that is centred in the area.
    #[inline(never)]
    pub(super) fn cell(&mut self, cells: &Cells, row: i32, column: i32, ink: Ink<'_>) {
        let (area, size) = (self.screen.area, cells.size);
        let left = i32::from(area.left) + (i32::from(area.width) - cells.columns * size) / 2;
        let top = i32::from(area.top) + (i32::from(area.height) - cells.rows * size) / 2;
        self.fill((left + column * size, top + row * size), (size, size), ink);
    }

    /// Draws the part of a rectangle that lies in the band.
    #[inline(never)]
    fn fill(&mut self, (left, top): (i32, i32), (width, height): (i32, i32), ink: Ink<'_>) {
        let above = i32::from(self.top) - top;
        for y in above.max(0)..height {
            for x in 0..width {
                let (index, bit) = self.place((left + x) as usize, (y - above) as usize);
                let Some(byte) = self.bytes.get_mut(index) else { return };
                if ink(x, y) == self.screen.black_is_one {
                    *byte |= 1 << bit;
                } else {
                    *byte &= !(1 << bit);
                }
            }
        }
    }

    /// The byte and bit of a pixel, whose row counts from the top of the band.
    fn place(&self, x: usize, y: usize) -> (usize, usize) {
        match self.screen.order {
            Order::Pages => (y / 8 * self.stride() + x, y % 8),
            Order::Rows => (y * self.stride() + x / 8, 7 - x % 8),
            Order::RowsLowBitFirst => (y * self.stride() + x / 8, x % 8),
        }
    }
}
