//! The legal moves that fit a name.

use core::iter::FusedIterator;

use crate::Error;
use crate::chess::bitboard::{BACK_RANKS, Bitboard};
use crate::chess::castling::KING_HOMES;
use crate::chess::excerpt::Excerpt;
use crate::chess::fault::Flaw;
use crate::chess::{Move, Moves, Position, Role, bitboard};

/// What a name says of a move, in terms of one position.
#[derive(Clone, Copy)]
pub(super) struct Pattern {
    pub(super) from: Bitboard,
    pub(super) to: Bitboard,
    pub(super) promotion: Option<Role>,
}

impl Pattern {
    pub(super) const NONE: Self = Self { from: 0, to: 0, promotion: None };

    /// Castling in which the king lands on one of `files`.
    #[inline]
    pub(super) fn castling(position: &Position, files: Bitboard) -> Self {
        let to = files & BACK_RANKS & (bitboard::file(2) | bitboard::file(6));
        let from = position.men.kings & position.us & KING_HOMES;
        Self { from, to: to & position.turn.rank(0), promotion: None }
    }

    pub(super) fn candidates(self, position: &Position) -> Candidates<'_> {
        let moves = position.moves_between(self.from, self.to);
        Candidates { position, moves, promotion: self.promotion, check: None }
    }
}

/// The moves that a name could mean, from [`Game::candidates`](crate::chess::Game::candidates).
///
/// ```
/// use posname_core::chess::{Game, MoveName};
///
/// let game = Game::default();
/// let mut candidates = game.candidates(&MoveName::parse("N-R3")?);
/// assert_eq!(candidates.next().unwrap().to_string(), "b1a3");
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Candidates<'a> {
    position: &'a Position,
    moves: Moves<'a>,
    promotion: Option<Role>,
    check: Option<bool>,
}

impl Candidates<'_> {
    /// Keeps the moves that give check, or those that do not, unless that would leave none.
    pub(super) fn preferring(self, check: bool) -> Self {
        let narrowed = Self { check: Some(check), ..self.clone() };
        if narrowed.clone().next().is_some() { narrowed } else { self }
    }

    /// The one move that fits the name `text`.
    pub(in crate::chess) fn only(mut self, text: &[u8]) -> Result<Move, Error> {
        let Some(mv) = self.next() else {
            return Err(Flaw::NoneFits(Excerpt::of(text), self.position.turn).at(0));
        };
        let (mut first, mut count) = ([mv; 8], 1_u16);
        for other in self {
            if let Some(slot) = first.get_mut(usize::from(count)) {
                *slot = other;
            }
            count = count.saturating_add(1);
        }
        if count == 1 { Ok(mv) } else { Err(Flaw::Ambiguous { first, count }.at(0)) }
    }
}

impl Iterator for Candidates<'_> {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        self.moves.find(|&mv| {
            self.promotion.is_none_or(|role| mv.promotion() == Some(role))
                && self.check.is_none_or(|check| self.position.after(mv).in_check == check)
        })
    }
}

impl FusedIterator for Candidates<'_> {}
