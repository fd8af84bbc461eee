//! The stored games that reach a chess position, and how they went on.

use std::ops::Range;

use super::row::Row;
use crate::catalog::find::holders::read_tags;
use crate::catalog::{Catalog, Pattern};
use crate::chess::Position;
use crate::collections::Continuations;
use crate::model::tags::GameResult;
use crate::{Error, Value};

/// What the imported games say of a position.
#[derive(Clone, Debug, Default)]
pub struct Explored {
    /// The games that were asked for, each with the ply at which it has the position.
    pub games: Vec<(Row, u32)>,
    /// How many games were counted.
    pub count: usize,
    /// Whether counting stopped at its limit.
    pub is_cut_short: bool,
    /// The moves that were played next, in SAN.
    pub continuations: Continuations,
}

impl Catalog {
    /// Counts the games that reach a chess position, and lists some of them. Counting stops at
    /// `counted`, or at the end of `listed` if that is later.
    ///
    /// # Errors
    /// If the catalogue cannot be read.
    pub fn explore(
        &self,
        position: &Position,
        listed: Range<usize>,
        counted: usize,
    ) -> Result<Explored, Error> {
        // A row with a title is a line of an opening table, and no game.
        const GAMES: &str = "SELECT id, tags FROM items WHERE entry = ? AND title IS NULL";
        let pattern = Pattern::new(&Value::ChessPosition((*position).into()))?;
        self.store.read(|db| {
            let mut explored = Explored::default();
            db.holders(&pattern, |id, entry, ply| {
                let Some(game) = entry.item.value().chess_game() else { return Ok(true) };
                let next = game.steps().get(ply as usize).map(|step| position.san(step.mv));
                let next = next.transpose().map_err(Error::from)?.map(|san| san.to_string());
                db.scan(GAMES, [id], |(item, tags): (i64, String)| {
                    if explored.count == counted.max(listed.end) {
                        explored.is_cut_short = true;
                        return Ok(false);
                    }
                    if listed.contains(&explored.count) {
                        explored.games.push((db.item_row(item, db.member_name(item)?)?, ply));
                    }
                    explored.count += 1;
                    explored.continuations.count(next.clone(), GameResult::of(&read_tags(&tags)?));
                    Ok(true)
                })?;
                Ok(!explored.is_cut_short)
            })?;
            Ok(explored)
        })
    }
}
