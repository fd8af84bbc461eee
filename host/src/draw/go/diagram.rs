//! A Go position, and what is drawn over it.

use std::collections::HashMap;

use super::board::{Axis, Board, PITCH};
use super::marks;
use super::naming::Naming;
use crate::draw::canvas::{Canvas, INK, PAPER, RED, outlined};
use crate::draw::style::{Mark, Style};
use crate::go::{Colour, Edges, Point, Position};

const WOOD: &str = "#f2dcab";
const STONE_RADIUS: f32 = 13.2;
const CAPTION_SIZE: i32 = 14;
const CAPTION_LINE: i32 = 20;
/// The columns that one letter each can name.
const LETTERED_COLUMNS: usize = 25;

#[derive(Clone, Debug)]
pub(in crate::draw) struct Diagram {
    pub(super) position: Position,
    pub(super) naming: Naming,
    pub(super) marks: HashMap<Point, Mark>,
    pub(super) arrows: Vec<(Point, Point)>,
    /// Points that are kept in view, though nothing is on them.
    pub(super) in_view: Vec<Point>,
    /// The first and last points that are shown, if that does not follow from what is on the board.
    window: Option<[Point; 2]>,
    /// Numbered moves that have no stone of their own, such as `7 at 3`.
    pub(super) footnotes: Vec<String>,
    /// Whether a footnote names a point, which only coordinates can find.
    pub(super) names_a_point: bool,
}

impl Diagram {
    pub(in crate::draw) fn new(position: Position) -> Self {
        let (marks, arrows, in_view, footnotes, names_a_point) = Default::default();
        let naming = Naming::of(&position);
        Self { naming, position, marks, arrows, in_view, window: None, footnotes, names_a_point }
    }

    /// Just the points from one corner to another, of a position on a whole board.
    pub(in crate::draw) fn of_part(position: Position, corners: [Point; 2]) -> Self {
        let naming = Naming::of_board(&position.grid);
        Self { naming, window: Some(corners), ..Self::new(position) }
    }

    /// A point that is off the board is left out.
    pub(in crate::draw) fn mark_point(&mut self, point: Point, mark: Mark) {
        if self.naming.name(point).is_some() {
            self.marks.insert(point, mark);
        }
    }

    pub(in crate::draw) fn point(&self, name: &str) -> Option<Point> {
        self.naming.point(name)
    }

    /// Marks `D16`, labels `D16=A` or draws the arrow `D16-F17`, and says if the text is one of those.
    pub(in crate::draw) fn mark(&mut self, text: &str) -> bool {
        let (name, mark) = match text.split_once('=') {
            Some((name, label)) => (name, Mark::Label(label.into())),
            None => (text, Mark::Triangle),
        };
        if let Some(point) = self.point(name) {
            self.mark_point(point, mark);
            return true;
        }
        let arrow =
            text.split_once('-').and_then(|(from, to)| self.point(from).zip(self.point(to)));
        self.arrows.extend(arrow);
        arrow.is_some()
    }

    /// With `link`, each empty point leads to the URL that it gives for the point's name.
    pub(in crate::draw) fn svg(
        &self,
        style: &Style,
        link: Option<&dyn Fn(&str) -> String>,
    ) -> String {
        let grid = &self.position.grid;
        let wood = if style.monochrome { PAPER } else { WOOD };
        let is_whole = grid.edges() == Edges::ALL && grid.columns() <= LETTERED_COLUMNS;
        let has_coordinates = style.coordinates.unwrap_or(is_whole || self.names_a_point);
        let (rows, columns) = self.axes();
        let mut caption = if style.caption { caption(&self.position) } else { Vec::new() };
        let footnotes_in_line = (columns.span() / 90).max(2) as usize;
        caption.extend(self.footnotes.chunks(footnotes_in_line).map(|line| line.join(", ")));

        let margin = if has_coordinates { 40 } else { 24 };
        let longest_line = caption.iter().map(String::len).max().unwrap_or(0) as i32;
        let width = (columns.span() + 2 * margin).max((longest_line + 2) * CAPTION_SIZE * 4 / 7);
        let board_height = rows.span() + 2 * margin;
        let height =
            board_height + caption.len() as i32 * CAPTION_LINE + 6 * i32::from(longest_line > 0);
        let board =
            Board { rows: rows.starting_at(margin), columns: columns.centred_on(width / 2) };

        let role = if link.is_some() { "group" } else { "img" };
        let mut canvas = Canvas::with_role(role, (width, height), wood, "Go position");
        board.draw_lines(&mut canvas);
        for point in board.star_points(grid) {
            canvas.circle(board.place(point), 2.8, format_args!(r#"fill="{INK}""#));
        }
        if has_coordinates {
            board.draw_coordinates(self.naming, &mut canvas);
        }
        self.draw_stones_and_marks(&board, wood, &mut canvas);
        for &(from, to) in &self.arrows {
            let colour = if style.monochrome { INK } else { RED };
            canvas.arrow(board.place(from), board.place(to), 4.0, colour);
        }
        for (line, text) in (0..).zip(&caption) {
            canvas.text((width / 2, board_height + 8 + line * CAPTION_LINE), CAPTION_SIZE, text);
        }
        if let Some(link) = link {
            for point in board.points().filter(|&point| grid.get(point).is_none()) {
                if let Some(name) = self.naming.name(point) {
                    canvas.link(board.place(point), PITCH, &link(&name), &name);
                }
            }
        }
        canvas.finish()
    }

    fn ko(&self) -> Option<Point> {
        self.position.turn?.ko.filter(|&ko| self.position.grid.contains(ko))
    }

    /// Every point that must be seen.
    pub(super) fn points_of_note(&self) -> Vec<Point> {
        let mut points = self.in_view.clone();
        points.extend(self.position.grid.stones().map(|(point, _)| point));
        points.extend(self.ko());
        points.extend(self.marks.keys());
        points.extend(self.arrows.iter().flat_map(|&(from, to)| [from, to]));
        points
    }

    fn axes(&self) -> (Axis, Axis) {
        let grid = &self.position.grid;
        let points = match self.window {
            // An axis adds a line on each open side.
            Some([first, last]) => vec![
                Point::new(first.row + 1, first.column + 1),
                Point::new(last.row - 1, last.column - 1),
            ],
            None => self.points_of_note(),
        };
        let closed = |sides: [Edges; 2]| sides.map(|side| grid.edges().contains(side));
        let (rows, columns) = (points.iter().map(|at| at.row), points.iter().map(|at| at.column));
        (
            Axis::new(grid.rows(), closed([Edges::TOP, Edges::BOTTOM]), rows),
            Axis::new(grid.columns(), closed([Edges::LEFT, Edges::RIGHT]), columns),
        )
    }

    fn draw_stones_and_marks(&self, board: &Board, wood: &str, canvas: &mut Canvas) {
        let grid = &self.position.grid;
        for (colour, fill) in [(Colour::Black, INK), (Colour::White, "#fff")] {
            for (point, _) in grid.stones().filter(|&(_, of)| of == colour) {
                canvas.circle(board.place(point), STONE_RADIUS, outlined(fill, 1.2));
            }
        }
        if let Some((x, y)) = self.ko().map(|ko| board.place(ko)) {
            canvas.rect((x - 7, y - 7), (14, 14), outlined(wood, 1.8));
        }
        for point in board.points() {
            if let Some(mark) = self.marks.get(&point) {
                marks::draw(mark, board.place(point), grid.get(point), wood, canvas);
            }
        }
    }
}

/// Who is to play and to what end, any ko, and the rules, as far as the position says.
pub(crate) fn caption(position: &Position) -> Vec<String> {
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
