//! Trying moves in a Go problem whose solution is hidden.

use super::place::{Mode, Outcome, Study, Trial};
use crate::tree::{Attempt, Verdict};
use crate::{Error, Spot, go};

impl Study {
    /// Goes on by a move such as `D16` and the reply to it, if the problem has that move. It does
    /// nothing unless the problem is being solved.
    ///
    /// # Errors
    /// If the name is no point of the board.
    pub fn try_point(&mut self, name: &str) -> Result<(), Error> {
        if self.mode != Mode::Solving {
            return Ok(());
        }
        let point = self.picture(false).point(name);
        let point =
            point.ok_or_else(|| Error::malformed("try a point of this board, such as D16", 0))?;
        let (shown, outcome) = match self.node().attempt(go::Move::Stone(point)) {
            Attempt::Known { node, reply } => {
                (reply.unwrap_or(node).number(), Outcome::Known(node.number()))
            }
            Attempt::Unknown => (self.current, Outcome::Unknown(point)),
            Attempt::Illegal(error) => (self.current, Outcome::Illegal(error)),
        };
        self.trial = Some(Trial { point: name.into(), from: self.spot(), outcome });
        self.current = shown;
        Ok(())
    }

    /// Whether the solver has a move to try.
    pub fn is_open(&self) -> bool {
        let has_next = self.node().next_positions().next().is_some();
        self.mode == Mode::Solving && has_next && !self.has_failed()
    }

    /// The verdict on the move that was tried. One that the problem lacks is wrong.
    pub fn verdict(&self) -> Option<Verdict> {
        Some(match self.trial.as_ref()?.outcome {
            Outcome::Known(number) => self.node_numbered(number).verdict(),
            Outcome::Unknown(_) | Outcome::Illegal(_) => Verdict::Wrong,
        })
    }

    /// After a move that led astray, the position in which to try another.
    pub fn retry(&self) -> Option<Spot> {
        Some(self.trial.as_ref().filter(|_| self.has_failed())?.from)
    }
}
