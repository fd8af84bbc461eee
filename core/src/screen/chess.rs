//! Chess boards in pixels.

use super::layout::{Cells, Rectangle};
use super::pieces::Figure;
use super::{Band, Screen};
use crate::chess::{Colour, Move, Placement, Square};
use crate::error::{Cause, Error};

/// The fewest pixels across a square.
const LEAST_SIZE: i32 = 8;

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
    /// The man that has been picked up, whose square turns black around it.
    pub selected: Option<Square>,
    /// Both its squares get black corners.
    pub last_move: Option<Move>,
}

impl Band<'_> {
    /// Draws a chess board. The pieces are drawn for squares of 8, 12 and 15 pixels.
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
        let cells = squares_on(self.screen()).ok_or(Error::new(Cause::SmallScreen, 0))?;
        self.clear();
        let cell_of = |square: Square| {
            let place = seen_from(marks.bottom, square.index()) as i32;
            cells.cell(place >> 3, place & 7)
        };
        for square in Square::all() {
            let look = Look {
                size: cells.size,
                figure: men.get(square).map(|piece| Figure::new(piece, cells.size as u32)),
                is_dark: (square.file() + square.rank()).is_multiple_of(2),
                is_selected: marks.selected == Some(square),
                has_cursor: marks.cursor == Some(square),
                is_last_move: marks
                    .last_move
                    .is_some_and(|mv| square == mv.from() || square == mv.to()),
            };
            self.fill(&cell_of(square), &|x, y| look.ink(x, y));
        }
        self.frame(&closed(&cells.whole));
        for &square in [marks.cursor, marks.selected].iter().flatten() {
            self.frame(&closed(&cell_of(square)));
        }
        Ok(())
    }
}

impl Screen {
    /// The square that [`Band::paint_chess`] draws at a pixel of the display, as for a touch screen.
    ///
    /// ```
    /// use posname_core::chess::Colour;
    /// use posname_core::screen::{Order, Screen};
    ///
    /// let oled = Screen::new(128, 64, Order::Pages);
    /// assert_eq!(oled.chess_square_at(Colour::White, 32, 63), Some("a1".parse()?));
    /// assert_eq!(oled.chess_square_at(Colour::White, 31, 63), None);
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    pub fn chess_square_at(&self, bottom: Colour, x: u16, y: u16) -> Option<Square> {
        let (row, column) = squares_on(self)?.under(self, x, y)?;
        Square::from_index(seen_from(bottom, (8 * row + column) as usize))
    }
}

fn squares_on(screen: &Screen) -> Option<Cells> {
    let picture = screen.picture();
    let size = picture.width.min(picture.height) >> 3;
    (size >= LEAST_SIZE).then(|| Cells::centred(&picture, 8, 8, size))
}

/// A square's place in reading order for its index, or the other way round.
fn seen_from(bottom: Colour, number: usize) -> usize {
    if bottom == Colour::White { number } else { number ^ 63 }
}

/// No piece reaches its square's first row or column. So a frame runs along those, and along the
/// first of the squares that follow.
fn closed(squares: &Rectangle) -> Rectangle {
    Rectangle { width: squares.width + 1, height: squares.height + 1, ..*squares }
}

/// How one square looks.
struct Look {
    size: i32,
    figure: Option<Figure>,
    is_dark: bool,
    is_selected: bool,
    has_cursor: bool,
    is_last_move: bool,
}

impl Look {
    /// Whether a pixel is black. `x` and `y` count from the top left of the square.
    fn ink(&self, x: i32, y: i32) -> bool {
        // How far the pixel is from the nearer side, each way.
        let (across, down) = (x.min(self.size - 1 - x), y.min(self.size - 1 - y));
        // On a large square, this thickens the cursor's frame.
        let is_frame = self.has_cursor && x.min(y).min(self.size - x.max(y)) <= self.size >> 4;
        if is_frame || self.is_last_move && across + down < self.size >> 2 {
            return true;
        }
        // A dark square has one black pixel in four, so that a black piece shows on it.
        let is_shaded = self.is_dark && y % 2 != 0 && (x + y) % 4 == 0;
        match &self.figure {
            Some(figure) => figure.ink(x, y, is_shaded, self.is_selected),
            None => is_shaded || self.is_selected,
        }
    }
}
