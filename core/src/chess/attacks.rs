//! The squares that each kind of piece attacks, from 4.5 KiB of tables.

use super::bitboard::{self, ALL, Bitboard, left, right};
use super::{Colour, Square};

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
    const fn from(square: Square) -> Self {
        let bit = square.bit();
        let (file, rank) =
            (bitboard::file(square.file()) ^ bit, bitboard::rank(square.rank()) ^ bit);
        let (mut diagonal, mut antidiagonal, mut step) = (bit, bit, 0);
        while step < 7 {
            diagonal |= right(diagonal) >> 8 | left(diagonal) << 8;
            antidiagonal |= left(antidiagonal) >> 8 | right(antidiagonal) << 8;
            step += 1;
        }
        let (near, far) = (left(bit) | right(bit), left(left(bit)) | right(right(bit)));
        Self {
            file,
            rank,
            diagonal: diagonal ^ bit,
            antidiagonal: antidiagonal ^ bit,
            bishop: diagonal ^ antidiagonal,
            rook: file | rank,
            knight: near << 16 | near >> 16 | far << 8 | far >> 8,
            king: near | (near | bit) << 8 | (near | bit) >> 8,
        }
    }
}

static VIEWS: [View; 64] = {
    let (mut views, mut index) = ([View::from(Square::from_low_bits(0)); 64], 0);
    while index < 64 {
        views[index] = View::from(Square::from_low_bits(index as u32));
        index += 1;
    }
    views
};

/// A rook's attacks along its rank, by the men on files b to g and by its own file.
static ALONG_RANK: [[u8; 8]; 64] = {
    let (mut table, mut entry) = ([[0; 8]; 64], 0);
    while entry < 512 {
        let (occupied, rook) = ((entry / 8 * 2) as u8, 1_u8 << (entry % 8));
        let (mut attacks, mut step) = (0, 0);
        while step < 7 {
            let open = rook | attacks & !occupied;
            attacks |= open << 1 | open >> 1;
            step += 1;
        }
        table[entry / 8][entry % 8] = attacks & !rook;
        entry += 1;
    }
    table
};

#[inline]
fn view(square: Square) -> &'static View {
    &VIEWS[square.index()]
}

/// Attacks along a line with one square on each rank. A subtraction borrows as far as the first
/// blocker, and swapping the bytes turns the board over for the other direction.
#[inline]
fn slide(from: Square, line: Bitboard, occupied: Bitboard) -> Bitboard {
    let blockers = occupied & line;
    let down = blockers.wrapping_sub(from.bit());
    let up = blockers.swap_bytes().wrapping_sub(from.bit().swap_bytes());
    (down ^ up.swap_bytes()) & line
}

#[inline]
pub(super) fn bishop(from: Square, occupied: Bitboard) -> Bitboard {
    slide(from, view(from).diagonal, occupied) | slide(from, view(from).antidiagonal, occupied)
}

#[inline]
pub(super) fn rook(from: Square, occupied: Bitboard) -> Bitboard {
    let shift = from.index() & 56;
    let along_rank = ALONG_RANK[(occupied >> shift >> 1) as usize & 63][from.index() & 7];
    slide(from, view(from).file, occupied) | Bitboard::from(along_rank) << shift
}

/// A bishop's attacks on an empty board.
#[inline]
pub(super) fn diagonals(from: Square) -> Bitboard {
    view(from).bishop
}

/// A rook's attacks on an empty board.
#[inline]
pub(super) fn straights(from: Square) -> Bitboard {
    view(from).rook
}

#[inline]
pub(super) fn knight(from: Square) -> Bitboard {
    view(from).knight
}

#[inline]
pub(super) fn king(from: Square) -> Bitboard {
    view(from).king
}

#[inline]
pub(super) fn pawns(colour: Colour, pawns: Bitboard) -> Bitboard {
    let ahead = colour.forward(pawns);
    left(ahead) | right(ahead)
}

#[inline]
pub(super) fn pawn(colour: Colour, from: Square) -> Bitboard {
    colour.forward(view(from).rank) & view(from).king
}

/// The whole line through two squares that share one, less the first of them.
#[inline]
pub(super) fn line(from: Square, through: Square) -> Bitboard {
    let view = view(from);
    let (one, other) = if through.is_in(view.rook) {
        (view.file, view.rank)
    } else {
        (view.diagonal, view.antidiagonal)
    };
    if through.is_in(one) { one } else { other }
}

/// The squares strictly between two that share a line.
#[inline]
pub(super) fn between(from: Square, to: Square) -> Bitboard {
    line(from, to) & (ALL << from.index() ^ ALL << to.index()) & !to.bit()
}
