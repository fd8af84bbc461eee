//! From a value to its names, and lists of names.

use std::collections::HashSet;

use super::label::{escape, fold, unescape};
use super::language;
use super::target::{Kind, Target};
use crate::catalog::Catalog;
use crate::catalog::colours::twin;
use crate::catalog::store::db::Db;
use crate::catalog::store::entry::{ending, short_key};
use crate::catalog::store::fault::{Fault, Result};
use crate::{Error, ErrorKind, Value};

const NO_LIMIT: i64 = i64::MAX;

/// A name in the catalogue.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Name {
    /// The name as it stands in an address, with `%2F` for a `/` in it and `%25` for a `%`.
    pub text: String,
    /// What kind of name it is.
    pub kind: NameKind,
    /// The language of a global name, if one was given.
    pub language: Option<String>,
    /// The address that it names. A group or a player has none.
    pub address: Option<String>,
}

/// The kinds of [`Name`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NameKind {
    /// `The Evergreen`.
    Global,
    /// A table's name for a line that ends in the same position. Several lines may share it, so
    /// looking it up may give another.
    Line,
    /// `joe/myBestGame`.
    Nickname,
    /// `Hastings, 1895/3`.
    Member,
    /// `joe/1546`.
    Mark,
    /// `Hastings, 1895`.
    Group,
    /// `joe`.
    Player,
}

impl NameKind {
    /// The kind in one lower-case word.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Global => "global",
            Self::Line => "line",
            Self::Nickname => "nickname",
            Self::Member => "member",
            Self::Mark => "mark",
            Self::Group => "group",
            Self::Player => "player",
        }
    }
}

impl Name {
    pub(crate) fn new(
        kind: NameKind,
        text: String,
        address: Option<String>,
        language: &str,
    ) -> Self {
        Self { text, kind, address, language: (!language.is_empty()).then(|| language.into()) }
    }
}

impl Catalog {
    /// All that a value is called, best first: global names, lines, nicknames, members, marks.
    /// The names of a Go position with its colours swapped follow its own.
    /// For the `language` `de-AT`, global names in `de-AT` come first, then those in `de`, and
    /// then the rest in the order given.
    ///
    /// # Errors
    /// If `language` is no BCP 47 tag, or the value has no address.
    pub fn names(
        &self,
        value: &Value,
        language: Option<&str>,
    ) -> std::result::Result<Vec<Name>, Error> {
        self.first_names(value, language, NO_LIMIT)
    }

    /// As [`Self::names`], with no more than `limit` of each kind and colouring.
    ///
    /// # Errors
    /// As for [`Self::names`].
    pub fn first_names(
        &self,
        value: &Value,
        language: Option<&str>,
        limit: i64,
    ) -> std::result::Result<Vec<Name>, Error> {
        let wanted = language.map(language::tag).transpose()?;
        let twin = twin(value)?;
        let mut names = self.store.read(|db| {
            let mut names = Vec::new();
            for value in [value].into_iter().chain(&twin) {
                names.extend(db.names(self.player(), &value.address()?, &ending(value)?, limit)?);
            }
            Ok(names)
        })?;
        names.sort_by_key(|name| {
            let pair = wanted.as_deref().zip(name.language.as_deref());
            pair.and_then(|(wanted, offered)| language::distance(wanted, offered))
                .unwrap_or(usize::MAX)
        });
        let mut seen = HashSet::new();
        names.retain(|name| seen.insert(fold(name.text.trim_start_matches('/'))));
        Ok(names)
    }

    /// With no `owner`, every global name, group and player, in alphabetical order. Otherwise
    /// that group's members, or that player's marks and nicknames.
    ///
    /// # Errors
    /// [`ErrorKind::UnknownName`] if `owner` is no group or player.
    pub fn list(&self, owner: Option<&str>) -> std::result::Result<Vec<Name>, Error> {
        self.store.read(|db| {
            owner.map_or_else(|| db.namespace([NO_LIMIT, 0]), |owner| db.contents(owner.trim()))
        })
    }
}

