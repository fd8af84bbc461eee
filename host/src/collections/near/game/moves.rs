//! A game as a list of numbers, which are equal where the moves are.

use std::borrow::Cow;

use super::header::Header;
use crate::go::{Colour, Colours, Move, Point};
use crate::go::{Edges, Grid, PointMap};
use crate::{ChessGame, GoGame, key};

#[derive(Debug)]
pub(crate) struct Game {
    /// The key of its address.
    pub(super) name: u64,
    pub(super) board: Board,
    pub(super) header: Header,
    pub(super) moves: Vec<u16>,
}

/// Only games on the same board are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Board {
    /// The key of the start.
    Chess(u64),
    Go {
        rows: usize,
        columns: usize,
    },
}

impl Game {
    pub(crate) fn of_chess(game: &ChessGame, name: u64, tags: &[(String, String)]) -> Self {
        let mut moves = Vec::with_capacity(game.steps().len());
        for (ply, step) in game.steps().iter().enumerate() {
            let (from, to) = (step.mv.from().index() as u16, step.mv.to().index() as u16);
            let promotion = step.mv.promotion().map_or(0, |role| role as u16 + 1);
            moves.push(promotion << 13 | u16::from(ply % 2 == 1) << 12 | from << 6 | to);
        }
        let board = Board::Chess(key::key64(game.start().position.to_string()));
        Self { name, board, header: Header::new(tags), moves }
    }

    /// Handicap stones count as moves, as some files give them so. Passes do not count.
    pub(crate) fn of_go(game: &GoGame, name: u64, tags: &[(String, String)]) -> Self {
        let start = &game.start().grid;
        let played = game.moves().filter_map(|(colour, mv)| match mv {
            Move::Stone(point) => Some((point, colour)),
            Move::Pass => None,
        });
        let number = |(point, colour)| u16::from(colour == Colour::White) << 12 | number_of(point);
        let moves = start.stones().chain(played).map(number).collect();
        Self {
            name,
            board: Board::Go { rows: start.rows(), columns: start.columns() },
            header: Header::new(tags),
            moves,
        }
    }

    pub(crate) fn has_moves_of(&self, other: &Self) -> bool {
        self.images().iter().any(|moves| **moves == other.moves)
    }

    /// Whether both name their players, and those differ.
    pub(crate) fn has_other_players(&self, other: &Self) -> bool {
        let (own, other) = (&self.header, &other.header);
        own.players_key().is_some() && other.players_key().is_some() && !own.has_players_of(other)
    }

    /// The moves in each way that the board can be turned.
    pub(super) fn images(&self) -> Vec<Cow<'_, [u16]>> {
        let Board::Go { rows, columns } = self.board else {
            return vec![Cow::Borrowed(&self.moves)];
        };
        let mut images = Vec::new();
        let board = Grid::new(rows, columns, Edges::ALL).expect("a game was played on it");
        for map in PointMap::symmetries(Colours::AsGiven).map(|symmetry| symmetry.within(&board)) {
            let turn = |&number: &u16| {
                let point = Point::new((number >> 6 & 63).into(), (number & 63).into());
                number & 1 << 12 | number_of(map.to_code(point))
            };
            if map.turn_size(rows, columns) == (rows, columns) {
                images.push(self.moves.iter().map(turn).collect());
            }
        }
        images
    }
}

fn number_of(point: Point) -> u16 {
    (point.row << 6 | point.column) as u16
}
