//! Moving through the tree, with the position in step.
//!
//! A branch is borrowed where it lies, since each copy that `?` makes costs a device flash.

use super::{Answer, Playable, Puzzle, Verdict};
use crate::Error;
use crate::deck::Deck;
use crate::deck::decoder::Place;
use crate::deck::lines::{Branch, Damaged, Fork, Mark, Nodes, fields};
use crate::deck::record::Record;

impl<'a, P: Playable> Puzzle<'a, P> {
    /// A puzzle that means nothing until `load` succeeds. The C library opens one in these two
    /// steps, so that a small stack holds a single copy.
    #[doc(hidden)]
    #[inline(never)]
    pub fn blank() -> Self {
        Self {
            has_lead_in: false,
            stray: None,
            depth: 0,
            seed: 0,
            aim: 0,
            last_move: None,
            fork: Fork::default(),
            root: Place::default(),
            record: Record::default(),
            position: P::default(),
        }
    }

    #[doc(hidden)]
    pub fn load(&mut self, deck: &Deck<'a>, number: usize) -> Result<(), Error> {
        deck.read_record(number, P::GAME, &mut self.record)?;
        self.restart()
    }

    /// For the host, which unpacks the whole tree: the starting position, whether it has a
    /// lead-in, the number of first moves, and the moves.
    #[doc(hidden)]
    pub fn into_stored(mut self) -> Result<(P, bool, u16, Nodes<'a>), Error> {
        self.go_to_root().map_err(|Damaged| self.record.damaged())?;
        Ok((self.position, self.has_lead_in, self.fork.branches, self.fork.nodes))
    }

    /// The error for a tree that the host finds to make no sense.
    #[doc(hidden)]
    pub fn damaged(&self) -> Error {
        self.record.damaged()
    }

    #[inline(never)]
    fn go_to_root(&mut self) -> Result<(), Damaged> {
        let mut decoder = self.record.body;
        self.position.read(&mut decoder).ok_or(Damaged)?;
        self.has_lead_in = decoder.flag(fields::LEAD_IN);
        if decoder.is_spent() {
            return Err(Damaged);
        }
        self.root = decoder.place;
        self.fork.become_root(&decoder, self.root);
        (self.depth, self.stray, self.last_move) = (0, None, None);
        Ok(())
    }

    pub(super) fn has_strayed(&self) -> bool {
        self.stray.is_some()
    }

    pub(super) fn begin(&mut self) -> Result<(), Damaged> {
        self.go_to_root()?;
        if self.has_lead_in {
            self.play_best()?;
        }
        Ok(())
    }

    /// Goes back to the root, and plays the line to the move numbered `goal`, or its first `depth` moves.
    #[inline(never)]
    pub(super) fn replay(&mut self, goal: u32, depth: u32) -> Result<(), Damaged> {
        self.go_to_root()?;
        while self.depth < depth && self.fork.number() != goal {
            let Ok(Some(branch)) = &self.fork.towards(goal) else { return Err(Damaged) };
            self.descend(branch)?;
        }
        Ok(())
    }

    pub(super) fn judge(&mut self, mv: P::Move) -> Result<Answer<P::Move>, Damaged> {
        if self.is_over() {
            return Ok(Answer { verdict: Verdict::Illegal, reply: None });
        }
        // A file may give one move twice. The better line then counts.
        let rank = |branch: &Branch<'_>| {
            if self.move_of(branch) == Some(mv) { Some(branch.fork.mark as u32) } else { None }
        };
        let Ok(chosen) = &self.fork.choose(&rank) else { return Err(Damaged) };
        let Some(branch) = chosen else {
            let verdict = self.position.stray(mv);
            if verdict != Verdict::Illegal {
                (self.stray, self.last_move) = (Some(verdict), Some(mv));
            }
            return Ok(Answer { verdict, reply: None });
        };
        self.descend(branch)?;
        let reply = if self.play_best()? { self.last_move } else { None };
        Ok(Answer { verdict: self.verdict(), reply })
    }

    pub(super) fn right_move(&self) -> Result<Option<P::Move>, Damaged> {
        if self.is_over() || self.fork.mark != Mark::Right {
            return Ok(None);
        }
        let Ok(Some(branch)) = &self.fork.best(0) else { return Err(Damaged) };
        Ok(Some(self.move_of(branch).ok_or(Damaged)?))
    }

    /// Plays the opponent's move, and says whether there was any.
    #[inline(never)]
    fn play_best(&mut self) -> Result<bool, Damaged> {
        match &self.fork.best(self.aim) {
            Ok(Some(branch)) => self.descend(branch).map(|()| true),
            Ok(None) => Ok(false),
            Err(Damaged) => Err(Damaged),
        }
    }

    #[inline(never)]
    fn descend(&mut self, branch: &Branch<'a>) -> Result<(), Damaged> {
        let mv = self.move_of(branch).ok_or(Damaged)?;
        self.position.follow(mv).ok_or(Damaged)?;
        self.last_move = Some(mv);
        self.fork = branch.fork;
        self.depth += 1;
        Ok(())
    }

    #[inline(never)]
    fn move_of(&self, branch: &Branch<'_>) -> Option<P::Move> {
        self.position.stored_move(branch.code, self.last_move)
    }
}
