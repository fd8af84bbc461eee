//! The `$$` diagrams of Sensei's Library.

use std::ops::Range;

use memchr::memmem;

use super::rows::{Rows, symbols, unknown_symbol};
use crate::base::text::lines;
use crate::go::{Colour, Edges, Turn};
use crate::model::GoDraft;
use crate::{Error, GoKind};

/// At the end of a title, this keeps every edge that is drawn.
pub(super) const EDGES_AS_DRAWN: &str = "(edges as drawn)";

/// Where a line's content lies, if it is a `$$` line. Forums put `[go]` tags around a diagram.
pub(super) fn after_marker(line: &[u8]) -> Option<Range<usize>> {
    let tag_end = memmem::find(line, b"[go]$$").map_or(0, |at| at + "[go]".len());
    let content = line[tag_end..].strip_prefix(b"$$")?;
    let start = line.len() - content.len();
    Some(start..start + memmem::find(content, b"[/go]").unwrap_or(content.len()))
}

/// A diagram may follow another with no gap: a heading after a row or border begins it.
pub(super) fn goes_on_with(line: &[u8], previous: &[u8]) -> bool {
    let content = |line| after_marker(line).map(|span| &line[span]);
    let is_in_same_tags = line.starts_with(b"$$") && memmem::find(previous, b"[/go]").is_none();
    let Some(line) = content(line).filter(|_| is_in_same_tags) else { return false };
    let previous = content(previous).unwrap_or_default();
    let is_like_previous = looks_drawn(line) && symbols(line).count() == symbols(previous).count();
    let is_title = has_word(line) && !looks_drawn(line) && !is_note(line) && is_spaced(previous);
    let is_heading = line.is_empty() || is_title || (has_options(line) && !is_like_previous);
    !is_heading || previous.is_empty()
}

/// Whether a line holds more than options, edges and plain stones.
pub(super) fn has_notes(content: &[u8]) -> bool {
    let options = content.iter().take_while(|byte| has_options(content) && **byte != b' ').count();
    content[options..].iter().any(|byte| !b"XO.,_-|+ \t".contains(byte))
}

fn has_word(content: &[u8]) -> bool {
    content.windows(2).any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_lowercase())
}

/// Whether the content is several symbols of a row, each standing alone.
fn is_spaced(content: &[u8]) -> bool {
    let mut words = content.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
    words.clone().count() > 1
        && words
            .all(|word| matches!(*word, [symbol] if cell(symbol).is_some() || is_edge_mark(symbol)))
}

/// Whether the content is a link, a line or an arrow.
fn is_note(content: &[u8]) -> bool {
    matches!(symbols(content).next(), Some((_, b'[' | b'{')))
}

/// Whether the content begins with `[B|W][c][size][mN]`, joined to the `$$`.
fn has_options(content: &[u8]) -> bool {
    let word = content.split(u8::is_ascii_whitespace).next().unwrap_or_default();
    let rest = word.strip_prefix(b"B").or(word.strip_prefix(b"W")).unwrap_or(word);
    !word.is_empty() && rest.iter().all(|byte| matches!(byte, b'c' | b'm' | b'0'..=b'9'))
}

/// Whether a line is a row or a border, and not a title made of letters that could be labels.
fn looks_drawn(content: &[u8]) -> bool {
    let count = |set: &[u8]| symbols(content).filter(|(_, symbol)| set.contains(symbol)).count();
    let is_mostly_points = count(b".,XO_-+") * 2 > symbols(content).count();
    is_mostly_points
        || is_spaced(content)
        || (!has_word(content) && (count(b"|") > 0 || count(b".,") > 1))
}

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Point(Option<Colour>),
    NoPoint,
}

fn cell(symbol: u8) -> Option<Cell> {
    Some(match symbol {
        b'X' | b'B' | b'#' | b'Y' | b'Z' => Cell::Point(Some(Colour::Black)),
        b'O' | b'W' | b'@' | b'Q' | b'P' => Cell::Point(Some(Colour::White)),
        b'.' | b',' | b'C' | b'S' | b'T' | b'M' | b'a'..=b'z' | b'0'..=b'9' => Cell::Point(None),
        b'_' => Cell::NoPoint,
        _ => return None,
    })
}

