//! Algebraic notation with another language's letters for the pieces.

use super::span::Span;
use super::words::begins_with_move;
use crate::PieceLetters;

/// Whether the text begins with a move that has these letters.
pub(crate) fn begins_with_move_in(letters: PieceLetters, text: &[u8]) -> bool {
    begins_with_move(letters.to_english(&String::from_utf8_lossy(text)).as_bytes())
}

/// The words of a line, with English letters for the pieces.
pub(super) struct Translation<'a> {
    pub(super) english: String,
    pub(super) words: Vec<Span>,
    originals: &'a [Span],
}

impl<'a> Translation<'a> {
    pub(super) fn new(letters: PieceLetters, bytes: &[u8], originals: &'a [Span]) -> Self {
        let (mut english, mut words) = (String::new(), Vec::with_capacity(originals.len()));
        for word in originals {
            let start = english.len();
            english += &letters.to_english(&String::from_utf8_lossy(&bytes[word.range()]));
            words.push(Span::from(start..english.len()));
        }
        Self { english, words, originals }
    }

    /// Where the word at this offset of the English text began.
    pub(super) fn original(&self, offset: usize) -> usize {
        let word = self.words.partition_point(|it| it.range().start <= offset).saturating_sub(1);
        self.originals.get(word).map_or(0, |word| word.range().start)
    }
}
