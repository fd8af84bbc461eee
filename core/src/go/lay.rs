//! Laying a problem on a whole board.

use super::{Edges, Fault, Point, PointMap, Position};
use crate::Error;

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

    /// Like `on_board`, but in place, to spare the C library's stack.
    #[doc(hidden)]
    pub fn lay(&self, board: &mut Self, rows: usize, columns: usize) -> Result<PointMap, Error> {
        let no_room = Fault::NoRoom.at(0);
        board.grid.reset(rows, columns, Edges::ALL)?;
        let (ko, edges) = (self.checked_ko()?, self.grid.edges());
        let kept = self.grid.stripped_bounds(ko);
        // A grid with no stones is never stripped, so it keeps its name only at its own size.
        let fixed = if self.grid.stone_bounds().is_some() { edges } else { Edges::ALL };
        let top = start(rows as i32 - kept.height(), fixed, [Edges::TOP, Edges::BOTTOM]);
        let left = start(columns as i32 - kept.width(), fixed, [Edges::LEFT, Edges::RIGHT]);
        let (Some(top), Some(left)) = (top, left) else { return Err(no_room) };

        let map = PointMap::shift(Point::new(top - kept.top, left - kept.left));
        for (point, colour) in self.grid.stones() {
            board.grid.set(map.to_input(point), Some(colour))?;
        }
        if board.grid.near_edges() != edges {
            return Err(no_room);
        }
        (board.turn, board.rules) = (self.turn, self.rules);
        if let (Some(turn), Some(ko)) = (&mut board.turn, ko) {
            turn.ko = Some(map.to_input(ko));
        }
        Ok(map)
    }
}

/// How many of the `spare` lines across one axis go before the problem.
fn start(spare: i32, edges: Edges, [near, far]: [Edges; 2]) -> Option<i32> {
    match (edges.contains(near), edges.contains(far)) {
        _ if spare < 0 => None,
        (true, true) if spare > 0 => None,
        (true, _) => Some(0),
        (false, true) => Some(spare),
        (false, false) => Some(spare / 2),
    }
}
