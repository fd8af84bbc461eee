//! Go problems in a deck.

pub mod model;

use super::decoder::Decoder;
use super::format::MoveCode;
use super::puzzle::Board;
use super::{Game, Playable, Verdict};
use crate::go::{Colour, Edges, Goal, Move, Point, Position, Rules, Turn};

const SAVED_PASS: u16 = 1;

impl Playable for Position {
    type Move = Move;
}

impl Board<Move> for Position {
    const GAME: Game = Game::Go;

    fn read(&mut self, decoder: &mut Decoder<'_>) -> Option<()> {
        read_problem(decoder, self).map(drop)
    }

    fn read_as_named(&mut self, decoder: &mut Decoder<'_>) -> Option<()> {
        let edges = read_problem(decoder, self)?;
        self.grid.set_edges(edges);
        Some(())
    }

    fn stored_move(&self, code: MoveCode, last: Option<Move>) -> Option<Move> {
        model::stored_move(&self.grid, code, last)
    }

    fn follow(&mut self, mv: Move) -> Option<()> {
        self.play_as_recorded(mv, self.turn?.colour).ok().map(drop)
    }

    fn stray(&mut self, mv: Move) -> Verdict {
        if self.play_by_rules(mv).is_ok() { Verdict::Unknown } else { Verdict::Illegal }
    }

    fn is_won(&self) -> bool {
        false
    }

    fn move_to_bits(mv: Move) -> u16 {
        match mv {
            Move::Stone(Point { row, column }) => (256 * (row + 1) + column) as u16,
            Move::Pass => SAVED_PASS,
        }
    }

    fn move_from_bits(bits: u16) -> Option<Move> {
        let point = Point::new(i32::from(bits / 256) - 1, i32::from(bits % 256));
        Some(if bits == SAVED_PASS { Move::Pass } else { Move::Stone(point) })
    }
}

/// Reads the board that is played on, and gives the edges of the name, which may be fewer.
#[inline(never)]
fn read_problem(decoder: &mut Decoder<'_>, position: &mut Position) -> Option<Edges> {
    let edges = Edges::from_bits(decoder.number(model::EDGES) as u8)?;
    let rows = i32::from(decoder.number(model::ROWS)) + 1;
    let columns = i32::from(decoder.number(model::COLUMNS)) + 1;
    let (mut margins, mut walls) = ([0; 4], edges);
    for (margin, &side) in margins.iter_mut().zip(&model::SIDES) {
        if !edges.contains(side) {
            *margin = i32::from(decoder.number(model::MARGIN));
            if decoder.flag(model::IS_WALLED) {
                walls = walls | side;
            }
        }
    }
    let [top, right, bottom, left] = margins;
    let grid = &mut position.grid;
    grid.reset((top + rows + bottom) as usize, (left + columns + right) as usize, walls).ok()?;

    let colour = if decoder.flag(model::IS_WHITE) { Colour::White } else { Colour::Black };
    for row in top..top + rows {
        for column in left..left + columns {
            let point = Point::new(row, column);
            let content = decoder.number(model::content_field(grid, point, colour));
            if content != 0 {
                grid.put(point, Some(if content == 1 { colour } else { !colour })).ok()?;
            }
        }
    }

    let goal = numbered(decoder.number(model::GOAL), Goal::ALL)?;
    position.rules = numbered(decoder.number(model::RULES), Rules::ALL)?;
    let mut ko = None;
    if decoder.flag(model::HAS_KO) {
        let row = decoder.bits(model::KO_BITS).into();
        let point = Point::new(row, decoder.bits(model::KO_BITS).into());
        if !grid.contains(point) || model::content(grid, point, colour) != 0 {
            return None;
        }
        ko = Some(point);
    }
    position.turn = Some(Turn { colour, ko, goal });
    Some(edges)
}

/// The value with this number, counting from 1, where 0 stands for none.
fn numbered<T: Copy>(number: u16, all: &[T]) -> Option<Option<T>> {
    match usize::from(number).checked_sub(1) {
        None => Some(None),
        Some(index) => Some(Some(*all.get(index)?)),
    }
}
