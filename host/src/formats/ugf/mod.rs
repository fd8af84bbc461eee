//! UGF and UGI, the format of the Pandanet server.

use super::framing::{Frame, Framed, Signs, Syntax};
use super::server_game::{ServerGame, bad_move, frame_to_next_header};
use crate::base::text::lines;
use crate::go::{Colour, Move, Point};
use crate::model::go_board::HandicapOrder;
use crate::{Error, limits};

pub(super) const SYNTAX: Syntax = Syntax {
    name: "ugf",
    extensions: &["ugf", "ugi"],
    signs: Signs::opening(|head| lines(head).take(8).any(|line| is_header(&head[line]))),
    framer: |_, _| Ok(Box::new(frame)),
    limit: (limits::SERVER_GAME_BYTES, "the size of this game"),
    landmark: Some(b"[Header]"),
    gap: "\n",
};

fn is_header(line: &[u8]) -> bool {
    line.eq_ignore_ascii_case(b"[Header]")
}

fn frame(bytes: &[u8], is_end: bool, found: &mut Vec<Framed>) -> Frame {
    frame_to_next_header(bytes, is_end, found, is_header, read)
}

/// The lines of a section that say something, each with its offset.
fn section<'a>(bytes: &'a [u8], name: &'a [u8]) -> impl Iterator<Item = (usize, &'a [u8])> {
    let all = lines(bytes).map(|line| (line.start, &bytes[line]));
    let within = all.skip_while(|(_, line)| !line.eq_ignore_ascii_case(name)).skip(1);
    within
        .take_while(|(_, line)| !line.starts_with(b"["))
        .filter(|(_, line)| !matches!(line, [] | [b'#', ..]))
}

fn read(bytes: &[u8]) -> Result<ServerGame, Error> {
    let header: Vec<_> =
        section(bytes, b"[Header]").map(|(_, line)| String::from_utf8_lossy(line)).collect();
    let field = |key: &str| {
        let mut pairs = header.iter().filter_map(|line| line.split_once('='));
        pairs.find(|(name, _)| name.trim().eq_ignore_ascii_case(key)).map(|(_, value)| value.trim())
    };
    let part = |key, index| field(key).and_then(|it| it.split(',').nth(index)).unwrap_or("").trim();
    if field("Crypt").is_some_and(|crypt| !crypt.contains("PLAIN_UGF_FILE")) {
        return Err(Error::malformed("this UGF file is encrypted", 0));
    }
    let size = field("Size").unwrap_or("19").parse();
    let mut game = ServerGame::new(size.map_err(|_| Error::malformed("Size is no number", 0))?)?;
    for (tag, key, index) in [
        ("PB", "PlayerB", 0),
        ("BR", "PlayerB", 1),
        ("PW", "PlayerW", 0),
        ("WR", "PlayerW", 1),
        ("KM", "Hdcp", 1),
        ("PC", "Place", 0),
    ] {
        game.tag(tag, part(key, index));
    }
    game.tag("GN", field("Title").unwrap_or("").trim_matches(','));
    game.date(part("Date", 0));
    game.tag("RE", &result(part("Winner", 0), part("Winner", 1)));

    // Any other kind of coordinates would only mirror the board, which does not change its name.
    let counts_from_top =
        field("CoordinateType").is_some_and(|kind| kind.eq_ignore_ascii_case("JPN"));
    let mut stones = 0;
    for (at, line) in section(bytes, b"[Data]") {
        stones +=
            read_move(&mut game, line, at, counts_from_top).map_err(|error| error.after(at))?;
    }
    match part("Hdcp", 0).parse() {
        Ok(count @ 2..) if stones == 0 && starts_with_white(bytes) => {
            game.handicap(count, HandicapOrder::Usual)?;
            game.warn(Error::malformed(
                "the handicap comes with no stones, so the usual ones are assumed",
                0,
            ));
        }
        Ok(count @ 2..) if stones > 0 => game.tag("HA", &count.to_string()),
        _ => {}
    }
    Ok(game)
}

fn starts_with_white(bytes: &[u8]) -> bool {
    section(bytes, b"[Data]").next().is_none_or(|(_, line)| line.get(3) == Some(&b'W'))
}

/// A winner such as `B` with `C` for a resignation, `T` for time, or the points.
fn result(winner: &str, margin: &str) -> String {
    match (winner, margin) {
        ("B" | "W", "C") => format!("{winner}+R"),
        ("B" | "W", _) => format!("{winner}+{margin}"),
        ("D", _) => "0".into(),
        _ => String::new(),
    }
}

/// Reads `XY,C1,N,T`, and counts the handicap stones that it puts down.
fn read_move(
    game: &mut ServerGame,
    line: &[u8],
    at: usize,
    counts_from_top: bool,
) -> Result<usize, Error> {
    let text = String::from_utf8_lossy(line);
    let cells: Vec<_> = text.split(',').map(str::trim).collect();
    let [point, colour, number, ..] = cells[..] else { return Err(bad_move(line)) };
    let (colour, number) = match (colour.as_bytes().first(), number.parse()) {
        (Some(b'B'), Ok(number)) => (Colour::Black, number),
        (Some(b'W'), Ok(number)) => (Colour::White, number),
        _ => return Err(bad_move(line)),
    };
    let mv = match *point.as_bytes() {
        [b'Y', b'A'] => Move::Pass,
        [column @ b'A'..=b'Z', row @ b'A'..=b'Z'] => {
            let row = i32::from(row - b'A');
            let row = if counts_from_top { row } else { game.size() - 1 - row };
            Move::Stone(Point::new(row, (column - b'A').into()))
        }
        _ => return Err(bad_move(line)),
    };
    if let (0, Move::Stone(point)) = (number, mv) {
        return game.set_up(point, colour).map(|()| 1);
    }
    game.expect_number(number, at);
    game.play(colour, mv).map(|()| 0)
}
