//! Making a tree of what a deck kept.

use posname_core::deck::format::Mark;

use crate::deck::chess::ChessPuzzle;
use crate::deck::go::GoProblem;
use crate::deck::lines::{Forks, Lines};
use crate::go::Move;
use crate::model::tree::shape::{Board, ROOT};
use crate::tree::{Play, Verdict};
use crate::{Error, Tree, Value};

pub(in crate::deck) fn chess_tree(puzzle: &ChessPuzzle) -> Result<Tree, Error> {
    let mut tree = Tree::of(&Value::ChessPosition(puzzle.start.into()))?;
    add_lines(&mut tree, &puzzle.lines, Play::Chess);
    tree.set_lead_in(puzzle.lead_in);
    Ok(tree)
}

pub(in crate::deck) fn go_tree(problem: &GoProblem) -> Result<Tree, Error> {
    let (board, map) = problem.board.on_usual_board()?;
    let are_usual = board.grid.near_edges() == problem.edges;
    let mut tree = Tree::of(&Value::Go(Box::new(board)))?;
    if let Board::Go(board) = &mut tree.board {
        board.edges = if are_usual { None } else { Some(problem.edges) };
    }
    add_lines(&mut tree, &problem.lines, |(colour, mv)| match mv {
        Move::Stone(point) => Play::Go(colour, Move::Stone(map.to_input(point))),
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
