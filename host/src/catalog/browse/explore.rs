//! The stored games that reach a chess position, and how they went on.

use std::cmp::Reverse;

use super::listing::Row;
use crate::catalog::find::holders::read_tags;
use crate::catalog::{Catalog, Pattern};
use crate::chess::Move;
use crate::model::tags::GameResult;
use crate::{Error, Value};

/// What the imported games say of a position.
#[derive(Clone, Debug, Default)]
pub struct Explored {
    /// The first games, each with the ply at which it has the position.
    pub games: Vec<(Row, u32)>,
    /// How many games were counted.
    pub count: usize,
    /// Whether counting stopped at its limit.
    pub is_cut_short: bool,
    /// The moves that were played next, the most frequent first.
    pub continuations: Vec<Continuation>,
}

/// A move, and the games in which it was played.
#[derive(Clone, Debug)]
pub struct Continuation {
    /// The move.
    pub mv: Move,
    /// Those with no result are counted too.
    pub games: usize,
    /// White's wins, the draws, and Black's wins.
    pub results: [usize; 3],
}

impl Catalog {
    /// Counts up to `counted` games that reach a chess value's last position, and lists `listed`.
    ///
    /// # Errors
    /// If the catalogue cannot be read.
    #[doc(hidden)]
    pub fn explore(&self, value: &Value, listed: usize, counted: usize) -> Result<Explored, Error> {
        // A row with a title is a line of an opening table, and no game.
        const GAMES: &str = "SELECT id, tags FROM items WHERE entry = ? AND title IS NULL";
        let pattern = Pattern::new(value)?;
        let mut explored = Explored::default();
        self.store.read(|db| {
            db.holders(&pattern, |id, entry, ply| {
                let value = entry.item.value();
                let Some(game) = value.any_game().filter(|_| value.is_chess_game()) else {
                    return Ok(true);
                };
                let next = game.steps().get(ply as usize).map(|step| step.mv);
                db.scan(GAMES, [id], |(item, tags): (i64, String)| {
                    if explored.count == counted {
                        explored.is_cut_short = true;
                        return Ok(false);
                    }
                    if explored.count < listed {
                        explored.games.push((db.row(item, db.member_name(item)?)?, ply));
                    }
                    explored.add(next, GameResult::of(&read_tags(&tags)?));
                    Ok(true)
                })?;
                Ok(!explored.is_cut_short)
            })
        })?;
        explored.continuations.sort_by_key(|it| Reverse(it.games));
        Ok(explored)
    }
}

impl Explored {
    fn add(&mut self, next: Option<Move>, result: Option<GameResult>) {
        self.count += 1;
        let Some(mv) = next else { return };
        let known = self.continuations.iter().position(|it| it.mv == mv);
        let index = known.unwrap_or_else(|| {
            self.continuations.push(Continuation { mv, games: 0, results: [0; 3] });
            self.continuations.len() - 1
        });
        let continuation = &mut self.continuations[index];
        continuation.games += 1;
        match result {
            Some(GameResult::WhiteWon) => continuation.results[0] += 1,
            Some(GameResult::Drawn) => continuation.results[1] += 1,
            Some(GameResult::BlackWon) => continuation.results[2] += 1,
            None => {}
        }
    }
}
