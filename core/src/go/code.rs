//! Writing a code.

use super::line::columns_of;
use super::{Colour, Fault, MAX_SIZE, Point, PointMap, Position, quick};
use crate::Error;
use crate::writer::{Writer, written_as_text};

/// The code of a position, ready to be written. It borrows the position instead of copying it.
///
/// ```
/// use posname_core::go::{Code, Colours, Position};
///
/// let position = Position::parse("461ga-yzmmi")?;
/// let mut buffer = [0; Code::MAX_LEN];
/// assert_eq!(position.canonical(Colours::AsGiven)?.write(&mut buffer)?, "461GA-YZMMI");
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Code<'a> {
    pub(super) position: &'a Position,
    pub(super) map: PointMap,
    pub(super) rows: u8,
    pub(super) columns: u8,
    pub(super) type_digit: u8,
}

impl Position {
    /// The code of the grid exactly as it lies, neither stripped nor turned.
    ///
    /// ```
    /// let position = posname_core::go::Position::parse("331i--")?;
    /// assert_eq!(position.stored_code()?.to_string(), "331I--");
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If no code can hold the grid this way round, or the ko point is not an empty point.
    pub fn stored_code(&self) -> Result<Code<'_>, Error> {
        self.checked_ko()?;
        let (rows, columns) = (self.grid.rows() as u8, self.grid.columns() as u8);
        let type_digit = match self.grid.edges().type_digit() {
            Some(digit) if rows <= columns => digit,
            _ => return Err(Fault::NotStored.at(0)),
        };
        Ok(Code { position: self, map: PointMap::IDENTITY, rows, columns, type_digit })
    }
}

impl Code<'_> {
    /// The length of the longest code.
    pub const MAX_LEN: usize = "006".len()
        + (MAX_SIZE * MAX_SIZE).div_ceil(3)
        + ".b".len()
        + ".x00".len()
        + ".endgame".len()
        + ".tromp-taylor".len();

    /// The map between the position's points and the code's.
    pub fn map(&self) -> PointMap {
        self.map
    }

    /// The position that the code stands for: stripped, and turned as the code lies.
    ///
    /// ```
    /// use posname_core::go::{Colours, Position};
    ///
    /// let position = Position::parse("351GA-YZMMI")?;
    /// let code = position.canonical(Colours::AsGiven)?;
    /// assert_eq!(code.position()?, Position::parse(code.to_string())?);
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Position::mapped`], which has no cause to fail here.
    pub fn position(&self) -> Result<Position, Error> {
        self.position.mapped(self.map, self.rows.into(), self.columns.into())
    }

    pub(super) fn spell(&self, out: &mut Writer<'_>) {
        out.byte(size_character(self.rows.into()));
        out.byte(size_character(self.columns.into()));
        out.byte(self.type_digit);
        let points = usize::from(self.rows) * usize::from(self.columns);
        if let Some(groups) = out.claim(points.div_ceil(3)) {
            self.spell_points(groups);
        }
        if let Some(turn) = self.position.turn {
            let is_black = (turn.colour == Colour::Black) != self.map.swaps_colours();
            out.text(if is_black { ".b" } else { ".w" });
            if let Some(ko) = turn.ko {
                out.text(".x");
                let [row, column] = ko_characters(self.map.to_code(ko));
                out.byte(row);
                out.byte(column);
            }
            if let Some(goal) = turn.goal {
                out.byte(b'.');
                out.text(goal.as_str());
            }
        }
        if let Some(rules) = self.position.rules {
            out.byte(b'.');
            out.text(rules.as_str());
        }
    }

    fn spell_points(&self, groups: &mut [u8]) {
        if quick::spell_groups(self, groups) {
            return;
        }
        self.weigh_stones(groups);
        for group in groups {
            *group = group_character(*group);
        }
    }

    /// Adds each stone to its group, so no turned copy of the grid is ever made.
    fn weigh_stones(&self, groups: &mut [u8]) {
        let index_of = |row, column| {
            let point = self.map.to_code(Point::new(row, column));
            point.row * i32::from(self.columns) + point.column
        };
        let first = index_of(0, 0);
        let (down, across) = (index_of(1, 0) - first, index_of(0, 1) - first);

        groups.fill(0);
        let shown_white = if self.map.swaps_colours() { Colour::Black } else { Colour::White };
        for (row, line) in (0..).zip(self.position.grid.lines()) {
            for column in columns_of(line.stones()) {
                let index = (first + row * down + column * across) as u16;
                if let Some(group) = groups.get_mut(usize::from(index / 3)) {
                    // A white stone weighs twice as much as a black one.
                    let is_white = line.of(shown_white) >> column & 1;
                    *group += [9, 3, 1][usize::from(index % 3)] << is_white;
                }
            }
        }
    }
}

written_as_text!(Code<'_>);

#[cfg_attr(target_os = "none", inline(never))]
fn size_character(size: i32) -> u8 {
    match size {
        1..=9 => b'0' + size as u8,
        10..=35 => b'A' + (size - 10) as u8,
        _ => b'0',
    }
}

/// The character for three points whose number is from 0 to 26.
#[inline]
pub(super) fn group_character(number: u8) -> u8 {
    if number == 0 { b'-' } else { b'A' - 1 + number }
}

pub(super) fn ko_characters(ko: Point) -> [u8; 2] {
    [size_character(ko.row + 1), size_character(ko.column + 1)]
}
