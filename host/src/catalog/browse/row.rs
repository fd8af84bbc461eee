//! One row of a list.

use crate::Value;
use crate::catalog::find::holders::read_tags;
use crate::catalog::names::label::escape;
use crate::catalog::store::db::Db;
use crate::catalog::store::fault::Result;
use crate::catalog::{Name, NameKind};
use crate::study::summary;
use crate::svg::Heading;
use crate::write::counted;

/// A name, and what tells it from the others.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Row {
    /// Its text is empty for an item that is in no group.
    pub name: Name,
    /// What the tags of its item say, if it has one.
    pub heading: Heading,
    /// What it names, in a few words: a game's first moves, or the size of a group.
    pub summary: String,
}

impl Db<'_> {
    pub(super) fn count(self, sql: &str, params: impl rusqlite::Params) -> Result<usize> {
        Ok(self.first::<(i64,)>(sql, params)?.map_or(0, |(count,)| count as usize))
    }

    /// An item's name in its first group, or else nothing.
    pub(super) fn member_name(self, item: i64) -> Result<String> {
        const MEMBER: &str =
            "SELECT name, number FROM members JOIN names ON id = owner WHERE item = ?";
        let member = self.first::<(String, i64)>(MEMBER, [item])?;
        Ok(member.map(|(group, number)| format!("{}/{number}", escape(&group))).unwrap_or_default())
    }

    pub(super) fn item_row(self, item: i64, name: String) -> Result<Row> {
        const ITEM: &str = "SELECT address, tags, title FROM items JOIN entries ON entries.id = entry WHERE items.id = ?";
        let (address, tags, title) =
            self.first::<(String, String, Option<String>)>(ITEM, [item])?.unwrap_or_default();
        let mut heading = Heading::of(&read_tags(&tags)?);
        heading.title = title.or(heading.title);
        let summary = summary(&Value::parse(&address)?);
        Ok(Row { name: Name::new(NameKind::Member, name, Some(address), ""), heading, summary })
    }

    pub(super) fn name_rows(self, names: impl IntoIterator<Item = Name>) -> Result<Vec<Row>> {
        names.into_iter().map(|name| self.name_row(name)).collect()
    }

    fn name_row(self, name: Name) -> Result<Row> {
        const MEMBERS: &str = "SELECT count(*) FROM members WHERE owner = ?";
        let mut heading = Heading::default();
        if matches!(name.kind, NameKind::Mark | NameKind::Nickname)
            && let Some((_, tree)) = self.own_tree(None, &name.text)?
        {
            heading = Heading::of(tree.tags());
        }
        let summary = match (&name.address, self.owner(&name.text)?) {
            (Some(address), _) => summary(&Value::parse(address)?),
            (None, Some(group)) if name.kind == NameKind::Group => {
                format!("a group of {}", counted(self.count(MEMBERS, [group.id])?, "item"))
            }
            _ => "a player's marks and nicknames".into(),
        };
        Ok(Row { name, heading, summary })
    }
}
