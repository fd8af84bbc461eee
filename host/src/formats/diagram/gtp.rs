//! The board that a GTP engine prints for `showboard`.

use super::rows::{Rows, symbols, unknown_symbol};
use crate::base::text::lines;
use crate::go::{Colour, Edges};
use crate::model::GoDraft;
use crate::{Error, GoKind};

const COLUMN_LETTERS: &[u8] = b"ABCDEFGHJKLMNOPQRSTUVWXYZ";

/// The number of columns, if the line is their letters. A remark may follow those.
pub(super) fn columns(line: &[u8]) -> Option<usize> {
    let line = line.strip_prefix(b"=").unwrap_or(line);
    let words = line.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
    let in_order = words
        .zip(COLUMN_LETTERS)
        .take_while(|(word, letter)| word.eq_ignore_ascii_case(&[**letter]));
    Some(in_order.count()).filter(|&count| count >= 2)
}

/// A row's number, and the offset of what follows it.
fn row_number(line: &[u8]) -> Option<(usize, usize)> {
    let digits = line.iter().take_while(|byte| byte.is_ascii_digit()).count();
    Some((str::from_utf8(&line[..digits]).ok()?.parse().ok()?, digits))
}

pub(super) fn goes_on_with(line: &[u8], previous: &[u8]) -> bool {
    let is_border = line.starts_with(b"+-") || line.starts_with(b"--");
    let row = |line| row_number(line).map(|(row, _)| row);
    is_border || row(line).is_some_and(|number| number == 2 || row(previous) != Some(1))
}

pub(super) fn read(bytes: &[u8]) -> Result<GoDraft, Error> {
    let mut lines = lines(bytes);
    let width = lines.next().and_then(|span| columns(&bytes[span])).unwrap_or(0);
    let mut rows = Rows::default();
    let mut expected = None;
    for span in lines {
        let line = &bytes[span.clone()];
        let Some((number, start)) = row_number(line) else { continue };
        if let Some(expected) = expected.filter(|&expected| expected != number) {
            return Err(Error::malformed(
                format_args!(
                    "rows count down to 1, so row {number} cannot follow row {}",
                    expected + 1
                ),
                span.start,
            ));
        }
        expected = Some(number.saturating_sub(1));
        let row = points(&line[start..]).map_err(|error| error.after(span.start + start))?;
        if row.len() != width {
            let message = format_args!(
                "ragged rows: this one has {} points under {width} letters",
                row.len()
            );
            return Err(Error::malformed(message, span.start));
        }
        rows.push(row, span.start)?;
    }
    if expected != Some(0) {
        return Err(Error::malformed("this board stops before row 1", bytes.len()));
    }
    Ok(GoDraft::new(rows.into_grid(Edges::ALL)?, GoKind::Game))
}

/// The points of a row, up to its second number or the gap before a remark.
fn points(row: &[u8]) -> Result<Vec<Option<Colour>>, Error> {
    let mut points = Vec::new();
    for (at, symbol) in symbols(row) {
        let follows_stone = matches!(row[..at], [.., b'X' | b'O']);
        match symbol {
            b'.' | b'+' | b',' => points.push(None),
            b'X' | b'x' | b'#' => points.push(Some(Colour::Black)),
            b'O' | b'o' => points.push(Some(Colour::White)),
            // Engines mark recent moves with brackets, or with a digit joined to the stone.
            b'(' | b')' => {}
            b'0'..=b'9' if follows_stone => {}
            b'|' if points.is_empty() => {}
            b'|' | b'0'..=b'9' => break,
            _ if row[..at].ends_with(b"  ") && !points.is_empty() => break,
            _ => return Err(unknown_symbol(row, at)),
        }
    }
    Ok(points)
}
