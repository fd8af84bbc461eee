//! A 1-bit display.

use core::ffi::c_void;

use posname_core::screen::{Area, Band, Order, Rotation, Screen};

use crate::memory::output;
use crate::status::{Failure, Outcome, required};

/// A byte is 8 pixels of a column, with the top one in bit 0, as on an SSD1306 or SH1106 OLED.
pub const POSNAME_SCREEN_PAGES: u8 = 0;
/// A byte is 8 pixels of a row, with the leftmost in bit 7, as on most e-paper.
pub const POSNAME_SCREEN_ROWS: u8 = 1;
/// A byte is 8 pixels of a row, with the leftmost in bit 0, as in XBM and on a Sharp memory LCD.
pub const POSNAME_SCREEN_ROWS_LOW_BIT_FIRST: u8 = 2;

/// Joined to an order with `|`, turns the picture a quarter clockwise within its area. Rows, bands,
/// the area and the pixel under a finger stay the display's own.
pub const POSNAME_SCREEN_TURN_RIGHT: u8 = 16;
/// The same, for a half turn.
pub const POSNAME_SCREEN_TURN_HALF: u8 = 32;
/// The same, for a quarter turn anticlockwise.
pub const POSNAME_SCREEN_TURN_LEFT: u8 = 48;

/// A 1-bit display, and the part of it that a board fills. Other pixels are left alone.
///
/// A function that paints takes a buffer for the display's rows from `first_row` on, as many as it
/// holds: the whole frame, or one band at a time. It must hold whole rows, or whole pages of 8.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct posname_screen {
    /// The pixels in a row of the display.
    pub width: u16,
    /// A `POSNAME_SCREEN_` order, and perhaps a turn.
    pub order: u8,
    /// 1 if black is a 1. On an OLED and on most e-paper it is a 0.
    pub black_is_one: u8,
    /// The first column of the board's area.
    pub area_left: u16,
    /// Its first row.
    pub area_top: u16,
    /// Its columns. Go needs at least 7 pixels each way, and chess 64.
    pub area_width: u16,
    /// Its rows.
    pub area_height: u16,
}

#[inline(never)]
pub(super) fn screen_of(screen: Option<&posname_screen>) -> Outcome<Screen> {
    let given = required(screen)?;
    let order = match given.order & !POSNAME_SCREEN_TURN_LEFT {
        POSNAME_SCREEN_PAGES => Order::Pages,
        POSNAME_SCREEN_ROWS => Order::Rows,
        POSNAME_SCREEN_ROWS_LOW_BIT_FIRST => Order::RowsLowBitFirst,
        _ => return Err(Failure::ARGUMENT),
    };
    let mut screen = Screen::new(given.width, 0, order);
    let (width, height) = (given.area_width, given.area_height);
    screen.area = Area { left: given.area_left, top: given.area_top, width, height };
    screen.black_is_one = given.black_is_one != 0;
    screen.rotation = match given.order & POSNAME_SCREEN_TURN_LEFT {
        POSNAME_SCREEN_TURN_RIGHT => Rotation::Right,
        POSNAME_SCREEN_TURN_HALF => Rotation::Half,
        POSNAME_SCREEN_TURN_LEFT => Rotation::Left,
        _ => Rotation::None,
    };
    Ok(screen)
}

/// # Safety
/// As for [`output`].
#[inline(never)]
pub(super) unsafe fn band<'a>(
    screen: Option<&posname_screen>,
    first_row: u16,
    pixels: *mut c_void,
    size: usize,
) -> Outcome<Band<'a>> {
    // SAFETY: the caller vouches for the memory.
    let (screen, bytes) = (screen_of(screen)?, unsafe { output(pixels.cast(), size) }?);
    Band::new(screen, first_row, bytes).map_err(|_| Failure::ARGUMENT)
}
