//! The keys and moves of Polyglot opening books.

use super::Position;
use super::moves::Legal;
use crate::Error;
use crate::chess::Move;
use crate::cpu::inlined_if_wide;

impl Position {
    /// The position's key in a Polyglot book: see [`crate::chess::Position::polyglot_key`]. The
    /// format knows on which sides a king may castle, but not with which rooks.
    ///
    /// ```
    /// use posname_core::chess::chess960::Position;
    ///
    /// let (outer, inner) = (Position::parse("4k55K1RRC")?, Position::parse("4k55K1RRC7")?);
    /// assert_eq!(outer.polyglot_key(), inner.polyglot_key());
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    #[inline]
    pub fn polyglot_key(&self) -> u64 {
        self.plain.polyglot_key_with(self.castling())
    }

    /// Plays a move, and turns `key`, the Polyglot key before it, into the one after it.
    ///
    /// # Errors
    /// If the move is not legal. The position and the key are then unchanged.
    pub fn play_polyglot(&mut self, mv: Move, key: &mut u64) -> Result<(), Error> {
        let begun = self.begin_polyglot_update(mv, *key);
        self.play(mv)?;
        *key = self.finish_polyglot_update(begun);
        Ok(())
    }

    /// The 16 bits that stand for a move in a Polyglot book.
    ///
    /// # Errors
    /// If the move is not legal.
    pub fn polyglot_move(&self, mv: Move) -> Result<u16, Error> {
        match self.legal(mv)? {
            Legal::Plain(legal) => self.plain.polyglot_move(legal.mv),
            Legal::Castling(mv) => Ok(mv.to_book()),
        }
    }

    /// The move that 16 bits of a Polyglot book stand for.
    ///
    /// # Errors
    /// If they are no move, or not a legal one, as when two positions share a key.
    pub fn parse_polyglot_move(&self, bits: u16) -> Result<Move, Error> {
        Ok(self.legal(Move::from_book(bits)?)?.mv())
    }

    inlined_if_wide! {
        /// The part of a key's update that needs the position before the move.
        #[doc(hidden)]
        pub fn begin_polyglot_update(&self, mv: Move, key: u64) -> Option<u64> {
            self.plain.update_simply(mv, key, self.rooks())
        }

        /// The part that needs the position after it.
        #[doc(hidden)]
        pub fn finish_polyglot_update(&self, begun: Option<u64>) -> u64 {
            match begun {
                Some(_) => self.plain.finish_polyglot_update(begun),
                None => self.polyglot_key(),
            }
        }
    }
}
