//! The lines of a Go board, cropped as a book of problems crops them.

use std::ops::RangeInclusive;

use super::naming::Naming;
use crate::draw::canvas::{Canvas, INK, Place, pen};
use crate::go::{Edges, Grid, Point};

pub(super) const PITCH: i32 = 28;
/// How far a line runs on past the last point of an open side.
const STUB: i32 = PITCH / 2;

/// The rows or the columns that are shown.
pub(super) struct Axis {
    first: i32,
    last: i32,
    /// Whether the first and the last line are edges of the board.
    closed: [bool; 2],
    /// The pixel of the first line.
    start: i32,
}

impl Axis {
    /// An open side shows one empty line beyond the marked ones, so a problem looks the same
    /// whether its grid is stripped or not.
    pub(super) fn new(
        size: usize,
        closed: [bool; 2],
        marked: impl Iterator<Item = i32> + Clone,
    ) -> Self {
        let first = marked.clone().min().filter(|_| !closed[0]).map_or(0, |line| line - 1);
        let last = marked.max().filter(|_| !closed[1]).map_or(size as i32 - 1, |line| line + 1);
        Self { first, last, closed, start: 0 }
    }

    pub(super) fn starting_at(self, start: i32) -> Self {
        Self { start, ..self }
    }

    pub(super) fn centred_on(self, centre: i32) -> Self {
        let start = centre - self.span() / 2;
        self.starting_at(start)
    }

    fn lines(&self) -> RangeInclusive<i32> {
        self.first..=self.last
    }

    pub(super) fn span(&self) -> i32 {
        (self.last - self.first) * PITCH
    }

    fn pixel(&self, line: i32) -> i32 {
        self.start + (line - self.first) * PITCH
    }

    /// Where the lines that run along this axis begin and end.
    fn ends(&self) -> (i32, i32) {
        let [before, after] = self.closed.map(|closed| if closed { 0 } else { STUB });
        (self.pixel(self.first) - before, self.pixel(self.last) + after)
    }

    fn is_edge(&self, line: i32) -> bool {
        (self.closed[0] && line == self.first) || (self.closed[1] && line == self.last)
    }
}

/// The part of a board that is shown, and where on the canvas.
pub(super) struct Board {
    pub(super) rows: Axis,
    pub(super) columns: Axis,
}

impl Board {
    pub(super) fn place(&self, point: Point) -> Place {
        (self.columns.pixel(point.column), self.rows.pixel(point.row))
    }

    pub(super) fn draw_lines(&self, canvas: &mut Canvas) {
        let Self { rows, columns } = self;
        let ((top, bottom), (left, right)) = (rows.ends(), columns.ends());
        for (edges, width) in [(false, 0.9), (true, 2.8)] {
            let across = rows.lines().filter(|&row| rows.is_edge(row) == edges);
            let across = across.map(|row| format!("M{left} {}H{right}", rows.pixel(row)));
            let down = columns.lines().filter(|&column| columns.is_edge(column) == edges);
            let down = down.map(|column| format!("M{} {top}V{bottom}", columns.pixel(column)));
            let style = pen(INK, width) + r#" stroke-linecap="square""#;
            canvas.path(&across.chain(down).collect::<String>(), style);
        }
    }

    pub(super) fn points(&self) -> impl Iterator<Item = Point> {
        self.rows.lines().flat_map(|row| self.columns.lines().map(move |it| Point::new(row, it)))
    }

    /// A stripped grid does not say how large its board was, and so has no star points.
    pub(super) fn star_points(&self, grid: &Grid) -> impl Iterator<Item = Point> {
        let is_whole = grid.edges() == Edges::ALL && grid.rows().min(grid.columns()) >= 9;
        let has_stars = is_whole || (grid.rows(), grid.columns()) == (19, 19);
        self.points().filter(move |&it| has_stars && grid.contains(it) && grid.is_star_point(it))
    }

    pub(super) fn draw_coordinates(&self, naming: Naming, canvas: &mut Canvas) {
        let Self { rows, columns } = self;
        for column in columns.lines() {
            if let Some(name) = naming.column(column) {
                canvas.text((columns.pixel(column), rows.pixel(rows.last) + 25), 11, name);
            }
        }
        for row in rows.lines() {
            if let Some(number) = naming.row(row) {
                canvas.text((columns.start - 26, rows.pixel(row)), 11, number);
            }
        }
    }
}
