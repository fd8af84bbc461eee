//! The names of positions.

use super::rights::Flank;
use super::{Flaw, Position};
use crate::Error;
use crate::chess::name::{CASTLING_LETTERS, read_name};
use crate::chess::{self, Castling, Setup};
use crate::cursor::{Cursor, parsed_from_text};
use crate::writer::{Writer, written_as_text};

impl Position {
    /// No name is longer than this.
    pub const MAX_LEN: usize = chess::Position::MAX_LEN + CASTLING_LETTERS.len();

    /// Reads a position's name. Each of `c d C D` means the outermost rook on that side of the
    /// king, unless a file follows it: `1` to `8` for a to h.
    ///
    /// ```
    /// use posname_core::chess::chess960::Position;
    ///
    /// assert_eq!(Position::parse("4k55K1RRC7")?.prefix(), "chess960");
    /// assert_eq!(Position::parse("4k55K1RRC8")?.to_string(), "4k55K1RRC");
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the name is malformed, or the position is impossible.
    pub fn parse(name: impl AsRef<[u8]>) -> Result<Self, Error> {
        Self::read(name.as_ref())
    }

    fn read(name: &[u8]) -> Result<Self, Error> {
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
        let plain = setup.check(offsets)?;

        let mut rooks = 0;
        for ((letter, right), file) in CASTLING_LETTERS.into_iter().zip(files) {
            if castling.contains(right) {
                let flank = Flank::of(&setup.placement, right);
                let rook = match file {
                    Some(file) => flank.on_file(file),
                    None => flank.outermost(),
                };
                rooks |= rook.ok_or(Flaw::NoRook(letter).at(offsets.castling))?.bit();
            }
        }
        Self::with_rights(plain, rooks, offsets.castling)
    }

    pub(super) fn spell(&self, out: &mut Writer<'_>) {
        if let Some(standard) = self.standard() {
            return standard.spell(out);
        }
        self.placement().spell(out);
        let castling = self.castling();
        for (letter, right) in CASTLING_LETTERS {
            if castling.contains(right) {
                out.byte(letter);
            }
            if let Some(file) = self.inner_file(right) {
                out.byte(b'1' + file);
            }
        }
        self.plain.spell_ending(out);
    }
}

fn read_file(cursor: &mut Cursor<'_>) -> Option<u8> {
    cursor.take_with(|digit| if let b'1'..=b'8' = digit { Some(digit - b'1') } else { None })
}

parsed_from_text!(Position);
written_as_text!(Position);
