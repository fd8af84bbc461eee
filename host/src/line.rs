//! One item on one line: an address, a bare name, a FEN, a list of moves, or our own output.

use std::borrow::Cow;
use std::ops::Range;

use crate::burr::{Assembly, Length, Piece, PieceSet};
use crate::chess::{self, Fen};
use crate::go_record::add_given_fields;
use crate::text::{quoted, with_plain_spaces};
use crate::{ChessGame, Error, ErrorKind, Item, Options, Value, go, pgn};

const LL_DIGITS: usize = 32;

/// What a line looks like, judged before it is read so that a bad one gets the right error.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Json,
    Address,
    Assembly,
    Pieces,
    Fen,
    PositionName,
    Moves,
    GoCode,
}

pub(crate) fn is_recognised(line: &[u8]) -> bool {
    shape_of_line(line).is_some()
}

fn shape_of_line(line: &[u8]) -> Option<Shape> {
    let line = &*cleaned(line);
    shape(&line[cell(line)])
}

/// Whether the line is an item that could not be part of a game's moves.
pub(crate) fn is_name(line: &[u8]) -> bool {
    shape_of_line(line).is_some_and(|shape| shape != Shape::Moves)
}

pub(crate) fn read(line: &[u8], options: &Options) -> Result<Item, Error> {
    let line = &*cleaned(line);
    let span = cell(line);
    let item = read_cell(&line[span.clone()], options);
    item.map_err(|error| error.after(span.start))
}

/// The line with plain spaces, and without the quotes that a spreadsheet puts around its cells.
fn cleaned(line: &[u8]) -> Cow<'_, [u8]> {
    let mut line = with_plain_spaces(line);
    if line[cell(&line)].starts_with(b"\"") {
        line.to_mut().iter_mut().filter(|byte| **byte == b'"').for_each(|quote| *quote = b' ');
    }
    line
}

/// The text of a line, less what a spreadsheet puts around it.
#[cfg(feature = "catalog")]
pub(crate) fn unquoted(line: &[u8]) -> Vec<u8> {
    let line = &*cleaned(line);
    line[cell(line)].to_vec()
}

/// The text without the empty cells around it, or the label of a FEN.
fn cell(line: &[u8]) -> Range<usize> {
    let start = line.iter().position(|byte| !separates(byte)).unwrap_or(0);
    let end = line.iter().rposition(|byte| !separates(byte)).map_or(0, |last| last + 1);
    start + fen_label_len(&line[start..end]).unwrap_or(0)..end
}

fn fen_label_len(text: &[u8]) -> Option<usize> {
    let after = |label: &[u8]| {
        let (head, rest) = text.split_at_checked(label.len())?;
        head.eq_ignore_ascii_case(label).then(|| rest.trim_ascii_start())
    };
    let rest = [&b"FEN:"[..], b"FEN ", b"position fen "].into_iter().find_map(after)?;
    is_like_fen(first_word(rest)).then_some(text.len() - rest.len())
}

fn separates(byte: &u8) -> bool {
    matches!(byte, b',' | b';' | 0..=b' ')
}

/// The first column of a row. Further ones, such as our own SOURCE, are no part of an item.
fn first_column(text: &[u8]) -> &[u8] {
    text.split(|byte| matches!(byte, b',' | b';' | b'\t')).next().unwrap_or(text).trim_ascii_end()
}

fn first_word(text: &[u8]) -> &[u8] {
    text.split(separates).next().unwrap_or(text)
}