impl Db<'_> {
    fn names(
        self,
        player: Option<&str>,
        address: &str,
        ending: &str,
        limit: i64,
    ) -> Result<Vec<Name>> {
        const ENTRIES: &str = "(SELECT id FROM entries WHERE key = ? AND address = ?)";
        const LINES: &str = "SELECT title, address FROM items JOIN entries ON entries.id = entry
            WHERE ending = ? ORDER BY address != ?, entry, items.id LIMIT ?";
        let entry = (short_key(address), address, limit);
        let mut names = Vec::new();

        let sql = format!(
            "SELECT names.name, language FROM spellings JOIN names ON names.id = spellings.name
             WHERE entry IN {ENTRIES} ORDER BY spellings.id LIMIT ?"
        );
        for (name, language) in self.all::<(String, String)>(&sql, entry)? {
            names.push(Name::new(
                NameKind::Global,
                self.unshadowed(player, &name)?,
                Some(address.into()),
                &language,
            ));
        }
        for (title, line) in self.all::<(String, String)>(LINES, (ending, address, limit))? {
            names.push(Name::new(NameKind::Line, escape(&title), Some(line), ""));
        }
        for (kind, part, table, order) in [
            (NameKind::Nickname, "nicknames.name", "nicknames", "nicknames.id, 0"),
            (
                NameKind::Member,
                "CAST(number AS TEXT)",
                "items JOIN members ON item = items.id",
                "names.folded, number",
            ),
            (NameKind::Mark, "CAST(number AS TEXT)", "marks", "names.folded, number"),
        ] {
            // The limit comes before the sorting, which would have to read every row.
            let sql = format!(
                "WITH found (name, part, major, minor) AS MATERIALIZED (
                    SELECT names.name, {part}, {order} FROM {table} JOIN names ON names.id = owner
                    WHERE entry IN {ENTRIES} LIMIT ?
                 ) SELECT name, part FROM found ORDER BY major, minor"
            );
            for (owner, part) in self.all::<(String, String)>(&sql, entry)? {
                let text = format!("{}/{}", self.unshadowed(player, &owner)?, escape(&part));
                names.push(Name::new(kind, text, Some(address.into()), ""));
            }
        }
        Ok(names)
    }

    /// A name as the player must write it: after a `/` if a nickname of theirs would hide it.
    pub(crate) fn unshadowed(self, player: Option<&str>, name: &str) -> Result<String> {
        let nickname =
            self.player(player)?.map(|player| self.within(player, &fold(name))).transpose()?;
        Ok([if nickname.flatten().is_some() { "/" } else { "" }, &escape(name)].concat())
    }

    /// The `window` is the most rows, and how many to skip.
    pub(crate) fn namespace(self, window: [i64; 2]) -> Result<Vec<Name>> {
        // The rows that are skipped are read from indexes alone.
        let sql = "WITH page (name, spelling) AS MATERIALIZED (
                SELECT names.id, spellings.id FROM names LEFT JOIN spellings ON spellings.name = names.id
                ORDER BY folded, spellings.id LIMIT ? OFFSET ?
            ) SELECT names.name, kind, ifnull(language, ''), address FROM page
            JOIN names ON names.id = page.name LEFT JOIN spellings ON spellings.id = spelling
            LEFT JOIN entries ON entries.id = entry ORDER BY folded, spelling";
        let rows = self.all::<(String, Kind, String, Option<String>)>(sql, window)?.into_iter();
        let names = rows.map(|(name, kind, language, address)| {
            let kind = match kind {
                Kind::Global => NameKind::Global,
                Kind::Group => NameKind::Group,
                Kind::Player => NameKind::Player,
            };
            Name::new(kind, escape(&name), address, &language)
        });
        Ok(names.collect())
    }

    pub(crate) fn contents(self, text: &str) -> Result<Vec<Name>> {
        let Some(owner) = self.head(&fold(&unescape(text.trim_matches('/'))))? else {
            return Err(self.unknown(None, text)?.into());
        };
        let kind = match owner.kind {
            Kind::Group => NameKind::Member,
            Kind::Player => NameKind::Mark,
            Kind::Global => {
                let message = format!("'{}' is a global name, and no group or player", owner.text);
                return Err(Fault::new(ErrorKind::UnknownName, message));
            }
        };
        let nicknames =
            self.all("SELECT id FROM nicknames WHERE owner = ? ORDER BY folded", [owner.id])?;
        let nicknames = nicknames
            .into_iter()
            .map(|(id,)| (NameKind::Nickname, Target::Nickname(owner.clone(), id)));
        let mut names = Vec::new();
        for (kind, target) in [(kind, Target::Whole(owner.clone()))].into_iter().chain(nicknames) {
            let rows = self.addresses(&target)?.into_iter();
            names.extend(rows.map(|(text, address)| Name::new(kind, text, Some(address), "")));
        }
        Ok(names)
    }
}
