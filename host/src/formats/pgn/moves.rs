//! From the words of a line to its moves.

use super::readings;
use super::span::Span;
use super::words::is_mark;
use crate::{ChessGame, Error};

/// Plays the words after the moves of `game`. `note` hears where each move begins, and hears `None`
/// if the words have to be read again from the first.
#[inline]
pub(super) fn read(
    mut game: ChessGame,
    bytes: &[u8],
    words: &[Span],
    max_ply: Option<u32>,
    mut note: impl FnMut(Option<usize>),
) -> Result<ChessGame, Error> {
    let start = *game.end();
    let wanted = max_ply.map_or(usize::MAX, |plies| plies as usize);
    let mut rest = words;
    // One more than is wanted, because the next word could have been part of the last move.
    while !rest.is_empty() && game.steps().len() <= wanted {
        let most = (wanted - game.steps().len()).saturating_add(1).min(rest.len());
        let played = play_plain_words(&mut game, bytes, &rest[..most]);
        rest[..played].iter().for_each(|word| note(Some(word.range().start)));
        if played < most && !is_mark(&bytes[rest[played].range()]) {
            return match readings::read(start, bytes, words) {
                Ok((read, offsets)) => {
                    note(None);
                    offsets.into_iter().for_each(|offset| note(Some(offset)));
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
