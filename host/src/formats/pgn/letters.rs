//! Algebraic notation with another language's letters for the pieces.

use super::moves;
use super::span::Span;
use super::words::begins_with_move;
use crate::base::text::decode;
use crate::{ChessGame, Error, PieceLetters};

/// Whether the text begins with a move that has these letters.
pub(crate) fn begins_with_move_in(letters: PieceLetters, text: &[u8]) -> bool {
    begins_with_move(letters.to_english(&decode(text, None)).as_bytes())
}

/// As [`moves::read`], with these letters for the pieces.
#[inline]
pub(super) fn read(
    game: ChessGame,
    bytes: &[u8],
    words: &[Span],
    letters: Option<PieceLetters>,
    max_ply: Option<u32>,
    note: impl FnMut(Option<usize>),
) -> Result<ChessGame, Error> {
    match letters {
        None => moves::read(game, bytes, words, max_ply, note),
        Some(letters) => read_translated(game, bytes, words, letters, max_ply, &mut { note }),
    }
}

#[cold]
fn read_translated(
    game: ChessGame,
    bytes: &[u8],
    words: &[Span],
    letters: PieceLetters,
    max_ply: Option<u32>,
    note: &mut dyn FnMut(Option<usize>),
) -> Result<ChessGame, Error> {
    let (mut english, mut spans) = (String::new(), Vec::with_capacity(words.len()));
    for word in words {
        let start = english.len();
        english += &letters.to_english(&decode(&bytes[word.range()], None));
        spans.push(Span::from(start..english.len()));
    }
    let original = |offset: usize| {
        let word = spans.partition_point(|span| span.range().start <= offset).saturating_sub(1);
        words.get(word).map_or(0, |word| word.range().start)
    };
    let read = moves::read(game, english.as_bytes(), &spans, max_ply, |at| note(at.map(original)));
    read.map_err(|error| {
        let offset = original(error.offset());
        error.at_start().after(offset)
    })
}
