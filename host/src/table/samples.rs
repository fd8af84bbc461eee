//! Games as training samples: each position that has a move, with that move.

use super::batches::Gather;
use super::tensors::{ChessTensors, move_number};
use crate::go::{self, CellLayout};
use crate::read::Record;
use crate::tree::Play;
use crate::{Error, Item, Value};

/// Some games' samples.
#[derive(Default)]
pub struct Samples<B> {
    pub boards: B,
    /// Chess: 64 times the square that it leaves, plus the one that it goes to. Go: the point's
    /// number, row by row, or the number of points for a pass.
    pub moves: Vec<u16>,
    /// Chess: the piece that a pawn becomes, from 1 for a knight to 4 for a queen, or 0. Go: who
    /// moves, 1 for Black and 2 for White.
    pub details: Vec<u8>,
    /// The source of each game, and its number of samples.
    pub games: Vec<(String, usize)>,
}

impl<B> Samples<B> {
    fn end_game(&mut self, record: &Record, samples: usize) -> usize {
        self.games.push((record.source().unwrap_or_default(), samples));
        samples
    }
}

pub struct ChessSamples {
    pub with_legal: bool,
}

impl Gather for ChessSamples {
    type Part = Samples<ChessTensors>;

    fn add(&self, part: &mut Self::Part, record: &Record, item: &Item) -> Result<usize, Error> {
        if !matches!(item.value(), Value::ChessGame(_) | Value::ChessPosition(_)) {
            return Err(Error::malformed("this is not a chess game", 0));
        }
        let (mut walk, before) = (item.main_line(), part.moves.len());
        while let Some(stop) = walk.next()
            && let (Value::ChessPosition(fen), Some(Play::Chess(mv))) = (stop.value, stop.next)
        {
            part.boards.push(&fen.position, self.with_legal);
            part.moves.push(move_number(mv));
            part.details.push(mv.promotion().map_or(0, |role| role as u8));
        }
        Ok(part.end_game(record, part.moves.len() - before))
    }
}

pub struct GoSamples {
    /// The side of the board, which all games must share.
    pub size: usize,
}

impl Gather for GoSamples {
    /// The points row by row: 0 for empty, 1 for black and 2 for white.
    type Part = Samples<Vec<u8>>;

    fn add(&self, part: &mut Self::Part, record: &Record, item: &Item) -> Result<usize, Error> {
        let game = item.go_game().ok_or_else(|| Error::malformed("this is not a Go game", 0))?;
        let (size, area) = (self.size, self.size * self.size);
        let (rows, columns) = (game.start().grid.rows(), game.start().grid.columns());
        if (rows, columns) != (size, size) {
            let message = format_args!("this board is {rows} by {columns}, but `size` is {size}");
            return Err(Error::malformed(message, 0));
        }
        let (mut walk, before) = (item.main_line(), part.moves.len());
        while let Some(stop) = walk.next()
            && let (Value::Go(position), Some(Play::Go(colour, mv))) = (stop.value, stop.next)
        {
            let start = part.boards.len();
            part.boards.resize(start + area, 0);
            let layout = CellLayout::packed(size, size);
            position.grid.write_bytes(layout, &mut part.boards[start..]).expect("the size fits");
            part.moves.push(match mv {
                go::Move::Stone(point) => (point.row * size as i32 + point.column) as u16,
                go::Move::Pass => area as u16,
            });
            part.details.push(if colour == go::Colour::Black { 1 } else { 2 });
        }
        Ok(part.end_game(record, part.moves.len() - before))
    }
}
