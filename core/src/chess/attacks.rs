//! The squares that each kind of piece attacks.
//!
//! With wide registers the geometry is looked up in 6.5 KiB of tables. A small chip works it out
//! each time instead, by the same functions that fill the tables.

use super::bitboard::{self, ALL, Bitboard, left, right};
use super::{Colour, Square};
use crate::cpu::{WIDE_REGISTERS, shared_if_narrow};

/// What can be seen from one square of an empty board. No set holds the square itself.
#[derive(Clone, Copy)]
struct View {
    file: Bitboard,
    rank: Bitboard,
    diagonal: Bitboard,
    antidiagonal: Bitboard,
    bishop: Bitboard,
    rook: Bitboard,
    knight: Bitboard,
    king: Bitboard,
}

impl View {
    #[inline(always)]
    const fn from(square: Square) -> Self {
        const A1_H8: Bitboard = 0x0102_0408_1020_4080;
        const A8_H1: Bitboard = A1_H8.swap_bytes();
        let bit = square.bit();
        let (file, rank) = (bitboard::file(square.file()), bitboard::rank(square.rank()));
        let diagonal = raised(A1_H8, square.rank() as i32 - square.file() as i32);
        let antidiagonal = raised(A8_H1, (square.rank() + square.file()) as i32 - 7);
        let (near, far) = (left(bit) | right(bit), left(left(bit)) | right(right(bit)));
        Self {
            file: file ^ bit,
            rank: rank ^ bit,
            diagonal: diagonal ^ bit,
            antidiagonal: antidiagonal ^ bit,
            bishop: diagonal ^ antidiagonal,
            rook: file ^ rank,
            knight: near << 16 | near >> 16 | far << 8 | far >> 8,
            king: near | (near | bit) << 8 | (near | bit) >> 8,
        }
    }
}

shared_if_narrow! {
    /// Each square moved this many ranks towards Black, or back if it is negative.
    const fn raised(set: Bitboard, ranks: i32) -> Bitboard {
        if ranks >= 0 { set >> (8 * ranks) } else { set << (8 * -ranks) }
    }
}

#[inline(always)]
fn view(square: Square) -> View {
    static VIEWS: [View; 64] = {
        let (mut views, mut index) = ([View::from(Square::from_low_bits(0)); 64], 0);
        while index < 64 {
            views[index] = View::from(Square::from_low_bits(index as u32));
            index += 1;
        }
        views
    };
    if WIDE_REGISTERS { VIEWS[square.index()] } else { View::from(square) }
}

/// A rook's attacks along its rank, from the men on that rank and its own file.
#[inline]
fn along_rank(occupied: u8, file: u8) -> u8 {
    /// Spreads from the rook through empty squares until it gets no further.
    const fn flood(occupied: u8, file: u8) -> u8 {
        let (rook, mut attacks) = (1_u8 << file, 0);
        loop {
            let open = rook | attacks & !occupied;
            if (open << 1 | open >> 1) == attacks {
                return attacks & !rook;
            }
            attacks = open << 1 | open >> 1;
        }
    }
    // Men on the a and h files block nothing.
    static BY_INNER_FILES: [[u8; 8]; 64] = {
        let (mut table, mut entry) = ([[0; 8]; 64], 0);
        while entry < 512 {
            table[entry / 8][entry % 8] = flood((entry / 8 * 2) as u8, (entry % 8) as u8);
            entry += 1;
        }
        table
    };
    if WIDE_REGISTERS {
        BY_INNER_FILES[usize::from(occupied) / 2 % 64][usize::from(file % 8)]
    } else {
        flood(occupied, file % 8)
    }
}

shared_if_narrow! {
    /// Attacks along a line with one square on each rank. A subtraction borrows as far as the first
    /// blocker, and swapping the bytes turns the board over for the other direction.
    fn slide(from: Square, line: Bitboard, occupied: Bitboard) -> Bitboard {
        let blockers = occupied & line;
        let down = blockers.wrapping_sub(from.bit());
        let up = blockers.swap_bytes().wrapping_sub(from.bit().swap_bytes());
        (down ^ up.swap_bytes()) & line
    }

    pub(super) fn bishop(from: Square, occupied: Bitboard) -> Bitboard {
        slide(from, view(from).diagonal, occupied) | slide(from, view(from).antidiagonal, occupied)
    }

    pub(super) fn rook(from: Square, occupied: Bitboard) -> Bitboard {
        let shift = from.index() & 56;
        let along_rank = along_rank((occupied >> shift) as u8, from.file());
        slide(from, view(from).file, occupied) | Bitboard::from(along_rank) << shift
    }

    /// A bishop's attacks on an empty board.
    pub(super) fn diagonals(from: Square) -> Bitboard {
        view(from).bishop
    }

    /// A rook's attacks on an empty board.
    pub(super) fn straights(from: Square) -> Bitboard {
        view(from).rook
    }

    pub(super) fn knight(from: Square) -> Bitboard {
        view(from).knight
    }

    pub(super) fn king(from: Square) -> Bitboard {
        view(from).king
    }

    pub(super) fn pawns(colour: Colour, pawns: Bitboard) -> Bitboard {
        let ahead = colour.forward(pawns);
        left(ahead) | right(ahead)
    }
}

/// What a pawn of each colour attacks from each square, and the two squares in front of him.
static PAWN_VIEWS: [[[Bitboard; 64]; 2]; 2] = {
    let (mut views, mut entry) = ([[[0; 64]; 2]; 2], 0);
    while entry < 128 {
        let colour = if entry < 64 { Colour::White } else { Colour::Black };
        let ahead = colour.forward(1 << (entry % 64));
        views[0][entry / 64][entry % 64] = left(ahead) | right(ahead);
        views[1][entry / 64][entry % 64] = ahead | colour.forward(ahead);
        entry += 1;
    }
    views
};

#[inline]
pub(super) fn pawn(colour: Colour, from: Square) -> Bitboard {
    if WIDE_REGISTERS {
        PAWN_VIEWS[0][colour as usize][from.index()]
    } else {
        pawns(colour, from.bit())
    }
}

/// The two squares in front of a pawn.
#[inline]
pub(super) fn pawn_path(colour: Colour, from: Square) -> Bitboard {
    PAWN_VIEWS[1][colour as usize][from.index()]
}

shared_if_narrow! {
    /// The whole line through two squares that share one, less the first of them.
    pub(super) fn line(from: Square, through: Square) -> Bitboard {
        let view = view(from);
        let (one, other) = if through.is_in(view.rook) {
            (view.file, view.rank)
        } else {
            (view.diagonal, view.antidiagonal)
        };
        if through.is_in(one) { one } else { other }
    }
}

/// The squares strictly between two that share a line.
#[inline]
pub(super) fn between(from: Square, to: Square) -> Bitboard {
    line(from, to) & (ALL << from.index() ^ ALL << to.index()) & !to.bit()
}
