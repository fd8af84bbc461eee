//! Finding what holds a position.

use std::collections::HashMap;

use crate::catalog::Catalog;
use crate::catalog::names::label::escape;
use crate::catalog::store::db::Db;
use crate::catalog::store::entry::{Entry, short_key, with_index_text};
use crate::catalog::store::fault::{Fault, Result};
use crate::collections::Search;
use crate::collections::find::parse_placement;
use crate::go::{Colours, Edges};
use crate::read::Record;
use crate::{Error, ErrorKind, Item, Options, Value, chess};

/// A position to look for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    index_text: String,
    exact: Option<chess::Position>,
    /// A part of a Go board, which no index can find inside a game.
    part: Option<Search>,
}

impl Pattern {
    /// The value, or a chess game's last position. A Go position matches in either colour,
    /// whatever its fields. One that is not a whole board also matches as a [`Search`] does.
    ///
    /// # Errors
    /// If the value has no address.
    pub fn new(value: &Value) -> std::result::Result<Self, Error> {
        let is_part = matches!(value, Value::Go(position) if position.grid.edges() != Edges::ALL);
        Ok(Self {
            part: is_part.then(|| Search::new(value, Colours::Any)).transpose()?,
            index_text: with_index_text(value, str::to_owned)?,
            exact: value.fen().map(|fen| fen.position),
        })
    }

    /// As [`Self::new`], for the item that was read from a record under these options. A part of a
    /// Go board is taken as by [`Search::of_item`].
    ///
    /// # Errors
    /// If the item has no address.
    pub fn of_item(
        record: &Record,
        item: &Item,
        options: &Options,
    ) -> std::result::Result<Self, Error> {
        let mut pattern = Self::new(item.value())?;
        if let Some(part) = &mut pattern.part {
            let either = Options { colours: Colours::Any, ..options.clone() };
            *part = Search::of_item(record, item, &either)?;
        }
        Ok(pattern)
    }

    /// If the text is a chess placement with nothing after it, as a name, an address or the first
    /// field of a FEN: a pattern that matches whatever the side to move and the rights.
    pub fn placement(text: &str) -> Option<Self> {
        let placement = parse_placement(text)?;
        let index_text = placement.write(&mut [0; chess::Placement::MAX_LEN]).ok()?.into();
        Some(Self { index_text, exact: None, part: None })
    }

    fn matches(&self, position: &Value) -> bool {
        match (&self.exact, position.fen()) {
            (Some(exact), Some(fen)) => fen.position == *exact,
            _ => with_index_text(position, |index_text| index_text == self.index_text)
                .is_ok_and(|same| same),
        }
    }
}

/// Something that the catalogue holds: an imported item, or an address that was only named.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stored {
    /// Its address.
    pub address: String,
    /// The first ply at which a game has the position that was looked for.
    pub ply: Option<u32>,
    /// Its name in its table or group, or else any name of its address.
    pub name: Option<String>,
    /// Where it was first imported from, as `PATH:N`.
    pub source: Option<String>,
    /// Its PGN tags, the text properties of its SGF root, or the other cells of its row.
    pub tags: Vec<(String, String)>,
}

impl Catalog {
    /// What holds a position, in the order of storing, and no more than `limit` of them. Whatever
    /// was imported, marked or named is searched.
    ///
    /// # Errors
    /// If the catalogue cannot be read.
    pub fn find(
        &self,
        pattern: &Pattern,
        limit: Option<usize>,
    ) -> std::result::Result<Vec<Stored>, Error> {
        let limit = limit.unwrap_or(usize::MAX);
        self.store.read(|db| {
            let mut found = Vec::new();
            db.holders(pattern, |id, entry, ply| {
                let ply = entry.item.is_game().then_some(ply);
                let bare = Stored {
                    address: entry.address,
                    ply,
                    name: None,
                    source: None,
                    tags: Vec::new(),
                };
                found.extend(db.items_of(id, &bare, limit - found.len())?);
                Ok(found.len() < limit)
            })?;
            Ok(found)
        })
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
                    let bare =
                        Stored { address, ply: None, name: None, source: None, tags: Vec::new() };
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
    /// Gives each entry that holds the pattern to `visit`, with its id and the ply, for as long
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
        const ITEMS: &str =
            "SELECT id, tags, source, title FROM items WHERE entry = ? ORDER BY id LIMIT ?";
        const MEMBER: &str = "SELECT name, number FROM members JOIN names ON id = owner WHERE item = ? ORDER BY folded";
        let most = i64::try_from(limit).unwrap_or(i64::MAX);
        let mut stored = Vec::new();
        self.each(
            ITEMS,
            [entry, most],
            |(item, tags, source, title): (i64, String, _, Option<String>)| {
                let name = match (title, self.first::<(String, i64)>(MEMBER, [item])?) {
                    (Some(title), _) => Some(escape(&title)),
                    (_, Some((group, number))) => Some(format!("{}/{number}", escape(&group))),
                    _ => self.any_name(entry)?,
                };
                stored.push(Stored { name, source, tags: read_tags(&tags)?, ..bare.clone() });
                Ok(())
            },
        )?;
        if stored.is_empty() && limit > 0 {
            stored.push(Stored { name: self.any_name(entry)?, ..bare.clone() });
        }
        Ok(stored)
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
