//! Drawing two problems side by side, with the points that differ marked.

use std::sync::Arc;

use super::align::Alignment;
use super::difference::Difference;
use super::stones::Problem;
use crate::Value;
use crate::go::Position;
use crate::go::{Colour, Edges, Grid, Point};
use crate::svg::{Mark, Picture, Style};

/// The width of one problem's picture, and the pixels between the two.
const SIZE: u32 = 360;
const GAP: u32 = 20;

#[derive(Clone, Debug)]
pub(crate) struct Overlay {
    pub(crate) first: Arc<Problem>,
    pub(crate) second: Arc<Problem>,
    pub(crate) alignment: Alignment,
}

struct Marked {
    board: Grid,
    marks: Vec<Point>,
}

impl Overlay {
    pub(crate) fn diagram(&self) -> String {
        let [left, right] = self.boards().map(|marked| marked.rows());
        let width = left.iter().map(String::len).max().unwrap_or(0);
        let mut text = String::new();
        for at in 0..left.len().max(right.len()) {
            let [left, right] = [&left, &right].map(|rows| rows.get(at).map_or("", String::as_str));
            text.extend([format!("{left:width$}    {right}").trim_end(), "\n"]);
        }
        text
    }

    pub(crate) fn svg(&self) -> String {
        let [left, right] = self.boards().map(Marked::svg);
        let (offset, width) = (SIZE + GAP, 2 * SIZE + GAP);
        let height = height_of(&left).max(height_of(&right)).unwrap_or(SIZE);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\">\n{left}<g transform=\"translate({offset})\">\n{right}</g>\n</svg>\n"
        )
    }

    /// The second stays where it is on its own board, and that is turned.
    fn boards(&self) -> [Marked; 2] {
        let (map, board) = (self.alignment.0.within(&self.second.board), &self.second.board);
        let (rows, columns) = map.turn_size(board.rows(), board.columns());
        let turned = Position::from(board.clone()).mapped(map, rows, columns);
        let turned = turned.expect("the grid turns with its stones").grid;
        let marks = Difference::new(&self.first, &self.second, self.alignment).points;
        let turned_marks =
            marks.iter().map(|&it| map.to_code(self.alignment.0.to_input(it))).collect();
        [
            Marked { board: self.first.board.clone(), marks },
            Marked { board: turned, marks: turned_marks },
        ]
    }
}

/// A picture's height follows from its crop, and only its first element says it.
fn height_of(svg: &str) -> Option<u32> {
    svg.split_once("height=\"")?.1.split(['"', '.']).next()?.parse().ok()
}

impl Marked {
    fn svg(self) -> String {
        let mut picture = Picture::new(&Value::Go(Box::new(self.board.into())));
        for point in self.marks {
            picture.mark_point(point, Mark::Square);
        }
        picture.svg(&Style { size: Some(SIZE), ..Style::default() })
    }

    /// The stones and marks with a line to spare, or as far as an edge.
    fn rows(&self) -> Vec<String> {
        let (board, edges) = (&self.board, self.board.edges());
        let points: Vec<_> = board.stones().map(|it| it.0).chain(self.marks.clone()).collect();
        let span = |line: fn(&Point) -> i32, size: usize, start, end| {
            let (lines, last) = (points.iter().map(line), size as i32 - 1);
            let low = lines.clone().min().filter(|_| !edges.contains(start));
            let high = lines.max().filter(|_| !edges.contains(end));
            low.map_or(0, |low| (low - 1).max(0))..=high.map_or(last, |high| (high + 1).min(last))
        };
        let columns = span(|point| point.column, board.columns(), Edges::LEFT, Edges::RIGHT);
        let wall = |side| if edges.contains(side) { "|" } else { " " };
        let border = |side| {
            let line = if edges.contains(side) { "---" } else { "   " };
            format!(" {}", line.repeat(columns.clone().count()))
        };

        let mut rows = vec![border(Edges::TOP)];
        for row in span(|point| point.row, board.rows(), Edges::TOP, Edges::BOTTOM) {
            let cells: String = columns.clone().map(|it| self.cell(Point::new(row, it))).collect();
            rows.push([wall(Edges::LEFT), &cells, wall(Edges::RIGHT)].concat());
        }
        rows.push(border(Edges::BOTTOM));
        rows.retain(|row| !row.trim().is_empty());
        rows
    }

    fn cell(&self, point: Point) -> String {
        let symbol = match self.board.get(point) {
            Some(Colour::Black) => 'X',
            Some(Colour::White) => 'O',
            None => '.',
        };
        if self.marks.contains(&point) { format!("({symbol})") } else { format!(" {symbol} ") }
    }
}
