//! What can be wrong with a Go code, grid or move.

use core::fmt;

use crate::error::{Cause, Error, ErrorKind, Shown};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Size,
    NoHeader,
    SizeCharacter(u8),
    MoreRowsThanColumns,
    Type(u8),
    PointCharacter(u8),
    LongDash,
    Length { expected: u16, found: u32 },
    StoneInFilling,
    Field,
    FieldNeedsSide,
    Goal,
    Rules,
    EdgeName,
    KoOffGrid,
    KoOnStone,
    NotStored,
    OffGrid,
    Occupied,
    Ko,
    Suicide,
    NoSide,
    NoRoom,
    Layout,
    ByteValues,
    PointValue { value: u8, row: u8, column: u8 },
    CellValue { row: u8, column: u8 },
}

impl Fault {
    pub(super) fn at(self, offset: usize) -> Error {
        Error::new(Cause::Go(self), offset)
    }

    pub(crate) fn kind(self) -> ErrorKind {
        match self {
            Self::OffGrid | Self::Occupied | Self::Ko | Self::Suicide | Self::NoSide => {
                ErrorKind::Illegal
            }
            Self::NoRoom => ErrorKind::Impossible,
            _ => ErrorKind::Malformed,
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match *self {
            Self::Size => "a Go grid has 1 to 36 rows and columns",
            Self::NoHeader => "a Go code begins with its rows, its columns and its type",
            Self::SizeCharacter(byte) => {
                return write!(f, "{} is no size: sizes are 0-9 and A-Z", Shown(byte));
            }
            Self::MoreRowsThanColumns => "a Go code has no more rows than columns",
            Self::Type(byte) => return write!(f, "{} is no type: types are 0 to 8", Shown(byte)),
            Self::PointCharacter(byte) => {
                return write!(f, "{} stands for no points: use - and A-Z", Shown(byte));
            }
            Self::LongDash => "a long dash: a word processor may have made it from --",
            Self::Length { expected, found } => {
                return write!(f, "this size needs {expected} point characters, not {found}");
            }
            Self::StoneInFilling => "the last character puts a stone past the end of the grid",
            Self::Field => "expected the side to move, ko point, goal or rules, in that order",
            Self::FieldNeedsSide => "a ko point or goal needs the side to move",
            Self::Goal => {
                "a goal is live, kill, ko, seki, capture, escape, connect, cut, endgame or best"
            }
            Self::Rules => "the rules are japanese, chinese, korean, aga, nz, ing or tromp-taylor",
            Self::EdgeName => "an edge is top, right, bottom or left",
            Self::KoOffGrid => "the ko point is off the grid",
            Self::KoOnStone => "the ko point is not empty",
            Self::NotStored => "no code holds the grid this way round",
            Self::OffGrid => "the point is off the board",
            Self::Occupied => "the point is not empty",
            Self::Ko => "a ko forbids the point",
            Self::Suicide => "the move is suicide",
            Self::NoSide => "no side is to move",
            Self::NoRoom => "the problem cannot keep its name on a board of this size",
            Self::Layout => "the array is too short for its rows, columns and stride",
            Self::ByteValues => "empty, black and white need three different values",
            Self::CellValue { row, column } => {
                return write!(f, "the cell at [{row}, {column}] is not empty, black or white");
            }
            Self::PointValue { value, row, column } => {
                return write!(f, "{value} at [{row}, {column}] is not empty, black or white");
            }
        })
    }
}