fn shape(text: &[u8]) -> Option<Shape> {
    let word = first_word(text);
    let digits = word.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let is_whole = word == first_column(text);
    let has_prefix = [&b"go/"[..], b"chess/", b"burr/"].iter().any(|game| word.starts_with(game));

    Some(if has_prefix || (word == b"chess" && is_whole) {
        Shape::Address
    } else if text.starts_with(b"{\"") {
        Shape::Json
    } else if digits.abs_diff(LL_DIGITS) <= 8 {
        Shape::Assembly
    } else if is_like_fen(word) {
        Shape::Fen
    } else if digits > 0 && are_piece_numbers(text) {
        Shape::Pieces
    } else if is_whole && go::Position::parse(word).is_ok() {
        Shape::GoCode
    } else if is_whole && is_like_position_name(word) {
        Shape::PositionName
    } else if pgn::begins_with_move(text) {
        Shape::Moves
    } else if is_whole && is_like_go_code(word) {
        Shape::GoCode
    } else {
        return None;
    })
}

fn piece_fields(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|byte| *byte == b'-' || separates(byte)).filter(|field| !field.is_empty())
}

fn are_piece_numbers(text: &[u8]) -> bool {
    let numbers = without_length(text);
    piece_fields(numbers).all(|field| field.iter().all(u8::is_ascii_digit))
        && piece_fields(numbers).count() >= 4
}

fn without_length(text: &[u8]) -> &[u8] {
    text.split(|&byte| byte == b'.').next().unwrap_or(text)
}

fn is_man(byte: u8) -> bool {
    chess::Piece::from_letter(byte.into()).is_some()
}

/// Whether a word has most of a FEN's ranks, and at most two stray characters.
fn is_like_fen(word: &[u8]) -> bool {
    let is_stray = |byte: &&u8| !matches!(byte, b'/' | b'1'..=b'8') && !is_man(**byte);
    memchr::memchr_iter(b'/', word).count() >= 5 && word.iter().filter(is_stray).count() <= 2
}

fn is_like_position_name(word: &[u8]) -> bool {
    let in_placement = |byte: &&u8| byte.is_ascii_digit() || is_man(**byte);
    let (placement, rest) = word.split_at(word.iter().take_while(in_placement).count());
    let has_king = placement.iter().any(|byte| byte.eq_ignore_ascii_case(&b'k'));
    let is_long =
        placement.len() >= 16 || placement.windows(2).any(|run| run.iter().all(u8::is_ascii_digit));
    has_king && is_long && rest.iter().all(|byte| b"cdCDstuvwxyz-b".contains(byte))
}

/// Whether a word that is no Go code was probably meant as one.
fn is_like_go_code(word: &[u8]) -> bool {
    let [rows, _, b'0'..=b'9', points @ ..] = without_length(word) else { return false };
    let in_code = |byte: &&u8| matches!(byte, b'-' | b'A'..=b'Z' | 0x80..);
    matches!(rows, b'0'..=b'9' | b'A'..=b'Z')
        && points.iter().filter(in_code).count() * 4 > points.len() * 3
}

fn read_cell(text: &[u8], options: &Options) -> Result<Item, Error> {
    let Some(shape) = shape(text) else {
        let message = format!("{} is no address, position or list of moves", quoted(text));
        return Err(Error::new(ErrorKind::Unrecognised, message));
    };
    let value = match shape {
        Shape::Json => address(json_address(text)?.as_bytes(), options)?,
        Shape::Address => address(address_field(text)?, options)?,
        Shape::Assembly => Value::Assembly(assembly(text, options.length)?),
        Shape::Pieces => Value::Pieces(pieces(text, options.length)?),
        Shape::PositionName => {
            Value::ChessPosition(chess::Position::parse(first_word(text))?.into())
        }
        Shape::GoCode => go_code(first_word(text), options)?,
        Shape::Moves => return pgn::read_line(text, options),
        Shape::Fen => {
            // Unless it is the FEN's own fields that stand in columns.
            let fen = Some(first_column(text)).filter(|column| column.contains(&b' '));
            let (fen, warning) = lenient_fen(fen.unwrap_or(text))?;
            return Ok(Item::new(Value::ChessPosition(fen), options).warned(warning));
        }
    };
    Ok(Item::new(value, options))
}

