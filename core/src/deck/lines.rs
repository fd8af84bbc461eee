//! A puzzle's tree of moves, which is stored depth first.
//!
//! A move is two numbers that mean something only on a board. They are decoded with no board,
//! though, so passing over a branch takes one counter, and no stack however deep the tree.

use super::decoder::{Decoder, Place};

/// The fields that begin the tables of Go and of chess. A move's odds depend on its `phase`.
pub mod fields {
    use crate::deck::format::Field;

    /// Whether the first move is the opponent's.
    pub const LEAD_IN: Field = Field::closed(0, 1);
    /// The number of first moves.
    pub const FIRST_MOVES: Field = Field::open(1, 3);
    /// The mark at the end of a line.
    pub const MARK: Field = Field::closed(4, 2);

    /// The number of moves that answer a move.
    pub const fn branches(phase: usize) -> Field {
        Field::open(6, 3).nth(phase)
    }

    /// A move's kind.
    pub const fn kind(phase: usize) -> Field {
        Field::closed(15, 3).nth(phase)
    }

    /// A move's place among the moves of its kind.
    pub const fn place(phase: usize, kind: u8) -> Field {
        Field::open(24, 16).nth(3 * kind as usize + phase)
    }

    /// The phase of the move with this number in stored order, from 1. On the main line, it tells
    /// the first move from the rest, and one side's moves from the other's.
    pub const fn phase(number: u32) -> usize {
        if number == 1 { 0 } else { 1 + number as usize % 2 }
    }
}

/// What a deck says of a line. The better marks come first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// It solves the puzzle.
    #[default]
    Right = 0,
    /// The deck does not say.
    Unmarked = 1,
    /// It fails.
    Wrong = 2,
}

/// A move as it is stored. Each game says what the numbers mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveCode {
    /// From 0 to 3.
    pub kind: u8,
    /// The place among the moves of that kind, from 0.
    pub place: u16,
}

/// One move of the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    /// The move.
    pub code: MoveCode,
    /// The number of moves that answer it.
    pub branches: u16,
    /// The mark of the line, if it ends here.
    pub mark: Option<Mark>,
}

/// A place between two moves, in stored order.
#[derive(Clone, Copy, Debug, Default)]
pub struct Nodes<'a> {
    decoder: Decoder<'a>,
    /// The number of moves read, which is also the number of the last.
    count: u32,
}

impl Nodes<'_> {
    /// The next move, unless the record has run out.
    #[inline(never)]
    pub fn read(&mut self) -> Option<Node> {
        self.count = self.count.checked_add(1)?;
        let (decoder, phase) = (&mut self.decoder, fields::phase(self.count));
        let kind = decoder.number(fields::kind(phase)) as u8;
        let place = decoder.number(fields::place(phase, kind));
        let branches = decoder.number(fields::branches(phase));
        let mut mark = None;
        if branches == 0 {
            mark = Some(match decoder.number(fields::MARK) {
                0 => Mark::Right,
                1 => Mark::Unmarked,
                _ => Mark::Wrong,
            });
        }
        if decoder.is_spent() {
            return None;
        }
        Some(Node { code: MoveCode { kind, place }, branches, mark })
    }

    /// The number of the last move read.
    pub(super) fn count(&self) -> u32 {
        self.count
    }

    /// Passes over some whole branches, and gives the best mark in them.
    fn skip(&mut self, branches: u16) -> Option<Mark> {
        let (mut pending, mut best) = (u32::from(branches), Mark::Wrong);
        while pending > 0 {
            let node = self.read()?;
            pending = (pending - 1).checked_add(node.branches.into())?;
            best = best.min(node.mark.unwrap_or(Mark::Wrong));
        }
        Some(best)
    }
}

/// A position of the tree, with the branches that leave it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Fork<'a> {
    /// Stands before the first branch.
    pub(super) nodes: Nodes<'a>,
    pub(super) branches: u16,
    /// The best mark of the lines through here.
    pub(super) mark: Mark,
}

/// A move, and where it leads.
pub(super) struct Branch<'a> {
    pub(super) code: MoveCode,
    pub(super) fork: Fork<'a>,
}

/// The record ran out, or a move in it cannot be played.
pub(super) struct Damaged;

impl<'a> Fork<'a> {
    /// Goes to the start of a tree, in which the format wants at least one line to be right.
    #[inline(never)]
    pub(super) fn become_root(&mut self, record: &Decoder<'a>, root: Place) {
        self.nodes = Nodes { decoder: *record, count: 0 };
        self.nodes.decoder.place = root;
        (self.branches, self.mark) = (self.nodes.decoder.number(fields::FIRST_MOVES), Mark::Right);
    }

    /// The number of the move that leads here, or 0 at the root. The moves of a branch have
    /// higher numbers than those of every earlier branch.
    pub(super) fn number(&self) -> u32 {
        self.nodes.count
    }

    /// The first of the branches to which `rank` gives the lowest number, if it ranks any.
    #[inline(never)]
    pub(super) fn choose(
        &self,
        rank: &dyn Fn(&Branch<'a>) -> Option<u32>,
    ) -> Result<Option<Branch<'a>>, Damaged> {
        let mut nodes = self.nodes;
        let (mut chosen, mut lowest) = (None, u32::MAX);
        for _ in 0..self.branches {
            let Node { code, branches, mark } = nodes.read().ok_or(Damaged)?;
            let mut fork = Fork { nodes, branches, mark: mark.unwrap_or(self.mark) };
            // An only branch has its parent's mark, so a long line is not read again at each move.
            if branches > 0 && self.branches > 1 {
                fork.mark = nodes.skip(branches).ok_or(Damaged)?;
            }
            let branch = Branch { code, fork };
            if let Some(rank) = rank(&branch)
                && rank < lowest
            {
                (chosen, lowest) = (Some(branch), rank);
            }
        }
        Ok(chosen)
    }

    /// The branch that holds the move numbered `goal`: the last that does not begin after it.
    pub(super) fn towards(&self, goal: u32) -> Result<Option<Branch<'a>>, Damaged> {
        self.choose(&|branch| goal.checked_sub(branch.fork.number()))
    }

    /// A branch with the best mark. It is the last right one that does not begin after the move
    /// numbered `aim`, or else the first.
    #[inline(never)]
    pub(super) fn best(&self, aim: u32) -> Result<Option<Branch<'a>>, Damaged> {
        const OFF_THE_WAY: u32 = 1 << 31;
        self.choose(&|Branch { fork, .. }| match aim.checked_sub(fork.number()) {
            Some(distance) if fork.mark == Mark::Right => Some(distance),
            _ => Some(OFF_THE_WAY + fork.mark as u32),
        })
    }
}
