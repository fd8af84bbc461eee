//! Saving a puzzle, and taking it up again.

use super::{Playable, Puzzle};
use crate::deck::lines::Damaged;
use crate::deck::{Deck, Fault, Progress};
use crate::error::{Cause, Error};

impl<'a, P: Playable> Puzzle<'a, P> {
    /// The puzzle as it stands, in bytes that every later release can [resume](Self::resume).
    pub fn save(&self) -> [u8; Progress::LEN] {
        let stray = match self.last_move {
            Some(mv) if self.has_strayed() => P::move_to_bits(mv),
            _ => 0,
        };
        let (source, place) = (self.record.source, self.fork.number());
        Progress { source, seed: self.seed, place, stray }.to_bytes()
    }

    /// Opens the puzzle that was saved, with its defence and its moves, which can be taken back.
    ///
    /// ```
    /// use posname_core::chess::Position;
    /// use posname_core::deck::{Deck, Puzzle, Verdict};
    ///
    /// # let deck = Deck::open(include_bytes!("../../../../tests/vectors/sample.deck"))?;
    /// let mut puzzle = Puzzle::<Position>::open(&deck, 3)?;
    /// puzzle.play(puzzle.hint()?.unwrap())?;
    /// let saved = puzzle.save();
    ///
    /// let resumed = Puzzle::<Position>::resume(&deck, &saved)?;
    /// assert_eq!((resumed.position(), resumed.verdict()), (puzzle.position(), Verdict::Right));
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Progress::read`] and [`Self::open`], or if no play could have led to the bytes.
    pub fn resume(deck: &Deck<'a>, saved: &[u8; Progress::LEN]) -> Result<Self, Error> {
        let progress = Progress::read(deck, saved)?;
        let mut puzzle = Self::open(deck, progress.number())?;
        puzzle.catch_up(&progress)?;
        Ok(puzzle)
    }

    /// The last step of `resume`, for a puzzle that has been opened. The C library takes the steps
    /// itself, so that a small stack holds a single copy.
    #[doc(hidden)]
    pub fn catch_up(&mut self, progress: &Progress) -> Result<(), Error> {
        self.retrace(progress).map_err(|Damaged| Error::new(Cause::Deck(Fault::NotProgress), 0))
    }

    fn retrace(&mut self, progress: &Progress) -> Result<(), Damaged> {
        self.begin_with(progress.seed)?;
        self.replay(progress.place, u32::MAX)?;
        // A reply is played with its move, so play never rests between them.
        if !self.is_over() && !self.is_solvers_turn() {
            return Err(Damaged);
        }
        if progress.stray != 0 {
            let mv = P::move_from_bits(progress.stray).ok_or(Damaged)?;
            self.judge(mv)?;
            if !self.has_strayed() {
                return Err(Damaged);
            }
        }
        Ok(())
    }
}
