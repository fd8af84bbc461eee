//! The moves of a Go game as plain SGF, from which its positions can be indexed again.

use crate::go::{Colour, Point};
use crate::go_record::Action;
use crate::{Item, Value};

/// The main line as far as the item was read, or `None` if it is no Go game with moves.
pub(super) fn of(item: &Item) -> Option<String> {
    let (record, max_ply) = item.go_game().filter(|(record, _)| !record.actions.is_empty())?;
    let Value::Go(end) = item.value() else { return None };
    let grid = &record.start.grid;
    let mut sgf = format!("(;SZ[{}:{}]XE[{}]", grid.columns(), grid.rows(), end.grid.edges());
    for (point, colour) in grid.stones() {
        push(&mut sgf, ["A", letter(Some(colour))], Some(point));
    }
    let mut plies = 0;
    for &action in &record.actions {
        match action {
            Action::Move(..) if Some(plies) == max_ply => break,
            Action::Move(colour, point) => {
                push(&mut sgf, [";", letter(Some(colour))], point);
                plies += 1;
            }
            Action::Setup(point, stone) => push(&mut sgf, [";A", letter(stone)], Some(point)),
        }
    }
    Some(sgf + ")")
}

fn letter(stone: Option<Colour>) -> &'static str {
    match stone {
        Some(Colour::Black) => "B",
        Some(Colour::White) => "W",
        None => "E",
    }
}

fn push(sgf: &mut String, property: [&str; 2], point: Option<Point>) {
    let coordinates = point.iter().flat_map(|point| [point.column, point.row]);
    sgf.extend(property);
    sgf.push('[');
    sgf.extend(coordinates.filter_map(|line| ('a'..='z').chain('A'..='Z').nth(line as usize)));
    sgf.push(']');
}
