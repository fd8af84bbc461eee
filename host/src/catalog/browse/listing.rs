//! One page of a list of names.

use std::ops::Range;

use crate::Error;
use crate::catalog::find::holders::read_tags;
use crate::catalog::names::label::{escape, fold, unescape};
use crate::catalog::names::target::{Head, Kind};
use crate::catalog::store::db::Db;
use crate::catalog::store::fault::Result;
use crate::catalog::{Catalog, Name, NameKind};
use crate::svg::Heading;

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

/// A name, and what the tags of its item say.
#[derive(Clone, Debug)]
pub struct Row {
    /// Its text is empty for an item that is in no group.
    pub name: Name,
    /// Empty for anything but an imported item.
    pub heading: Heading,
}

impl Row {
    pub(super) fn untagged(name: Name) -> Self {
        Self { name, heading: Heading::default() }
    }
}

impl Catalog {
    /// Some `rows` of [`Self::list`], or `None` if `owner` is no group or player. With `words`, the
    /// list is of the items, in that group or in any, that have each word in a tag.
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
            let head = match owner {
                Some(owner) => match db.head(&fold(&unescape(owner.trim().trim_matches('/'))))? {
                    Some(head) if head.kind != Kind::Global => Some(head),
                    _ => return Ok(None),
                },
                None => None,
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
}

/// The arguments of `LIMIT ? OFFSET ?`.
fn window(rows: &Range<usize>) -> [i64; 2] {
    [rows.len(), rows.start].map(|number| i64::try_from(number).unwrap_or(i64::MAX))
}

impl Db<'_> {
    pub(super) fn count(self, sql: &str, params: impl rusqlite::Params) -> Result<usize> {
        Ok(self.first::<(i64,)>(sql, params)?.map_or(0, |(count,)| count as usize))
    }

    fn names_page(self, rows: &Range<usize>) -> Result<(Vec<Row>, usize)> {
        const TOTAL: &str = "SELECT (SELECT count(*) FROM spellings)
            + (SELECT count(*) FROM names WHERE kind != 'global')";
        let names = self.namespace(window(rows))?;
        Ok((names.into_iter().map(Row::untagged).collect(), self.count(TOTAL, [])?))
    }

    fn marks_page(self, player: &Head, rows: &Range<usize>) -> Result<(Vec<Row>, usize)> {
        let names = self.contents(&player.text)?;
        let total = names.len();
        Ok((
            names.into_iter().skip(rows.start).take(rows.len()).map(Row::untagged).collect(),
            total,
        ))
    }

    fn members_page(self, group: &Head, rows: &Range<usize>) -> Result<(Vec<Row>, usize)> {
        const PAGE: &str =
            "SELECT number, item FROM members WHERE owner = ? ORDER BY number LIMIT ? OFFSET ?";
        let [limit, offset] = window(rows);
        let mut page = Vec::new();
        for (number, item) in self.all::<(i64, i64)>(PAGE, [group.id, limit, offset])? {
            page.push(self.row(item, format!("{}/{number}", group.text))?);
        }
        Ok((page, self.count("SELECT count(*) FROM members WHERE owner = ?", [group.id])?))
    }

    fn found_page(
        self,
        group: Option<&Head>,
        words: &str,
        rows: &Range<usize>,
    ) -> Result<(Vec<Row>, usize)> {
        const IN_GROUP: &str =
            "SELECT item, tags, number FROM members JOIN items ON items.id = item
            WHERE owner = ? ORDER BY number";
        let words = fold(words);
        let words: Vec<_> = words.split([' ', ',']).filter(|word| !word.is_empty()).collect();
        let (mut page, mut total) = (Vec::new(), 0);
        let mut consider = |(item, tags, number): (i64, String, i64)| {
            if !has_words(&tags, &words)? {
                return Ok(());
            }
            if rows.contains(&total) {
                let name = match group {
                    Some(group) => format!("{}/{number}", group.text),
                    None => self.member_name(item)?,
                };
                page.push(self.row(item, name)?);
            }
            total += 1;
            Ok(())
        };
        match group {
            Some(group) => self.each(IN_GROUP, [group.id], &mut consider)?,
            None => self.each("SELECT id, tags, 0 FROM items ORDER BY id", [], &mut consider)?,
        }
        Ok((page, total))
    }

    /// An item's name in its first group, or else nothing.
    pub(super) fn member_name(self, item: i64) -> Result<String> {
        const MEMBER: &str =
            "SELECT name, number FROM members JOIN names ON id = owner WHERE item = ?";
        let member = self.first::<(String, i64)>(MEMBER, [item])?;
        Ok(member.map(|(group, number)| format!("{}/{number}", escape(&group))).unwrap_or_default())
    }

    pub(super) fn row(self, item: i64, name: String) -> Result<Row> {
        const ITEM: &str = "SELECT address, tags, title FROM items JOIN entries ON entries.id = entry WHERE items.id = ?";
        let (address, tags, title) =
            self.first::<(String, String, Option<String>)>(ITEM, [item])?.unwrap_or_default();
        let mut heading = Heading::of(&read_tags(&tags)?);
        heading.title = title.or(heading.title);
        Ok(Row { name: Name::new(NameKind::Member, name, Some(address), ""), heading })
    }
}

/// Whether each word is in the value of some tag.
fn has_words(json: &str, words: &[&str]) -> Result<bool> {
    // Nearly every item is ruled out by its plain text, which is far quicker than folding its tags.
    if json.is_ascii() && !json.contains('\\') {
        let text = json.to_ascii_lowercase();
        if !words.iter().all(|word| text.contains(word)) {
            return Ok(false);
        }
    }
    let values: Vec<_> = read_tags(json)?.into_iter().map(|(_, value)| value).collect();
    let text = values.join(" ");
    let text = if text.is_ascii() { text.to_ascii_lowercase() } else { fold(&text) };
    Ok(words.iter().all(|word| text.contains(word)))
}
