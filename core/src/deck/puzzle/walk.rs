//! Moving through the tree, with the position in step.

use super::{Answer, Playable, Puzzle, Verdict};
use crate::Error;
use crate::deck::Deck;
use crate::deck::lines::{Branch, Damaged, Fork, Mark, Nodes, fields};

impl<'a, P: Playable> Puzzle<'a, P> {
    /// A puzzle that means nothing until `restart` is called. The C library opens one in these two
    /// steps, so that a small stack holds a single copy.
    #[doc(hidden)]
    pub fn unread(deck: &Deck<'a>, number: usize) -> Result<Self, Error> {
        let record = deck.record(number, P::GAME)?;
        Ok(Self {
            has_lead_in: false,
            has_strayed: false,
            depth: 0,
            last_move: None,
            fork: Fork::root(record.body.clone()),
            record,
            position: P::default(),
        })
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
        let mut decoder = self.record.body.clone();
        self.position.read(&mut decoder).ok_or(Damaged)?;
        self.has_lead_in = decoder.flag(fields::LEAD_IN);
        if decoder.is_spent() {
            return Err(Damaged);
        }
        self.fork = Fork::root(decoder);
        (self.depth, self.has_strayed, self.last_move) = (0, false, None);
        Ok(())
    }

    pub(super) fn begin(&mut self) -> Result<(), Damaged> {
        self.go_to_root()?;
        if self.has_lead_in {
            self.play_best()?;
        }
        Ok(())
    }

    /// Goes back to the root, and plays the first `depth` moves of the present line again.
    pub(super) fn replay(&mut self, depth: u32) -> Result<(), Damaged> {
        let goal = self.fork.number();
        self.go_to_root()?;
        while self.depth < depth {
            // The goal lies in the last branch that does not begin after it.
            let branch = self.fork.choose(&|branch| goal.checked_sub(branch.fork.number()))?;
            self.descend(&branch.ok_or(Damaged)?)?;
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
        let Some(branch) = self.fork.choose(&rank)? else {
            let verdict = self.position.stray(mv);
            if verdict != Verdict::Illegal {
                (self.has_strayed, self.last_move) = (true, Some(mv));
            }
            return Ok(Answer { verdict, reply: None });
        };
        self.descend(&branch)?;
        if self.position.is_won() {
            return Ok(Answer { verdict: Verdict::Solved, reply: None });
        }
        let reply = if self.play_best()? { self.last_move } else { None };
        let verdict = match self.fork.mark {
            Mark::Right if self.is_over() => Verdict::Solved,
            Mark::Right => Verdict::Right,
            Mark::Unmarked => Verdict::Unknown,
            Mark::Wrong => Verdict::Wrong,
        };
        Ok(Answer { verdict, reply })
    }

    pub(super) fn right_move(&self) -> Result<Option<P::Move>, Damaged> {
        if self.is_over() || self.fork.mark != Mark::Right {
            return Ok(None);
        }
        let branch = self.fork.best()?.ok_or(Damaged)?;
        Ok(Some(self.move_of(&branch).ok_or(Damaged)?))
    }

    /// Plays the first move with the best mark, and says whether there was any.
    #[inline(never)]
    fn play_best(&mut self) -> Result<bool, Damaged> {
        let Some(branch) = self.fork.best()? else { return Ok(false) };
        self.descend(&branch)?;
        Ok(true)
    }

    #[inline(never)]
    fn descend(&mut self, branch: &Branch<'a>) -> Result<(), Damaged> {
        let mv = self.move_of(branch).ok_or(Damaged)?;
        self.position.follow(mv).ok_or(Damaged)?;
        self.last_move = Some(mv);
        self.fork = branch.fork.clone();
        self.depth += 1;
        Ok(())
    }

    #[inline(never)]
    fn move_of(&self, branch: &Branch<'_>) -> Option<P::Move> {
        self.position.stored_move(branch.code, self.last_move)
    }
}
