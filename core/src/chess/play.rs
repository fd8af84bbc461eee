//! Making a move.

use core::hint::cold_path;

use super::bitboard::Bitboard;
use super::fault::Flaw;
use super::{Colour, Move, Position, Role, chess960};
use crate::Error;
use crate::cpu::inlined_if_wide;

/// What a game needs to know of a move that was made.
pub(super) struct Made {
    pub(super) mover: Colour,
    /// Whether it was a capture or a pawn's move.
    pub(super) resets_clock: bool,
    /// The squares that the man left and reached. In castling they are the rook's.
    pub(super) path: Bitboard,
    /// The square on which any captured piece stood.
    pub(super) reached: Bitboard,
}

impl Position {
    /// Plays a move.
    ///
    /// ```
    /// use posname_core::chess::{Colour, Position};
    ///
    /// let mut position = Position::START;
    /// position.play(position.move_at(8)?)?;
    /// assert_eq!(position.turn(), Colour::Black);
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the move is not legal. The position is then unchanged.
    pub fn play(&mut self, mv: Move) -> Result<(), Error> {
        self.make(self.legal(mv)?.mv);
        Ok(())
    }

    /// Gives up the turn, as a null move does.
    pub(super) fn pass(&mut self) -> Result<Made, Error> {
        if self.in_check {
            return Err(Flaw::PassInCheck.at(0));
        }
        let made = Made { mover: self.turn, resets_clock: false, path: 0, reached: 0 };
        self.hand_over(0);
        Ok(made)
    }

    /// The position after a legal move.
    pub(super) fn after(&self, mv: Move) -> Self {
        let mut next = *self;
        next.make(mv);
        next
    }

    inlined_if_wide! {
        /// Makes a legal move.
        pub(super) fn make(&mut self, mv: Move) -> Made {
            let (from, to) = (mv.from().bit(), mv.to().bit());
            let Self { men, us, them, turn, .. } = self;
            let mut made =
                Made { mover: *turn, resets_clock: *them & to != 0, path: from | to, reached: to };
            if made.resets_clock {
                men.remove(to);
                *them ^= to;
            }
            *us ^= made.path;
            self.castling_rooks &= !made.path;

            let mut passed_over = 0;
            if men.pawns & from != 0 {
                made.resets_clock = true;
                men.pawns ^= made.path;
                if to == from << 16 || to == from >> 16 {
                    passed_over = turn.forward(from);
                } else if to == self.en_passant {
                    let victim = (!*turn).forward(to);
                    men.pawns ^= victim;
                    *them ^= victim;
                } else if let Some(role) = mv.promotion() {
                    men.pawns ^= to;
                    men.add(role, to);
                }
            } else if men.knights & from != 0 {
                men.knights ^= made.path;
            } else if men.kings & from != 0 {
                self.castling_rooks &= !turn.rank(0);
                // If our own rook stood there, both men have just been taken out of `us`.
                if chess960::ENABLED && *us & to == 0 {
                    cold_path();
                    (made.path, made.reached) = (self.land_castlers(mv.to()), 0);
                } else {
                    men.kings ^= made.path;
                    if to == from << 2 || to == from >> 2 {
                        made.path = if to > from { to << 1 | to >> 1 } else { to << 1 | to >> 2 };
                        men.straight ^= made.path;
                        *us ^= made.path;
                    }
                }
            } else {
                for sliders in [&mut men.diagonal, &mut men.straight] {
                    if *sliders & from != 0 {
                        *sliders ^= made.path;
                    }
                }
            }
            self.hand_over(passed_over);
            made
        }

        /// Gives the turn to the other side, once the men have been moved.
        pub(super) fn hand_over(&mut self, passed_over: Bitboard) {
            core::mem::swap(&mut self.us, &mut self.them);
            self.turn = !self.turn;
            self.begin_turn(passed_over);
        }
    }

    /// A legal move in the form that we give it, and the role of the man that makes it.
    pub(super) fn with_mover(&self, mv: Move) -> Result<(Move, Role), Error> {
        let illegal = Flaw::Illegal(mv, self.turn).at(0);
        let mv = self.legal(mv)?.mv;
        Ok((mv, self.men.role_at(mv.from()).ok_or(illegal)?))
    }
}
