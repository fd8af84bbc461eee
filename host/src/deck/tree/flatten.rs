//! Taking from a tree what a deck keeps.

use std::collections::HashMap;

use posname_core::deck::format::Mark;

use crate::deck::chess::ChessPuzzle;
use crate::deck::go::GoProblem;
use crate::deck::lines::{Lines, Step, check_move_count};
use crate::tree::{Node, Play, Verdict};
use crate::{Error, Tree, Value};

pub(in crate::deck) fn chess_puzzle(tree: &Tree, lead_in: bool) -> Result<ChessPuzzle, Error> {
    let start = tree.root().value().fen().filter(|start| !start.position.is_chess960());
    let start = start.ok_or_else(|| refusal("a deck cannot hold a position of Chess960"))?;
    let lines = lines(tree, |play| match play {
        Play::Chess(mv) => Ok(mv),
        _ => Err(refusal("a deck cannot hold a null move")),
    })?;
    if lead_in && tree.root().best_end().ply() < 2 {
        return Err(refusal("no move follows the lead-in"));
    }
    Ok(ChessPuzzle { start: start.position, lead_in, lines })
}

pub(in crate::deck) fn go_problem(tree: &Tree) -> Result<GoProblem, Error> {
    let (Some(mut board), Value::Go(named)) =
        (tree.go_position_at(tree.root()), tree.root().value())
    else {
        unreachable!("a Go tree has Go positions");
    };
    check_setup(tree)?;
    let lines = lines(tree, |play| match play {
        Play::Go(colour, mv) => Ok((colour, mv)),
        _ => unreachable!("a Go tree has Go moves"),
    })?;
    // The options may have added a goal and rules.
    let side = tree.solver().unwrap_or(lines.steps[0].mv.0);
    let turn = named.turn.or(board.turn).filter(|turn| turn.colour == side);
    board.turn = turn.or(Some(side.into()));
    board.rules = named.rules.or(board.rules);
    Ok(GoProblem { board: *board, edges: named.grid.edges(), lines })
}

/// Stones may be set up only where every line has them from its start.
fn check_setup(tree: &Tree) -> Result<(), Error> {
    let leads_on = |node: Node<'_>| node.play().is_none() && node.children().len() == 1;
    // Depth first, those nodes come before any other.
    let mut later = tree.nodes().skip_while(|&node| leads_on(node)).skip(1);
    if later.any(|node| node.setup().next().is_some()) {
        return Err(refusal("a line adds or removes stones, which a deck cannot hold"));
    }
    Ok(())
}

/// The moves, without the nodes that have none. At least one line is right.
fn lines<Move>(
    tree: &Tree,
    move_of: impl Fn(Play) -> Result<Move, Error>,
) -> Result<Lines<Move>, Error> {
    let mut lines = Lines { first_moves: 0, steps: Vec::new() };
    // For each node, the last step on the way to it.
    let mut last_steps = HashMap::new();
    for node in tree.nodes() {
        let mut last = node.parent().and_then(|parent| last_steps.get(&parent.number()).copied());
        if let Some(play) = node.play() {
            check_move_count(lines.steps.len() + 1)?;
            last = Some(lines.push(last, Step { mv: move_of(play)?, branches: 0, mark: None }));
        }
        last_steps.extend(last.map(|last| (node.number(), last)));
    }

    // Any nodes after a line's last move only comment on it, and its own node has their best verdict.
    for node in tree.nodes().filter(|node| node.play().is_some()) {
        let step = &mut lines.steps[last_steps[&node.number()]];
        step.mark = (step.branches == 0).then(|| match node.verdict() {
            Verdict::Right => Mark::Right,
            Verdict::Wrong => Mark::Wrong,
            Verdict::Unmarked => Mark::Unmarked,
        });
    }
    if !lines.steps.iter().any(|step| step.mark == Some(Mark::Right)) {
        return Err(refusal("this has no solution, so it is no puzzle"));
    }
    Ok(lines)
}

fn refusal(why: &str) -> Error {
    Error::malformed(why, 0)
}
