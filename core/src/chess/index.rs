//! Between a move and its index, by counting: no list is made and nothing is sorted.

use super::bitboard::{ALL, Bitboard, count_few, left, right, squares};
use super::fault::Flaw;
use super::moves::PROMOTIONS;
use super::{Move, Position, Square};
use crate::Error;

/// A move that is known to be legal, with what finding that out has shown.
#[derive(Clone, Copy)]
pub(super) struct Legal {
    pub(super) mv: Move,
    /// Everywhere that the moving man may go.
    destinations: Bitboard,
    /// The place of the promotion among the four.
    promotion: Option<u8>,
}

impl Position {
    /// The number of legal moves. Odd material can make it more than 255.
    pub fn move_count(&self) -> u16 {
        self.count_moves(ALL) as u16
    }

    /// The place of a move among the [legal moves](Self::legal_moves), from 0.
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
        let mut rest = u32::from(index);
        for from in squares(self.us) {
            let destinations = self.destinations(from);
            let count = self.count_from(from, destinations);
            if rest >= count {
                rest -= count;
                continue;
            }
            let (place, promotion) = if from.is_in(self.promoting()) {
                (rest / 4, Some(PROMOTIONS[rest as usize % 4]))
            } else {
                (rest, None)
            };
            if let Some(to) = squares(destinations).nth(place as usize) {
                return Ok(Move::new(from, to, promotion));
            }
        }
        Err(Flaw::Index { moves: index - rest as u16 }.at(0))
    }

    #[inline]
    pub(super) fn legal(&self, mv: Move) -> Result<Legal, Error> {
        let destinations = if mv.from().is_in(self.us) { self.destinations(mv.from()) } else { 0 };
        self.legal_among(mv, destinations).ok_or_else(|| Flaw::Illegal(mv, self.turn).at(0))
    }

    /// Checks a move against the destinations of the man that makes it.
    #[inline]
    pub(super) fn legal_among(&self, mv: Move, destinations: Bitboard) -> Option<Legal> {
        let promotion = match (mv.from().is_in(self.promoting()), mv.promotion()) {
            (false, None) => None,
            (true, Some(role)) => Some(PROMOTIONS.iter().position(|&one| one == role)? as u8),
            _ => return None,
        };
        mv.to().is_in(destinations).then_some(Legal { mv, destinations, promotion })
    }

    #[inline]
    pub(super) fn index_of_legal(&self, Legal { mv, destinations, promotion }: Legal) -> u16 {
        let place = count_few(destinations & mv.to().earlier());
        let place = promotion.map_or(place, |promotion| 4 * place + u32::from(promotion));
        (self.count_moves(mv.from().earlier()) + place) as u16
    }

    /// The number of legal moves by our men on these squares.
    fn count_moves(&self, origins: Bitboard) -> u32 {
        let movers = origins & self.us;
        let special = self.pinned | self.promoting() | self.en_passant_takers();
        let pawns = movers & self.men.pawns & !special;
        let singly = squares(movers ^ pawns);
        let singly = singly.map(|from| self.count_from(from, self.destinations(from)));
        self.count_plain_pawn_moves(pawns) + singly.sum::<u32>()
    }

    #[inline]
    fn count_plain_pawn_moves(&self, pawns: Bitboard) -> u32 {
        let (ahead, victims) = (self.turn.forward(pawns), self.them & self.landing);
        (self.pawn_steps(pawns) & self.landing).count_ones()
            + count_few(left(ahead) & victims)
            + count_few(right(ahead) & victims)
    }

    #[inline]
    fn count_from(&self, from: Square, destinations: Bitboard) -> u32 {
        destinations.count_ones() * if from.is_in(self.promoting()) { 4 } else { 1 }
    }
}
