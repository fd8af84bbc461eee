//! How one point of a Go board looks.

use super::GoMarks;
use crate::go::{Colour, Edges, Grid, Point};

pub(super) struct Look {
    radius: i32,
    stone: Option<Colour>,
    /// The edges of the board on which it lies.
    edges: Edges,
    pub(super) has_cursor: bool,
    is_last_move: bool,
}

impl Look {
    /// For a point that is an odd number of pixels across.
    pub(super) fn of(grid: &Grid, point: Point, marks: &GoMarks, size: i32) -> Self {
        Self {
            radius: size >> 1,
            stone: grid.get(point),
            edges: grid.edges_within(point, 0),
            has_cursor: marks.cursor == Some(point),
            is_last_move: marks.last_move == Some(point),
        }
    }

    /// Whether a pixel is black. `x` and `y` count from the top left of the point.
    pub(super) fn ink(&self, x: i32, y: i32) -> bool {
        let radius = self.radius;
        let (x, y) = (x - radius, y - radius);
        if self.has_cursor && x.abs().max(y.abs()) == radius {
            // A frame goes round the point. This thickens it, or parts it from a black stone.
            return self.stone != Some(Colour::Black);
        }
        // The two smallest discs are whole squares.
        let is_within =
            |radius: i32| x * x + y * y < radius * radius + radius + i32::from(radius < 2);
        match self.stone {
            Some(colour) if is_within(radius) => {
                let is_rim = !is_within(radius - 1);
                let is_dot = self.is_last_move && is_within(radius >> 2);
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
