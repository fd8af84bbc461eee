//! Writing a position as SGF.

use super::rules::rules_name;
use super::tree_writer::{letter, size};
use crate::go::{Colour, Edges, Grid, Point, Position, Turn};
use crate::model::go_board::{on_board, point_letters};

/// Writes a position on a board where it gets the same name again.
///
/// The side to move and the rules are kept. So is a ko point, by playing the capture that made it,
/// if there can have been one. SGF has no place for a goal but the comment.
///
/// ```
/// let position = posname::go::Position::parse("441---C-R.b")?;
/// assert_eq!(posname::sgf::write(&position), "(;GM[1]FF[4]SZ[19]PL[B]\nAB[cc]\nAW[dd])\n");
/// # Ok::<(), posname::CoreError>(())
/// ```
pub fn write(position: &Position) -> String {
    let (position, edges) = (on_board(position), position.grid.edges());
    let board = position.grid;
    let capture = position.turn.and_then(|turn| before_capture(&board, turn.colour, turn.ko?));

    let mut sgf = format!("(;GM[1]FF[4]{}", size(board.rows(), board.columns()));
    if edges != if capture.is_some() { Edges::ALL } else { board.near_edges() } {
        sgf += &format!("XE[{edges}]");
    }
    if let Some(rules) = position.rules {
        sgf += &format!("RU[{}]", rules_name(rules));
    }
    if let Some(Turn { colour, goal: Some(goal), .. }) = position.turn {
        sgf += &format!("C[{colour:?} to play: {goal}]");
    }
    match (position.turn.map(|turn| turn.colour), capture) {
        // The pass makes the tree a game, which is named by its last position.
        (Some(colour), Some((before, point))) => {
            let (passer, taker) = (letter(colour), letter(!colour));
            sgf += &format!("\n;{passer}[];{}\n;{taker}{}", stones(&before), coordinates(point));
        }
        (Some(colour), None) => sgf += &format!("PL[{}]{}", letter(colour), stones(&board)),
        (None, _) => sgf += &stones(&board),
    }
    sgf + ")\n"
}

/// The board one move earlier, and the move, if a capture leaves this board with this ko.
fn before_capture(board: &Grid, to_move: Colour, ko: Point) -> Option<(Grid, Point)> {
    let is_next_to_ko =
        |point: &Point| point.row.abs_diff(ko.row) + point.column.abs_diff(ko.column) == 1;
    board.points().filter(is_next_to_ko).find_map(|taker| {
        let mut before = board.clone();
        before.set(ko, Some(to_move)).and(before.set(taker, None)).ok()?;
        let mut after = before.clone();
        let played = after.play(taker, !to_move).ok()?;
        (played.ko == Some(ko) && after == *board).then_some((before, taker))
    })
}

fn stones(board: &Grid) -> String {
    let mut properties = String::new();
    for colour in [Colour::Black, Colour::White] {
        let points =
            board.stones().filter(|stone| stone.1 == colour).map(|stone| coordinates(stone.0));
        let points: String = points.collect();
        if !points.is_empty() {
            properties += &format!("\nA{}{points}", letter(colour));
        }
    }
    properties
}

fn coordinates(point: Point) -> String {
    format!("[{}]", point_letters(point))
}
