//! Where two problems differ, which matters more than by how many points.

use super::align::Alignment;
use super::stones::{Problem, Stone};
use crate::collections::symmetry::{SIDES, minus, plus};
use crate::go::{Colour, Edges, Point};

/// An edge matters to a fight that has a stone on this line or nearer.
const FIGHTING_LINE: i32 = 3;

/// The stones of two problems, lying as the first does.
pub(super) struct Difference {
    pub(super) shared: Vec<Stone>,
    pub(super) points: Vec<Point>,
}

impl Difference {
    pub(super) fn new(first: &Problem, second: &Problem, alignment: Alignment) -> Self {
        let (mut shared, mut points) = (Vec::new(), Vec::new());
        for (point, colour) in first.board.stones() {
            let other = second.board.get(alignment.point_back(point));
            if other == Some(alignment.symmetry.colour(colour)) {
                shared.push((point, colour));
            } else {
                points.push(point);
            }
        }
        let others = second.board.stones().map(|(point, _)| alignment.point(point));
        points.extend(others.filter(|&point| first.board.get(point).is_none()));
        Self { shared, points }
    }

    /// How many of the points are not outer. An outer point touches no shared stone of the enclosed
    /// side, and sees an open side past all shared stones.
    pub(super) fn inner(&self, edges: Edges) -> usize {
        let enclosed = self.enclosed_side(edges);
        let touches =
            |point| SIDES.iter().any(|it| self.shared.contains(&(plus(point, it.1), enclosed)));
        self.points.iter().filter(|&&point| touches(point) || self.views(point, edges) == 0).count()
    }

    /// The side whose stones see less of the open board.
    fn enclosed_side(&self, edges: Edges) -> Colour {
        let mut black_lead = 0;
        for &(point, colour) in &self.shared {
            let views = self.views(point, edges) as i32;
            black_lead += if colour == Colour::Black { views } else { -views };
        }
        if black_lead > 0 { Colour::White } else { Colour::Black }
    }

    /// How many open sides a point sees along its row and column.
    fn views(&self, point: Point, edges: Edges) -> usize {
        let is_in_the_way = |stone: Point, step: Point| {
            let away = minus(stone, point);
            Point::new(away.row.signum(), away.column.signum()) == step
        };
        let is_clear = |step| !self.shared.iter().any(|&(stone, _)| is_in_the_way(stone, step));
        SIDES.iter().filter(|&&(side, step)| !edges.contains(side) && is_clear(step)).count()
    }

    /// Whether the shared stones are close to an edge in one problem and not in the other.
    pub(super) fn is_moved(&self, first: &Problem, second: &Problem, alignment: Alignment) -> bool {
        let (own, turned) = (first.board.edges(), alignment.symmetry.edges(second.board.edges()));
        SIDES.iter().any(|&(side, step)| {
            let gap = |point| match own.contains(side) {
                true => first.gap(point, step),
                false => {
                    second.gap(alignment.point_back(point), alignment.symmetry.point_back(step))
                }
            };
            own.contains(side) != turned.contains(side)
                && self.shared.iter().any(|&(point, _)| gap(point) < FIGHTING_LINE)
        })
    }
}
