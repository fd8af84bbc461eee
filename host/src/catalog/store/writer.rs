//! The steps of a write that keep entries, items, numbers and the index in agreement.

use std::collections::BTreeSet;

use rusqlite::params;

use super::db::Db;
use super::entry::{Entry, ending, short_key};
use super::fault::Result;
use super::growing::Growing;
use super::trees::Owner;
use crate::key;

/// Index rows wait to be sorted, since inserting in key order touches each page once. 64 MiB.
const PENDING_ROWS: usize = 4 << 20;

pub(crate) struct Writer<'a> {
    pub(crate) db: Db<'a>,
    pending: Vec<(i64, i64)>,
    released: BTreeSet<i64>,
    trees: Growing,
}

/// What is kept of an imported item besides its address.
#[derive(Default)]
pub(crate) struct Details {
    pub(crate) tags: Vec<(String, String)>,
    pub(crate) source: Option<String>,
    pub(crate) title: Option<String>,
    pub(crate) is_loose: bool,
    /// The text of its tree, unless it is a bare game.
    pub(crate) tree: Option<String>,
}

impl Details {
    fn tags_as_json(&self) -> String {
        serde_json::to_string(&self.tags).expect("strings make JSON")
    }

    fn digest(&self, rival: usize) -> [u8; 16] {
        let title = self.title.as_deref().unwrap_or("");
        key::key128([&self.tags_as_json(), title, &"\n".repeat(rival)].concat()).to_be_bytes()
    }
}

/// The rows of a stored item.
pub(crate) struct Kept {
    pub(crate) entry: i64,
    pub(crate) item: i64,
    pub(crate) is_new: bool,
}

impl<'a> Writer<'a> {
    /// Runs `body`, and then does the work that it left for the end.
    pub(crate) fn run<T>(db: Db<'a>, body: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        db.index_variations()?;
        let mut writer =
            Self { db, pending: Vec::new(), released: BTreeSet::new(), trees: Growing::default() };
        let result = body(&mut writer)?;
        writer.trees.write(db)?;
        writer.insert_pending()?;
        writer.delete_released()?;
        Ok(result)
    }

    /// The id of an entry, which is stored and indexed if it is new.
    pub(crate) fn entry(&mut self, entry: &Entry) -> Result<i64> {
        let row = params![short_key(&entry.address), entry.address, entry.main_line];
        let sql = "SELECT id, main_line FROM entries WHERE key = ? AND address = ?";
        for (id, main_line) in self.db.all(sql, &row[..2])? {
            if entry.has_main_line(main_line)? {
                return Ok(id);
            }
        }
        let keys = entry.keys()?;
        let id = self
            .db
            .insert("INSERT INTO entries (key, address, main_line) VALUES (?, ?, ?)", row)?;
        if self.pending.len() + keys.len() > PENDING_ROWS {
            self.insert_pending()?;
        }
        self.pending.extend(keys.into_iter().map(|key| (key, id)));
        Ok(id)
    }

    /// Stores an item, unless one with the same entry, tags and title is there and takes its tree.
    /// The caller must make it a member of `owner`.
    pub(crate) fn item(&mut self, entry: &Entry, details: &Details, owner: Owner) -> Result<Kept> {
        let mut rival = 0;
        loop {
            let kept = self.item_row(entry, details, rival)?;
            match &details.tree {
                Some(tree)
                    if !self.trees.add(self.db, (kept.item, owner), tree, entry.is_game())? =>
                {
                    rival += 1
                }
                _ => return Ok(kept),
            }
        }
    }

    /// Stores an item apart from any that is like it, and without its tree.
    pub(crate) fn new_item(&mut self, entry: &Entry, details: &Details) -> Result<i64> {
        let mut rival = 0;
        let id = self.entry(entry)?;
        let sql = "SELECT 1 FROM items WHERE entry = ? AND digest = ?";
        while self.db.exists(sql, (id, details.digest(rival)))? {
            rival += 1;
        }
        Ok(self.item_row(entry, details, rival)?.item)
    }

