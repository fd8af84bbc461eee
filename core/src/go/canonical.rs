//! Turning: finding the image of a position that has the smallest code.
//!
//! The images are compared a line at a time and drop out as they lose, so most positions are
//! decided by their first line or two.

use core::cmp::Ordering;

use super::code::ko_characters;
use super::line::Line;
use super::strip::Bounds;
use super::{Code, Colour, Edges, Fault, Grid, Point, PointMap, Position, quick};
use crate::Error;

/// Whether a position and its twin with the colours swapped get one name.
///
/// ```
/// use posname_core::go::{Colours, Position};
///
/// let position = Position::parse("132W")?; // O X O
/// assert_eq!(position.canonical(Colours::AsGiven)?.to_string(), "132W");
/// assert_eq!(position.canonical(Colours::Any)?.to_string(), "132P");
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Colours {
    /// Black stays black.
    #[default]
    AsGiven,
    /// The smaller code of the two is taken; with a side to move, the one with Black to move.
    Any,
}

// Sets of images, with one bit for each, numbered as in `PointMap`.
const EVERY_IMAGE: u16 = 0xFFFF;
const SAME_COLOURS: u16 = 0x00FF;
const UNTRANSPOSED: u16 = 0x0F0F;

impl Position {
    /// The canonical code: empty lines are stripped from each side that is no edge, and the grid
    /// is turned to give the smallest code.
    ///
    /// The grid's edges are taken as they are. For a problem on a full board, first set them to
    /// [`Grid::near_edges`].
    ///
    /// ```
    /// use posname_core::go::{Colours, Position};
    ///
    /// let position = Position::parse("331I--")?; // one stone in the corner
    /// assert_eq!(position.canonical(Colours::AsGiven)?.to_string(), "111I");
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the ko point is not an empty point of the grid.
    pub fn canonical(&self, colours: Colours) -> Result<Code<'_>, Error> {
        let ko = self.checked_ko()?;
        let bounds = self.grid.stripped_bounds(ko);
        let (height, width) = (bounds.height(), bounds.width());
        let (rows, columns) = (height.min(width), height.max(width));
        let type_of = |map: PointMap| map.turn_edges(self.grid.edges()).type_digit();

        let by_colour = match (colours, self.turn.map(|turn| turn.colour)) {
            (Colours::AsGiven, _) | (Colours::Any, Some(Colour::Black)) => SAME_COLOURS,
            (Colours::Any, Some(Colour::White)) => !SAME_COLOURS,
            (Colours::Any, None) => EVERY_IMAGE,
        };
        let by_shape = match height.cmp(&width) {
            Ordering::Less => UNTRANSPOSED,
            Ordering::Equal => EVERY_IMAGE,
            Ordering::Greater => !UNTRANSPOSED,
        };
        let mut images = Images { alive: by_colour & by_shape, bounds };
        if self.grid.edges() != Edges::ALL {
            images.keep_lowest(&|map| type_of(map).map_or(u16::MAX, u16::from));
        }
        for row in quick::narrow_images(&mut images, &self.grid)..rows {
            if images.is_decided() {
                break;
            }
            images.keep_least(|map| image_row(&self.grid, map, row, columns));
        }
        if let Some(ko) = ko {
            images.keep_lowest(&|map| u16::from_be_bytes(ko_characters(map.to_code(ko))));
        }

        let map = PointMap::new(bounds, images.alive.trailing_zeros() as u8);
        let type_digit = type_of(map).ok_or(Fault::NotStored.at(0))?;
        Ok(Code { position: self, map, rows: rows as u8, columns: columns as u8, type_digit })
    }
}

/// The images of the part of a grid inside `bounds` that are still in the running.
pub(super) struct Images {
    pub(super) alive: u16,
    pub(super) bounds: Bounds,
}

impl Images {
    pub(super) fn is_decided(&self) -> bool {
        self.alive.is_power_of_two()
    }

    /// One copy of the loop for both of the small keys.
    #[cfg_attr(target_os = "none", inline(never))]
    fn keep_lowest(&mut self, key: &dyn Fn(PointMap) -> u16) {
        self.keep_least(key);
    }

    fn keep_least<K: PartialOrd>(&mut self, key: impl Fn(PointMap) -> K) {
        let mut least = None;
        let mut rest = self.alive;
        while rest != 0 {
            let image = rest.trailing_zeros() as u8;
            rest &= rest - 1;
            let key = key(PointMap::new(self.bounds, image));
            match least.as_ref().and_then(|least| key.partial_cmp(least)) {
                Some(Ordering::Greater) => self.alive &= !(1 << image),
                Some(Ordering::Equal) => {}
                Some(Ordering::Less) | None => {
                    // It beats every image before it.
                    self.alive &= u16::MAX << image;
                    least = Some(key);
                }
            }
        }
    }
}

/// A row of an image, with its first point in bit 0.
#[cfg_attr(target_os = "none", inline(never))]
pub(super) fn image_row(grid: &Grid, map: PointMap, row: i32, len: i32) -> Line {
    let start = map.to_input(Point::new(row, 0));
    let line = match quick::image_row(grid, map, start) {
        Some(line) => line,
        None => gather_row(grid, map, start, len),
    };
    if map.swaps_colours() { Line { black: line.white, white: line.black } } else { line }
}

/// Collects the row that begins at `start`, a point at a time from its far end.
#[inline]
fn gather_row(grid: &Grid, map: PointMap, start: Point, len: i32) -> Line {
    let (down, across) =
        if map.transposes() { (map.row_step(), 0) } else { (0, map.column_step()) };
    let mut row = Line::default();
    for index in (0..len).rev() {
        let column = start.column + index * across;
        let point = grid.line(start.row + index * down).map(|plane| plane >> column & 1);
        row = Line { black: row.black << 1 | point.black, white: row.white << 1 | point.white };
    }
    row
}
