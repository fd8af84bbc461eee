//! One item on one line: an address, a bare name, a FEN, a list of moves, or our own output.

use std::ops::Range;

use posname_core::burr::{Assembly, Length, Piece, PieceSet};

use super::epd::Operations;
use super::fen_line::moves_after;
use super::json;
use super::shape::{
    Shape, cell, cleaned, first_column, first_word, piece_fields, uci_start_len, without_length,
};
use crate::base::text::quoted;
use crate::chess;
use crate::formats::{fen, pgn};
use crate::{Error, ErrorKind, Item, Options, Tree, Value, go};

pub(crate) fn read(line: &[u8], options: &Options) -> Result<Item, Error> {
    let line = &*cleaned(line);
    let span = cell(line);
    let item = read_cell(&line[span.clone()], options);
    item.map_err(|error| error.after(span.start))
}

/// The tree of a line, whose moves may have variations and comments.
pub(super) fn tree(line: &[u8], options: &Options) -> Result<Tree, Error> {
    let item = read(line, options)?;
    let line = &*cleaned(line);
    let text = &line[cell(line)];
    let (start, moves) = match shape_of(text, options) {
        Some(Shape::Moves) => (None, 0..text.len()),
        Some(shape) if let Some(game) = GameText::of(text, shape, options)? => {
            (Some(game.start), game.moves)
        }
        Some(Shape::Fen) => return epd_tree(&item, line),
        _ => return item.plain_tree(),
    };
    let offset = cell(line).start + moves.start;
    let mut tree =
        pgn::line_tree(&text[moves], start, options).map_err(|error| error.after(offset))?;
    tree.faults = tree.faults.drain(..).map(|fault| fault.after(offset)).collect();
    Ok(tree)
}

fn epd_tree(item: &Item, line: &[u8]) -> Result<Tree, Error> {
    let (mut tree, start) = (item.plain_tree()?, cell(line).start);
    let operations = Operations::after_fen(&line[start..]);
    if !operations.has_moves() {
        return Ok(tree);
    }
    operations.add_moves(&mut tree);
    tree.faults = tree.faults.drain(..).map(|fault| fault.after(start)).collect();
    Ok(tree.into_position())
}

/// The operations of EPD, or the result that ends a line of moves.
pub(super) fn tags(line: &[u8]) -> Vec<(String, String)> {
    let line = &*cleaned(line);
    let text = &line[cell(line)];
    let options = Options::default();
    match Shape::of(text) {
        Some(Shape::Moves) => pgn::line_tags(text),
        Some(shape) if let Ok(Some(game)) = GameText::of(text, shape, &options) => {
            pgn::line_tags(&text[game.moves])
        }
        Some(Shape::Fen) => Operations::after_fen(&line[cell(line).start..]).tags(),
        _ => Vec::new(),
    }
}

/// A FEN or a line of EPD with the moves and tags of this tree, if it can hold them.
pub(crate) fn rewritten(line: &[u8], tree: &Tree) -> Option<Vec<u8>> {
    let is_position = cell(line).start == 0
        && Shape::of(line) == Some(Shape::Fen)
        && moves_after(line, None).is_none();
    is_position.then(|| Operations::after_fen(line).rewritten(tree))?
}

/// A position that moves follow.
struct GameText {
    start: chess::Fen,
    warning: Option<Error>,
    moves: Range<usize>,
}

impl GameText {
    fn of(text: &[u8], shape: Shape, options: &Options) -> Result<Option<Self>, Error> {
        let ((start, warning), moves) = match shape {
            Shape::UciStart if let Some(len) = uci_start_len(text) => {
                (Default::default(), len..first_column(text).len().max(len))
            }
            Shape::Fen if let Some((end, moves)) = moves_after(text, options.piece_letters) => {
                (fen::read(&text[..end], options.chess960)?, moves)
            }
            _ => return Ok(None),
        };
        let is_game = shape == Shape::Fen || !moves.is_empty();
        Ok(is_game.then_some(Self { start, warning, moves }))
    }
}

/// With another language's letters, even the first move may look like nothing.
fn shape_of(text: &[u8], options: &Options) -> Option<Shape> {
    let is_foreign = || options.piece_letters.is_some_and(|it| pgn::begins_with_move_in(it, text));
    Shape::of(text).or_else(|| is_foreign().then_some(Shape::Moves))
}

fn read_cell(text: &[u8], options: &Options) -> Result<Item, Error> {
    let Some(shape) = shape_of(text, options).or_else(|| mistyped_pieces(text)) else {
        let message = format!("{} is no address, position or list of moves", quoted(text));
        return Err(Error::new(ErrorKind::Unrecognised, message));
    };
    if let Some(game) = GameText::of(text, shape, options)? {
        let item = pgn::read_line(&text[game.moves.clone()], Some(game.start), options);
        return Ok(item.map_err(|error| error.after(game.moves.start))?.warned(game.warning));
    }
    let value = match shape {
        Shape::Json => address(json::address(text)?.as_bytes(), options)?,
        Shape::Address => address(address_field(text)?, options)?,
        Shape::Assembly => Value::Assembly(assembly(text, options.length)?),
        Shape::Pieces => Value::Pieces(pieces(text, options.length)?),
        Shape::PositionName => {
            chess::Fen::from(chess::Position::parse_chess960(first_word(text))?).into()
        }
        Shape::GoCode => go_code(first_word(text), options)?,
        Shape::Moves => return pgn::read_line(text, None, options),
        Shape::UciStart => chess::Fen::default().into(),
        Shape::Fen => {
            // Unless it is the FEN's own fields that stand in columns.
            let fen = Some(first_column(text)).filter(|column| column.contains(&b' '));
            let (fen, warning) = fen::read(fen.unwrap_or(text), options.chess960)?;
            return Ok(Item::new(fen.into(), options).warned(warning));
        }
    };
    Ok(Item::new(value, options))
}

/// Five numbers and one other word were meant as pieces, and the error should name that word.
fn mistyped_pieces(text: &[u8]) -> Option<Shape> {
    let numbers = piece_fields(text).filter(|field| field.iter().all(u8::is_ascii_digit));
    (piece_fields(text).count() == 6 && numbers.count() == 5).then_some(Shape::Pieces)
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

fn address(text: &[u8], options: &Options) -> Result<Value, Error> {
    let mut value = Value::parse(text)?;
    if let Value::Go(position) = &mut value {
        options.add_given_fields(position);
    }
    Ok(value)
}

fn go_code(code: &[u8], options: &Options) -> Result<Value, Error> {
    let mut position = Box::new(go::Position::parse(code)?);
    options.add_given_fields(&mut position);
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