    /// Copies with the same tags may still be for the other side, or contradict each other. Each
    /// such `rival` has a number, from 1, and a digest of its own.
    fn item_row(&mut self, entry: &Entry, details: &Details, rival: usize) -> Result<Kept> {
        let Details { source, title, is_loose, .. } = details;
        let ending = title.as_ref().map(|_| ending(entry.item.value())).transpose()?;
        let (tags, digest) = (details.tags_as_json(), details.digest(rival));
        let entry = self.entry(entry)?;

        let sql = "SELECT id, loose FROM items WHERE entry = ? AND digest = ?";
        if let Some((item, was_loose)) = self.db.first::<(i64, bool)>(sql, (entry, digest))? {
            if *is_loose && !was_loose {
                self.db.run("UPDATE items SET loose = TRUE WHERE id = ?", [item])?;
            }
            return Ok(Kept { entry, item, is_new: false });
        }
        let item = self.db.insert(
            "INSERT INTO items (entry, digest, tags, source, title, ending, loose) VALUES (?, ?, ?, ?, ?, ?, ?)",
            params![entry, digest, tags, source, title, ending, is_loose],
        )?;
        Ok(Kept { entry, item, is_new: true })
    }

    /// Takes the next number of the group or player with this folded name.
    pub(crate) fn next_number(&self, folded: &str) -> Result<i64> {
        let last =
            self.db.first::<(i64,)>("SELECT last FROM counters WHERE folded = ?", [folded])?;
        let number = last.map_or(1, |(last,)| last.saturating_add(1));
        self.use_numbers(folded, number)?;
        Ok(number)
    }

    /// Notes that the numbers up to `last` have been given under a folded name.
    pub(crate) fn use_numbers(&self, folded: &str, last: i64) -> Result<()> {
        let sql =
            "INSERT INTO counters VALUES (?1, ?2) ON CONFLICT DO UPDATE SET last = max(last, ?2)";
        self.db.run(sql, (folded, last)).map(drop)
    }

    /// Has the entries deleted at the end of the write, if nothing then refers to them.
    pub(crate) fn release(&mut self, entries: impl IntoIterator<Item = (i64,)>) {
        self.released.extend(entries.into_iter().map(|(entry,)| entry));
    }

    fn insert_pending(&mut self) -> Result<()> {
        self.apply_pending("INSERT OR IGNORE INTO positions VALUES (?, ?)")
    }

    fn apply_pending(&mut self, sql: &str) -> Result<()> {
        self.pending.sort_unstable();
        let mut statement = self.db.0.prepare_cached(sql)?;
        Ok(self.pending.drain(..).try_for_each(|row| statement.execute(row).map(drop))?)
    }

    fn delete_released(&mut self) -> Result<()> {
        const UNUSED: &str = "SELECT address, main_line FROM entries WHERE id = ?1
            AND NOT EXISTS (SELECT 1 FROM items WHERE entry = ?1)
            AND NOT EXISTS (SELECT 1 FROM spellings WHERE entry = ?1)
            AND NOT EXISTS (SELECT 1 FROM marks WHERE entry = ?1)
            AND NOT EXISTS (SELECT 1 FROM nicknames WHERE entry = ?1)";
        const UNINDEX: &str = "DELETE FROM positions WHERE key = ? AND entry = ?";
        while let Some(id) = self.released.pop_first() {
            let Some((address, main_line)) = self.db.first(UNUSED, [id])? else { continue };
            let keys = Entry::stored(address, main_line)?.keys()?;
            if self.pending.len() + keys.len() > PENDING_ROWS {
                self.apply_pending(UNINDEX)?;
            }
            self.pending.extend(keys.into_iter().map(|key| (key, id)));
            self.db.run("DELETE FROM entries WHERE id = ?", [id])?;
        }
        self.apply_pending(UNINDEX)
    }
}
