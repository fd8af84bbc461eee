//! A box of pieces, written as numbers.

use posname_core::burr::{Length, Piece};

use super::PieceBox;
use crate::Error;
use crate::base::text::quoted;

impl PieceBox {
    /// Reads piece numbers with spaces, commas or dashes between them. `256x3` is three of a piece,
    /// and `?` is any one. The length follows a dot at the end, or else is `bare_length`.
    ///
    /// ```
    /// let pieces = posname::burr::PieceBox::parse("1, 256x3, ?.8", Default::default())?;
    /// assert_eq!((pieces.size(), pieces.wild(), pieces.length().get()), (5, 1, 8));
    /// # Ok::<(), posname::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a word is no piece, or the length is no length.
    pub fn parse(text: impl AsRef<[u8]>, bare_length: Length) -> Result<Self, Error> {
        let mut text = text.as_ref().trim_ascii_end();
        let mut pieces = Self::new(bare_length);
        if let Some(dot) = text.iter().position(|&byte| byte == b'.') {
            let length = Length::new(number(&text[dot + 1..]).unwrap_or(0));
            pieces.length = length.map_err(|error| Error::from(error).after(dot + 1))?;
            text = &text[..dot];
        }
        let mut offset = 0;
        for word in text.split(separates) {
            if !word.is_empty() {
                pieces.read_word(word).map_err(|error| error.after(offset))?;
            }
            offset += word.len() + 1;
        }
        Ok(pieces)
    }

    /// Whether a text begins as [`parse`](Self::parse) expects, and not as an LL string, a name
    /// or a file's name does.
    pub fn looks_like_numbers(text: &[u8]) -> bool {
        const LONGEST_WORD: usize = 12;
        let word = text.split(separates).find(|word| !word.is_empty()).unwrap_or_default();
        let is_of_a_file =
            text.array_windows().any(|[dot, next]| *dot == b'.' && next.is_ascii_alphabetic());
        matches!(word, [b'0'..=b'9' | b'?', ..]) && word.len() <= LONGEST_WORD && !is_of_a_file
    }

    fn read_word(&mut self, word: &[u8]) -> Result<(), Error> {
        let no_piece = || {
            let message = format!("{} is no piece: write 256, 256x3 for three, or ?", quoted(word));
            Error::malformed(message, 0)
        };
        let (piece, copies) = match word.iter().position(|byte| b"xX".contains(byte)) {
            Some(times) => (&word[..times], number(&word[times + 1..]).ok_or_else(no_piece)?),
            None => (word, 1),
        };
        if piece == b"?" {
            self.add_wild(copies);
        } else {
            self.add(Piece::from_number(number(piece).ok_or_else(no_piece)?)?, 0..=copies);
        }
        Ok(())
    }
}

fn separates(byte: &u8) -> bool {
    matches!(byte, b',' | b';' | b'-' | b'"' | 0..=b' ')
}

fn number<N: std::str::FromStr>(digits: &[u8]) -> Option<N> {
    str::from_utf8(digits).ok()?.parse().ok()
}
