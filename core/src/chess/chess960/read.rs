//! Making positions that may have unusual rights.

use super::Flaw;
use super::rights::{Flank, RIGHTS};
use crate::Error;
use crate::chess::bitboard::{Bitboard, has_several, squares, without_first};
use crate::chess::name::{CASTLING_LETTERS, read_name};
use crate::chess::{Castling, Position, Setup, Square, packed};
use crate::cursor::Cursor;

impl Position {
    /// Like [`Self::parse`], for either game. Each of `c d C D` means the outermost rook on that side
    /// of the king, unless a file follows it: `1` to `8` for a to h.
    ///
    /// ```
    /// use posname_core::chess::Position;
    ///
    /// let mut position = Position::parse_chess960("4k57KRC")?;
    /// assert_eq!(position.play_algebraic("O-O")?.to_string(), "g1h1");
    /// assert_eq!((position.to_string().as_str(), position.is_chess960()), ("4k56RK1-b", false));
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the name is malformed, or the position is impossible.
    pub fn parse_chess960(name: impl AsRef<[u8]>) -> Result<Self, Error> {
        Self::read_chess960(name.as_ref())
    }

    fn read_chess960(name: &[u8]) -> Result<Self, Error> {
        let mut setup = Setup::default();
        let mut files = [None; CASTLING_LETTERS.len()];
        let offsets = read_name(name, &mut setup, |right, cursor| {
            for ((_, known), file) in CASTLING_LETTERS.into_iter().zip(&mut files) {
                if known == right {
                    *file = read_file(cursor);
                }
            }
        })?;
        let castling = core::mem::replace(&mut setup.castling, Castling::NONE);
        let mut position = setup.check(offsets)?;

        for ((letter, right), file) in CASTLING_LETTERS.into_iter().zip(files) {
            if castling.contains(right) {
                let flank = Flank::of(&setup.placement, right);
                let rook = match file {
                    Some(file) => flank.on_file(file),
                    None => flank.outermost(),
                };
                let rook = rook.ok_or(Flaw::NoRook(letter).at(offsets.castling))?;
                position.castling_rooks |= rook.bit();
            }
        }
        Ok(position)
    }

    /// Like [`Self::unpack`], for either game.
    ///
    /// ```
    /// use posname_core::chess::Position;
    ///
    /// let position = Position::parse_chess960("4k55K1RRC7")?;
    /// assert_eq!(Position::unpack_chess960(&position.pack()?)?, position);
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If they are not exactly the bytes of a position.
    pub fn unpack_chess960(bytes: &[u8; Self::PACKED_LEN]) -> Result<Self, Error> {
        let (setup, rooks) = packed::read(bytes)?;
        let mut position = setup.position()?;
        position.set_rights(rooks, 0)?;
        packed::confirm(bytes, &position.pack()?)?;
        Ok(position)
    }

    /// The position with the rights of these rooks in place of its own. Bit 0 is a1 and bit 63 h8. This
    /// is the way in from a Chess960 engine's board.
    ///
    /// ```
    /// let position = posname_core::chess::Position::parse("4k55K1RR")?;
    /// assert_eq!(position.with_castling_rooks(1 << 6)?.to_string(), "4k55K1RRC7");
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// Unless each is on its first rank with its king, and at most one is on each side of him.
    pub fn with_castling_rooks(mut self, rooks: u64) -> Result<Self, Error> {
        self.set_rights(rooks.swap_bytes(), 0)?;
        Ok(self)
    }

    /// `offset` is for an error.
    pub(super) fn set_rights(&mut self, rooks: Bitboard, offset: usize) -> Result<(), Error> {
        let (board, mut able) = (self.placement(), 0);
        for right in RIGHTS {
            let holders = Flank::of(&board, right).rooks & rooks;
            if has_several(holders) {
                return Err(Flaw::SecondRook(Square::first_of(without_first(holders))).at(offset));
            }
            able |= holders;
        }
        if let Some(stray) = squares(rooks & !able).next() {
            return Err(Flaw::NoCastlingRook(stray).at(offset));
        }
        self.castling_rooks = rooks;
        Ok(())
    }
}

fn read_file(cursor: &mut Cursor<'_>) -> Option<u8> {
    cursor.take_with(|digit| if let b'1'..=b'8' = digit { Some(digit - b'1') } else { None })
}
