//! Where a board's cells lie in the picture, and where the picture lies on the display.
//!
//! The picture is the screen's area as the player sees it, with (0, 0) at its top left.

use super::{Rotation, Screen};

/// A rectangle of the picture.
#[derive(Clone, Copy)]
pub(super) struct Rectangle {
    pub(super) left: i32,
    pub(super) top: i32,
    pub(super) width: i32,
    pub(super) height: i32,
}

impl Rectangle {
    /// Larger by a pixel on every side.
    #[inline(never)]
    pub(super) fn grown(&self) -> Self {
        Self {
            left: self.left - 1,
            top: self.top - 1,
            width: self.width + 2,
            height: self.height + 2,
        }
    }
}

/// A board as square cells of pixels.
pub(super) struct Cells {
    pub(super) whole: Rectangle,
    /// The pixels along a cell's side.
    pub(super) size: i32,
}

impl Cells {
    /// Cells in the middle of a picture.
    #[inline(never)]
    pub(super) fn centred(picture: &Rectangle, rows: i32, columns: i32, size: i32) -> Self {
        let (width, height) = (columns * size, rows * size);
        let (left, top) = ((picture.width - width) >> 1, (picture.height - height) >> 1);
        Self { whole: Rectangle { left, top, width, height }, size }
    }

    #[inline(never)]
    pub(super) fn cell(&self, row: i32, column: i32) -> Rectangle {
        let (left, top) = (self.whole.left + column * self.size, self.whole.top + row * self.size);
        Rectangle { left, top, width: self.size, height: self.size }
    }

    /// The row and column of the cell under a pixel of the display.
    pub(super) fn under(&self, screen: &Screen, x: u16, y: u16) -> Option<(i32, i32)> {
        let (x, y) =
            (i32::from(x) - i32::from(screen.area.left), i32::from(y) - i32::from(screen.area.top));
        let (x, y) = screen.mirrored(x, y);
        let (x, y) = screen.transposed(x, y);
        let line = |offset: i32, pixels: i32| {
            let line = (offset as u32).checked_div(self.size as u32)?;
            (0..pixels).contains(&offset).then_some(line as i32)
        };
        let Rectangle { left, top, width, height } = self.whole;
        Some((line(y - top, height)?, line(x - left, width)?))
    }
}

// From the picture to the area, a rotation is a transposition and then a mirroring.
impl Screen {
    #[inline(never)]
    pub(super) fn picture(&self) -> Rectangle {
        let (width, height) = self.transposed(self.area.width.into(), self.area.height.into());
        Rectangle { left: 0, top: 0, width, height }
    }

    pub(super) fn transposed(&self, x: i32, y: i32) -> (i32, i32) {
        if matches!(self.rotation, Rotation::Right | Rotation::Left) { (y, x) } else { (x, y) }
    }

    pub(super) fn mirrored(&self, mut x: i32, mut y: i32) -> (i32, i32) {
        if matches!(self.rotation, Rotation::Right | Rotation::Half) {
            x = i32::from(self.area.width) - 1 - x;
        }
        if matches!(self.rotation, Rotation::Half | Rotation::Left) {
            y = i32::from(self.area.height) - 1 - y;
        }
        (x, y)
    }
}
