//! A bare grid of `. X O` or `. B W`.

use super::rows::{Rows, symbols, unknown_symbol};
use crate::base::text::lines;
use crate::go::{Colour, Edges};
use crate::model::GoDraft;
use crate::{Error, ErrorKind, GoKind, Options};

const FULL_BOARDS: [usize; 3] = [9, 13, 19];

fn point(symbol: u8) -> Option<Option<Colour>> {
    match symbol {
        b'.' | b'+' | b',' => Some(None),
        b'X' | b'x' | b'B' | b'b' => Some(Some(Colour::Black)),
        b'O' | b'o' | b'W' | b'w' => Some(Some(Colour::White)),
        _ => None,
    }
}

/// How many of a line's symbols are points other than a comma, and how many symbols there are.
fn tally(line: &[u8]) -> (usize, usize) {
    let points = symbols(line).filter(|&(_, symbol)| symbol != b',' && point(symbol).is_some());
    (points.count(), symbols(line).count())
}

/// A row with a wrong symbol or two still counts, so that it gets an error and is not skipped.
pub(super) fn looks_like_row(line: &[u8]) -> bool {
    let (points, symbols) = tally(line);
    let is_word =
        symbols == line.len() && !line.contains(&b'.') && line.iter().any(u8::is_ascii_lowercase);
    let is_code = line.iter().any(|byte| byte.is_ascii_digit() || b"-[".contains(byte))
        && symbols * 2 > line.len() + 1;
    symbols >= 2 && points * 3 >= symbols * 2 && !is_word && !is_code
}

pub(super) fn goes_on_with(line: &[u8], previous: &[u8]) -> bool {
    let (points, symbols) = tally(line);
    points * 2 >= symbols
        || (points > 0 && line.len() == previous.len() && symbols == tally(previous).1)
}

pub(super) fn read(bytes: &[u8], options: &Options) -> Result<(GoDraft, Option<Error>), Error> {
    let mut rows = Rows::default();
    let mut uses_initials = None;
    for span in lines(bytes).filter(|span| !span.is_empty()) {
        let line = &bytes[span.clone()];
        let read = |(at, symbol): (usize, u8)| {
            let stone = point(symbol).ok_or_else(|| unknown_symbol(line, at))?;
            let is_initial = b"BbWw".contains(&symbol);
            if stone.is_some() && *uses_initials.get_or_insert(is_initial) != is_initial {
                return Err(Error::malformed(
                    "a bare grid uses X and O, or B and W, but not both",
                    at,
                ));
            }
            Ok(stone)
        };
        let row = symbols(line).map(read).collect::<Result<_, _>>();
        rows.push(row.map_err(|error| error.after(span.start))?, span.start)?;
    }

    let mut grid = rows.into_grid(Edges::ALL)?;
    let is_full = grid.rows() == grid.columns() && FULL_BOARDS.contains(&grid.rows());
    if is_full || options.edges.is_some() || options.go_kind == Some(GoKind::Game) {
        return Ok((GoDraft::new(grid, GoKind::Problem), None));
    }
    grid.set_edges(Edges::TOP | Edges::LEFT);
    let warning =
        Error::new(ErrorKind::Ambiguous, "assumed that this bare grid is a top-left corner");
    Ok((GoDraft::new(grid, GoKind::Problem), Some(warning)))
}
