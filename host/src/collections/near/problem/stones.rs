//! What is kept of a problem.

use crate::go::{Colour, Edges, Grid, Move, Point};
use crate::tree::{Play, Verdict};
use crate::{Tree, Value};

pub(super) type Stone = (Point, Colour);

/// How many lines of a solution are compared, and how many moves of each.
const LINES: usize = 16;
const MOVES: usize = 30;
/// How many of a solution's moves a copy may have on its board.
pub(super) const MOST_PLAYED: usize = 2;

#[derive(Clone, Debug)]
pub(crate) struct Problem {
    /// The key of its address.
    pub(super) name: u64,
    /// The whole board, with the edges that are part of its name.
    pub(super) board: Grid,
    pub(super) turn: Option<Colour>,
    /// The lines that are not known to fail, each up to any pass. None is empty.
    pub(super) lines: Vec<Vec<Stone>>,
}

impl Problem {
    pub(crate) fn new(tree: &Tree, name: u64) -> Option<Self> {
        let Value::Go(named) = tree.root().value() else { return None };
        let turn = tree.go_position_at(tree.root())?.turn.map(|turn| turn.colour);
        let mut lines = Vec::new();
        for line in tree.lines().iter().filter(|line| line.verdict != Verdict::Wrong).take(LINES) {
            let plays = line.end.path().into_iter().filter_map(|node| node.play());
            let stones = plays.take(MOVES).map_while(|play| match play {
                Play::Go(colour, Move::Stone(point)) => Some((point, colour)),
                _ => None,
            });
            lines.push(stones.collect::<Vec<_>>());
        }
        lines.retain(|line| !line.is_empty());
        Some(Self { name, board: named.grid, turn, lines })
    }

    /// The problem that is left after some moves of its first line.
    pub(super) fn after(&self, moves: usize) -> Option<Self> {
        let played = self.lines.first()?.get(..moves)?;
        let mut board = self.board.clone();
        board.set_edges(Edges::ALL);
        for &(point, colour) in played {
            board.play(point, colour).ok()?;
        }
        board.set_edges(self.board.edges());
        let rests = self.lines.iter().filter_map(|line| line.strip_prefix(played));
        let lines = rests.filter(|rest| !rest.is_empty()).map(<[_]>::to_vec).collect();
        Some(Self { name: self.name, board, turn: played.last().map(|last| !last.1), lines })
    }

    /// How many lines lie between a point and the side that a step leads towards.
    pub(super) fn gap(&self, point: Point, step: Point) -> i32 {
        match (step.row, step.column) {
            (-1, _) => point.row,
            (1, _) => self.board.rows() as i32 - 1 - point.row,
            (_, -1) => point.column,
            _ => self.board.columns() as i32 - 1 - point.column,
        }
    }
}
