//! Go boards in pixels: how much of one is shown, and where.

use super::layout::Cells;
use super::points::Look;
use super::{Band, Screen};
use crate::error::{Cause, Error};
use crate::go::{Grid, Point};

/// The fewest pixels across a point at which a cursor is easy to find.
const CLEAR_SIZE: i32 = 7;
/// The fewest at which stones can be told apart.
const LEAST_SIZE: i32 = 5;
/// Larger points would be no clearer, and their arithmetic could overflow.
const MOST_SIZE: i32 = 255;

/// What to mark on a Go board. The default is nothing.
///
/// ```
/// let mut marks = posname_core::screen::GoMarks::default();
/// marks.cursor = Some(posname_core::go::Point::new(0, 2));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct GoMarks {
    /// Gets a square frame.
    pub cursor: Option<Point>,
    /// Gets a dot, if it has a stone.
    pub last_move: Option<Point>,
}

impl Band<'_> {
    /// Draws a Go board. Edges are solid lines, and the other lines are dotted. The
    /// [module](super) has an example.
    ///
    /// If the board does not fit at 7 pixels a point, the part around the cursor is drawn, and a
    /// dashed line marks each side where there is more. With no cursor, 5 pixels will do.
    ///
    /// # Errors
    /// If the screen's area is less than 7 pixels either way.
    pub fn paint_go(&mut self, grid: &Grid, marks: GoMarks) -> Result<(), Error> {
        let window = Window::of(grid, marks.cursor, self.screen());
        let Window { cells, rows, columns } = window.ok_or(Error::new(Cause::SmallScreen, 0))?;

        self.clear();
        let mut cursor = None;
        for row in 0..rows.shown {
            for column in 0..columns.shown {
                let point = Point::new(rows.first + row, columns.first + column);
                let (look, cell) =
                    (Look::of(grid, point, &marks, cells.size), cells.cell(row, column));
                self.fill(&cell, &|x, y| look.ink(x, y));
                if look.has_cursor {
                    cursor = Some(cell);
                }
            }
        }
        let is_cut = [rows.first > 0, columns.has_more, rows.has_more, columns.first > 0];
        self.outline(&cells.whole.grown(), is_cut, &|x, y| (x + y) & 2 == 0);
        if let Some(cell) = cursor {
            self.frame(&cell.grown());
        }
        Ok(())
    }
}

impl Screen {
    /// The point that [`Band::paint_go`] draws at a pixel of the display, as for a touch screen.
    /// The cursor must be the one that was drawn, since the board may have scrolled to it.
    ///
    /// ```
    /// use posname_core::go::{Edges, Grid, Point};
    /// use posname_core::screen::{Order, Screen};
    ///
    /// let (oled, grid) = (Screen::new(128, 64, Order::Pages), Grid::new(9, 9, Edges::ALL)?);
    /// assert_eq!(oled.go_point_at(&grid, None, 64, 3), Some(Point::new(0, 4)));
    /// assert_eq!(oled.go_point_at(&grid, None, 0, 3), None);
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    pub fn go_point_at(&self, grid: &Grid, cursor: Option<Point>, x: u16, y: u16) -> Option<Point> {
        let Window { cells, rows, columns } = Window::of(grid, cursor, self)?;
        let (row, column) = cells.under(self, x, y)?;
        Some(Point::new(rows.first + row, columns.first + column))
    }
}

/// The part of a board that a screen shows.
struct Window {
    cells: Cells,
    rows: Lines,
    columns: Lines,
}

impl Window {
    fn of(grid: &Grid, cursor: Option<Point>, screen: &Screen) -> Option<Self> {
        let picture = screen.picture();
        if picture.width.min(picture.height) < CLEAR_SIZE {
            return None;
        }
        let (rows, columns) = (grid.rows() as i32, grid.columns() as i32);
        // An odd size has a middle pixel for the lines to cross at.
        let mut size = LEAST_SIZE - 2;
        while size < MOST_SIZE
            && (size + 2) * rows <= picture.height
            && (size + 2) * columns <= picture.width
        {
            size += 2;
        }
        if size < if cursor.is_some() { CLEAR_SIZE } else { LEAST_SIZE } {
            size = CLEAR_SIZE;
        }
        let focus = cursor.unwrap_or(Point::new(0, 0));
        let rows = Lines::near(focus.row, rows, size, picture.height);
        let columns = Lines::near(focus.column, columns, size, picture.width);
        Some(Self {
            cells: Cells::centred(&picture, rows.shown, columns.shown, size),
            rows,
            columns,
        })
    }
}

/// The rows that are shown, or the columns.
struct Lines {
    first: i32,
    shown: i32,
    /// Whether any come after them.
    has_more: bool,
}

impl Lines {
    /// Of `count` lines that take `size` of `pixels` each.
    #[inline(never)]
    fn near(focus: i32, count: i32, size: i32, pixels: i32) -> Self {
        // Counting down spares a chip with no divider the routine for it.
        let mut shown = count;
        while shown * size > pixels {
            shown -= 1;
        }
        let first = (focus.max(0) - (shown >> 1)).min(count - shown).max(0);
        Self { first, shown, has_more: first + shown < count }
    }
}
