//! Go diagrams, cropped as a book of problems crops them.

use std::ops::RangeInclusive;

use super::canvas::{Canvas, INK, Place, outlined, pen};
use crate::go::{Colour, Edges, Grid, Point, Position};

const WOOD: &str = "#f2dcab";
const PITCH: i32 = 28;
const STONE_RADIUS: f32 = 13.2;
/// How far a line runs on past the last point of an open side.
const STUB: i32 = PITCH / 2;
const CAPTION_SIZE: i32 = 14;
const CAPTION_LINE: i32 = 20;
/// Go boards have no column I.
const COLUMN_LETTERS: &str = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

pub(super) fn position(position: &Position) -> String {
    let grid = &position.grid;
    let ko = position.turn.and_then(|turn| turn.ko).filter(|&ko| grid.contains(ko));
    let caption = caption(position);
    let has_coordinates = grid.edges() == Edges::ALL && grid.columns() <= COLUMN_LETTERS.len();

    let marked: Vec<Point> = grid.stones().map(|(point, _)| point).chain(ko).collect();
    let closed = |sides: [Edges; 2]| sides.map(|side| grid.edges().contains(side));
    let (rows, columns) = (marked.iter().map(|at| at.row), marked.iter().map(|at| at.column));
    let rows = Axis::new(grid.rows(), closed([Edges::TOP, Edges::BOTTOM]), rows);
    let columns = Axis::new(grid.columns(), closed([Edges::LEFT, Edges::RIGHT]), columns);

    let margin = if has_coordinates { 40 } else { 24 };
    let longest_line = caption.iter().map(String::len).max().unwrap_or(0) as i32;
    let width = (columns.span() + 2 * margin).max((longest_line + 2) * CAPTION_SIZE * 4 / 7);
    let board_height = rows.span() + 2 * margin;
    let height =
        board_height + caption.len() as i32 * CAPTION_LINE + 6 * i32::from(longest_line > 0);
    let board = Board { rows: rows.starting_at(margin), columns: columns.centred_on(width / 2) };

    let mut canvas = Canvas::new((width, height), WOOD, "Go position");
    board.draw_lines(&mut canvas);
    board.draw_star_points(grid, &mut canvas);
    if has_coordinates {
        board.draw_coordinates(&mut canvas);
    }
    for (colour, fill) in [(Colour::Black, INK), (Colour::White, "#fff")] {
        for (point, _) in grid.stones().filter(|&(_, of)| of == colour) {
            canvas.circle(board.place(point), STONE_RADIUS, outlined(fill, 1.2));
        }
    }
    if let Some((x, y)) = ko.map(|ko| board.place(ko)) {
        canvas.rect((x - 7, y - 7), (14, 14), outlined(WOOD, 1.8));
    }
    for (line, text) in (0..).zip(&caption) {
        canvas.text((width / 2, board_height + 8 + line * CAPTION_LINE), CAPTION_SIZE, text);
    }
    canvas.finish()
}

fn caption(position: &Position) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(turn) = position.turn {
        let player = if turn.colour == Colour::Black { "Black" } else { "White" };
        let goal = turn.goal.map(|goal| format!(": {}", goal.as_str())).unwrap_or_default();
        lines.push(format!("{player} to play{goal}"));
        lines.extend(turn.ko.map(|_| "A ko forbids the square".to_owned()));
    }
    lines.extend(position.rules.map(|rules| format!("Rules: {}", rules.as_str())));
    lines
}

/// The rows or the columns that are shown.
struct Axis {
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
    fn new(size: usize, closed: [bool; 2], marked: impl Iterator<Item = i32> + Clone) -> Self {
        let first = marked.clone().min().filter(|_| !closed[0]).map_or(0, |line| line - 1);
        let last = marked.max().filter(|_| !closed[1]).map_or(size as i32 - 1, |line| line + 1);
        Self { first, last, closed, start: 0 }
    }

    fn starting_at(self, start: i32) -> Self {
        Self { start, ..self }
    }

    fn centred_on(self, centre: i32) -> Self {
        let start = centre - self.span() / 2;
        self.starting_at(start)
    }

    fn lines(&self) -> RangeInclusive<i32> {
        self.first..=self.last
    }

    fn span(&self) -> i32 {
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

struct Board {
    rows: Axis,
    columns: Axis,
}

impl Board {
    fn place(&self, point: Point) -> Place {
        (self.columns.pixel(point.column), self.rows.pixel(point.row))
    }

    fn draw_lines(&self, canvas: &mut Canvas) {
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

    /// A stripped grid does not say how large its board was, and so has no star points.
    fn draw_star_points(&self, grid: &Grid, canvas: &mut Canvas) {
        let is_whole = grid.edges() == Edges::ALL && grid.rows().min(grid.columns()) >= 9;
        if !is_whole && (grid.rows(), grid.columns()) != (19, 19) {
            return;
        }
        for point in grid.points().filter(|&point| grid.is_star_point(point)) {
            if self.rows.lines().contains(&point.row)
                && self.columns.lines().contains(&point.column)
            {
                canvas.circle(self.place(point), 2.8, format_args!(r#"fill="{INK}""#));
            }
        }
    }

    fn draw_coordinates(&self, canvas: &mut Canvas) {
        let Self { rows, columns } = self;
        for (column, letter) in columns.lines().zip(COLUMN_LETTERS.chars()) {
            canvas.text((columns.pixel(column), rows.pixel(rows.last) + 25), 11, letter);
        }
        for row in rows.lines() {
            canvas.text((columns.start - 26, rows.pixel(row)), 11, rows.last - row + 1);
        }
    }
}
