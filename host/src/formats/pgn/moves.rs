//! From the words of a main line to its moves.

use super::readings;
use super::span::Span;
use super::words::is_mark;
use crate::chess::Fen;
use crate::{ChessGame, Error};

pub(super) fn read(
    start: Fen,
    bytes: &[u8],
    words: &[Span],
    max_ply: Option<u32>,
) -> Result<ChessGame, Error> {
    // Nearly every game has one unambiguous move to a word.
    let mut game = ChessGame::new(start);
    game.reserve(words.len());
    let wanted = max_ply.map_or(usize::MAX, |plies| plies as usize);
    for word in words {
        let word = &bytes[word.range()];
        if game.play_name(word).is_err() && !is_mark(word) {
            let is_enough = game.steps().len() >= wanted;
            return readings::read(start, bytes, words)
                .or_else(|error| if is_enough { Ok(game) } else { Err(error) });
        }
        // One more than is wanted, because the next word could have been part of the last move.
        if game.steps().len() > wanted {
            break;
        }
    }
    Ok(game)
}
