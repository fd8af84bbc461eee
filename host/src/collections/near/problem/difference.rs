//! Where two problems differ, which matters more than by how many points.

use super::align::Alignment;
use super::align::SIDES;
use super::stones::{Problem, Stone};
use crate::go::{Colour, Edges, Point};

/// An edge matters to a group that has a stone on this line or nearer.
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
            let other = second.board.get(alignment.0.to_input(point));
            if other == Some(alignment.0.colour(colour)) {
                shared.push((point, colour));
            } else {
                points.push(point);
            }
        }
        let others = second.board.stones().map(|(point, _)| alignment.0.to_code(point));
        points.extend(others.filter(|&point| first.board.get(point).is_none()));
        Self { shared, points }
    }
}

/// The shared stones, seen as one side that is enclosed against the edges by the other.
pub(super) struct Fight<'a> {
    shared: &'a [Stone],
    edges: Edges,
    enclosed: Colour,
}

impl<'a> Fight<'a> {
    /// The enclosed side is the one whose stones see less of the open board.
    pub(super) fn new(shared: &'a [Stone], edges: Edges) -> Self {
        let mut black_lead = 0;
        for &(point, colour) in shared {
            let views = views(point, shared, edges) as i32;
            black_lead += if colour == Colour::Black { views } else { -views };
        }
        Self { shared, edges, enclosed: if black_lead > 0 { Colour::White } else { Colour::Black } }
    }

    /// An outer point touches no stone of the enclosed side, and sees an open side past all stones.
    pub(super) fn is_outer(&self, point: Point) -> bool {
        let touches = |&(_, step): &_| self.shared.contains(&(point + step, self.enclosed));
        !SIDES.iter().any(touches) && views(point, self.shared, self.edges) > 0
    }

    /// Whether the enclosed side is close to an edge in one problem, and that edge lies elsewhere in
    /// the other. It is not enough that the wall around it is.
    pub(super) fn is_moved(&self, first: &Problem, second: &Problem, alignment: Alignment) -> bool {
        let is_close = |step: Point| {
            let turned_step = alignment.step_back(step);
            let mut enclosed = self.shared.iter().filter(|stone| stone.1 == self.enclosed);
            enclosed.any(|&(point, _)| {
                let other_gap = second.gap(alignment.0.to_input(point), turned_step);
                first.gap(point, step).min(other_gap) < FIGHTING_LINE
            })
        };
        SIDES.iter().any(|&(_, step)| !alignment.keeps_side(first, second, step) && is_close(step))
    }
}

/// How many open sides a point sees along its row and column.
fn views(point: Point, stones: &[Stone], edges: Edges) -> usize {
    let direction = |&(stone, _): &Stone| {
        let away = stone - point;
        Point::new(away.row.signum(), away.column.signum())
    };
    let is_clear = |step| stones.iter().all(|stone| direction(stone) != step);
    SIDES.iter().filter(|&&(side, step)| !edges.contains(side) && is_clear(step)).count()
}
