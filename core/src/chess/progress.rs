//! What a game knows beyond its position.

use super::fault::at_ply;
use super::notation::Wings;
use super::play::Made;
use super::{Colour, Fen, Position};
use crate::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Progress {
    pub(super) halfmove_clock: u32,
    pub(super) fullmove_number: u32,
    pub(super) ply: u32,
    pub(super) wings: Wings,
}

impl Progress {
    pub(super) const WORDS: usize = 4;

    pub(super) fn new(start: &Fen) -> Self {
        Self {
            halfmove_clock: start.halfmove_clock,
            fullmove_number: start.fullmove_number,
            ply: 0,
            wings: Wings::at_home(&start.position),
        }
    }

    pub(super) fn fen(&self, position: Position) -> Fen {
        Fen { position, halfmove_clock: self.halfmove_clock, fullmove_number: self.fullmove_number }
    }

    #[inline]
    pub(super) fn record(&mut self, made: Made) {
        let ends_full_move = made.mover == Colour::Black;
        self.fullmove_number = self.fullmove_number.saturating_add(ends_full_move.into());
        self.halfmove_clock =
            if made.resets_clock { 0 } else { self.halfmove_clock.saturating_add(1) };
        self.wings.follow(made.path, made.reached);
        self.ply = self.ply.saturating_add(1);
    }

    /// Marks an error as one in the next move.
    pub(super) fn blame(&self, error: Error) -> Error {
        at_ply(error, self.ply.saturating_add(1))
    }

    #[inline]
    pub(super) fn to_words(self) -> [u64; Self::WORDS] {
        let Wings([queen_side, king_side]) = self.wings;
        let counters = u64::from(self.fullmove_number) << 32 | u64::from(self.halfmove_clock);
        [queen_side, king_side, counters, self.ply.into()]
    }

    #[inline]
    pub(super) fn from_words([queen_side, king_side, counters, ply]: [u64; Self::WORDS]) -> Self {
        Self {
            halfmove_clock: counters as u32,
            fullmove_number: (counters >> 32) as u32,
            ply: ply as u32,
            wings: Wings([queen_side, king_side]),
        }
    }
}
