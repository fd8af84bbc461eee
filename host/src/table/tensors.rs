//! Positions as the arrays of bytes on which a model is trained.
//!
//! Workers keep a position in a short form. The large arrays are then written once, at their final
//! size, by whoever knows where a batch begins and ends.

use std::borrow::Cow;
use std::ops::Range;

use crate::Error;
use crate::chess::{Colour, Move, Position};
use crate::go::{self, Edges};
use crate::model::go_board::on_board;

/// An array with a row for each position.
#[derive(Clone, Debug)]
pub struct Tensor {
    pub name: &'static str,
    /// The type of its cells, as NumPy calls it.
    pub dtype: &'static str,
    /// That of one row.
    pub shape: Vec<usize>,
    pub bytes: Vec<u8>,
}

impl Tensor {
    pub fn new(name: &'static str, dtype: &'static str, shape: &[usize], bytes: Vec<u8>) -> Self {
        Self { name, dtype, shape: shape.into(), bytes }
    }
}

/// How a chess board is given. Squares count a1, b1 and so on to h8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardForm {
    /// 12 × 64: White's pawns, knights, bishops, rooks, queens and king, and then Black's.
    Planes,
    /// 64: 0 for an empty square, or else the number of its piece's plane, from 1.
    Squares,
}

const PLANES: usize = 12;
const MOVE_NUMBERS: usize = 64 * 64;

/// The eight bits of each byte, spread over eight bytes. A rank is then written in one step.
static RANKS: [u64; 256] = {
    let mut ranks = [0; 256];
    let mut cell = 0;
    while cell < 256 * 8 {
        ranks[cell / 8] |= ((cell as u64 / 8) >> (cell % 8) & 1) << (8 * (cell % 8));
        cell += 1;
    }
    ranks
};

/// Chess positions in their short form.
#[derive(Clone, Debug, Default)]
pub struct ChessBoards {
    squares: Vec<[u8; 64]>,
    side: Vec<u8>,
    rights: Vec<[u8; 4]>,
    /// On request, each legal move as its position's row and its own number.
    legal: Vec<(u32, u16)>,
}

impl ChessBoards {
    #[inline(always)]
    pub fn push(&mut self, position: &Position, with_legal: bool) {
        if with_legal {
            let row = self.squares.len() as u32;
            self.legal.extend(position.legal_moves().map(|mv| (row, move_number(mv))));
        }
        self.squares.push(squares_of(position));
        self.side.push(u8::from(position.turn() == Colour::Black));
        self.rights.push((RANKS[usize::from(position.castling().bits())] as u32).to_le_bytes());
    }

    pub(super) fn truncate(&mut self, rows: usize) {
        self.squares.truncate(rows);
        self.side.truncate(rows);
        self.rights.truncate(rows);
        self.legal.truncate(self.legal.partition_point(|it| (it.0 as usize) < rows));
    }

    pub fn rows(&self) -> Range<usize> {
        0..self.squares.len()
    }
}

/// A code has four bits, so four sets of squares are spread over the board, and not twelve.
#[inline(always)]
fn squares_of(position: &Position) -> [u8; 64] {
    let (roles, colours) = position.placement().to_bitboards();
    let mut with_bit = [0_u64; 4];
    for plane in 0..PLANES {
        for (bit, set) in with_bit.iter_mut().enumerate() {
            if (plane + 1) >> bit & 1 == 1 {
                *set |= colours[plane / 6] & roles[plane % 6];
            }
        }
    }
    // To load a byte is cheaper than to shift it out of a word, as the compiler would.
    let with_bit = &with_bit.map(u64::to_le_bytes);
    let with_bit = std::hint::black_box(with_bit);
    let mut squares = [0; 64];
    for (rank, cells) in squares.as_chunks_mut().0.iter_mut().enumerate() {
        let spread = |bit: usize| RANKS[usize::from(with_bit[bit][rank])];
        *cells = (spread(0) + 2 * spread(1) + 4 * spread(2) + 8 * spread(3)).to_le_bytes();
    }
    squares
}

/// The arrays of some chess positions.
#[derive(Clone, Debug)]
pub struct ChessTensors {
    form: BoardForm,
    boards: Vec<[u8; 64]>,
    /// 0 if White is to move, and 1 if Black is.
    side: Vec<u8>,
    /// The castling rights in the order `KQkq`.
    rights: Vec<[u8; 4]>,
    /// 64 × 64: whether a move leads from one square to another.
    legal: Option<Vec<u8>>,
}

impl ChessTensors {
    /// Makes room for exactly this many positions, so that no array is ever moved.
    pub fn new(rows: usize, form: BoardForm, with_legal: bool) -> Self {
        let planes = if form == BoardForm::Planes { PLANES } else { 1 };
        Self {
            form,
            boards: Vec::with_capacity(rows * planes),
            side: Vec::with_capacity(rows),
            rights: Vec::with_capacity(rows),
            legal: with_legal.then(|| vec![0; rows * MOVE_NUMBERS]),
        }
    }

    /// # Panics
    /// If there are more positions than room was made for.
    pub fn extend(&mut self, boards: &ChessBoards, rows: Range<usize>) {
        if let Some(legal) = &mut self.legal {
            let first_of = |row| boards.legal.partition_point(|it| (it.0 as usize) < row);
            for &(row, mv) in &boards.legal[first_of(rows.start)..first_of(rows.end)] {
                let row = self.side.len() + row as usize - rows.start;
                legal[row * MOVE_NUMBERS + usize::from(mv)] = 1;
            }
        }
        match self.form {
            BoardForm::Planes => push_planes(&boards.squares[rows.clone()], &mut self.boards),
            BoardForm::Squares => self.boards.extend_from_slice(&boards.squares[rows.clone()]),
        }
        self.side.extend_from_slice(&boards.side[rows.clone()]);
        self.rights.extend_from_slice(&boards.rights[rows]);
    }

    pub fn finish(self) -> Vec<Tensor> {
        let boards = self.boards.into_flattened();
        let mut tensors = vec![
            match self.form {
                BoardForm::Planes => Tensor::new("planes", "uint8", &[PLANES, 8, 8], boards),
                BoardForm::Squares => Tensor::new("squares", "uint8", &[8, 8], boards),
            },
            Tensor::new("side", "uint8", &[], self.side),
            Tensor::new("rights", "uint8", &[4], self.rights.into_flattened()),
        ];
        tensors.extend(self.legal.map(|legal| Tensor::new("legal", "bool", &[64, 64], legal)));
        tensors
    }
}

/// A plane is the squares compared with one code, which a processor does many bytes at a time.
#[multiversion::multiversion(targets("x86_64+avx2"))]
fn push_planes(boards: &[[u8; 64]], planes: &mut Vec<[u8; 64]>) {
    for squares in boards {
        for code in 1..=PLANES as u8 {
            let mut plane = [0; 64];
            for (cell, &square) in plane.iter_mut().zip(squares) {
                *cell = u8::from(square == code);
            }
            planes.push(plane);
        }
    }
}

/// A move's place among the 64 × 64.
#[inline]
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

/// Where a point of a position lies on the whole board of its address, if that has it free.
pub(super) fn label(code: &go::Code<'_>, point: go::Point) -> Result<Option<go::Point>, Error> {
    let named = code.position()?;
    let board = whole_board(&named);
    // Laying only moves the stones, so any one of them shows by how much.
    let shift = board.stones().zip(named.grid.stones()).next().map(|((is, _), (was, _))| is - was);
    let point = code.map().to_code(point) + shift.unwrap_or(go::Point::new(0, 0));
    Ok((board.contains(point) && board.get(point).is_none()).then_some(point))
}
