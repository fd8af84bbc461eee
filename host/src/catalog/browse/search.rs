//! Finding names and items by some of their words.

use std::ops::Range;

use super::listing::Page;
use crate::catalog::find::holders::read_tags;
use crate::catalog::names::label::{escape, unaccented, unescape};
use crate::catalog::names::target::Head;
use crate::catalog::store::db::Db;
use crate::catalog::store::fault::Result;
use crate::catalog::{Name, NameKind};
use crate::model::tags::tag;
use crate::svg::Heading;

/// Words that must all be found, in any case and whatever their accents.
struct Words(Vec<String>);

impl Words {
    fn new(text: &str) -> Self {
        let text = unaccented(text);
        let words = text.split([' ', ',', '–']).filter(|word| !matches!(*word, "" | "-"));
        Self(words.map(String::from).collect())
    }

    fn are_in(&self, text: &str) -> bool {
        let text = if text.is_ascii() { text.to_ascii_lowercase() } else { unaccented(text) };
        !self.0.is_empty() && self.0.iter().all(|word| text.contains(word))
    }

    /// Whether they are in an item's players, title, event, site or date.
    fn are_in_item(&self, title: Option<String>, json: &str) -> Result<bool> {
        // Nearly every item is ruled out by its plain text, which is far quicker than reading its tags.
        if title.is_none() && !json.contains('\\') && !self.are_in(json) {
            return Ok(false);
        }
        let tags = read_tags(json)?;
        let Heading { title: players, event, date, .. } = Heading::of(&tags);
        let [own_title, site] = ["Title", "Site"].map(|name| tag(&tags, name).map(String::from));
        let parts = [title, own_title, players, event, site, date];
        Ok(self.are_in(&parts.into_iter().flatten().collect::<Vec<_>>().join(" ")))
    }
}

impl Db<'_> {
    /// The names that have the words and then the items, or only the items of one group.
    pub(super) fn found_page(
        self,
        group: Option<&Head>,
        words: &str,
        rows: &Range<usize>,
    ) -> Result<Page> {
        const IN_GROUP: &str = "SELECT item, title, tags, number FROM members
            JOIN items ON items.id = item WHERE owner = ? ORDER BY number";
        const ALL: &str = "SELECT id, title, tags, 0 FROM items ORDER BY id";
        let words = Words::new(words);
        let names = if group.is_some() { Vec::new() } else { self.names_with(&words)? };
        let mut total = names.len();
        let mut page = self.name_rows(names.into_iter().take(rows.end).skip(rows.start))?;
        let mut consider = |(item, title, tags, number): (i64, _, String, i64)| {
            if !words.are_in_item(title, &tags)? {
                return Ok(());
            }
            if rows.contains(&total) {
                let name = match group {
                    Some(group) => format!("{}/{number}", group.text),
                    None => self.member_name(item)?,
                };
                page.push(self.item_row(item, name)?);
            }
            total += 1;
            Ok(())
        };
        match group {
            Some(group) => self.each(IN_GROUP, [group.id], &mut consider)?,
            None => self.each(ALL, [], &mut consider)?,
        }
        Ok((page, total))
    }

    fn names_with(self, words: &Words) -> Result<Vec<Name>> {
        const NICKNAMES: &str = "SELECT names.name, nicknames.name, address FROM nicknames
            JOIN names ON names.id = owner JOIN entries ON entries.id = entry ORDER BY nicknames.id";
        let mut names = self.namespace([i64::MAX, 0])?;
        for (player, nickname, address) in self.all::<(String, String, String)>(NICKNAMES, [])? {
            let text = format!("{}/{}", escape(&player), escape(&nickname));
            names.push(Name::new(NameKind::Nickname, text, Some(address), ""));
        }
        names.retain(|name| words.are_in(&unescape(&name.text)));
        // A name has a row for each language that spells it so.
        names.dedup_by(|one, other| one.text == other.text);
        Ok(names)
    }
}