fn is_edge_mark(symbol: u8) -> bool {
    matches!(symbol, b'-' | b'|' | b'+')
}

/// A row's points, and its layout: the edges beside it, and the `_` before its first point.
struct Row {
    points: Vec<Option<Colour>>,
    sides: Edges,
    indent: usize,
}

impl Row {
    fn parse(content: &[u8]) -> Result<Self, Error> {
        let mut row = Self { points: Vec::new(), sides: Edges::NONE, indent: 0 };
        let mut is_closed = false;
        for (at, symbol) in symbols(content) {
            let is_past_points = !row.points.is_empty();
            if is_edge_mark(symbol) {
                row.sides = row.sides | if is_past_points { Edges::RIGHT } else { Edges::LEFT };
                is_closed = is_past_points;
                continue;
            }
            match cell(symbol).ok_or_else(|| unknown_symbol(content, at))? {
                Cell::NoPoint if is_past_points => is_closed = true,
                Cell::NoPoint => row.indent += 1,
                Cell::Point(_) if is_closed => {
                    return Err(Error::malformed(
                        "an edge or a gap splits this row, so the points are no rectangle",
                        at,
                    ));
                }
                Cell::Point(stone) => row.points.push(stone),
            }
        }
        Ok(row)
    }
}

/// The draft, and a warning if its stones seem to be in lower case.
pub(super) fn read(bytes: &[u8]) -> Result<(GoDraft, Option<Error>), Error> {
    let mut contents = lines(bytes)
        .filter_map(|line| {
            let span = after_marker(&bytes[line.clone()])?;
            Some((line.start + span.start, &bytes[line][span]))
        })
        .peekable();
    let heading = contents.next_if(|(_, content)| has_options(content) || !looks_drawn(content));
    let heading = heading.map_or(&[][..], |(_, content)| content.trim_ascii_end());

    let (mut rows, mut edges) = (Rows::default(), Edges::NONE);
    let mut layout = None;
    let mut has_ended = false;
    let mut small_stones = 0;
    for (offset, content) in contents {
        if is_note(content) || symbols(content).next().is_none() {
            continue;
        }
        if symbols(content).all(|(_, symbol)| is_edge_mark(symbol)) {
            has_ended = !rows.is_empty();
            edges = edges | if has_ended { Edges::BOTTOM } else { Edges::TOP };
            continue;
        }
        let Row { points, sides, indent } =
            Row::parse(content).map_err(|error| error.after(offset))?;
        if points.is_empty() {
            has_ended = !rows.is_empty();
            continue;
        }
        let (first_sides, first_indent) = *layout.get_or_insert((sides, indent));
        if has_ended || indent != first_indent {
            return Err(Error::malformed(
                "this row is cut off from those above, so the points are no rectangle",
                offset,
            ));
        }
        rows.push(points, offset)?;
        if sides != first_sides {
            return Err(Error::malformed(
                "a side edge is drawn on some rows and not on others",
                offset,
            ));
        }
        edges = edges | sides;
        small_stones += content.iter().filter(|symbol| matches!(symbol, b'x' | b'o')).count();
    }

    let mut draft = GoDraft::new(rows.into_grid(edges)?, GoKind::Problem);
    draft.keeps_edges = heading.ends_with(EDGES_AS_DRAWN.as_bytes());
    draft.start.turn = match heading.first().filter(|_| has_options(heading)) {
        Some(b'B') => Some(Turn::from(Colour::Black)),
        Some(b'W') => Some(Turn::from(Colour::White)),
        _ => None,
    };
    let is_misread = small_stones > 1 && draft.start.grid.stones().next().is_none();
    let message = "this diagram has no stones: x and o are labels, and stones are X and O";
    Ok((draft, is_misread.then(|| Error::malformed(message, 0))))
}
