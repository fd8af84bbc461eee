//! Storing trees, and adding later copies to them.

use std::collections::HashMap;

use super::db::Db;
use super::fault::Result;
use super::trees::Owner;
use crate::model::tree::merge::Merger;
use crate::study::kept::{read, text_of};
use crate::{Options, Tree};

impl Db<'_> {
    pub(crate) fn insert_tree(
        self,
        item: i64,
        owner: Owner,
        text: &str,
        is_game: bool,
    ) -> Result<()> {
        let sql = "INSERT INTO trees (item, owner, text) VALUES (?, ?, ?)";
        self.index_tree(self.insert(sql, (item, owner, text))?, text, is_game)
    }
}

/// The trees of items that are gaining from later copies. Each is written once, at the end, so that
/// a copy costs no more when many have come before it.
#[derive(Default)]
pub(crate) struct Growing {
    mergers: HashMap<(i64, Owner), Merger>,
}

impl Growing {
    /// More would take much memory.
    const MOST: usize = 2048;

    /// Keeps an item's tree for its owner. If that has one already, it gains what the new one adds.
    /// It says no if the two cannot be one item.
    pub(crate) fn add(
        &mut self,
        db: Db<'_>,
        key @ (item, owner): (i64, Owner),
        text: &str,
        is_game: bool,
    ) -> Result<bool> {
        const OWN: &str = "SELECT text FROM trees WHERE item = ? AND owner IS ?";
        const OLDEST: &str =
            "SELECT text FROM trees WHERE id = (SELECT min(id) FROM trees WHERE item = ?)";
        let read = |text: &str| read(text, is_game, &Options::default());
        if !self.mergers.contains_key(&key) {
            let Some((old,)) = db.first::<(String,)>(OWN, key)? else {
                if let Some((other,)) = db.first::<(String,)>(OLDEST, [item])?
                    && other != text
                    && !take_in(&mut Merger::new(read(&other)?), &read(text)?)
                {
                    return Ok(false);
                }
                return db.insert_tree(item, owner, text, is_game).map(|()| true);
            };
            if old == text {
                return Ok(true);
            }
            if self.mergers.len() == Self::MOST {
                self.write(db)?;
            }
            self.mergers.insert(key, Merger::new(read(&old)?));
        }
        let merger = self.mergers.get_mut(&key).expect("it has just been put there");
        Ok(take_in(merger, &read(text)?))
    }

    pub(crate) fn write(&mut self, db: Db<'_>) -> Result<()> {
        const UPDATE: &str = "UPDATE trees SET text = ? WHERE item = ? AND owner IS ? RETURNING id";
        for ((item, owner), merger) in self.mergers.drain() {
            let tree = merger.finish().0;
            let text = text_of(&tree)?;
            for (id,) in db.all(UPDATE, (&text, item, owner))? {
                db.index_tree(id, &text, !tree.is_position())?;
            }
        }
        Ok(())
    }
}

/// Merges a copy, unless it is for the other side or contradicts what is there.
fn take_in(merger: &mut Merger, copy: &Tree) -> bool {
    let Some(laid) = merger.lay(copy).ok().filter(|it| it.faults().is_empty()) else {
        return false;
    };
    merger.add(&laid);
    true
}
