//! Boards in colour, for a terminal.

use std::env;
use std::io::{self, IsTerminal};

use posname::Value;
use posname::chess::{self, Move, Role, Square};
use posname::go::{self, Edges};

const RESET: &str = "\x1b[0m";

// Indices into the terminal's 256 colours.
const BLACK: u8 = 16;
const WHITE: u8 = 231;
const WOOD: u8 = 179;
const INK: u8 = 94;
const LIGHT_SQUARE: u8 = 180;
const DARK_SQUARE: u8 = 137;
const LAST_MOVE: u8 = 143;

pub(crate) fn wants_colour() -> bool {
    io::stdout().is_terminal()
        && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && env::var_os("TERM").is_none_or(|terminal| terminal != "dumb")
        // A Windows console shows the escapes as text until it is asked to obey them.
        && anstyle_query::windows::enable_ansi_colors().unwrap_or(true)
}

pub(crate) fn picture(value: &Value, use_colour: bool) -> String {
    match value {
        Value::Go(position) if use_colour => go_board(&position.stripped(1)),
        Value::Go(position) => Value::Go(Box::new(position.stripped(1))).to_string(),
        _ if use_colour && let Some(game) = value.to_game() => {
            chess_board(game.end().position(), game.steps().last().map(|step| step.mv))
        }
        _ => value.to_string(),
    }
}

fn paint(text: impl std::fmt::Display, ink: u8, paper: u8) -> String {
    format!("\x1b[38;5;{ink};48;5;{paper}m{text}")
}

fn go_board(position: &go::Position) -> String {
    let grid = &position.grid;
    let (last_row, last_column) = (grid.rows() as i32 - 1, grid.columns() as i32 - 1);
    // Which of three glyphs a line takes: the first edge, the middle or the last edge.
    let third = |line: i32, last: i32, [first_side, last_side]: [Edges; 2]| match line {
        0 if grid.edges().contains(first_side) => 0,
        _ if line == last && grid.edges().contains(last_side) => 2,
        _ => 1,
    };
    let mut board = String::new();
    for point in grid.points() {
        let row = third(point.row, last_row, [Edges::TOP, Edges::BOTTOM]);
        let column = third(point.column, last_column, [Edges::LEFT, Edges::RIGHT]);
        let line = if row == 1 { '─' } else { '━' };
        if point.column == 0 {
            board += &paint(if column == 0 { ' ' } else { line }, INK, WOOD);
        }
        board += &match grid.get(point) {
            Some(go::Colour::Black) => paint('●', BLACK, WOOD),
            Some(go::Colour::White) => paint('●', WHITE, WOOD),
            None if position.turn.is_some_and(|turn| turn.ko == Some(point)) => {
                paint('□', BLACK, WOOD)
            }
            None => {
                paint([['┏', '┯', '┓'], ['┠', '┼', '┨'], ['┗', '┷', '┛']][row][column], INK, WOOD)
            }
        };
        board += &paint(if column == 2 { ' ' } else { line }, INK, WOOD);
        if point.column == last_column {
            board.extend([RESET, "\n"]);
        }
    }
    if let Some(go::Turn { colour, goal, .. }) = position.turn {
        board += &format!(
            "{colour:?} to play{}\n",
            goal.map_or(String::new(), |goal| format!(": {goal}"))
        );
    }
    board + &position.rules.map_or(String::new(), |rules| format!("Rules: {rules}\n"))
}

fn chess_board(position: &chess::Position, last_move: Option<Move>) -> String {
    let mut board = String::new();
    for square in Square::all() {
        if square.file() == 0 {
            board += &format!("{} ", square.rank() + 1);
        }
        let paper = match (square.file() + square.rank()) % 2 {
            _ if last_move.is_some_and(|mv| mv.from() == square || mv.to() == square) => LAST_MOVE,
            0 => DARK_SQUARE,
            _ => LIGHT_SQUARE,
        };
        let piece = position.placement().get(square);
        let ink = if piece.is_some_and(|piece| piece.colour == chess::Colour::White) {
            WHITE
        } else {
            BLACK
        };
        board += &paint(
            format_args!(" {} ", piece.map_or(" ", |piece| figurine(piece.role))),
            ink,
            paper,
        );
        if square.file() == 7 {
            board.extend([RESET, "\n"]);
        }
    }
    board + &format!("   a  b  c  d  e  f  g  h\n{:?} to move\n", position.turn())
}

fn figurine(role: Role) -> &'static str {
    match role {
        // Without the selector, some terminals draw the pawn as a wide emoji.
        Role::Pawn => "♟\u{FE0E}",
        Role::Knight => "♞",
        Role::Bishop => "♝",
        Role::Rook => "♜",
        Role::Queen => "♛",
        Role::King => "♚",
    }
}
