//! Between a move and its index, by counting: no list is made and nothing is sorted.

use core::hint::cold_path;

use super::bitboard::{Bitboard, count_few, squares, without_first};
use super::fault::Flaw;
use super::moves::PROMOTIONS;
use super::{Move, Position, Square, attacks};
use crate::Error;
use crate::cpu::{WIDE_REGISTERS, inlined_if_wide};

/// A move that is known to be legal, with what finding that out has shown.
#[derive(Clone, Copy)]
pub(super) struct Legal {
    pub(super) mv: Move,
    /// Everywhere that the moving man may go.
    destinations: Bitboard,
}

/// The pawns that can only go ahead, as most can. Their moves are counted without being found.
#[derive(Default)]
struct Walkers {
    pawns: Bitboard,
    /// The squares that lie one step, and two, behind where a pawn may land.
    one_behind: Bitboard,
    two_behind: Bitboard,
}

impl Walkers {
    #[inline]
    fn count(&self, pawn: Square) -> u32 {
        u32::from(pawn.is_in(self.one_behind)) + u32::from(pawn.is_in(self.two_behind))
    }
}

#[inline]
fn nth_square(mut set: Bitboard, place: u32) -> Square {
    for _ in 0..place {
        set = without_first(set);
    }
    Square::first_of(set)
}

impl Position {
    /// The place of a move among the [legal moves](Self::legal_moves), from 0.
    ///
    /// ```
    /// use posname_core::chess::Position;
    ///
    /// let start = Position::START;
    /// assert_eq!(start.index_of(start.parse_algebraic("e4")?)?, 8);
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the move is not legal.
    pub fn index_of(&self, mv: Move) -> Result<u16, Error> {
        Ok(self.index_of_legal(self.legal(mv)?))
    }

    /// The legal move with this index.
    ///
    /// ```
    /// assert_eq!(posname_core::chess::Position::START.move_at(8)?.to_string(), "e2e4");
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// Unless the index is below the number of legal moves.
    pub fn move_at(&self, index: u16) -> Result<Move, Error> {
        let walkers = if WIDE_REGISTERS { self.walkers() } else { Walkers::default() };
        let mut rest = u32::from(index);
        for from in squares(self.us) {
            if from.is_in(walkers.pawns) {
                let count = walkers.count(from);
                if rest >= count {
                    rest -= count;
                    continue;
                }
            }
            let destinations = self.destinations(from);
            let (mut count, mut place, mut promotion) = (destinations.count_ones(), rest, None);
            if self.promotes(from, destinations) {
                cold_path();
                // Each destination is four moves.
                (count, place) = (count * 4, rest / 4);
                promotion = Some(PROMOTIONS[rest as usize % 4]);
            }
            if rest < count {
                return Ok(Move::new(from, nth_square(destinations, place), promotion));
            }
            rest -= count;
        }
        Err(Flaw::Index { moves: index - rest as u16 }.at(0))
    }

    #[inline]
    fn walkers(&self) -> Walkers {
        let (back, pawns) = (!self.turn, self.men.pawns & self.us);
        let takers = attacks::pawns(back, self.them & self.landing);
        let one_behind = back.forward(self.pawn_steps(pawns) & self.landing);
        Walkers {
            pawns: pawns & !self.awkward() & !takers,
            one_behind,
            two_behind: back.forward(one_behind & !self.occupied()),
        }
    }

    inlined_if_wide! {
        pub(super) fn legal(&self, mv: Move) -> Result<Legal, Error> {
            self.check_either_form(mv).ok_or_else(|| Flaw::Illegal(mv, self.turn).at(0))
        }

        pub(super) fn check_either_form(&self, mv: Move) -> Option<Legal> {
            match self.check_move(mv) {
                None if self.reaches_own_man(mv) => self.usual_castling_onto_rook(mv),
                checked => checked,
            }
        }

        pub(super) fn check_move(&self, mv: Move) -> Option<Legal> {
            if !mv.from().is_in(self.us) {
                return None;
            }
            self.legal_among(mv, self.destinations(mv.from()))
        }
    }

    /// Checks a move against the destinations of the man that makes it.
    #[inline]
    pub(super) fn legal_among(&self, mv: Move, destinations: Bitboard) -> Option<Legal> {
        let promotion_fits = if self.promotes(mv.from(), destinations) {
            cold_path();
            (1..=4).contains(&mv.promotion_code())
        } else {
            mv.promotion_code() == 0
        };
        (promotion_fits && mv.to().is_in(destinations)).then_some(Legal { mv, destinations })
    }

    inlined_if_wide! {
        pub(super) fn index_of_legal(&self, Legal { mv, destinations }: Legal) -> u16 {
            let mut place = count_few(destinations & mv.to().earlier());
            if let Some(promotion) = mv.promotion_code().checked_sub(1) {
                cold_path();
                place = 4 * place + u32::from(promotion);
            }
            (self.count_moves(mv.from().earlier()) + place) as u16
        }
    }
}
