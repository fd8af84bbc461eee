//! Where two problems differ.

use super::align::Alignment;
use super::stones::Problem;
use crate::go::Point;

pub(super) struct Difference {
    /// How many stones are the same in both.
    pub(super) shared: usize,
    /// The points that differ, lying as the first problem does.
    pub(super) points: Vec<Point>,
}

impl Difference {
    pub(super) fn new(first: &Problem, second: &Problem, alignment: Alignment) -> Self {
        let (mut shared, mut points) = (0, Vec::new());
        for (point, colour) in first.board.stones() {
            let other = second.board.get(alignment.0.to_input(point));
            if other == Some(alignment.0.colour(colour)) {
                shared += 1;
            } else {
                points.push(point);
            }
        }
        let others = second.board.stones().map(|(point, _)| alignment.0.to_code(point));
        points.extend(others.filter(|&point| first.board.get(point).is_none()));
        Self { shared, points }
    }
}
