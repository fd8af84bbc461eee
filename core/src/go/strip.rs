//! The part of a grid that its name keeps.

use super::{Edges, Grid, Point, PointMap, Position, Turn, quick};

/// The smallest rectangle around some points. All four bounds are inside it.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub(super) top: i32,
    pub(super) bottom: i32,
    pub(super) left: i32,
    pub(super) right: i32,
}

impl Bounds {
    pub(super) fn height(self) -> i32 {
        self.bottom - self.top + 1
    }

    pub(super) fn width(self) -> i32 {
        self.right - self.left + 1
    }
}

impl Position {
    /// The position the same way up, with at most `margin` empty lines on each side that is no
    /// edge. It has the same canonical code.
    ///
    /// ```
    /// let position = posname_core::go::Position::parse("331I--")?; // one stone in the corner
    /// assert_eq!(position.stripped(1).stored_code()?.to_string(), "221I-");
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    pub fn stripped(&self, margin: u8) -> Self {
        let ko = self.checked_ko().unwrap_or(None);
        let (bounds, margin) = (self.grid.stripped_bounds(ko), i32::from(margin));
        let kept = Bounds {
            top: (bounds.top - margin).max(0),
            left: (bounds.left - margin).max(0),
            bottom: (bounds.bottom + margin).min(self.grid.rows() as i32 - 1),
            right: (bounds.right + margin).min(self.grid.columns() as i32 - 1),
        };
        let map = PointMap::new(kept, 0);
        let mut turn = self.turn;
        if let Some(Turn { ko: Some(ko), .. }) = &mut turn {
            *ko = map.to_code(*ko);
        }
        Self { grid: self.grid.cropped(kept), turn, rules: self.rules }
    }
}

impl Grid {
    /// The edges that a problem keeps: those with a stone on their fourth line or nearer.
    /// A grid with no stones keeps them all.
    ///
    /// ```
    /// use posname_core::go::{Colour, Edges, Grid, Point};
    ///
    /// let mut grid = Grid::new(19, 19, Edges::ALL)?;
    /// grid.set(Point::new(3, 9), Some(Colour::Black))?;
    /// assert_eq!(grid.near_edges(), Edges::TOP);
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    #[cfg_attr(target_os = "none", inline(always))] // A device has one caller, and saves flash.
    pub fn near_edges(&self) -> Edges {
        const LINES: i32 = 4;
        let Some(stones) = self.stone_bounds() else { return self.edges() };
        let near = Edges::TOP.when(stones.top < LINES)
            | Edges::LEFT.when(stones.left < LINES)
            | Edges::BOTTOM.when(stones.bottom + LINES >= self.rows() as i32)
            | Edges::RIGHT.when(stones.right + LINES >= self.columns() as i32);
        self.edges() & near
    }

    /// What is left once the empty lines are stripped from each side that is no edge.
    #[cfg_attr(target_os = "none", inline(always))] // A device has one caller, and saves flash.
    pub(super) fn stripped_bounds(&self, ko: Option<Point>) -> Bounds {
        let (rows, columns) = (self.rows() as i32, self.columns() as i32);
        let whole = Bounds { top: 0, left: 0, bottom: rows - 1, right: columns - 1 };
        if self.edges() == Edges::ALL {
            return whole;
        }
        let Some(stones) = self.stone_bounds() else { return whole };
        // With no ko, any point inside the stones' bounds will stand in for it.
        let ko = ko.unwrap_or(Point::new(stones.top, stones.left));
        let pick = |side, edge, inner| if self.edges().contains(side) { edge } else { inner };
        Bounds {
            top: pick(Edges::TOP, whole.top, stones.top.min(ko.row)),
            bottom: pick(Edges::BOTTOM, whole.bottom, stones.bottom.max(ko.row)),
            left: pick(Edges::LEFT, whole.left, stones.left.min(ko.column)),
            right: pick(Edges::RIGHT, whole.right, stones.right.max(ko.column)),
        }
    }

    pub(super) fn stone_bounds(&self) -> Option<Bounds> {
        let (top, bottom, columns) = match quick::extent(self.lines()) {
            Some(extent) => extent,
            None => self.extent(),
        };
        let (left, right) = (columns.trailing_zeros() as i32, columns.checked_ilog2()? as i32);
        Some(Bounds { top, bottom, left, right })
    }

    /// The first and last rows with a stone, and a bit for each column with one.
    fn extent(&self) -> (i32, i32, u64) {
        let (mut top, mut bottom, mut columns) = (0, 0, 0);
        for (row, line) in (0..).zip(self.lines()) {
            if line.stones() != 0 {
                if columns == 0 {
                    top = row;
                }
                bottom = row;
                columns |= line.stones();
            }
        }
        (top, bottom, columns)
    }
}
