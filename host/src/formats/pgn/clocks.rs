//! The clocks of a game's main line, read without building its tree.

use super::moves;
use super::outline::GameOutline;
use super::scan::{Scanner, Token};
use super::words::is_mark;
use crate::chess::Game;
use crate::model::clock::Clock;
use crate::{ChessGame, Options};

/// One for each move of `game`, which was read from this outline.
pub(super) fn read(
    outline: &GameOutline,
    bytes: &[u8],
    game: &ChessGame,
    options: &Options,
) -> Vec<Clock> {
    let starts = move_starts(outline, bytes, game, options);
    let mut clocks = vec![Clock::default(); starts.len()];
    let (mut depth, mut played) = (0_usize, 0);
    for (token, span) in Scanner::new(bytes) {
        match token {
            Token::Open => depth += 1,
            Token::Close => depth = depth.saturating_sub(1),
            // A line that begins with `%` or `#` is no comment.
            Token::Remark if depth == 0 && matches!(bytes[span.start], b'{' | b';' | b'[') => {
                played += starts[played..].iter().take_while(|&&start| start < span.start).count();
                if played > game.steps().len() {
                    break;
                }
                if played > 0 {
                    clocks[played - 1].add(&bytes[span]);
                }
            }
            _ => {}
        }
    }
    clocks.truncate(game.steps().len());
    clocks
}

/// Where each move begins, and the next one too if the game was cut short.
fn move_starts(
    outline: &GameOutline,
    bytes: &[u8],
    game: &ChessGame,
    options: &Options,
) -> Vec<usize> {
    // Nearly always each word is one move, and nothing needs to be played again.
    if outline.words.len() == game.steps().len() {
        return outline.words.iter().map(|word| word.range().start).collect();
    }
    let (start, mut starts) = (Game::new(*game.start()), Vec::new());
    let Options { piece_letters, max_ply, .. } = *options;
    let read = moves::read(start, bytes, &outline.words, piece_letters, max_ply, Some(&mut starts));
    if read.is_err() {
        return Vec::new();
    }
    // The move after the last one that was wanted may be a bad one, which has no offset.
    if max_ply.is_some() && starts.len() == game.steps().len() {
        let words = outline.words.iter().map(|word| word.range());
        let last = starts.last().copied();
        let mut later = words.filter(|word| Some(word.start) > last);
        starts.extend(later.find(|word| !is_mark(&bytes[word.clone()])).map(|word| word.start));
    }
    starts
}
