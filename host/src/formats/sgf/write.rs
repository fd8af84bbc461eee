//! Writing a position as SGF.

use super::rules::rules_name;
use crate::GoGame;
use crate::go::{Colour, Edges, Grid, MAX_SIZE, Point, Position, Turn};
use crate::model::Action;

const USUAL_SIZE: usize = 19;
/// A side this far from the stones is not taken for an edge.
const MARGIN: usize = 4;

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
    let position = &position.stripped(0);
    let edges = position.grid.edges();
    let (board, place) = on_board(position);
    let capture =
        position.turn.and_then(|turn| before_capture(&board, turn.colour, place(turn.ko?)));

    let mut sgf = opening(&board);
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

/// Writes a game's moves, with any stones that were set up before or among them.
///
/// ```
/// let item = posname::parse("(;SZ[9];B[cc]C[Good.];W[])", &Default::default())?;
/// let game = item.go_game().unwrap();
/// assert_eq!(posname::sgf::write_game(game), "(;GM[1]FF[4]SZ[9];B[cc];W[])\n");
/// # Ok::<(), posname::Error>(())
/// ```
pub fn write_game(game: &GoGame) -> String {
    let board = &game.start().grid;
    let mut sgf = opening(board);
    if board.edges() != Edges::ALL {
        sgf += &format!("XE[{}]", board.edges());
    }
    sgf += &stones(board);
    for &action in game.actions() {
        sgf += &match action {
            Action::Move(colour, Some(point)) => {
                format!(";{}{}", letter(colour), coordinates(point))
            }
            Action::Move(colour, None) => format!(";{}[]", letter(colour)),
            Action::Setup(point, stone) => {
                format!(";A{}{}", stone.map_or('E', letter), coordinates(point))
            }
        };
    }
    sgf + ")\n"
}

fn opening(board: &Grid) -> String {
    match (board.columns(), board.rows()) {
        (columns, rows) if columns == rows => format!("(;GM[1]FF[4]SZ[{rows}]"),
        (columns, rows) => format!("(;GM[1]FF[4]SZ[{columns}:{rows}]"),
    }
}

/// The stones on a whole board, and where each point of the grid lies on it.
fn on_board(position: &Position) -> (Grid, impl Fn(Point) -> Point) {
    let grid = &position.grid;
    let axes =
        [(grid.rows(), Edges::TOP, Edges::BOTTOM), (grid.columns(), Edges::LEFT, Edges::RIGHT)];
    let is_empty = grid.stones().next().is_none();
    let is_edge = |side| is_empty || grid.edges().contains(side);
    let open_sides = |start, end| usize::from(!is_edge(start)) + usize::from(!is_edge(end));
    let fixed =
        axes.iter().find(|&&(_, start, end)| open_sides(start, end) == 0).map(|axis| axis.0);
    let needed =
        |&(len, start, end): &(usize, _, _)| (len + MARGIN * open_sides(start, end)).min(MAX_SIZE);
    let square = fixed.unwrap_or_else(|| axes.iter().map(needed).fold(USUAL_SIZE, usize::max));

    let [(rows, top), (columns, left)] = axes.map(|(len, start, end)| {
        let size = if open_sides(start, end) == 0 { len } else { square.max(len) };
        let offset = match (is_edge(start), is_edge(end)) {
            (true, _) => 0,
            (false, true) => size - len,
            (false, false) => (size - len) / 2,
        };
        (size, offset as i32)
    });
    let place = move |point: Point| Point::new(point.row + top, point.column + left);
    let mut board = Grid::new(rows, columns, Edges::ALL).expect("no size exceeds the largest");
    for (point, colour) in grid.stones() {
        board.set(place(point), Some(colour)).expect("the board is at least as large as the grid");
    }
    (board, place)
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
    let line = |index: i32| char::from(b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJ"[index as usize]);
    format!("[{}{}]", line(point.column), line(point.row))
}

fn letter(colour: Colour) -> char {
    if colour == Colour::Black { 'B' } else { 'W' }
}
