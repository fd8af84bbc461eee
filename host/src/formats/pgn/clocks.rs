//! The clocks of a game's main line, read without building its tree.

use std::any::Any;

use super::asides::Aside;
use super::moves;
use super::outline::GameOutline;
use super::words::is_mark;
use crate::chess::Game;
use crate::formats::framing::Outline;
use crate::model::clock::Clock;
use crate::{ChessGame, Options};

/// One for each move of `game`, which was read from this outline. Another format's has to
/// build its tree. This is no method of `Outline`, as every program that reads would then hold it.
pub(crate) fn read(
    outline: &dyn Outline,
    bytes: &[u8],
    game: &ChessGame,
    options: &Options,
) -> Vec<Clock> {
    let plies = game.steps().len();
    let Some(outline) = (outline as &dyn Any).downcast_ref::<GameOutline>() else {
        let Ok(tree) = outline.tree(bytes, options) else { return Vec::new() };
        let moves = tree.root().main_line().filter(|node| node.play().is_some());
        return moves.take(plies).map(|node| Clock::of_comment(node.comment())).collect();
    };
    // Nearly always each word is one move, and nothing needs to be played again.
    if outline.words.len() == plies {
        return after_words(outline, bytes);
    }
    let mut clocks =
        after_each(move_starts(outline, bytes, game, options).into_iter(), outline, bytes);
    clocks.truncate(plies);
    clocks
}

pub(super) fn after_words(outline: &GameOutline, bytes: &[u8]) -> Vec<Clock> {
    after_each(outline.words.iter().map(|word| word.range().start), outline, bytes)
}

/// What the main line's comments say between each of these offsets and the next.
fn after_each(
    starts: impl ExactSizeIterator<Item = usize>,
    outline: &GameOutline,
    bytes: &[u8],
) -> Vec<Clock> {
    let mut clocks = vec![Clock::default(); starts.len()];
    let (mut starts, mut played) = (starts.peekable(), 0);
    let mut asides = outline.asides.all.iter();
    while let Some(&(aside, span)) = asides.next() {
        match (aside, &bytes[span.range()]) {
            (Aside::Variation(len @ 1..), _) => _ = asides.nth(len as usize - 1),
            // A line that begins with `%` or `#` is no comment.
            (Aside::Remark, comment @ [b'{' | b';' | b'[', ..]) => {
                while starts.next_if(|&start| start < span.range().start).is_some() {
                    played += 1;
                }
                if played > 0 {
                    clocks[played - 1].add(comment);
                }
            }
            _ => {}
        }
    }
    clocks
}

/// Where each move begins, and the next one too if the game was cut short.
fn move_starts(
    outline: &GameOutline,
    bytes: &[u8],
    game: &ChessGame,
    options: &Options,
) -> Vec<usize> {
    let (start, mut starts) = (Game::new(*game.start()), Vec::new());
    let Options { piece_letters, max_ply, .. } = *options;
    let read = moves::read(start, bytes, &outline.words, piece_letters, max_ply, Some(&mut starts));
    if read.is_err() {
        return Vec::new();
    }
    // The move after the last one that was wanted may be a bad one, which has no offset.
    if max_ply.is_some() && starts.len() == game.steps().len() {
        let (last, words) = (starts.last().copied(), outline.words.iter().map(|word| word.range()));
        let mut later = words.filter(|word| Some(word.start) > last);
        starts.extend(later.find(|word| !is_mark(&bytes[word.clone()])).map(|word| word.start));
    }
    starts
}
