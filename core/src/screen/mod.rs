//! Drawing boards into a 1-bit frame buffer, for an OLED or e-paper.
//!
//! A [`Screen`] says how the display's pixels lie in bytes, and where the board goes. A [`Band`]
//! is the caller's buffer, for the whole display or for some rows of it.
//!
//! ```
//! use posname_core::screen::{Band, GoMarks, Order, Screen};
//!
//! let problem = posname_core::go::Position::parse("461GA-YZMMI")?;
//! let oled = Screen::new(128, 64, Order::Pages);
//! let mut page = [0; 128];
//! for top in (0..64).step_by(8) {
//!     Band::new(oled, top, &mut page)?.paint_go(&problem.grid, GoMarks::default())?;
//!     // Send `page` to the display.
//! }
//! # Ok::<(), posname_core::Error>(())
//! ```

mod band;
#[cfg(feature = "chess")]
mod chess;
#[cfg(feature = "go")]
mod go;
mod layout;
#[cfg(feature = "chess")]
mod pieces;
#[cfg(feature = "go")]
mod points;

pub use band::Band;
#[cfg(feature = "chess")]
pub use chess::ChessMarks;
#[cfg(feature = "go")]
pub use go::GoMarks;

/// How a display's pixels lie in its bytes. [`Screen`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Order {
    /// A byte is 8 pixels of a column, with the top one in bit 0, as on an SSD1306 or SH1106 OLED.
    /// Each page of 8 rows takes a byte for each column.
    Pages,
    /// A byte is 8 pixels of a row, with the leftmost in bit 7, as on most e-paper. Each row takes
    /// whole bytes.
    Rows,
    /// Like `Rows`, with the leftmost pixel in bit 0, as in XBM and on a Sharp memory LCD.
    RowsLowBitFirst,
}

/// How the picture is turned within its area, for a display that is mounted on its side or upside
/// down. Rows, bands and the area stay the display's own. [`Screen`] has an example.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rotation {
    /// The top of the board is at the display's first row.
    #[default]
    None,
    /// A quarter turn clockwise, which puts the top of the board at the last column.
    Right,
    /// A half turn.
    Half,
    /// A quarter turn anticlockwise.
    Left,
}

/// A rectangle of pixels. [`Screen`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Area {
    /// The first column.
    pub left: u16,
    /// The first row.
    pub top: u16,
    /// The number of columns.
    pub width: u16,
    /// The number of rows.
    pub height: u16,
}

/// A display, and the part of it that a board fills.
///
/// ```
/// use posname_core::screen::{Area, Order, Rotation, Screen};
///
/// // E-paper that is mounted on its side, with room for text beside the board.
/// let mut paper = Screen::new(122, 250, Order::Rows);
/// paper.area = Area { height: 122, ..paper.area };
/// paper.rotation = Rotation::Right;
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Screen {
    /// The pixels in a row of the display.
    pub width: u16,
    /// Where the board goes, as large as fits and centred. Other pixels are left alone.
    pub area: Area,
    /// How pixels lie in bytes.
    pub order: Order,
    /// Whether black is a 1. On an OLED and on most e-paper it is a 0.
    pub black_is_one: bool,
    /// How the picture is turned.
    pub rotation: Rotation,
}

impl Screen {
    /// A display that the board has to itself, on which black is a 0.
    pub const fn new(width: u16, height: u16, order: Order) -> Self {
        let area = Area { left: 0, top: 0, width, height };
        Self { width, area, order, black_is_one: false, rotation: Rotation::None }
    }
}
