//! Chess boards in pixels.

use super::Band;
use super::band::Cells;
use super::pieces::Figure;
use crate::chess::{Colour, Move, Placement, Square};
use crate::error::{Cause, Error};

/// The fewest pixels across a square.
const LEAST_SIZE: u32 = 8;

/// Which way up a chess board goes, and what to mark on it. The default is White's view, unmarked.
///
/// ```
/// let mut marks = posname_core::screen::ChessMarks::default();
/// marks.bottom = posname_core::chess::Colour::Black;
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ChessMarks {
    /// The side at the bottom.
    pub bottom: Colour,
    /// Gets a frame.
    pub cursor: Option<Square>,
    /// The man that has been picked up, whose square is inverted.
    pub selected: Option<Square>,
    /// Both its squares get black corners.
    pub last_move: Option<Move>,
}

impl Band<'_> {
    /// Draws a chess board. From 16 pixels a square, the pieces are more finely drawn.
    ///
    /// ```
    /// use posname_core::chess::Position;
    /// use posname_core::screen::{Band, ChessMarks, Order, Screen};
    ///
    /// let mut frame = [0; 200 / 8 * 200];
    /// let mut paper = Band::new(Screen::new(200, 200, Order::Rows), 0, &mut frame)?;
    /// paper.paint_chess(&Position::START.placement(), ChessMarks::default())?;
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the screen's area is less than 64 pixels either way.
    pub fn paint_chess(&mut self, men: &Placement, marks: ChessMarks) -> Result<(), Error> {
        let (width, height) = self.room();
        let size = width.min(height) / 8;
        if size < LEAST_SIZE {
            return Err(Error::new(Cause::SmallScreen, 0));
        }
        let cells = Cells { rows: 8, columns: 8, size: size as i32 };

        self.clear();
        for square in Square::all() {
            let look = Look {
                size: cells.size,
                figure: men.get(square).map(|piece| Figure::new(piece, size)),
                is_dark: (square.file() + square.rank()).is_multiple_of(2),
                has_cursor: marks.cursor == Some(square),
                is_last_move: marks
                    .last_move
                    .is_some_and(|mv| square == mv.from() || square == mv.to()),
            };
            let is_selected = marks.selected == Some(square);
            let index = square.index() as i32;
            let place = if marks.bottom == Colour::White { index } else { 63 - index };
            self.cell(&cells, place / 8, place % 8, &|x, y| look.ink(x, y) != is_selected);
        }
        Ok(())
    }
}

/// How one square looks.
struct Look {
    size: i32,
    figure: Option<Figure>,
    is_dark: bool,
    has_cursor: bool,
    is_last_move: bool,
}

impl Look {
    /// Whether a pixel is black. `x` and `y` count from the top left of the square.
    fn ink(&self, x: i32, y: i32) -> bool {
        // How far the pixel is from the nearer side, each way.
        let (across, down) = (x.min(self.size - 1 - x), y.min(self.size - 1 - y));
        let is_frame = self.has_cursor && across.min(down) <= self.size >> 4;
        let is_corner = self.is_last_move && across + down < self.size >> 2;
        if is_frame || is_corner {
            return true;
        }
        if let Some(figure) = &self.figure
            && let Some(is_black) = figure.ink(x, y)
        {
            return is_black;
        }
        // A dark square has one black pixel in four, so that a black piece shows on it.
        self.is_dark && y % 2 == 0 && (x + y) % 4 == 0
    }
}
