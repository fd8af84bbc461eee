//! Laying a problem on a whole board.

use super::strip::Bounds;
use super::{Edges, Fault, MAX_SIZE, Point, PointMap, Position};
use crate::Error;

const USUAL_SIZE: i32 = 19;
/// A side this far from the stones is not taken for an edge.
const CLEAR_LINES: i32 = 4;

impl Position {
    /// The problem on a whole board, the same way up, where it keeps its name: against its edges,
    /// and clear of the others. The map's [`to_input`](PointMap::to_input) gives the board's point
    /// for a point of this grid.
    ///
    /// ```
    /// use posname_core::go::{Colours, Point, Position};
    ///
    /// let (mut board, map) = Position::parse("132P")?.on_board(19, 19)?;
    /// assert_eq!(map.to_input(Point::new(0, 0)), Point::new(0, 8));
    /// board.grid.set_edges(board.grid.near_edges());
    /// assert_eq!(board.canonical(Colours::AsGiven)?.to_string(), "132P");
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a size is not 1 to 36, or the problem cannot keep its name on such a board. Each edge of
    /// the name needs a stone on its fourth line or nearer, and each other side four empty lines.
    pub fn on_board(&self, rows: usize, columns: usize) -> Result<(Self, PointMap), Error> {
        let mut board = Self::default();
        let map = self.lay(&mut board, rows, columns)?;
        Ok((board, map))
    }

    /// The whole grid on the board that suits it best: a square one if it can be, and of 19 lines if
    /// nothing says otherwise. The map is as for [`Self::on_board`].
    ///
    /// ```
    /// use posname_core::go::{Point, Position};
    ///
    /// let (board, map) = Position::parse("132P")?.on_usual_board()?;
    /// assert_eq!((board.grid.rows(), map.to_input(Point::new(0, 0))), (19, Point::new(0, 8)));
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Self::mapped`], which has no cause to fail here.
    pub fn on_usual_board(&self) -> Result<(Self, PointMap), Error> {
        let (rows, columns) = (self.grid.rows() as i32, self.grid.columns() as i32);
        let [down, across] =
            self.axes(Bounds { top: 0, left: 0, bottom: rows - 1, right: columns - 1 });
        let square = match (down.is_closed(), across.is_closed()) {
            (true, _) => rows,
            (false, true) => columns,
            (false, false) => USUAL_SIZE.max(down.roomy_size()).max(across.roomy_size()),
        };
        let (rows, columns) = (down.size_near(square), across.size_near(square));
        let map = PointMap::shift(Point::new(down.start_on(rows), across.start_on(columns)));
        let mut board = self.mapped(map.inverse(), rows as usize, columns as usize)?;
        board.grid.set_edges(Edges::ALL);
        Ok((board, map))
    }

    /// The two directions of a part of the grid that holds all its stones.
    fn axes(&self, part: Bounds) -> [Axis; 2] {
        let stones = self.grid.stone_bounds();
        // A grid with no stones is never stripped, so it keeps its name only at its own size.
        let edges = if stones.is_some() { self.grid.edges() } else { Edges::ALL };
        let stones = stones.unwrap_or(part);
        // With one line at least, a stone on an open side keeps its liberty.
        let margin = |side, empty_lines: i32| {
            if edges.contains(side) { 0 } else { (CLEAR_LINES - empty_lines).max(1) }
        };
        let down = Axis {
            before: margin(Edges::TOP, stones.top - part.top),
            len: part.height(),
            after: margin(Edges::BOTTOM, part.bottom - stones.bottom),
        };
        let across = Axis {
            before: margin(Edges::LEFT, stones.left - part.left),
            len: part.width(),
            after: margin(Edges::RIGHT, part.right - stones.right),
        };
        [down, across]
    }

    /// Like `on_board`, but in place, to spare the C library's stack.
    #[doc(hidden)]
    pub fn lay(&self, board: &mut Self, rows: usize, columns: usize) -> Result<PointMap, Error> {
        let no_room = Fault::NoRoom.at(0);
        board.grid.reset(rows, columns, Edges::ALL)?;
        let kept = self.grid.stripped_bounds(self.checked_ko()?);
        let ([down, across], rows, columns) = (self.axes(kept), rows as i32, columns as i32);
        if !down.fits(rows) || !across.fits(columns) {
            return Err(no_room);
        }
        let corner = Point::new(down.centred_on(rows), across.centred_on(columns));
        let map = PointMap::shift(corner - Point::new(kept.top, kept.left));
        self.map_into(map.inverse(), board)?;
        if board.grid.near_edges() == self.grid.edges() { Ok(map) } else { Err(no_room) }
    }
}

/// One direction of a grid, with the lines that it would like on each side. At an edge that is none.
struct Axis {
    before: i32,
    len: i32,
    after: i32,
}

impl Axis {
    fn is_closed(&self) -> bool {
        self.roomy_size() == self.len
    }

    fn roomy_size(&self) -> i32 {
        self.before + self.len + self.after
    }

    fn fits(&self, size: i32) -> bool {
        size == self.len || (size > self.len && !self.is_closed())
    }

    /// The size nearest to `wanted` that leaves a line on each open side, if a board can be so large.
    fn size_near(&self, wanted: i32) -> i32 {
        let least = self.before.min(1) + self.len + self.after.min(1);
        if self.is_closed() { self.len } else { wanted.max(least).min(MAX_SIZE as i32) }
    }

    /// The first line of the grid when it lies against its edge, or else in the middle.
    fn centred_on(&self, size: i32) -> i32 {
        match (self.before, self.after) {
            (0, _) => 0,
            (_, 0) => size - self.len,
            _ => (size - self.len) / 2,
        }
    }

    /// The same, except that with room enough it is the stones that keep clear of both sides.
    fn start_on(&self, size: i32) -> i32 {
        let spare = size - self.roomy_size();
        let is_open = self.before > 0 && self.after > 0;
        if is_open && spare >= 0 { self.before + spare / 2 } else { self.centred_on(size) }
    }
}
