//! How a Go problem is put into numbers.

use crate::deck::format::{Field, MoveCode};
use crate::go::{Colour, Edges, Grid, Move, Point};

/// The sides, in the order in which they are stored.
pub const SIDES: [Edges; 4] = [Edges::TOP, Edges::RIGHT, Edges::BOTTOM, Edges::LEFT];

/// The edges of the name, as bits.
pub const EDGES: Field = Field::closed(216, 15);
/// The rows of the name's grid, less one.
pub const ROWS: Field = Field::open(231, 20);
/// Its columns, less one.
pub const COLUMNS: Field = Field::open(251, 20);
/// The empty lines beyond a side that is no edge of the name.
pub const MARGIN: Field = Field::open(271, 4);
/// Whether the board ends after those lines.
pub const IS_WALLED: Field = Field::closed(275, 1);
/// Whether White is to move.
pub const IS_WHITE: Field = Field::closed(276, 1);
/// The goal's number from 1, or 0.
pub const GOAL: Field = Field::open(277, 10);
/// The rules' number from 1, or 0.
pub const RULES: Field = Field::open(287, 7);
/// Whether a ko point follows, as a row and a column of plain bits.
pub const HAS_KO: Field = Field::closed(294, 1);
/// The bits of that row, and of that column.
pub const KO_BITS: u8 = 6;

/// The kind of a move that plays a stone.
pub const STONE: u8 = 0;
/// The kind of a pass.
pub const PASS: u8 = 1;
/// The kind of a pass that the file left out, so that one side moved twice.
pub const UNWRITTEN_PASS: u8 = 2;

/// What a point holds: 0 for no stone, 1 for the mover's, and 2 for the other side's.
#[inline(never)]
pub fn content(grid: &Grid, point: Point, mover: Colour) -> u8 {
    match grid.get(point) {
        None => 0,
        Some(colour) if colour == mover => 1,
        Some(_) => 2,
    }
}

/// The field for a point's content, which depends on the four neighbours that come before it.
pub fn content_field(grid: &Grid, Point { row, column }: Point, mover: Colour) -> Field {
    let mut pattern = usize::from(content(grid, Point::new(row, column - 1), mover));
    for above in column - 1..column + 2 {
        pattern = 3 * pattern + usize::from(content(grid, Point::new(row - 1, above), mover));
    }
    Field::closed(295, 2).nth(pattern)
}

/// The move that a code stands for, after the move `last`.
pub fn stored_move(grid: &Grid, code: MoveCode, last: Option<Move>) -> Option<Move> {
    match code.kind {
        STONE => find_empty(grid, last, |place, _| place == code.place).map(Move::Stone),
        PASS | UNWRITTEN_PASS => Some(Move::Pass),
        _ => None,
    }
}

/// The code of a stone played after the move `last`, if its point is empty and on the grid.
pub fn stone_code(grid: &Grid, stone: Point, last: Option<Move>) -> Option<MoveCode> {
    let mut code = MoveCode { kind: STONE, place: 0 };
    find_empty(grid, last, |place, point| {
        code.place = place;
        point == stone
    })?;
    Some(code)
}

/// Visits the empty points with their places, until one is wanted. Those nearest to the last
/// stone come first, since an answer is mostly close by.
fn find_empty(
    grid: &Grid,
    last: Option<Move>,
    mut is_wanted: impl FnMut(u16, Point) -> bool,
) -> Option<Point> {
    let centre = match last {
        Some(Move::Stone(point)) => point,
        _ => Point::new(0, 0),
    };
    let mut place = 0;
    for distance in 0..(grid.rows() + grid.columns()) as i32 {
        for row in 0..grid.rows() as i32 {
            // The row has a point at this distance on each side, or one in the middle, or none.
            let across = distance - (row - centre.row).abs();
            let mut column = centre.column - across;
            while column <= centre.column + across {
                let point = Point::new(row, column);
                if grid.contains(point) && content(grid, point, Colour::Black) == 0 {
                    if is_wanted(place, point) {
                        return Some(point);
                    }
                    place += 1;
                }
                column += (2 * across).max(1);
            }
        }
    }
    None
}
