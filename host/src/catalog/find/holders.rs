//! Finding what holds a position.

use std::collections::{HashMap, HashSet};

use super::pattern::Pattern;
use super::variations::InTree;
use crate::catalog::Catalog;
use crate::catalog::names::label::escape;
use crate::catalog::store::db::Db;
use crate::catalog::store::entry::{Entry, short_key};
use crate::catalog::store::fault::{Fault, Result};
use crate::catalog::store::trees::Owner;
use crate::{Error, ErrorKind};

/// Something that the catalogue holds: an imported item, or an address that was only named.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stored {
    /// Its address.
    pub address: String,
    /// The first ply at which a game or a solution has the position that was looked for.
    pub ply: Option<u32>,
    /// The line of its tree that has it, as in a [`Spot`](crate::Spot). The main line is 0.
    pub line: u32,
    /// Its name in its table or group, or else any name of its address.
    pub name: Option<String>,
    /// Where it was first imported from, as `PATH:N`.
    pub source: Option<String>,
    /// Its PGN tags, the text properties of its SGF root, or the other cells of its row.
    pub tags: Vec<(String, String)>,
}

impl Stored {
    fn bare(address: String, ply: Option<u32>, line: u32) -> Self {
        Self { address, ply, line, name: None, source: None, tags: Vec::new() }
    }
}

impl Catalog {
    /// What holds a position, in the order of storing, and no more than `limit` of them. Whatever
    /// was imported, marked or named is searched, with its variations or solution.
    ///
    /// # Errors
    /// If the catalogue cannot be read.
    pub fn find(
        &self,
        pattern: &Pattern,
        limit: Option<usize>,
    ) -> std::result::Result<Vec<Stored>, Error> {
        self.store.read(|db| db.find(pattern, limit.unwrap_or(usize::MAX)))
    }

    /// Gives each imported item to `visit`, in the order of storing.
    ///
    /// # Errors
    /// If the catalogue cannot be read, or the first that `visit` returns.
    pub fn for_each_item<E: From<Error>>(
        &self,
        mut visit: impl FnMut(Stored) -> std::result::Result<(), E>,
    ) -> std::result::Result<(), E> {
        // A page at a time, so that no transaction stays open while `visit` waits.
        const PAGE: &str = "SELECT id, address FROM entries
            WHERE id > ? AND EXISTS (SELECT 1 FROM items WHERE entry = entries.id) ORDER BY id LIMIT 1000";
        let mut last = 0;
        loop {
            let page;
            (page, last) = self.store.read(|db| {
                let (mut page, mut last) = (Vec::new(), last);
                db.each(PAGE, [last], |(id, address)| {
                    let bare = Stored::bare(address, None, 0);
                    page.extend(db.items_of(id, &bare, usize::MAX)?);
                    last = id;
                    Ok(())
                })?;
                Ok((page, last))
            })?;
            if page.is_empty() {
                return Ok(());
            }
            page.into_iter().try_for_each(&mut visit)?;
        }
    }
}

