//! A tree of moves in the order in which a deck stores it.

use posname_core::deck::format::{Mark, MoveCode, lines as fields};

use super::script::Answers;
use crate::Error;

/// The most moves in one puzzle's tree.
const MAX_MOVES: usize = u16::MAX as usize;

pub(super) fn check_move_count(moves: usize) -> Result<(), Error> {
    if moves > MAX_MOVES {
        return Err(Error::limit("the number of moves in this puzzle", MAX_MOVES));
    }
    Ok(())
}

/// A move of a tree. A list of them, depth first, is the whole tree.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Step<Move> {
    pub(super) mv: Move,
    /// The number of moves that answer it.
    pub(super) branches: u16,
    /// The mark of the line, if it ends here.
    pub(super) mark: Option<Mark>,
}

/// A whole tree.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Lines<Move> {
    pub(super) first_moves: u16,
    pub(super) steps: Vec<Step<Move>>,
}

impl<Move> Lines<Move> {
    /// Adds the next move in stored order, after the step `parent`, and gives its place. There
    /// must be room for it, as `check_move_count` says.
    pub(super) fn push(&mut self, parent: Option<usize>, step: Step<Move>) -> usize {
        match parent {
            Some(parent) => self.steps[parent].branches += 1,
            None => self.first_moves += 1,
        }
        self.steps.push(step);
        self.steps.len() - 1
    }
}

/// The states from which some branch has yet to start. A long line needs no more than one.
pub(super) struct Forks<State>(Vec<(State, u16)>);

impl<State: Clone> Forks<State> {
    pub(super) fn new(root: State, branches: u16) -> Self {
        let mut forks = Self(Vec::new());
        forks.push(root, branches);
        forks
    }

    pub(super) fn push(&mut self, state: State, branches: u16) {
        if branches > 0 {
            self.0.push((state, branches));
        }
    }

    /// The state before the next move in stored order, or `None` at the end of the tree.
    pub(super) fn next(&mut self) -> Option<State> {
        let (state, branches) = self.0.pop()?;
        if branches > 1 {
            self.0.push((state.clone(), branches - 1));
        }
        Some(state)
    }
}

/// Writes the moves of a tree after its position.
pub(super) struct LineWriter {
    out: Answers,
    count: u32,
}

impl LineWriter {
    pub(super) fn new(mut out: Answers, lead_in: bool, first_moves: u16) -> Self {
        out.flag(fields::LEAD_IN, lead_in);
        out.number(fields::FIRST_MOVES, first_moves);
        Self { out, count: 0 }
    }

    pub(super) fn push(&mut self, code: MoveCode, branches: u16, mark: Option<Mark>) {
        self.count += 1;
        let phase = fields::phase(self.count);
        self.out.number(fields::kind(phase), code.kind.into());
        self.out.number(fields::place(phase, code.kind), code.place);
        self.out.number(fields::branches(phase), branches);
        if let Some(mark) = mark {
            self.out.number(fields::MARK, mark as u16);
        }
    }

    pub(super) fn finish(self) -> Answers {
        self.out
    }
}
