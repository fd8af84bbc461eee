//! The caller's buffer, and the one loop that fills it.

use super::layout::Rectangle;
use super::{Order, Screen};
use crate::error::{Cause, Error};

/// Some rows of a display, held in a buffer. The [module](super) has an example.
#[derive(Debug)]
pub struct Band<'a> {
    screen: Screen,
    top: u16,
    bytes: &'a mut [u8],
}

/// Whether the pixel at an x and y within a rectangle is black.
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

    pub(super) fn screen(&self) -> &Screen {
        &self.screen
    }

    /// Makes the board's area white.
    #[inline(never)]
    pub(super) fn clear(&mut self) {
        self.fill(&self.screen.picture(), &|_, _| false);
    }

    /// Blackens the outermost pixels of a rectangle.
    #[inline(never)]
    pub(super) fn frame(&mut self, rectangle: &Rectangle) {
        self.outline(rectangle, [true; 4], &|_, _| true);
    }

    /// Draws the chosen sides of a rectangle: its top, right, bottom and left. A side that lies
    /// past the picture is drawn on its last pixels.
    #[inline(never)]
    pub(super) fn outline(&mut self, rectangle: &Rectangle, sides: [bool; 4], ink: Ink<'_>) {
        let picture = self.screen.picture();
        let (left, top) = (rectangle.left.max(0), rectangle.top.max(0));
        let width = (rectangle.left + rectangle.width).min(picture.width) - left;
        let height = (rectangle.top + rectangle.height).min(picture.height) - top;
        for (side, &is_chosen) in sides.iter().enumerate() {
            let mut line = Rectangle { left, top, width, height };
            match side {
                0 => line.height = 1,
                1 => (line.left, line.width) = (left + width - 1, 1),
                2 => (line.top, line.height) = (top + height - 1, 1),
                _ => line.width = 1,
            }
            if is_chosen {
                self.fill(&line, ink);
            }
        }
    }

    /// Draws the part of a rectangle of the picture that lies in the band.
    #[inline(never)]
    pub(super) fn fill(&mut self, rectangle: &Rectangle, ink: Ink<'_>) {
        let screen = self.screen;
        let (left, top) = screen.transposed(rectangle.left, rectangle.top);
        let (width, height) = screen.transposed(rectangle.width, rectangle.height);
        let step = screen.mirrored(1, 0).0 - screen.mirrored(0, 0).0;
        // Going by the display's rows, those outside the band are passed over whole.
        for down in 0..height {
            let (x, y) = screen.mirrored(left, top + down);
            let (x, y) = (x + i32::from(screen.area.left), y + i32::from(screen.area.top));
            let Ok(row) = usize::try_from(y - i32::from(self.top)) else { continue };
            for across in 0..width {
                let (index, bit) = self.place((x + step * across) as usize, row);
                let Some(byte) = self.bytes.get_mut(index) else { break };
                let (x, y) = screen.transposed(across, down);
                if ink(x, y) == screen.black_is_one {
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
