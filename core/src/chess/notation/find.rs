//! Finding the move that an algebraic name means.

use super::{Algebraic, unreadable};
use crate::Error;
use crate::chess::bitboard::{self, Bitboard, squares};
use crate::chess::index::Legal;
use crate::chess::{Move, Position, Square};
use crate::cpu::{WIDE_REGISTERS, inlined_if_wide};

impl Position {
    /// Reads a move in SAN, UCI or long algebraic notation.
    ///
    /// [`Game::parse_move`](crate::chess::Game::parse_move) reads descriptive notation as well,
    /// and so takes more flash.
    ///
    /// ```
    /// use posname_core::chess::Position;
    ///
    /// let start = Position::START;
    /// assert_eq!(start.parse_algebraic("Nf3")?, start.parse_algebraic("g1f3")?);
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the name is malformed, or fits no legal move, or fits several.
    pub fn parse_algebraic(&self, name: impl AsRef<[u8]>) -> Result<Move, Error> {
        self.find_algebraic(name.as_ref())
    }

    /// Plays a move named as for [`Self::parse_algebraic`], and returns it.
    ///
    /// ```
    /// use posname_core::chess::Position;
    ///
    /// let mut position = Position::parse("4k51R3K3D")?;
    /// assert_eq!(position.play_algebraic("O-O-O")?.to_string(), "e1c1");
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the name is malformed, or fits no legal move, or fits several. The position is then
    /// unchanged.
    pub fn play_algebraic(&mut self, name: impl AsRef<[u8]>) -> Result<Move, Error> {
        self.find_and_play(name.as_ref())
    }

    fn find_and_play(&mut self, text: &[u8]) -> Result<Move, Error> {
        let mv = self.find_algebraic(text)?;
        self.make(mv);
        Ok(mv)
    }

    inlined_if_wide! {
        pub(in crate::chess) fn find_algebraic(&self, text: &[u8]) -> Result<Move, Error> {
            match self.find_plainly(text) {
                Some(legal) => Ok(legal.mv),
                None => self.find_among_all(text),
            }
        }
    }

    #[cold]
    fn find_among_all(&self, text: &[u8]) -> Result<Move, Error> {
        let text = text.trim_ascii();
        let name = Algebraic::read(text).ok_or_else(|| unreadable(text))?;
        name.candidates(self).only(text)
    }

    inlined_if_wide! {
        /// The quick way for nearly every name: it is algebraic, and exactly one move fits.
        pub(in crate::chess) fn find_plainly(&self, text: &[u8]) -> Option<Legal> {
            if !WIDE_REGISTERS {
                return None;
            }
            let pattern = match Algebraic::read_common(text) {
                Some(name) => name.pattern(self),
                None => Algebraic::read(text)?.pattern(self),
            };
            // Mostly only one man could be meant. A loop here would have all that it may need worked out first.
            let from = match bitboard::has_several(pattern.from) {
                true => self.only_origin(pattern.from, pattern.to)?,
                false => squares(pattern.from).next()?,
            };
            let mv = Move::new(from, Square::first_of(pattern.to), pattern.promotion);
            self.legal_among(mv, self.destinations(from))
        }
    }

    /// The one man among several that may go to a square.
    #[inline(never)]
    fn only_origin(&self, men: Bitboard, to: Bitboard) -> Option<Square> {
        let mut able = squares(men).filter(|&from| self.destinations(from) & to != 0);
        able.next().filter(|_| able.next().is_none())
    }
}
