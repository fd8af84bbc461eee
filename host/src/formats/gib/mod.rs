//! GIB, the format of the Tygem server.

use super::framing::{Frame, Framed, Signs, Syntax};
use super::server_game::{ServerGame, bad_move, frame_to_next_header};
use crate::base::text::lines;
use crate::go::{Colour, Move, Point};
use crate::model::go_board::HandicapOrder;
use crate::{Error, limits};

pub(super) const SYNTAX: Syntax = Syntax {
    name: "gib",
    extensions: &["gib"],
    signs: Signs::opening(|head| lines(head).take(8).any(|line| is_header(&head[line]))),
    framer: |_, _| Ok(Box::new(frame)),
    limit: (limits::SERVER_GAME_BYTES, "the size of this game"),
    landmark: Some(b"\\HS"),
    gap: "\n",
};

fn is_header(line: &[u8]) -> bool {
    line == b"\\HS"
}

fn frame(bytes: &[u8], is_end: bool, found: &mut Vec<Framed>) -> Frame {
    frame_to_next_header(bytes, is_end, found, is_header, read)
}

fn read(bytes: &[u8]) -> Result<ServerGame, Error> {
    let mut game = ServerGame::new(19)?;
    for span in lines(bytes) {
        let line = &bytes[span.clone()];
        if line == b"\\GE" {
            return Ok(game);
        } else if let Some(field) = line.strip_prefix(b"\\[") {
            read_field(
                &mut game,
                &String::from_utf8_lossy(field.strip_suffix(b"\\]").unwrap_or(field)),
            );
        } else {
            read_command(&mut game, line).map_err(|error| error.after(span.start))?;
        }
    }
    Err(Error::malformed("this game has no \\GE, so it is cut short", bytes.len()).cut_short())
}

fn read_command(game: &mut ServerGame, line: &[u8]) -> Result<(), Error> {
    let text = String::from_utf8_lossy(line);
    let words: Vec<_> = text.split_whitespace().collect();
    let number = |index: usize| -> Result<u16, Error> {
        words.get(index).and_then(|word| word.parse().ok()).ok_or_else(|| bad_move(line))
    };
    match words.first().copied() {
        Some("INI") => game.handicap(number(3)?.into(), HandicapOrder::Korean),
        Some("SKI") => game.play(game.next_mover(), Move::Pass),
        Some("STO") => {
            let colour = match number(3)? {
                1 => Colour::Black,
                2 => Colour::White,
                _ => return Err(bad_move(line)),
            };
            game.play(colour, Move::Stone(Point::new(number(5)?.into(), number(4)?.into())))
        }
        _ => Ok(()),
    }
}

fn read_field(game: &mut ServerGame, field: &str) {
    let Some((key, value)) = field.split_once('=') else { return };
    // A player is written as `name (rank)`.
    let ranked = value.trim().strip_suffix(')').and_then(|it| it.rsplit_once('('));
    let (name, rank) = ranked.unwrap_or((value, ""));
    match key {
        "GAMEBLACKNAME" => {
            [("PB", name), ("BR", rank)].into_iter().for_each(|(tag, it)| game.tag(tag, it))
        }
        "GAMEWHITENAME" => {
            [("PW", name), ("WR", rank)].into_iter().for_each(|(tag, it)| game.tag(tag, it))
        }
        "GAMENAME" => game.tag("GN", value),
        "GAMEPLACE" => game.tag("PC", value),
        "GAMEDATE" => game.date(value),
        "GAMEINFOMAIN" => read_result(game, value),
        _ => {}
    }
}

/// The fields are codes and tenths of a point, as in `GRLT:1,ZIPSU:110,GONGJE:65`.
fn read_result(game: &mut ServerGame, fields: &str) {
    let number =
        |key| fields.split(',').find_map(|it| it.strip_prefix(key)?.trim().parse::<i32>().ok());
    let points =
        |key| number(key).map(|tenths| (f64::from(tenths) / 10.0).to_string()).unwrap_or_default();
    game.tag("KM", &points("GONGJE:"));
    let result = match number("GRLT:") {
        Some(0) => format!("B+{}", points("ZIPSU:")),
        Some(1) => format!("W+{}", points("ZIPSU:")),
        Some(3) => "B+R".into(),
        Some(4) => "W+R".into(),
        Some(7) => "B+T".into(),
        Some(8) => "W+T".into(),
        _ => String::new(),
    };
    game.tag("RE", &result);
}
