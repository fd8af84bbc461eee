//! Whole Go boards: the names of their points, handicap stones, and laying a problem on one.

use crate::Error;
use crate::base::text::quoted;
use crate::go::{Colours, Grid, MAX_SIZE, Move, Point, PointMap, Position};

const SGF_LETTERS: &[u8; MAX_SIZE] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJ";

/// A point as SGF writes it: the letters of its column and its row.
pub(crate) fn point_letters(point: Point) -> String {
    [point.column, point.row].iter().map(|&line| char::from(SGF_LETTERS[line as usize])).collect()
}

/// The inverse of [`point_letters`], for a board of any size.
#[inline]
pub(crate) fn parse_point(letters: &[u8]) -> Option<Point> {
    let line = |letter: u8| match letter {
        b'a'..=b'z' => Some(i32::from(letter - b'a')),
        b'A'..=b'Z' => Some(i32::from(letter - b'A') + 26),
        _ => None,
    };
    let [column, row] = *letters else { return None };
    Some(Point::new(line(row)?, line(column)?))
}

/// The letter that players give a column. There is no `I`, and after `Z` comes `AA`.
pub(crate) fn column_name(column: usize) -> String {
    const LETTERS: &str = "ABCDEFGHJKLMNOPQRSTUVWXYZ";
    let at = column % LETTERS.len();
    LETTERS[at..=at].repeat(1 + column / LETTERS.len())
}

/// A move as players write it, such as `D16`, with rows counted from the bottom.
pub(crate) fn move_name(mv: Move, rows: usize) -> String {
    match mv {
        Move::Stone(point) => {
            format!("{}{}", column_name(point.column as usize), rows as i32 - point.row)
        }
        Move::Pass => "pass".into(),
    }
}

/// The point with a name such as `D16`, in either case.
pub(crate) fn parse_point_name(name: &str, rows: usize, columns: usize) -> Option<Point> {
    let (letters, number) = name.split_at(name.find(|it: char| it.is_ascii_digit())?);
    let column = (0..columns).find(|&it| column_name(it).eq_ignore_ascii_case(letters))?;
    let number = number.parse().ok().filter(|number| (1..=rows).contains(number))?;
    Some(Point::new((rows - number) as i32, column as i32))
}

/// The inverse of [`move_name`].
pub(crate) fn parse_move(name: &str, rows: usize, columns: usize) -> Result<Move, Error> {
    if name.eq_ignore_ascii_case("pass") {
        return Ok(Move::Pass);
    }
    parse_point_name(name, rows, columns).map(Move::Stone).ok_or_else(|| {
        let name = quoted(name.as_bytes());
        Error::malformed(format_args!("{name} is no point of this board, such as D4, or pass"), 0)
    })
}

/// Where the third stone of a handicap goes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum HandicapOrder {
    /// At the lower right.
    Usual,
    /// At the upper left, as on Tygem and WBaduk.
    Korean,
}

/// The usual points for a handicap, if this board has them.
pub(crate) fn handicap_points(
    board: &Grid,
    count: usize,
    order: HandicapOrder,
) -> Option<Vec<Point>> {
    let size = board.rows() as i32;
    let most = if size % 2 == 1 && size >= 9 { 9 } else { 4 };
    if board.rows() != board.columns() || size < 7 || !(2..=most).contains(&count) {
        return None;
    }
    let near = if size >= 13 { 3 } else { 2 };
    let (middle, far) = (size / 2, size - 1 - near);
    let mut points = vec![(far, near), (near, far), (far, far), (near, near)];
    if order == HandicapOrder::Korean {
        points.swap(2, 3);
    }
    points.extend([(middle, near), (middle, far), (near, middle), (far, middle)]);
    let has_centre = count >= 5 && count % 2 == 1;
    points.truncate(count - usize::from(has_centre));
    points.extend(has_centre.then_some((middle, middle)));
    Some(points.into_iter().map(|(row, column)| Point::new(row, column)).collect())
}

/// The part of a position that its name keeps, on the board that suits it best.
pub(crate) fn on_board(position: &Position) -> Position {
    position.stripped(0).on_usual_board().expect("a grid fits the board that is made for it").0
}

/// What two copies of a position both come to when named, in either colour, and the map that takes
/// each there.
pub(crate) fn common_code(
    first: &Position,
    second: &Position,
) -> Option<(Position, PointMap, PointMap)> {
    [Colours::AsGiven, Colours::Any].into_iter().find_map(|colours| {
        let (first, second) = (first.canonical(colours).ok()?, second.canonical(colours).ok()?);
        let named = first.position().ok()?;
        (named == second.position().ok()?).then_some((named, first.map(), second.map()))
    })
}
