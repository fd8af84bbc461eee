//! One page of a list of names.

use std::ops::Range;

use super::row::Row;
use crate::Error;
use crate::catalog::names::label::{fold, unescape};
use crate::catalog::names::target::{Head, Kind};
use crate::catalog::store::db::Db;
use crate::catalog::store::fault::Result;
use crate::catalog::{Catalog, Name, NameKind};

/// Some rows of a list, and how many it has in all.
#[derive(Clone, Debug, Default)]
pub struct Listing {
    /// The group or player whose list it is, as that stands in an address.
    pub owner: Option<String>,
    /// The rows that were asked for.
    pub rows: Vec<Row>,
    /// The length of the whole list.
    pub total: usize,
}

/// The rows and the total of a [`Listing`].
pub(super) type Page = (Vec<Row>, usize);

impl Catalog {
    /// Some `rows` of [`Self::list`], or `None` if `owner` is no group or player. With `words`, the
    /// list is of the names that have them all, and of the items that have them in their players,
    /// title, event, site or date. Case and accents do not count.
    ///
    /// # Errors
    /// If the catalogue cannot be read.
    pub fn listing(
        &self,
        owner: Option<&str>,
        words: Option<&str>,
        rows: Range<usize>,
    ) -> std::result::Result<Option<Listing>, Error> {
        self.store.read(|db| {
            let head = match owner.map(|owner| db.owner(owner)).transpose()? {
                Some(None) => return Ok(None),
                head => head.flatten(),
            };
            let (rows, total) = match (&head, words) {
                (Some(player), _) if player.kind == Kind::Player => db.marks_page(player, &rows)?,
                (group, Some(words)) => db.found_page(group.as_ref(), words, &rows)?,
                (Some(group), None) => db.members_page(group, &rows)?,
                (None, None) => db.names_page(&rows)?,
            };
            Ok(Some(Listing { owner: head.map(|head| head.text), rows, total }))
        })
    }

    /// Some `rows` of the list of groups, the newest first.
    ///
    /// # Errors
    /// If the catalogue cannot be read.
    pub fn groups(&self, rows: Range<usize>) -> std::result::Result<Listing, Error> {
        const PAGE: &str =
            "SELECT name FROM names WHERE kind = 'group' ORDER BY id DESC LIMIT ? OFFSET ?";
        self.store.read(|db| {
            let mut names = Vec::new();
            for (name,) in db.all::<(String,)>(PAGE, window(&rows))? {
                names.push(Name::new(
                    NameKind::Group,
                    db.unshadowed(self.player(), &name)?,
                    None,
                    "",
                ));
            }
            let total = db.count("SELECT count(*) FROM names WHERE kind = 'group'", [])?;
            Ok(Listing { owner: None, rows: db.name_rows(names)?, total })
        })
    }
}

/// The arguments of `LIMIT ? OFFSET ?`.
fn window(rows: &Range<usize>) -> [i64; 2] {
    [rows.len(), rows.start].map(|number| i64::try_from(number).unwrap_or(i64::MAX))
}

impl Db<'_> {
    /// The group or player of this name.
    pub(super) fn owner(self, name: &str) -> Result<Option<Head>> {
        let head = self.head(&fold(&unescape(name.trim().trim_matches('/'))))?;
        Ok(head.filter(|head| head.kind != Kind::Global))
    }

    fn names_page(self, rows: &Range<usize>) -> Result<Page> {
        const TOTAL: &str = "SELECT (SELECT count(*) FROM spellings)
            + (SELECT count(*) FROM names WHERE kind != 'global')";
        Ok((self.name_rows(self.namespace(window(rows))?)?, self.count(TOTAL, [])?))
    }

    fn marks_page(self, player: &Head, rows: &Range<usize>) -> Result<Page> {
        let names = self.contents(&player.text)?;
        let total = names.len();
        Ok((self.name_rows(names.into_iter().take(rows.end).skip(rows.start))?, total))
    }

    fn members_page(self, group: &Head, rows: &Range<usize>) -> Result<Page> {
        const PAGE: &str =
            "SELECT number, item FROM members WHERE owner = ? ORDER BY number LIMIT ? OFFSET ?";
        let [limit, offset] = window(rows);
        let mut page = Vec::new();
        for (number, item) in self.all::<(i64, i64)>(PAGE, [group.id, limit, offset])? {
            page.push(self.item_row(item, format!("{}/{number}", group.text))?);
        }
        Ok((page, self.count("SELECT count(*) FROM members WHERE owner = ?", [group.id])?))
    }
}
