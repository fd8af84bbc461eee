//! Stripping and turning: finding the image of a position that has the smallest code.
//!
//! The images are compared a line at a time and drop out as they lose, so most positions are
//! decided by their first line or two.

use core::cmp::Ordering;

use super::code::ko_characters;
use super::grid::{Bounds, Line};
use super::{Code, Colour, Edges, Fault, Grid, Point, PointMap, Position, Turn, WIDE_REGISTERS};
use crate::Error;

/// Whether a position and its twin with the colours swapped get one name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Colours {
    /// Black stays black.
    #[default]
    AsGiven,
    /// The smaller code of the two is taken; with a side to move, the one with Black to move.
    Any,
}

impl Position {
    /// The canonical code: empty lines are stripped from each side that is no edge, and the grid
    /// is turned to give the smallest code.
    ///
    /// The grid's edges are taken as they are. For a problem on a full board, first set them to
    /// [`Grid::near_edges`].
    ///
    /// # Errors
    /// If the ko point is not an empty point of the grid.
    pub fn canonical(&self, colours: Colours) -> Result<Code<'_>, Error> {
        let ko = self.checked_ko()?;
        let bounds = stripped_bounds(&self.grid, ko);
        let (height, width) = (bounds.bottom - bounds.top + 1, bounds.right - bounds.left + 1);
        let type_of = |map: PointMap| map.turn_edges(self.grid.edges()).type_digit();