impl Db<'_> {
    pub(super) fn find(self, pattern: &Pattern, limit: usize) -> Result<Vec<Stored>> {
        let (mut found, mut entries) = (Vec::new(), HashSet::new());
        self.holders(pattern, |id, entry, ply| {
            let bare = Stored::bare(entry.address, entry.item.is_game().then_some(ply), 0);
            found.extend(
                self.items_of(id, &bare, limit - found.len())?.into_iter().map(|it| (id, it)),
            );
            entries.insert(id);
            Ok(found.len() < limit)
        })?;
        let in_trees = self.tree_holders(pattern, |entry| entries.contains(&entry), limit)?;
        for InTree { entry, address, item, owner, spot } in in_trees {
            let bare = Stored::bare(address, Some(spot.ply), spot.line);
            found.push((entry, self.item(entry, item, owner, &bare)?));
        }
        found.sort_by_key(|&(entry, _)| entry);
        Ok(found.into_iter().take(limit).map(|(_, stored)| stored).collect())
    }

    /// Gives each entry whose main line holds the pattern to `visit`, with its id and the ply, for as long
    /// as that wants more.
    pub(crate) fn holders(
        self,
        pattern: &Pattern,
        mut visit: impl FnMut(i64, Entry, u32) -> Result<bool>,
    ) -> Result<()> {
        const GO: &str =
            "SELECT id, address, main_line FROM entries WHERE address GLOB 'go/*' ORDER BY id";
        let Some(part) = &pattern.part else { return self.indexed_holders(pattern, visit) };
        // Whatever has the pattern's own name holds it, even if its margins are narrower.
        let mut namesakes = HashMap::new();
        self.indexed_holders(pattern, |id, _, ply| {
            namesakes.insert(id, ply);
            Ok(true)
        })?;
        self.scan(GO, [], |(id, address, main_line)| {
            let entry = Entry::stored(address, main_line)?;
            let found = part.find(&entry.item).map(|found| found.spot.ply);
            match found.or(namesakes.get(&id).copied()) {
                Some(ply) => visit(id, entry, ply),
                None => Ok(true),
            }
        })
    }

    fn indexed_holders(
        self,
        pattern: &Pattern,
        mut visit: impl FnMut(i64, Entry, u32) -> Result<bool>,
    ) -> Result<()> {
        let sql = "SELECT id, address, main_line FROM positions JOIN entries ON id = entry
                   WHERE positions.key = ? ORDER BY entry";
        self.scan(sql, [short_key(&pattern.index_text)], |(id, address, main_line)| {
            let entry = Entry::stored(address, main_line)?;
            match entry.first_ply(|position| pattern.matches(position)) {
                Some(ply) => visit(id, entry, ply),
                None => Ok(true),
            }
        })
    }

    /// The entry's items, or the entry itself if it has none.
    fn items_of(self, entry: i64, bare: &Stored, limit: usize) -> Result<Vec<Stored>> {
        const ITEMS: &str = "SELECT id FROM items WHERE entry = ? ORDER BY id LIMIT ?";
        let mut stored = Vec::new();
        self.each(ITEMS, [entry, i64::try_from(limit).unwrap_or(i64::MAX)], |(item,)| {
            stored.push(self.item(entry, item, None, bare)?);
            Ok(())
        })?;
        if stored.is_empty() && limit > 0 {
            stored.push(Stored { name: self.any_name(entry)?, ..bare.clone() });
        }
        Ok(stored)
    }

    /// An item, with its name in `owner` if that is given.
    fn item(self, entry: i64, item: i64, owner: Owner, bare: &Stored) -> Result<Stored> {
        const ITEM: &str = "SELECT tags, source, title FROM items WHERE id = ?";
        const MEMBER: &str = "SELECT name, number FROM members JOIN names ON id = owner
            WHERE item = ? ORDER BY owner IS NOT ?, folded";
        let (tags, source, title): (String, _, Option<String>) =
            self.first(ITEM, [item])?.unwrap_or_default();
        let name = match (title, self.first::<(String, i64)>(MEMBER, (item, owner))?) {
            (Some(title), _) => Some(escape(&title)),
            (_, Some((group, number))) => Some(format!("{}/{number}", escape(&group))),
            _ => self.any_name(entry)?,
        };
        Ok(Stored { name, source, tags: read_tags(&tags)?, ..bare.clone() })
    }

    fn any_name(self, entry: i64) -> Result<Option<String>> {
        for sql in [
            "SELECT names.name, NULL FROM spellings JOIN names ON names.id = spellings.name
             WHERE entry = ? ORDER BY spellings.id",
            "SELECT names.name, nicknames.name FROM nicknames JOIN names ON names.id = owner
             WHERE entry = ? ORDER BY nicknames.id",
            "SELECT name, CAST(number AS TEXT) FROM marks JOIN names ON id = owner
             WHERE entry = ? ORDER BY folded, number",
        ] {
            if let Some((head, part)) = self.first::<(String, Option<String>)>(sql, [entry])? {
                let parts: Vec<_> = [head].iter().chain(&part).map(|part| escape(part)).collect();
                return Ok(Some(parts.join("/")));
            }
        }
        Ok(None)
    }
}

pub(crate) fn read_tags(json: &str) -> Result<Vec<(String, String)>> {
    serde_json::from_str(json)
        .map_err(|_| Fault::new(ErrorKind::Catalog, "the catalogue has damaged tags"))
}
