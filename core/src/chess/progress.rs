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
    /// Zero, where padding would be: see [`Game::FLAG_BYTES`](super::Game::FLAG_BYTES).
    spare: u32,
}

const _: () = assert!(size_of::<Progress>() == size_of::<Wings>() + 4 * size_of::<u32>());

impl Progress {
    pub(super) fn new(start: &Fen) -> Self {
        Self {
            halfmove_clock: start.halfmove_clock,
            fullmove_number: start.fullmove_number,
            ply: 0,
            spare: 0,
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
}