        let by_colour = match (colours, self.turn.map(|turn| turn.colour)) {
            (Colours::AsGiven, _) | (Colours::Any, Some(Colour::Black)) => 0x00FF,
            (Colours::Any, Some(Colour::White)) => 0xFF00,
            (Colours::Any, None) => 0xFFFF,
        };
        let by_shape = match height.cmp(&width) {
            Ordering::Less => 0x0F0F,
            Ordering::Equal => 0xFFFF,
            Ordering::Greater => 0xF0F0,
        };
        let mut images = Images { alive: by_colour & by_shape, bounds };
        if self.grid.edges() != Edges::ALL {
            images.keep_lowest(&|map| type_of(map).map_or(u16::MAX, u16::from));
        }
        let (rows, columns) = (height.min(width), height.max(width));
        let mut first_row = 0;
        if WIDE_REGISTERS
            && !images.alive.is_power_of_two()
            && let Some(stones) = self.grid.stone_bounds()
        {
            first_row = images.keep_latest_first_stone(&self.grid, stones);
        }
        for row in first_row..rows {
            if images.alive.is_power_of_two() {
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

    /// The position the same way up, with at most `margin` empty lines on each side that is no
    /// edge. It has the same canonical code.
    pub fn stripped(&self, margin: u8) -> Self {
        let ko = self.checked_ko().ok().flatten();
        let (bounds, margin) = (stripped_bounds(&self.grid, ko), i32::from(margin));
        let kept = Bounds {
            top: (bounds.top - margin).max(0),
            left: (bounds.left - margin).max(0),
            bottom: (bounds.bottom + margin).min(self.grid.rows() as i32 - 1),
            right: (bounds.right + margin).min(self.grid.columns() as i32 - 1),
        };
        let map = PointMap::new(kept, 0);
        let turn = self.turn.map(|turn| Turn { ko: turn.ko.map(|ko| map.to_code(ko)), ..turn });
        Self { grid: self.grid.cropped(kept), turn, rules: self.rules }
    }
}

fn stripped_bounds(grid: &Grid, ko: Option<Point>) -> Bounds {
    let whole = Bounds {
        top: 0,
        left: 0,
        bottom: grid.rows() as i32 - 1,
        right: grid.columns() as i32 - 1,
    };
    if grid.edges() == Edges::ALL {
        return whole;
    }
    let Some(stones) = grid.stone_bounds() else { return whole };
    let ko = ko.unwrap_or(Point::new(stones.top, stones.left));
    let pick = |side, edge, inner| if grid.edges().contains(side) { edge } else { inner };
    Bounds {
        top: pick(Edges::TOP, whole.top, stones.top.min(ko.row)),
        bottom: pick(Edges::BOTTOM, whole.bottom, stones.bottom.max(ko.row)),
        left: pick(Edges::LEFT, whole.left, stones.left.min(ko.column)),
        right: pick(Edges::RIGHT, whole.right, stones.right.max(ko.column)),
    }
}

/// The images still in the running, one bit each, numbered as in [`PointMap`].
struct Images {
    alive: u16,
    bounds: Bounds,
}

impl Images {
    /// One copy of the loop for both of the small keys.
    #[cfg_attr(target_os = "none", inline(never))]
    fn keep_lowest(&mut self, key: &dyn Fn(PointMap) -> u16) {
        self.keep_least(key);
    }

    /// Compares the images by their first stones alone, which is far cheaper than by rows and
    /// mostly decides. Gives the row of that stone.
    #[inline]
    fn keep_latest_first_stone(&mut self, grid: &Grid, stones: Bounds) -> i32 {
        let (top, bottom) = (grid.line(stones.top).stones(), grid.line(stones.bottom).stones());
        let [first, last] =
            [u64::trailing_zeros, |set: u64| 63_u32.wrapping_sub(set.leading_zeros())];
        let on = |column: i32| move |line: &Line| line.stones() >> column & 1 != 0;
        let highest = |column| grid.lines().iter().position(on(column)).unwrap_or(0) as i32;
        let lowest = |column| grid.lines().iter().rposition(on(column)).unwrap_or(0) as i32;
        let (near, far) = (self.bounds, stones);
        // The row and column of the first stone in each symmetry.
        let places = [
            (far.top - near.top, first(top) as i32 - near.left),
            (far.top - near.top, near.right - last(top) as i32),
            (near.bottom - far.bottom, first(bottom) as i32 - near.left),
            (near.bottom - far.bottom, near.right - last(bottom) as i32),
            (far.left - near.left, highest(far.left) - near.top),
            (near.right - far.right, highest(far.right) - near.top),
            (far.left - near.left, near.bottom - lowest(far.left)),
            (near.right - far.right, near.bottom - lowest(far.right)),
        ];
        let (mut latest, mut winners) = (-1, 0);
        for (symmetry, (row, column)) in places.into_iter().enumerate() {
            let (place, images) = (64 * row + column, self.alive & 0x0101 << symmetry);
            if images != 0 && place >= latest {
                winners = if place > latest { images } else { winners | images };
                latest = place;
            }
        }
        self.alive = winners;
        latest / 64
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
                    self.alive &= u16::MAX << image;
                    least = Some(key);
                }
            }
        }
    }
}

/// A row of an image, with its first point in bit 0.
#[cfg_attr(target_os = "none", inline(never))]
fn image_row(grid: &Grid, map: PointMap, row: i32, len: i32) -> Line {
    let start = map.to_input(Point::new(row, 0));
    let line = if map.transposes() || !WIDE_REGISTERS {
        let (down, across) =
            if map.transposes() { (map.row_step(), 0) } else { (0, map.column_step()) };
        (0..len).rev().fold(Line::default(), |gathered, index| {
            let point = grid.line(start.row + index * down);
            let point = point.map(|plane| plane >> (start.column + index * across) & 1);
            Line {
                black: gathered.black << 1 | point.black,
                white: gathered.white << 1 | point.white,
            }
        })
    } else if map.column_step() < 0 {
        grid.line(start.row).map(|plane| plane.reverse_bits() >> (63 - start.column))
    } else {
        grid.line(start.row).map(|plane| plane >> start.column)
    };
    if map.swaps_colours() { Line { black: line.white, white: line.black } } else { line }
}

/// The order of the lines' codes: by the first point that differs, empty < black < white.
impl PartialOrd for Line {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        let differing = (self.black ^ other.black) | (self.white ^ other.white);
        let first = differing & differing.wrapping_neg();
        let digit = |line: &Self| (line.white & first != 0, line.black & first != 0);
        Some(digit(self).cmp(&digit(other)))
    }
}
