//! Making a tree of what a deck kept.

use posname_core::deck::format::Mark;

use crate::deck::chess::ChessPuzzle;
use crate::deck::go::GoProblem;
use crate::deck::lines::{Forks, Lines};
use crate::go::{Edges, Grid, MAX_SIZE, Move, Point};
use crate::model::tree::shape::{Board, ROOT};
use crate::tree::{Play, Verdict};
use crate::{Error, Tree, Value};

const USUAL_SIZE: i32 = 19;
/// A side this far from the stones is not taken for an edge.
const CLEAR_LINES: i32 = 4;

pub(in crate::deck) fn chess_tree(puzzle: &ChessPuzzle) -> Result<Tree, Error> {
    let mut tree = Tree::of(&Value::ChessPosition(puzzle.start.into()))?;
    add_lines(&mut tree, &puzzle.lines, Play::Chess);
    tree.set_lead_in(puzzle.lead_in);
    Ok(tree)
}

pub(in crate::deck) fn go_tree(problem: &GoProblem) -> Result<Tree, Error> {
    let (size, corner) = whole_board(&problem.board.grid);
    let place = |point: Point| Point::new(point.row + corner.row, point.column + corner.column);
    let mut board = problem.board.clone();
    board.grid = Grid::new(size.row as usize, size.column as usize, Edges::ALL)?;
    for (point, colour) in problem.board.grid.stones() {
        board.grid.set(place(point), Some(colour))?;
    }
    if let Some(turn) = &mut board.turn {
        turn.ko = turn.ko.map(place);
    }

    let are_usual = board.grid.near_edges() == problem.edges;
    let mut tree = Tree::of(&Value::Go(Box::new(board)))?;
    if let Board::Go(board) = &mut tree.board {
        board.edges = if are_usual { None } else { Some(problem.edges) };
    }
    add_lines(&mut tree, &problem.lines, |(colour, mv)| match mv {
        Move::Stone(point) => Play::Go(colour, Move::Stone(place(point))),
        Move::Pass => Play::Go(colour, mv),
    });
    Ok(tree)
}

fn add_lines<M: Copy>(tree: &mut Tree, lines: &Lines<M>, play_of: impl Fn(M) -> Play) {
    let (mut forks, mut verdicts) = (Forks::new(ROOT, lines.first_moves), Vec::new());
    for step in &lines.steps {
        let parent = forks.next().expect("each step has a parent");
        let node = tree.add(parent, Some(play_of(step.mv)));
        forks.push(node, step.branches);
        verdicts.extend(step.mark.map(|mark| match mark {
            Mark::Right => (node, Verdict::Right),
            Mark::Unmarked => (node, Verdict::Unmarked),
            Mark::Wrong => (node, Verdict::Wrong),
        }));
    }
    tree.set_verdicts(verdicts);
}

/// The rows and columns of a board that goes on past the grid's open sides, and the grid's corner
/// on it. The board is square if it can be.
fn whole_board(grid: &Grid) -> (Point, Point) {
    let down = Axis::of(grid, grid.rows(), [Edges::TOP, Edges::BOTTOM], |point| point.row);
    let across = Axis::of(grid, grid.columns(), [Edges::LEFT, Edges::RIGHT], |point| point.column);
    let square = match [&down, &across].into_iter().find(|axis| axis.more == [0, 0]) {
        Some(closed) => closed.len,
        None => USUAL_SIZE.max(down.least()).max(across.least()),
    };
    let ((rows, top), (columns, left)) = (down.laid(square), across.laid(square));
    (Point::new(rows, columns), Point::new(top, left))
}

/// One direction of a grid.
struct Axis {
    len: i32,
    /// The lines to add before it and after it, which are none at an edge.
    more: [i32; 2],
}

impl Axis {
    fn of(grid: &Grid, len: usize, sides: [Edges; 2], line_of: fn(Point) -> i32) -> Self {
        let len = len as i32;
        let lines = || grid.stones().map(|(point, _)| line_of(point));
        // A name with no stones keeps its size.
        let (Some(first), Some(last)) = (lines().min(), lines().max()) else {
            return Self { len, more: [0, 0] };
        };
        // With one line at least, a stone on the grid's open side keeps its liberty.
        let more = |side, empty: i32| {
            if grid.edges().contains(side) { 0 } else { (CLEAR_LINES - empty).max(1) }
        };
        Self { len, more: [more(sides[0], first), more(sides[1], len - 1 - last)] }
    }

    fn least(&self) -> i32 {
        self.more[0] + self.len + self.more[1]
    }

    /// Its lines on a board that would like to have `size`, and how many come before the grid.
    fn laid(&self, size: i32) -> (i32, i32) {
        let size = size.max(self.least()).min(MAX_SIZE as i32);
        let spare = size - self.len;
        match self.more {
            [0, 0] => (self.len, 0),
            [0, _] => (size, 0),
            [_, 0] => (size, spare),
            _ if size < self.least() => (size, spare / 2),
            [before, _] => (size, before + (size - self.least()) / 2),
        }
    }
}
