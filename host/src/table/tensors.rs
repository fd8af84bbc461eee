//! Positions as the arrays of bytes on which a model is trained.

use std::borrow::Cow;

use crate::chess::{Colour, Move, Position};
use crate::go::{self, Edges};
use crate::model::go_board::on_board;

/// Chess positions, one after another in each array. Squares count a1, b1 and so on to h8.
#[derive(Clone, Debug, Default)]
pub struct ChessTensors {
    /// 12 × 64: White's pawns, knights, bishops, rooks, queens and king, and then Black's.
    pub planes: Vec<u8>,
    /// 0 if White is to move, and 1 if Black is.
    pub side: Vec<u8>,
    /// 4: the castling rights in the order `KQkq`.
    pub rights: Vec<u8>,
    /// 64 × 64: whether a move leads from one square to another. It is filled only on request.
    pub legal: Vec<u8>,
}

/// The eight bits of each byte, spread over eight bytes. A rank is then written in one step.
static RANKS: [[u8; 8]; 256] = {
    let mut ranks = [[0; 8]; 256];
    let mut cell = 0;
    while cell < 256 * 8 {
        ranks[cell / 8][cell % 8] = ((cell / 8) >> (cell % 8)) as u8 & 1;
        cell += 1;
    }
    ranks
};

impl ChessTensors {
    /// The bytes that one position's planes take.
    pub const PLANES_LEN: usize = 12 * 64;

    pub fn arrays(&self) -> [&[u8]; 4] {
        [&self.planes, &self.side, &self.rights, &self.legal]
    }

    pub fn push(&mut self, position: &Position, with_legal: bool) {
        let (roles, colours) = position.placement().to_bitboards();
        let mut planes = [[[0; 8]; 8]; 12];
        for (index, plane) in planes.iter_mut().enumerate() {
            let men = colours[index / 6] & roles[index % 6];
            *plane = men.to_le_bytes().map(|rank| RANKS[usize::from(rank)]);
        }
        self.planes.extend_from_slice(planes.as_flattened().as_flattened());
        self.side.push(u8::from(position.turn() == Colour::Black));
        self.rights.extend_from_slice(&RANKS[usize::from(position.castling().bits())][..4]);
        if with_legal {
            let start = self.legal.len();
            self.legal.resize(start + 64 * 64, 0);
            for mv in position.legal_moves() {
                self.legal[start + usize::from(move_number(mv))] = 1;
            }
        }
    }
}

/// A move's place among the 64 × 64.
pub(super) fn move_number(mv: Move) -> u16 {
    let [from, to] = [mv.from(), mv.to()].map(|it| u16::from(8 * it.rank() + it.file()));
    64 * from + to
}

/// The whole board of a position. One that was cut down to its stones is laid out as in its SGF.
pub fn whole_board(position: &go::Position) -> Cow<'_, go::Grid> {
    let grid = &position.grid;
    if grid.edges() == Edges::ALL || (grid.rows(), grid.columns()) == (19, 19) {
        Cow::Borrowed(grid)
    } else {
        Cow::Owned(on_board(position).grid)
    }
}
