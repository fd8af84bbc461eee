//! Writing a game as PGN.

use super::scan::is_in_name;
use crate::ChessGame;
use crate::chess::{Colour, Position};

const LINE_WIDTH: usize = 79;

/// The tags that every game has, and their values when unknown.
const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

/// Writes a game with the given tags. `FEN` and `SetUp` always come from the game itself.
///
/// ```
/// let game = posname::ChessGame::parse("chess/8/13")?;
/// let pgn = posname::pgn::write(&game, &[("White".into(), "Adolf \"A\"".into())]);
/// assert!(pgn.contains(r#"[White "Adolf \"A\""]"#) && pgn.ends_with("1. e4 e5 *\n"));
/// # Ok::<(), posname::CoreError>(())
/// ```
pub fn write(game: &ChessGame, tags: &[(String, String)]) -> String {
    let given = |name: &str| {
        tags.iter().find(|tag| tag.0.eq_ignore_ascii_case(name)).map(|tag| tag.1.as_str())
    };
    let result =
        given("Result").filter(|result| ["1-0", "0-1", "1/2-1/2"].contains(result)).unwrap_or("*");

    let mut pgn = String::new();
    for (name, unknown) in ROSTER {
        pgn += &tag(name, if name == "Result" { result } else { given(name).unwrap_or(unknown) });
    }
    for (name, value) in tags {
        let mut written = ROSTER.iter().map(|tag| tag.0).chain(["FEN", "SetUp"]);
        let is_name = name.starts_with(|first: char| first.is_ascii_alphabetic())
            && name.bytes().all(is_in_name);
        if is_name && !written.any(|written| name.eq_ignore_ascii_case(written)) {
            pgn += &tag(name, value);
        }
    }
    if game.start().position != Position::START {
        pgn += &(tag("SetUp", "1") + &tag("FEN", &game.start().to_string()));
    }

    let mut line_len = LINE_WIDTH;
    for word in numbered_moves(game).chain([result.to_owned()]) {
        let fits = line_len + 1 + word.len() <= LINE_WIDTH;
        line_len = if fits { line_len + 1 } else { 0 } + word.len();
        pgn.extend([if fits { " " } else { "\n" }, &word]);
    }
    pgn + "\n"
}

fn tag(name: &str, value: &str) -> String {
    let value = value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
    format!("[{name} \"{value}\"]\n")
}

fn numbered_moves(game: &ChessGame) -> impl Iterator<Item = String> {
    game.states().zip(game.steps()).enumerate().map(|(ply, (state, step))| {
        let (position, number) = (state.position(), state.fen().fullmove_number);
        let san = position.san(step.mv).expect("a game's moves are legal");
        match position.turn() {
            Colour::White => format!("{number}. {san}"),
            Colour::Black if ply == 0 => format!("{number}... {san}"),
            Colour::Black => san.to_string(),
        }
    })
}
