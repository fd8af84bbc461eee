//! The values of moves, setup stones and `PL`.

use crate::base::text::quoted;
use crate::go::{Colour, Grid, Move, Point};
use crate::model::go_board::parse_point;
use crate::{Error, ErrorKind};

/// A pass is empty, or `tt` up to 19×19. Some programs write the point just past either corner.
#[inline]
pub(super) fn played(value: &[u8], grid: &Grid) -> Result<Move, Error> {
    let value = value.trim_ascii();
    point(value, grid).map(Move::Stone).or_else(|error| {
        let past_corner = Point::new(grid.rows() as i32, grid.columns() as i32);
        let is_pass = matches!(value, b"" | b"``")
            || (value == b"tt" && grid.rows().max(grid.columns()) <= 19)
            || parse_point(value) == Some(past_corner);
        if is_pass { Ok(Move::Pass) } else { Err(error) }
    })
}

/// Visits each point of a setup value: one point, a rectangle, or several of those with commas.
pub(super) fn for_each(
    value: &[u8],
    grid: &Grid,
    mut visit: impl FnMut(Point),
) -> Result<(), Error> {
    let mut seen = 0;
    for area in
        value.split(|&byte| byte == b',').map(<[u8]>::trim_ascii).filter(|it| !it.is_empty())
    {
        let (first, last) = split_pair(area);
        let (first, last) = (point(first, grid)?, point(last, grid)?);
        for row in first.row.min(last.row)..=first.row.max(last.row) {
            for column in first.column.min(last.column)..=first.column.max(last.column) {
                visit(Point::new(row, column));
                seen += 1;
            }
        }
        if seen > crate::limits::SETUP_POINTS {
            return Err(Error::limit("the number of setup points", crate::limits::SETUP_POINTS));
        }
    }
    Ok(())
}

pub(super) fn player(value: &[u8]) -> Option<Colour> {
    match value.trim_ascii().first()? {
        b'B' | b'b' | b'1' => Some(Colour::Black),
        b'W' | b'w' | b'2' => Some(Colour::White),
        _ => None,
    }
}

/// The two halves of `a:b`, or the whole twice.
#[inline]
pub(super) fn split_pair(value: &[u8]) -> (&[u8], &[u8]) {
    let colon = value.iter().position(|&byte| byte == b':');
    colon.map_or((value, value), |at| (value[..at].trim_ascii(), value[at + 1..].trim_ascii()))
}

#[inline]
fn point(value: &[u8], grid: &Grid) -> Result<Point, Error> {
    match parse_point(value) {
        Some(point) if grid.contains(point) => Ok(point),
        point => Err(bad_point(value, point.is_some(), grid)),
    }
}

#[cold]
fn bad_point(value: &[u8], is_well_formed: bool, grid: &Grid) -> Error {
    let (value, columns, rows) = (quoted(value), grid.columns(), grid.rows());
    if is_well_formed {
        let message = format_args!("the point {value} is off the {columns}×{rows} board");
        Error::new(ErrorKind::Illegal, message)
    } else {
        Error::malformed(format_args!("{value} is no point: expected two letters"), 0)
    }
}
