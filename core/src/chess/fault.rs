//! What can be wrong with a chess position, move or address.

use core::fmt;

use super::excerpt::Excerpt;
use super::{Colour, Move, Square};
use crate::error::{Cause, Error, ErrorKind, Shown};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    pub(super) flaw: Flaw,
    /// From 1, or 0 outside a game.
    ply: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    Square,
    Piece(u8),
    ZeroRun,
    SquareCount(u32),
    Repeated(u8),
    SecondEnPassant,
    NameEnding,
    FenRank(u8),
    FenRanks,
    FenTurn,
    FenCastling,
    FenEnPassant,
    FenCounter,
    FenEnding,
    Bitboards(Square),
    Mailbox(Square, i32),
    MailboxSize,
    TooManyMen(u8),
    NotPacked,
    UnusualRight(Square),
    #[cfg(feature = "polyglot")]
    BookMove(u16),
    PassInCheck,
    DescriptiveInChess960,
    NoAddress {
        takes_chess960: bool,
    },
    #[cfg(feature = "chess960")]
    NoChess960Start,
    EmptyMove,
    LeadingZero,
    NullMove,
    NoMove(Excerpt),
    /// Their number, and where the first is.
    Kings(Colour, u8, Square),
    PawnOnBackRank(Square),
    WaitingInCheck(Colour, Square),
    CastlingRight(Square),
    NoDoubleStep(Square),
    Index {
        moves: u16,
    },
    Illegal(Move, Colour),
    NoneFits(Excerpt, Colour),
    Ambiguous {
        first: [Move; 8],
        count: u16,
    },
    #[cfg(feature = "chess960")]
    Chess960(super::chess960::Flaw),
}

const _: () = assert!(size_of::<Error>() <= 32);

impl Flaw {
    #[inline]
    pub(super) fn at(self, offset: usize) -> Error {
        Error::new(Cause::Chess(Fault { flaw: self, ply: 0 }), offset)
    }
}

/// Says at which ply of a game an error arose.
#[cold]
pub(crate) fn at_ply(mut error: Error, ply: u32) -> Error {
    if let Cause::Chess(fault) = error.cause_mut() {
        fault.ply = ply;
    }
    error
}

impl Fault {
    pub(crate) fn kind(self) -> ErrorKind {
        match self.flaw {
            Flaw::Kings(..)
            | Flaw::PawnOnBackRank(_)
            | Flaw::WaitingInCheck(..)
            | Flaw::CastlingRight(_)
            | Flaw::UnusualRight(_)
            | Flaw::NoDoubleStep(_) => ErrorKind::Impossible,
            Flaw::Index { .. }
            | Flaw::Illegal(..)
            | Flaw::NoneFits(..)
            | Flaw::NullMove
            | Flaw::PassInCheck => ErrorKind::Illegal,
            Flaw::TooManyMen(_) => ErrorKind::Capacity,
            Flaw::Ambiguous { .. } => ErrorKind::Ambiguous,
            #[cfg(feature = "chess960")]
            Flaw::Chess960(flaw) => flaw.kind(),
            _ => ErrorKind::Malformed,
        }
    }

    pub(crate) fn candidates(&self) -> &[Move] {
        match &self.flaw {
            Flaw::Ambiguous { first, count } => first.get(..usize::from(*count)).unwrap_or(first),
            _ => &[],
        }
    }

