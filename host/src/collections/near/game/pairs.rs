//! Choosing which games to compare.

use super::judge::Judge;
use super::moves::Game;
use crate::collections::near::likeness::{Likeness, scatter};
use crate::collections::near::scope::Scope;

/// A part of a game is this many moves, in any order.
const PART: usize = 10;
/// With how many of the games that share a part each one is compared.
const REACH: usize = 6;

/// Each pair of near copies, the earlier first.
pub(crate) fn pairs(games: &[&Game], scope: Scope) -> Vec<([usize; 2], Likeness)> {
    // In the order of their moves, games that share a common opening stand beside those most like them.
    let mut by_moves: Vec<_> = (0..games.len()).collect();
    by_moves.sort_by_key(|&number| &games[number].moves);
    let mut parts = Vec::new();
    for (rank, &number) in by_moves.iter().enumerate() {
        let game = games[number];
        parts.extend(hashes(game).chain(game.header.players_key()).map(|hash| (hash, rank)));
    }
    parts.sort_unstable();

    let mut candidates = Vec::new();
    for group in parts.chunk_by(|a, b| a.0 == b.0).filter(|group| group.len() > 1) {
        let numbers: Vec<_> = group.iter().map(|&(_, rank)| by_moves[rank]).collect();
        let meetings = scope.meetings(&numbers, REACH);
        candidates.extend(meetings.iter().map(|pair| pair.map(|at| numbers[at])));
    }
    candidates.sort_unstable();
    candidates.dedup();

    let mut judge = Judge::new();
    let verdict = |[a, b]: [usize; 2]| Some(([a, b], judge.judge(games[a], games[b])?));
    candidates.into_iter().filter_map(verdict).collect()
}

/// A hash of each part, however the board is turned.
fn hashes(game: &Game) -> impl Iterator<Item = u64> {
    let images = game.images();
    (0..game.moves.len() / PART).filter_map(move |part| {
        let hash = |moves: &[u16]| {
            let scattered = moves[part * PART..][..PART].iter().map(|&it| scatter(it.into()));
            scattered.fold(0, u64::wrapping_add)
        };
        images.iter().map(|moves| hash(moves)).min()
    })
}
