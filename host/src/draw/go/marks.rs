//! Marks and labels on the points of a Go board.

use crate::draw::canvas::{Canvas, INK, Place, pen};
use crate::draw::style::Mark;
use crate::go::{Colour, Point};
use crate::model::go_board::parse_point;
use crate::tree::Node;

/// Longer labels are cut, since they would cover other points.
const LABEL_CHARS: usize = 4;

/// The marks and labels that SGF puts on a node.
pub(super) fn of_node(node: Node<'_>) -> Vec<(Point, Mark)> {
    let mut marks = Vec::new();
    for (name, values) in node.properties() {
        for value in values {
            let (head, tail) = value.split_once(':').unwrap_or((value, value));
            let Some(first) = point(head) else { continue };
            let mark = match name.as_str() {
                "CR" => Mark::Circle,
                "SQ" | "SL" => Mark::Square,
                "TR" => Mark::Triangle,
                "MA" | "M" => Mark::Cross,
                "LB" => {
                    marks.push((first, Mark::Label(tail.into())));
                    continue;
                }
                _ => continue,
            };
            // Two points are the corners of a rectangle.
            let last = point(tail).unwrap_or(first);
            for row in first.row..=last.row {
                let columns = first.column..=last.column;
                marks.extend(columns.map(|column| (Point::new(row, column), mark.clone())));
            }
            // A file may mark the same points any number of times.
            if marks.len() > 2 * crate::go::MAX_SIZE.pow(2) {
                return marks;
            }
        }
    }
    marks
}

/// The arrows that SGF puts on a node.
pub(super) fn arrows_of_node(node: Node<'_>) -> impl Iterator<Item = (Point, Point)> {
    let values = node.properties().iter().filter(|(name, _)| name == "AR").flat_map(|it| &it.1);
    values
        .filter_map(|value| value.split_once(':').and_then(|(from, to)| point(from).zip(point(to))))
}

fn point(letters: &str) -> Option<Point> {
    parse_point(letters.trim().as_bytes())
}

pub(super) fn draw(
    mark: &Mark,
    (x, y): Place,
    stone: Option<Colour>,
    wood: &str,
    canvas: &mut Canvas,
) {
    let ink = if stone == Some(Colour::Black) { "#fff" } else { INK };
    if stone.is_none() {
        // The lines would run through the mark.
        canvas.circle((x, y), 10.0, format_args!(r#"fill="{wood}""#));
    }
    let pen = pen(ink, 1.8);
    match mark {
        Mark::Circle => canvas.circle((x, y), 6.5, pen),
        Mark::Square => canvas.rect((x - 6, y - 6), (12, 12), pen),
        Mark::Triangle => canvas.path(&format!("M{x} {}l7 12h-14z", y - 8), pen),
        Mark::Cross => canvas.path(&format!("M{} {}l12 12m0-12l-12 12", x - 6, y - 6), pen),
        Mark::Label(text) => {
            let text: String = text.chars().take(LABEL_CHARS).collect();
            let size = [16, 16, 15, 12, 9][text.chars().count()];
            canvas.group(format_args!(r#"fill="{ink}""#), |canvas| canvas.text((x, y), size, text));
        }
    }
}
