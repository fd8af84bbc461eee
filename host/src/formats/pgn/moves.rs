//! From the words of a line to its moves.

use super::letters::Translation;
use super::readings;
use super::span::Span;
use super::words::is_mark;
use crate::chess::Game;
use crate::{ChessGame, Error, PieceLetters};

/// Plays the words from `start`. Any `offsets` are filled with where each move begins.
#[inline]
pub(super) fn read(
    start: Game,
    bytes: &[u8],
    words: &[Span],
    letters: Option<PieceLetters>,
    max_ply: Option<u32>,
    offsets: Option<&mut Vec<usize>>,
) -> Result<ChessGame, Error> {
    match letters {
        None => read_english(start, bytes, words, max_ply, offsets),
        Some(letters) => {
            read_translated(start, &Translation::new(letters, bytes, words), max_ply, offsets)
        }
    }
}

#[cold]
fn read_translated(
    start: Game,
    translation: &Translation<'_>,
    max_ply: Option<u32>,
    mut offsets: Option<&mut Vec<usize>>,
) -> Result<ChessGame, Error> {
    let (english, words) = (translation.english.as_bytes(), &translation.words);
    let read = read_english(start, english, words, max_ply, offsets.as_deref_mut());
    offsets.into_iter().flatten().for_each(|offset| *offset = translation.original(*offset));
    read.map_err(|error| {
        let offset = translation.original(error.offset());
        error.at_start().after(offset)
    })
}

#[inline]
fn read_english(
    start: Game,
    bytes: &[u8],
    words: &[Span],
    max_ply: Option<u32>,
    mut offsets: Option<&mut Vec<usize>>,
) -> Result<ChessGame, Error> {
    let mut game = ChessGame::after(start, words.len());
    let wanted = max_ply.map_or(usize::MAX, |plies| plies as usize);
    let mut rest = words;
    // One more than is wanted, because the next word could have been part of the last move.
    while !rest.is_empty() && game.steps().len() <= wanted {
        let most = (wanted - game.steps().len()).saturating_add(1).min(rest.len());
        let played = play_plain_words(&mut game, bytes, &rest[..most]);
        if let Some(offsets) = &mut offsets {
            offsets.extend(rest[..played].iter().map(|word| word.range().start));
        }
        if played < most && !is_mark(&bytes[rest[played].range()]) {
            return match readings::read(start, bytes, words) {
                Ok((read, starts)) => {
                    if let Some(offsets) = offsets {
                        *offsets = starts;
                    }
                    Ok(read)
                }
                Err(_) if game.steps().len() >= wanted => Ok(game),
                Err(error) => Err(error),
            };
        }
        rest = &rest[most.min(played + 1)..];
    }
    Ok(game)
}

/// Plays words for as long as each is one unambiguous move, as in nearly every game, and counts them.
///
/// Finding a move's index is mostly counting bits, so there is a second copy of this loop for the
/// processors that have instructions for that.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn play_plain_words(game: &mut ChessGame, bytes: &[u8], words: &[Span]) -> usize {
    for (count, word) in words.iter().enumerate() {
        if !game.play_word(&bytes[word.range()]) {
            return count;
        }
    }
    words.len()
}
