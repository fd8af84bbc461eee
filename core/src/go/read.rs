//! Reading a code.

use super::edges::TYPES;
use super::{Colour, Fault, Goal, Grid, MAX_SIZE, Point, Position, Rules, Turn, quick};
use crate::Error;
use crate::cursor::{Cursor, parsed_from_text};
use crate::error::saturate;

const HEADER_LEN: usize = 3;

impl Position {
    /// Reads a code with its fields, in either letter case and either spelling of the sizes.
    /// The result is exactly the stored grid.
    ///
    /// ```
    /// use posname_core::go::Position;
    ///
    /// let position = Position::parse("461GA-YZMMI.b.kill")?;
    /// assert_eq!((position.grid.rows(), position.grid.columns()), (4, 6));
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text is not a Go code.
    pub fn parse(code: impl AsRef<[u8]>) -> Result<Self, Error> {
        let mut position = Self::default();
        position.read(code)?;
        Ok(position)
    }

    /// Like [`Self::parse`], but in place, to spare a small stack.
    ///
    /// # Errors
    /// If the text is not a Go code. The position is then meaningless.
    pub fn read(&mut self, code: impl AsRef<[u8]>) -> Result<(), Error> {
        let code = code.as_ref();
        let len = quick::grid_len(code).unwrap_or_else(|| grid_len(code));
        let (grid, fields) = code.split_at_checked(len).unwrap_or((code, &[]));
        read_grid(grid, &mut self.grid)?;
        self.read_fields(fields, grid.len())
    }

    /// `start` is where the fields begin in the code.
    #[cfg_attr(target_os = "none", inline(never))]
    fn read_fields(&mut self, fields: &[u8], start: usize) -> Result<(), Error> {
        let mut cursor = Cursor::new(fields);
        (self.turn, self.rules) = (None, None);
        let mut last_rank = 0;
        while cursor.eat(b'.') {
            let offset = start + cursor.offset();
            let field = match Field::parse(cursor.take_while(|byte| byte != b'.')) {
                Some(field) if field.rank() > last_rank => field,
                _ => return Err(Fault::Field.at(offset)),
            };
            last_rank = field.rank();
            match (field, &mut self.turn) {
                (Field::Side(colour), turn) => *turn = Some(Turn::from(colour)),
                (Field::Ko(point), Some(turn)) => turn.ko = Some(point),
                (Field::Goal(goal), Some(turn)) => turn.goal = Some(goal),
                (Field::Rules(rules), _) => self.rules = Some(rules),
                (_, None) => return Err(Fault::FieldNeedsSide.at(offset)),
            }
            self.checked_ko().map_err(|error| error.after(offset))?;
        }
        Ok(())
    }
}

parsed_from_text!(Position);

enum Field {
    Side(Colour),
    Ko(Point),
    Goal(Goal),
    Rules(Rules),
}

impl Field {
    fn parse(word: &[u8]) -> Option<Self> {
        Some(match *word {
            [b'b' | b'B'] => Self::Side(Colour::Black),
            [b'w' | b'W'] => Self::Side(Colour::White),
            [b'x' | b'X', row, column] => {
                let line = |byte| digit(byte).map(|digit| size(digit) as i32 - 1);
                Self::Ko(Point::new(line(row)?, line(column)?))
            }
            _ => match Goal::parse(word) {
                Ok(goal) => Self::Goal(goal),
                Err(_) => Self::Rules(Rules::parse(word).ok()?),
            },
        })
    }

    fn rank(&self) -> u8 {
        match self {
            Self::Side(_) => 1,
            Self::Ko(_) => 2,
            Self::Goal(_) => 3,
            Self::Rules(_) => 4,
        }
    }
}

/// The length of a code without its fields.
pub(super) fn grid_len(code: &[u8]) -> usize {
    code.iter().position(|&byte| byte == b'.').unwrap_or(code.len())
}

fn read_grid(code: &[u8], grid: &mut Grid) -> Result<(), Error> {
    let [rows, columns, type_digit, ref groups @ ..] = *code else {
        return Err(Fault::NoHeader.at(code.len()));
    };
    let rows = digit(rows).ok_or(Fault::SizeCharacter(rows).at(0))?;
    let columns = digit(columns).ok_or(Fault::SizeCharacter(columns).at(1))?;
    let edges = TYPES.get(usize::from(type_digit.wrapping_sub(b'0')));
    let edges = *edges.ok_or(Fault::Type(type_digit).at(2))?;
    if !quick::are_groups(groups) {
        check_characters(groups)?;
    }
    let (rows, columns) = sizes(rows, columns, groups.len())?;
    grid.reset(rows, columns, edges)?;
    if quick::read_groups(groups, grid) {
        return Ok(());
    }

    let past_row = 1 << columns;
    let (mut row, mut point) = (0, 1);
    for &byte in groups {
        let value = group_value(byte).ok_or(Fault::PointCharacter(byte).at(HEADER_LEN))?;
        for digit in [value / 9, value / 3 % 3, value % 3] {
            if digit != 0 {
                let line = grid.lines_mut().get_mut(row);
                let line = line.ok_or(Fault::StoneInFilling.at(code.len() - 1))?;
                let plane = if digit == 1 { &mut line.black } else { &mut line.white };
                *plane |= point;
            }
            point <<= 1;
            if point == past_row {
                (row, point) = (row + 1, 1);
            }
        }
    }
    Ok(())
}

fn check_characters(groups: &[u8]) -> Result<(), Error> {
    let mut cursor = Cursor::new(groups);
    cursor.take_while(|byte| group_value(byte).is_some());
    let fault = match *cursor.rest() {
        [] => return Ok(()),
        // U+2010 to U+2015 in UTF-8, or the two dashes of Windows-1252.
        [0xE2, 0x80, 0x90..=0x95, ..] | [0x96 | 0x97, ..] => Fault::LongDash,
        [byte, ..] => Fault::PointCharacter(byte),
    };
    Err(fault.at(HEADER_LEN + cursor.offset()))
}

/// Picks whichever spelling of the sizes fits the number of point characters.
fn sizes(row_digit: usize, column_digit: usize, found: usize) -> Result<(usize, usize), Error> {
    // In 16 bits, a chip with no divider needs no division routine.
    let groups =
        |(rows, columns): (usize, usize)| usize::from(((rows * columns) as u16).div_ceil(3));
    let ours = (size(row_digit), size(column_digit));
    let from_zero = (row_digit + 1, column_digit + 1);
    let fits = |(rows, columns)| rows <= columns && groups((rows, columns)) == found;
    if fits(ours) {
        Ok(ours)
    } else if fits(from_zero) {
        Ok(from_zero)
    } else if ours.0 > ours.1 {
        Err(Fault::MoreRowsThanColumns.at(0))
    } else {
        let fault = Fault::Length { expected: groups(ours) as u16, found: saturate(found) };
        Err(fault.at(HEADER_LEN + found.min(groups(ours))))
    }
}

#[cfg_attr(target_os = "none", inline(never))]
fn digit(byte: u8) -> Option<usize> {
    char::from(byte).to_digit(36).map(|digit| digit as usize)
}

fn size(digit: usize) -> usize {
    if digit == 0 { MAX_SIZE } else { digit }
}

#[cfg_attr(target_os = "none", inline(never))]
pub(super) const fn group_value(byte: u8) -> Option<u8> {
    match byte.to_ascii_uppercase() {
        b'-' => Some(0),
        letter @ b'A'..=b'Z' => Some(letter - b'A' + 1),
        _ => None,
    }
}
