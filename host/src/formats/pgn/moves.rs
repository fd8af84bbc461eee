//! From the words of a line to its moves.

use super::readings;
use super::span::Span;
use super::words::is_mark;
use crate::{Chess960Game, Error};

/// Plays the words after the moves of `game`. `note` hears where each move begins, and hears `None`
/// if the words have to be read again from the first.
#[inline]
pub(super) fn read(
    mut game: Chess960Game,
    bytes: &[u8],
    words: &[Span],
    max_ply: Option<u32>,
    mut note: impl FnMut(Option<usize>),
) -> Result<Chess960Game, Error> {
    let start = *game.end();
    let wanted = max_ply.map_or(usize::MAX, |plies| plies as usize);
    // Nearly every game has one unambiguous move to a word.
    for span in words {
        let word = &bytes[span.range()];
        if game.play_name(word).is_ok() {
            note(Some(span.range().start));
        } else if !is_mark(word) {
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
        // One more than is wanted, because the next word could have been part of the last move.
        if game.steps().len() > wanted {
            break;
        }
    }
    Ok(game)
}
