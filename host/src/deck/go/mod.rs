//! Writing a Go problem, and reading its whole tree back.

mod frame;

use posname_core::deck::format::{MoveCode, go as model};
use posname_core::deck::{Deck, Puzzle};
use posname_core::go::{Colour, Edges, Move, Point, Position};

use self::frame::Frame;
use super::lines::{Forks, LineWriter, Lines, Step, check_move_count};
use super::script::Answers;
use crate::model::go_board::move_name;
use crate::{Error, ErrorKind};

const UNWRITTEN_PASS: MoveCode = MoveCode { kind: model::UNWRITTEN_PASS, place: 0 };

/// A Go problem as a deck holds it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct GoProblem {
    /// The board that the moves are played on, with a side to move.
    pub(super) board: Position,
    /// The edges that the name keeps.
    pub(super) edges: Edges,
    pub(super) lines: Lines<(Colour, Move)>,
}

/// The position at a place in the tree, and the move that led to it.
type State = (Position, Option<Move>);

impl GoProblem {
    pub(super) fn write(&self) -> Result<Answers, Error> {
        let frame = Frame::around(self)?;
        let (position, board) = frame.write()?;
        let mut out = LineWriter::new(position, false, self.lines.first_moves);
        let mut forks = Forks::new((board, None), self.lines.first_moves);
        for step in &self.lines.steps {
            let mut state = forks.next().expect("each step has a parent");
            let (colour, mv) = step.mv;
            if colour != mover(&state.0) {
                out.push(UNWRITTEN_PASS, 1, None);
                play(&mut state, Move::Pass)?;
            }
            let (mv, code) = match mv {
                Move::Pass => (mv, MoveCode { kind: model::PASS, place: 0 }),
                Move::Stone(given) => {
                    let point = frame.point(given);
                    let code = model::stone_code(&state.0.grid, point, state.1);
                    (Move::Stone(point), code.ok_or_else(|| self.occupied(given))?)
                }
            };
            out.push(code, step.branches, step.mark);
            play(&mut state, mv)?;
            forks.push(state, step.branches);
        }
        Ok(out.finish())
    }

    fn occupied(&self, point: Point) -> Error {
        let name = move_name(Move::Stone(point), self.board.grid.rows());
        Error::new(
            ErrorKind::Illegal,
            format_args!("a line plays at {name}, where there is a stone"),
        )
    }

    pub(super) fn read(deck: &Deck<'_>, number: usize) -> Result<Self, Error> {
        let puzzle = Puzzle::<Position>::open(deck, number)?;
        let (edges, damaged) = (puzzle.problem()?.grid.edges(), puzzle.damaged());
        let (board, _, first_moves, mut nodes) = puzzle.into_stored()?;
        let mut lines = Lines { first_moves: 0, steps: Vec::new() };
        // Each state has the step that it follows, since unwritten passes are no steps.
        let mut forks = Forks::new(((board.clone(), None), None::<usize>), first_moves);
        let mut count = 0_usize;
        while let Some((mut state, mut parent)) = forks.next() {
            count += 1;
            // Each move may have an unwritten pass before it.
            check_move_count(count.div_ceil(2))?;
            let node = nodes.read().ok_or(damaged)?;
            let mv = model::stored_move(&state.0.grid, node.code, state.1).ok_or(damaged)?;
            if node.code != UNWRITTEN_PASS || node.branches == 0 {
                check_move_count(lines.steps.len() + 1)?;
                let step = Step { mv: (mover(&state.0), mv), branches: 0, mark: node.mark };
                parent = Some(lines.push(parent, step));
            }
            play(&mut state, mv)?;
            forks.push((state, parent), node.branches);
        }
        Ok(Self { board, edges, lines })
    }
}

fn mover(position: &Position) -> Colour {
    position.turn.expect("a problem in a deck has a side to move").colour
}

fn play((position, last): &mut State, mv: Move) -> Result<(), Error> {
    position.play_as_recorded(mv, mover(position))?;
    *last = Some(mv);
    Ok(())
}
