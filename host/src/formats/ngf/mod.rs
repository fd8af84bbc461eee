//! NGF, the format of the WBaduk and Cyberoro servers.

use std::borrow::Cow;

use super::framing::{Frame, Framed, Signs, Syntax};
use super::server_game::{ServerGame, bad_move, framed};
use crate::base::decimal::decimal;
use crate::base::text::lines;
use crate::go::{Colour, Move, Point};
use crate::model::go_board::HandicapOrder;
use crate::{Error, limits};

pub(super) const SYNTAX: Syntax = Syntax {
    name: "ngf",
    extensions: &["ngf"],
    signs: Signs::opening(|head| lines(head).take(32).any(|line| is_first_move(&head[line]))),
    framer: |_, _| Ok(Box::new(frame)),
    limit: (limits::SERVER_GAME_BYTES, "the size of this game"),
    landmark: None,
    gap: "\n",
};

/// The lines of a header on which each fact stands, from 0.
struct Header {
    len: usize,
    size: usize,
    white: usize,
    black: usize,
    handicap: usize,
    komi: Option<usize>,
    date: usize,
    result: usize,
}

const USUAL: Header = Header {
    len: 12,
    size: 1,
    white: 2,
    black: 3,
    handicap: 5,
    komi: Some(7),
    date: 8,
    result: 10,
};
/// An older kind, whose every line begins `GI`.
const OLDER: Header =
    Header { len: 11, size: 6, white: 1, black: 2, handicap: 7, komi: None, date: 5, result: 3 };

fn is_first_move(line: &[u8]) -> bool {
    matches!(line, [b'P', b'M', b'A', b'B', b'B' | b'W', _, _, _, _])
}

fn is_move(line: &[u8]) -> bool {
    line.starts_with(b"PM")
        && line.len() <= 9
        && line.iter().all(|byte| (b'@'..=b'Z').contains(byte))
}

fn frame(bytes: &[u8], is_end: bool, found: &mut Vec<Framed>) -> Frame {
    if !is_end {
        return Frame::Unfinished;
    }
    found.push(framed(0..bytes.len(), read(bytes)));
    Frame::Done(bytes.len())
}

fn read(bytes: &[u8]) -> Result<ServerGame, Error> {
    let header = lines(bytes).map(|line| &bytes[line]).take_while(|line| !is_move(line));
    let header: Vec<_> = header.map(|line| String::from_utf8_lossy(line)).collect();
    let (mut game, stated_moves) = read_header(&header)?;

    for span in
        lines(bytes).skip(header.len()).filter(|span| bytes[span.clone()].starts_with(b"PM"))
    {
        let line = &bytes[span.clone()];
        read_move(&mut game, line, span.start).map_err(|error| error.after(span.start))?;
    }
    if let Some(stated) = stated_moves.filter(|&stated| stated > game.moves()) {
        let message =
            format!("the header counts {stated} moves, and there are only {}", game.moves());
        game.warn(Error::malformed(message, 0));
    }
    Ok(game)
}

/// The game so far, and the number of moves that it is said to have.
fn read_header(lines: &[Cow<'_, str>]) -> Result<(ServerGame, Option<usize>), Error> {
    let filled: Vec<&str> =
        lines.iter().map(|line| &**line).filter(|line| !line.is_empty()).collect();
    let is_older = !filled.is_empty() && filled.iter().all(|line| line.starts_with("GI"));
    let header = if is_older { OLDER } else { USUAL };
    // A line may be blank because it has nothing to say, or because the file is double spaced.
    let lines = if filled.len() >= header.len {
        filled
    } else {
        lines.iter().map(|line| &**line).collect()
    };
    let lines = &lines[lines.len().saturating_sub(header.len)..];
    let line = |index: usize| {
        lines
            .get(index)
            .map_or("", |line| line[if is_older { 2.min(line.len()) } else { 0 }..].trim())
    };
    let number = |index: usize, what: &str| {
        let message = format!("line {} of an NGF header must be {what}", index + 1);
        line(index).parse::<usize>().map_err(|_| Error::malformed(message, 0))
    };

    let mut game = ServerGame::new(number(header.size, "the size of the board")?)?;
    game.handicap(number(header.handicap, "the handicap")?, HandicapOrder::Korean)?;
    game.tag("GN", line(0));
    for (index, name_tag, rank_tag) in [(header.black, "PB", "BR"), (header.white, "PW", "WR")] {
        let (name, rank) = line(index).rsplit_once(' ').unwrap_or((line(index), ""));
        game.tag(name_tag, name);
        game.tag(rank_tag, rank.trim_end_matches('*'));
    }
    if let Some(komi) = header.komi.and_then(|index| komi(line(index))) {
        // The servers leave out the half point of an even game.
        let is_even = line(header.handicap) == "0";
        game.tag(
            "KM",
            &(if is_even && komi.fract() == 0.0 { komi + 0.5 } else { komi }).to_string(),
        );
    }
    game.date(line(header.date));
    game.tag("RE", &result(line(header.result)));
    Ok((game, line(header.len - 1).parse().ok()))
}

fn komi(text: &str) -> Option<f64> {
    let mut digits = text.strip_prefix(['-', '+']).unwrap_or(text).as_bytes();
    let points = decimal(&mut digits).filter(|_| matches!(digits, b"" | b"."))?;
    Some(if text.starts_with('-') { -points } else { points })
}

/// A result such as `White wins by resign!` as SGF writes it. One in another language stays as it is.
fn result(text: &str) -> String {
    let lower = text.to_ascii_lowercase();
    let winner = match lower.split_whitespace().collect::<Vec<_>>()[..] {
        ["black", "wins" | "win", ..] | ["white", "loses" | "lose", ..] => "B",
        ["white", "wins" | "win", ..] | ["black", "loses" | "lose", ..] => "W",
        _ => return text.into(),
    };
    let margin = match () {
        () if lower.contains("resign") => "R",
        () if lower.contains("time") => "T",
        () => lower.trim_matches(|c: char| !c.is_ascii_digit()),
    };
    format!("{winner}+{margin}")
}

fn read_move(game: &mut ServerGame, line: &[u8], at: usize) -> Result<(), Error> {
    let [_, _, high @ b'A'..=b'Z', low @ b'A'..=b'Z', colour, column, row, ..] = *line else {
        return Err(bad_move(line));
    };
    let colour = match colour {
        b'B' => Colour::Black,
        b'W' => Colour::White,
        _ => return Err(bad_move(line)),
    };
    game.expect_number(usize::from(high - b'A') * 26 + usize::from(low - b'A'), at);
    // `B` is the first line, so `A` is no line at all.
    let line_of = |letter: u8| i32::from(letter) - i32::from(b'B');
    let is_pass = (column, row) == (b'A', b'A');
    game.play(
        colour,
        if is_pass { Move::Pass } else { Move::Stone(Point::new(line_of(row), line_of(column))) },
    )
}
