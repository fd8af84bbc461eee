//! The names of moves.

use super::moves::Legal;
use super::{Flaw, Position};
use crate::Error;
use crate::chess::bitboard::squares;
use crate::chess::{Move, MoveName, MoveText};
use crate::cpu::inlined_if_wide;

impl Position {
    /// Names a move in standard algebraic notation, with `+` or `#`.
    ///
    /// ```
    /// let position = posname_core::chess::chess960::Position::parse("4k57KRC")?;
    /// assert_eq!(position.san(position.parse_algebraic("g1h1")?)?.as_str(), "O-O");
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the move is not legal.
    pub fn san(&self, mv: Move) -> Result<MoveText, Error> {
        match self.legal(mv)? {
            Legal::Plain(legal) => self.plain.san(legal.mv),
            Legal::Castling(mv) => {
                let mut next = *self;
                next.castle(mv.to());
                MoveText::spelt(|out| {
                    out.text(if mv.to() > mv.from() { "O-O" } else { "O-O-O" });
                    out.text(next.plain.check_mark("+", "#"));
                })
            }
        }
    }

    /// Names a move in descriptive notation.
    ///
    /// # Errors
    /// If the move is not legal, or the position is not one of standard chess.
    pub fn descriptive(&self, mv: Move) -> Result<MoveText, Error> {
        let standard = self.standard().ok_or(Flaw::Descriptive.at(0))?;
        standard.descriptive(self.legal(mv)?.mv())
    }

    /// Reads a move in SAN, UCI or long algebraic notation.
    ///
    /// # Errors
    /// If the name is malformed, or fits no legal move, or fits several.
    pub fn parse_algebraic(&self, name: impl AsRef<[u8]>) -> Result<Move, Error> {
        Ok(self.find_algebraic(name.as_ref())?.mv())
    }

    /// Plays a move named as for [`Self::parse_algebraic`], and returns it.
    ///
    /// # Errors
    /// If the name is malformed, or fits no legal move, or fits several. The position is then
    /// unchanged.
    pub fn play_algebraic(&mut self, name: impl AsRef<[u8]>) -> Result<Move, Error> {
        let legal = self.find_algebraic(name.as_ref())?;
        self.make(legal);
        Ok(legal.mv())
    }

    inlined_if_wide! {
        pub(super) fn find_algebraic(&self, text: &[u8]) -> Result<Legal, Error> {
            match self.plain.find_plainly(text) {
                Some(legal) => Ok(Legal::Plain(legal)),
                None => self.find_among_all(text),
            }
        }
    }

    #[cold]
    fn find_among_all(&self, text: &[u8]) -> Result<Legal, Error> {
        if let Some(name) = MoveName::read_algebraic(text)
            && let Some(castling) = self.castling_named(&name)
        {
            return Ok(Legal::Castling(castling));
        }
        self.legal(self.plain.find_among_all(text)?)
    }

    /// The legal unusual castling that a name means. Such a name can mean no other move.
    pub(super) fn castling_named(&self, name: &MoveName) -> Option<Move> {
        let rook = squares(self.castlings() & name.castling_rook(&self.plain)).next()?;
        Some(self.castling_move(rook))
    }
}
