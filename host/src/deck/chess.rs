//! Writing a chess puzzle, and reading its whole tree back.

use posname_core::chess::{Colour, Move, Piece, Position, Role};
use posname_core::deck::format::chess as model;
use posname_core::deck::{Deck, Puzzle};

use super::lines::{Forks, LineWriter, Lines, Step, check_move_count};
use super::script::Answers;
use crate::{Error, ErrorKind};

/// A chess puzzle as a deck holds it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct ChessPuzzle {
    pub(super) start: Position,
    pub(super) lead_in: bool,
    pub(super) lines: Lines<Move>,
}

impl ChessPuzzle {
    pub(super) fn write(&self) -> Result<Answers, Error> {
        let Self { start, lead_in, lines } = self;
        let mut out = LineWriter::new(write_position(start), *lead_in, lines.first_moves);
        let mut forks = Forks::new(*start, lines.first_moves);
        for step in &lines.steps {
            let mut position = forks.next().expect("each step has a parent");
            let Some(code) = model::move_code(&position, step.mv) else {
                let message = format_args!("{} is illegal in chess/{position}", step.mv);
                return Err(Error::new(ErrorKind::Illegal, message));
            };
            out.push(code, step.branches, step.mark);
            position.play(step.mv)?;
            forks.push(position, step.branches);
        }
        Ok(out.finish())
    }

    pub(super) fn read(deck: &Deck<'_>, number: usize) -> Result<Self, Error> {
        let puzzle = Puzzle::<Position>::open(deck, number)?;
        let damaged = puzzle.damaged();
        let (start, lead_in, first_moves, mut nodes) = puzzle.into_stored()?;
        let (mut forks, mut steps) = (Forks::new(start, first_moves), Vec::new());
        while let Some(mut position) = forks.next() {
            check_move_count(steps.len() + 1)?;
            let node = nodes.read().ok_or(damaged)?;
            let mv = model::stored_move(&position, node.code).ok_or(damaged)?;
            position.play(mv)?;
            steps.push(Step { mv, branches: node.branches, mark: node.mark });
            forks.push(position, node.branches);
        }
        Ok(Self { start, lead_in, lines: Lines { first_moves, steps } })
    }
}

fn write_position(position: &Position) -> Answers {
    let (turn, placement) = (position.turn(), position.placement());
    let man_on = |place| model::square(place, turn).and_then(|square| placement.get(square));
    let mut out = Answers::default();
    out.flag(model::IS_BLACK, turn == Colour::Black);
    out.number(model::CASTLING, position.castling().bits().into());
    out.number(model::EN_PASSANT, position.en_passant().map_or(0, |at| u16::from(at.file()) + 1));
    for (side, colour) in [turn, !turn].into_iter().enumerate() {
        let king = Some(Piece { colour, role: Role::King });
        let place = (0..64).find(|&place| man_on(place) == king).expect("each side has a king");
        out.number(model::king_file(side), (place % 8).into());
        out.number(model::king_rank(side), (place / 8).into());
    }
    for place in 0..64 {
        match man_on(place) {
            None => out.number(model::owner(place), 0),
            Some(Piece { role: Role::King, .. }) => {}
            Some(Piece { colour, role }) => {
                let side = usize::from(colour != turn);
                out.number(model::owner(place), side as u16 + 1);
                out.number(model::role(place, side), role as u16);
            }
        }
    }
    out
}