    pub(crate) fn ply(self) -> Option<u32> {
        (self.ply > 0).then_some(self.ply)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(ply) = self.ply() {
            write!(f, "ply {ply}: ")?;
        }
        self.flaw.fmt(f)
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Square => f.write_str("a square is a1 to h8"),
            Self::Piece(byte) => write!(f, "{} is no piece: use PNBRQK and pnbrqk", Shown(byte)),
            Self::ZeroRun => f.write_str("a run of empty squares does not begin with 0"),
            Self::SquareCount(count) => write!(f, "the placement has {count} squares, not 64"),
            Self::Repeated(byte) => write!(f, "the castling right {} is repeated", Shown(byte)),
            Self::SecondEnPassant => f.write_str("a position has one en passant file at most"),
            Self::NameEnding => f.write_str("only c, d, C, D, s-z and then -b follow a placement"),
            Self::FenRank(rank) => write!(f, "rank {rank} of the FEN does not have 8 squares"),
            Self::FenRanks => f.write_str("a FEN has 8 ranks"),
            Self::FenTurn => f.write_str("expected the side to move: w or b"),
            Self::FenCastling => f.write_str("expected castling rights: some of KQkq, or -"),
            Self::FenEnPassant => f.write_str("expected an en passant square, or -"),
            Self::FenCounter => f.write_str("a move counter is a whole number below 2^32"),
            Self::FenEnding => f.write_str("only two counters and EPD operations may end a FEN"),
            Self::Bitboards(square) => {
                write!(f, "the bitboards do not give {square} one role and one colour")
            }
            Self::Mailbox(square, value) => {
                write!(f, "{value} on {square} is not exactly one of the 13 codes")
            }
            Self::MailboxSize => f.write_str("the ranks overlap, or lie outside the array"),
            Self::TooManyMen(count) => {
                write!(f, "the position has {count} men, and only 32 fit in 24 bytes")
            }
            Self::NotPacked => f.write_str("no position packs to these 24 bytes"),
            #[cfg(feature = "polyglot")]
            Self::BookMove(bits) => write!(f, "{bits} is no move of a Polyglot book"),
            Self::UnusualRight(rook) => {
                write!(f, "the rook on {rook} cannot have a castling right in standard chess")
            }
            Self::PassInCheck => f.write_str("a side that is in check cannot pass"),
            Self::DescriptiveInChess960 => {
                f.write_str("descriptive notation is not used in Chess960")
            }
            Self::NoAddress { takes_chess960 } => {
                f.write_str("a chess address is chess, or begins with chess/")?;
                f.write_str(if takes_chess960 { " or chess960/" } else { "" })
            }
            #[cfg(feature = "chess960")]
            Self::NoChess960Start => f.write_str("a position's name must follow chess960/"),
            Self::EmptyMove => f.write_str("the move is missing"),
            Self::LeadingZero => f.write_str("a move index has no leading zero"),
            Self::NullMove => f.write_str("a null move has no index"),
            Self::NoMove(text) => write!(f, "'{text}' is not the name of a move"),
            Self::Kings(colour, count, _) => write!(f, "{colour} has {count} kings, not one"),
            Self::PawnOnBackRank(square) => write!(f, "a pawn cannot stand on {square}"),
            Self::WaitingInCheck(colour, _) => write!(f, "{colour} is in check but not to move"),
            Self::CastlingRight(rook) => {
                write!(f, "a castling right needs the king at home and his rook on {rook}")
            }
            Self::NoDoubleStep(square) => {
                write!(f, "no pawn can just have passed the en passant square {square}")
            }
            Self::Index { moves: 0 } => f.write_str("the game is over: there is no legal move"),
            Self::Index { moves } => {
                write!(f, "no move has this index: the legal moves are 0 to {}", moves - 1)
            }
            Self::Illegal(mv, colour) => write!(f, "{mv} is illegal for {colour}"),
            Self::NoneFits(text, colour) => write!(f, "{text} is illegal for {colour}"),
            #[cfg(feature = "chess960")]
            Self::Chess960(flaw) => flaw.fmt(f),
            Self::Ambiguous { first, count } => {
                f.write_str("the move is ambiguous: it could be")?;
                for (place, mv) in (1..=count).zip(first) {
                    let joint = match place {
                        1 => " ",
                        _ if place == count => " or ",
                        _ => ", ",
                    };
                    write!(f, "{joint}{mv}")?;
                }
                match usize::from(count).saturating_sub(first.len()) {
                    0 => Ok(()),
                    more => write!(f, " or {more} more"),
                }
            }
        }
    }
}