pub(crate) fn lenient_fen(text: &[u8]) -> Result<(Fen, Option<Error>), Error> {
    let (fen, dropped) = Fen::parse_lenient(with_plain_spaces(text))?;
    let message = "dropped castling rights or an en passant square that the position cannot have";
    Ok((fen, dropped.then(|| Error::new(ErrorKind::Impossible, message))))
}

/// The address that begins a line. Spaces may stand for the tab before a SOURCE or a remark.
fn address_field(text: &[u8]) -> Result<&[u8], Error> {
    let address = first_word(text);
    let rest = first_column(text).get(address.len()..).unwrap_or_default().trim_ascii_start();
    let is_source = rest.contains(&b':') && rest.last().is_some_and(u8::is_ascii_digit);
    if rest.is_empty() || is_source || rest.starts_with(b"#") {
        Ok(address)
    } else {
        Err(Error::malformed("an address has no spaces", address.len()))
    }
}

fn json_address(text: &[u8]) -> Result<String, Error> {
    let object = serde_json::from_slice::<serde_json::Value>(text);
    let object = object.map_err(|error| Error::malformed(error, 0))?;
    let address = object["address"].as_str().map(String::from);
    address.ok_or_else(|| Error::malformed("this JSON has no \"address\"", 0))
}

fn address(text: &[u8], options: &Options) -> Result<Value, Error> {
    if let Some(code) = text.strip_prefix(b"go/") {
        return go_code(code, options).map_err(|error| error.after("go/".len()));
    }
    if let Some(name) = text.strip_prefix(b"burr/") {
        let value = if name.contains(&b'-') {
            PieceSet::parse(name).map(Value::Pieces)
        } else {
            Assembly::parse(name).map(Value::Assembly)
        };
        return value.map_err(|error| Error::from(error).after("burr/".len()));
    }
    let game = ChessGame::parse(text)?;
    let is_position = game.steps().is_empty() && text != b"chess";
    Ok(if is_position { Value::ChessPosition(*game.start()) } else { Value::ChessGame(game) })
}

fn go_code(code: &[u8], options: &Options) -> Result<Value, Error> {
    let mut position = Box::new(go::Position::parse(code)?);
    add_given_fields(&mut position, options);
    Ok(Value::Go(position))
}

/// An LL string, alone or at the head of one of Cutler's lines or of an AF line.
fn assembly(text: &[u8], bare_length: Length) -> Result<Assembly, Error> {
    let ll = first_word(text);
    let assembly = Assembly::parse(ll)?;
    let is_af_line = matches!(piece_fields(text).nth(2), Some([_, b'S' | b'P' | b'N']));
    Ok(if is_af_line || ll.contains(&b'.') { assembly } else { assembly.with_length(bare_length) })
}

fn pieces(text: &[u8], bare_length: Length) -> Result<PieceSet, Error> {
    let numbers = without_length(text);
    let number = |field: &[u8]| String::from_utf8_lossy(field).parse::<u16>().ok();
    let offset_of = |field: &[u8]| field.as_ptr().addr() - text.as_ptr().addr();
    let piece = |field| {
        let no_piece = || Error::malformed(format_args!("{} is no piece", quoted(field)), 0);
        let piece =
            number(field).ok_or_else(no_piece).and_then(|number| Ok(Piece::from_number(number)?));
        piece.map_err(|error| error.after(offset_of(field)))
    };
    let pieces = piece_fields(numbers).map(piece).collect::<Result<Vec<_>, _>>()?;
    let pieces = <[Piece; 6]>::try_from(pieces).map_err(|found| {
        Error::malformed(format_args!("a burr has six pieces, not {}", found.len()), 0)
    })?;
    let length = match text.get(numbers.len() + 1..) {
        Some(length) => Length::new(number(length).unwrap_or(0).into())
            .map_err(|error| Error::from(error).after(offset_of(length)))?,
        None => bare_length,
    };
    Ok(PieceSet::new(pieces, length))
}
