//! Writing an export.

use std::cell::{Cell, RefCell};
use std::io::{BufWriter, Write};

use super::line::{ItemLine, Line, VERSION};
use crate::Error;
use crate::catalog::find::holders::read_tags;
use crate::catalog::names::target::Kind;
use crate::catalog::store::db::Db;
use crate::catalog::store::fault::Result;
use crate::catalog::{Catalog, printable_json};

impl Catalog {
    /// Writes everything as JSON Lines, which [`Self::restore`] reads back.
    ///
    /// ```
    /// let catalog = posname::catalog::Catalog::in_memory();
    /// let mut backup = Vec::new();
    /// catalog.export(&mut backup)?;
    /// assert!(backup.starts_with(br#"{"kind":"catalog""#));
    /// # Ok::<(), posname::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the catalogue cannot be read, or `out` fails. The whole file is checked first, and
    /// nothing is written if it is damaged.
    pub fn export(&self, out: impl Write) -> std::result::Result<(), Error> {
        let out = RefCell::new(out);
        let held = self.store.read(|db| {
            db.check_whole()?;
            let mut held = Vec::new();
            if db.can_stream()? {
                db.export(&mut *out.borrow_mut())?;
            } else {
                db.export(&mut held)?;
            }
            Ok(held)
        })?;
        let mut out = out.into_inner();
        Ok(out.write_all(&held).and_then(|()| out.flush())?)
    }
}

impl Db<'_> {
    pub(crate) fn export(self, out: impl Write) -> Result<()> {
        let mut out = BufWriter::new(out);
        let count = Cell::new(0);
        let mut put = |line: Line| -> Result<()> {
            count.update(|count| count + 1);
            let json = serde_json::to_string(&line).map_err(std::io::Error::from)?;
            Ok(writeln!(out, "{}", printable_json(json))?)
        };
        put(Line::Catalog { version: VERSION })?;
        self.each(
            "SELECT name, kind FROM names WHERE kind != 'global' ORDER BY folded",
            [],
            |(name, kind)| {
                put(if Kind::Group == kind { Line::Group { name } } else { Line::Player { name } })
            },
        )?;
        self.each("SELECT folded, last FROM counters ORDER BY folded", [], |(name, last)| {
            put(Line::Counter { name, last })
        })?;
        self.export_entries(&mut put)?;
        self.each(
            "SELECT names.name, nullif(language, ''), address FROM spellings
             JOIN names ON names.id = spellings.name JOIN entries ON entries.id = entry ORDER BY spellings.id",
            [],
            |(name, language, address)| put(Line::Global { name, language, address }),
        )?;
        let text = self.marked_text_column()?;
        self.each(
            &format!("SELECT name, number, address, {text} FROM marks
             JOIN names ON names.id = owner JOIN entries ON entries.id = entry ORDER BY folded, number"),
            [],
            |(player, number, address, tree)| put(Line::Mark { player, number, address, tree }),
        )?;
        self.each(
            &format!("SELECT names.name, nicknames.name, address, {text} FROM nicknames
             JOIN names ON names.id = owner JOIN entries ON entries.id = entry ORDER BY nicknames.id"),
            [],
            |(player, name, address, tree)| put(Line::Nickname { player, name, address, tree }),
        )?;
        put(Line::End { lines: Some(count.get()) })?;
        Ok(out.flush()?)
    }

    fn trees_by_group(self, item: i64, version: usize) -> Result<Vec<(Option<String>, String)>> {
        let mut named = Vec::new();
        for (owner, text) in self.trees(item, version)? {
            let group = self.first("SELECT name FROM names WHERE id = ?", [owner])?;
            named.push((group.map(|(name,)| name), text));
        }
        Ok(named)
    }

    fn export_entries(self, put: &mut impl FnMut(Line) -> Result<()>) -> Result<()> {
        const ENTRIES: &str = "SELECT address, main_line, items.id, tags, title, source, loose
            FROM entries LEFT JOIN items ON entry = entries.id ORDER BY entries.id, items.id";
        const GROUPS: &str = "SELECT name, number FROM members JOIN names ON id = owner WHERE item = ? ORDER BY folded";
        let version = self.version()?;
        self.each(ENTRIES, [], |row: (_, _, Option<i64>, Option<String>, _, _, Option<bool>)| {
            match row {
                (address, main_line, Some(item), Some(tags), title, source, Some(loose)) => {
                    let (tags, groups) = (read_tags(&tags)?, self.all(GROUPS, [item])?);
                    let mut trees = self.trees_by_group(item, version)?;
                    let is_shared = trees.len() == groups.len() + usize::from(loose)
                        && trees.iter().all(|(_, text)| *text == trees[0].1);
                    let tree = if is_shared { trees.drain(..).next() } else { None };
                    put(Line::Item(ItemLine {
                        address,
                        main_line,
                        title,
                        source,
                        tags,
                        groups,
                        loose,
                        tree: tree.map(|(_, text)| text),
                        trees,
                    }))
                }
                (address, ..) => put(Line::Address { address }),
            }
        })
    }
}
