//! Go boards in pixels.

use super::Band;
use super::band::Cells;
use crate::error::{Cause, Error};
use crate::go::{Colour, Edges, Grid, Point};

/// The fewest pixels across a point at which black, white and empty differ.
const LEAST_SIZE: u32 = 3;
/// Larger points would be no clearer, and their arithmetic could overflow.
const MOST_SIZE: u32 = 255;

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
    /// Draws a Go board. Edges are solid lines, and the other lines are dotted. If the board does
    /// not fit at 3 pixels a point, the part around the cursor is drawn. The [module](super) has
    /// an example.
    ///
    /// # Errors
    /// If the screen's area is less than 3 pixels either way.
    pub fn paint_go(&mut self, grid: &Grid, marks: GoMarks) -> Result<(), Error> {
        let (width, height) = self.room();
        if width.min(height) < LEAST_SIZE {
            return Err(Error::new(Cause::SmallScreen, 0));
        }
        let (rows, columns) = (grid.rows() as u32, grid.columns() as u32);
        // An odd size has a middle pixel for the lines to cross at.
        let mut size = LEAST_SIZE;
        while size < MOST_SIZE && (size + 2) * rows <= height && (size + 2) * columns <= width {
            size += 2;
        }
        let focus = marks.cursor.unwrap_or(Point::new(0, 0));
        let (top, rows) = window(rows, height, size, focus.row);
        let (left, columns) = window(columns, width, size, focus.column);
        let cells = Cells { rows, columns, size: size as i32 };

        self.clear();
        for row in 0..rows {
            for column in 0..columns {
                let look =
                    Look::of(grid, Point::new(top + row, left + column), &marks, cells.size / 2);
                self.cell(&cells, row, column, &|x, y| look.ink(x - look.radius, y - look.radius));
            }
        }
        Ok(())
    }
}

/// The first line shown and the number shown, of `lines` that take `size` of `pixels` each.
#[inline(never)]
fn window(lines: u32, pixels: u32, size: u32, focus: i32) -> (i32, i32) {
    // Counting down spares a chip with no divider the routine for it.
    let mut shown = lines;
    while shown * size > pixels {
        shown -= 1;
    }
    let (shown, hidden) = (shown as i32, (lines - shown) as i32);
    (focus.saturating_sub(shown / 2).min(hidden).max(0), shown)
}

/// How one point looks.
struct Look {
    radius: i32,
    stone: Option<Colour>,
    /// The edges of the board on which it lies.
    edges: Edges,
    has_cursor: bool,
    is_last_move: bool,
}

impl Look {
    fn of(grid: &Grid, point: Point, marks: &GoMarks, radius: i32) -> Self {
        Self {
            radius,
            stone: grid.get(point),
            edges: grid.edges_within(point, 0),
            has_cursor: marks.cursor == Some(point),
            is_last_move: marks.last_move == Some(point),
        }
    }

    /// Whether a pixel is black. `x` and `y` count from the middle of the point.
    fn ink(&self, x: i32, y: i32) -> bool {
        let (across, down) = (x.abs(), y.abs());
        // At 3 pixels a frame would look like a white stone, so the cursor inverts the corners.
        if self.has_cursor && self.radius == 1 {
            return self.plain_ink(x, y) != (across + down == 2);
        }
        self.has_cursor && across.max(down) == self.radius || self.plain_ink(x, y)
    }

    #[inline(never)]
    fn plain_ink(&self, x: i32, y: i32) -> bool {
        let radius = self.radius;
        // The two smallest discs are whole squares.
        let is_within =
            |radius: i32| x * x + y * y < radius * radius + radius + i32::from(radius < 2);
        match self.stone {
            Some(colour) if is_within(radius) => {
                let is_rim = !is_within(radius - 1);
                // At 3 pixels, a dot would turn the stone into one of the other colour.
                let is_dot = self.is_last_move && radius > 1 && is_within(radius >> 2);
                is_rim || (colour == Colour::Black) != is_dot
            }
            Some(_) => false,
            None => {
                self.is_on_line(x, y, Edges::LEFT, Edges::RIGHT)
                    || self.is_on_line(y, x, Edges::TOP, Edges::BOTTOM)
            }
        }
    }

    /// Whether a pixel is on the line that runs from the side `before` to the side `after`.
    #[inline(never)]
    fn is_on_line(&self, along: i32, across: i32, before: Edges, after: Edges) -> bool {
        let is_past_edge =
            along != 0 && self.edges.contains(if along < 0 { before } else { after });
        let is_edge = self.edges.bits() & !(before | after).bits() != 0;
        across == 0 && !is_past_edge && (is_edge || along % 2 == 0)
    }
}
