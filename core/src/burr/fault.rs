//! What can be wrong with a burr, a piece, an Apart-Code or an AF line.

use core::fmt;

use super::{ApartCode, Disassembly, Move};
use crate::error::{Cause, Error, ErrorKind, Shown};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Length,
    Digit(u8),
    DigitCount(u32),
    Owner { piece: u8, cube: u8 },
    PieceInTwo(u8),
    Placements,
    PieceNumber(u32),
    NumberInTwo(u16),
    PieceCount,
    CutOutsideMiddle,
    CubesInTwo,
    Trailing(u8),
    Direction,
    Distance,
    MovedPieces,
    StrayMark,
    Blocked { number: u8, step: Move },
    Field(Field),
    Contradiction(Field),
    Workspace(u32),
    TooFar,
    LongCode,
    LongDisassembly,
}

/// A field of an AF line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Holes,
    Level,
    LevelType,
    Assemblies,
    Solutions,
    OtherLevels,
    Pieces,
    States,
    Code,
}

impl Fault {
    pub(super) fn at(self, offset: usize) -> Error {
        Error::new(Cause::Burr(self), offset)
    }

    pub(crate) fn kind(self) -> ErrorKind {
        match self {
            Self::Owner { .. }
            | Self::PieceInTwo(_)
            | Self::Placements
            | Self::NumberInTwo(_)
            | Self::CutOutsideMiddle
            | Self::CubesInTwo => ErrorKind::Impossible,
            Self::Blocked { .. } => ErrorKind::Illegal,
            Self::Workspace(_) | Self::TooFar | Self::LongCode | Self::LongDisassembly => {
                ErrorKind::Capacity
            }
            _ => ErrorKind::Malformed,
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match *self {
            Self::Length => "a burr's length is 6, 8, 10 or 12",
            Self::Digit(byte) => {
                return write!(f, "{} is no owner of a cube: use 0 to 6", Shown(byte));
            }
            Self::DigitCount(found) => return write!(f, "an LL string has 32 digits, not {found}"),
            Self::Owner { piece, cube } => {
                let (x, y, z) = (cube % 4, cube / 4 % 4, cube / 16);
                return write!(f, "piece {piece} cannot own the cube at x={x}, y={y}, z={z}");
            }
            Self::PieceInTwo(piece) => return write!(f, "piece {piece} falls in two"),
            Self::Placements => "an assembly needs one piece in each bar, and no cube owned twice",
            Self::PieceNumber(u32::MAX) => "piece numbers run from 1 to 4096",
            Self::PieceNumber(number) => {
                return write!(f, "{number} is no piece: numbers run from 1 to 4096");
            }
            Self::NumberInTwo(number) => return write!(f, "{number} is no piece: it falls in two"),
            Self::PieceCount => "a set has six piece numbers, as in 256-551-928-960-992-992",
            Self::CutOutsideMiddle => "the piece lacks a cube that no other piece could fill",
            Self::CubesInTwo => "the piece falls in two",
            Self::Trailing(byte) => return write!(f, "expected the end, not {}", Shown(byte)),
            Self::Direction => "a move begins with its direction: 1, 2 or 3",
            Self::Distance => "a distance is 1 to 7 forward, or F down to 9 backward",
            Self::MovedPieces => "a move names one to five of the pieces 1 to 6, in rising order",
            Self::StrayMark => "a * or # follows a move, once",
            Self::Blocked { number, step } => {
                return write!(f, "move {number} ({step}) is blocked by another piece");
            }
            Self::Field(field) => return write!(f, "expected the AF line's {}", field.name()),
            Self::Contradiction(field) => {
                return write!(f, "the rest of the AF line contradicts its {}", field.name());
            }
            Self::Workspace(slots) => {
                return write!(f, "the search needs more than the workspace's {slots} states");
            }
            Self::TooFar => "the pieces move further than a search can record",
            Self::LongCode => {
                return write!(f, "an Apart-Code has at most {} moves", ApartCode::MAX_MOVES);
            }
            Self::LongDisassembly => {
                return write!(f, "a disassembly has at most {} steps", Disassembly::MAX_STEPS);
            }
        })
    }
}

impl Field {
    fn name(self) -> &'static str {
        match self {
            Self::Holes => "count of holes",
            Self::Level => "level and result",
            Self::LevelType => "level type",
            Self::Assemblies => "count of assemblies",
            Self::Solutions => "count of solutions",
            Self::OtherLevels => "other levels",
            Self::Pieces => "counts of pieces",
            Self::States => "count of states",
            Self::Code => "Apart-Code",
        }
    }
}
