//! Which rows a name stands for.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};

use super::label::{escape, fold, is_number, unescape};
use crate::catalog::store::db::Db;
use crate::catalog::store::fault::Result;

/// The three kinds of name that share the namespace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Global,
    Group,
    Player,
}

impl Kind {
    pub(crate) fn as_str(self) -> &'static str {
        match self {
            Self::Global => "global",
            Self::Group => "group",
            Self::Player => "player",
        }
    }
}

impl FromSql for Kind {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        let text = value.as_str()?;
        let found = [Self::Global, Self::Group, Self::Player]
            .into_iter()
            .find(|kind| kind.as_str() == text);
        found.ok_or(FromSqlError::InvalidType)
    }
}

/// A row of `names`.
#[derive(Clone, Debug)]
pub(crate) struct Head {
    pub(crate) id: i64,
    /// As it stands in an address.
    pub(crate) text: String,
    pub(crate) kind: Kind,
}

/// What a name means, short of any moves after it.
pub(crate) enum Target {
    /// A global name, or a whole group or player.
    Whole(Head),
    /// A group's member or a player's mark.
    Numbered(Head, i64),
    /// A player's nickname, by its id.
    Nickname(Head, i64),
}

impl Db<'_> {
    pub(crate) fn head(self, folded: &str) -> Result<Option<Head>> {
        let row = self.first::<(i64, String, Kind)>(
            "SELECT id, name, kind FROM names WHERE folded = ?",
            [folded],
        )?;
        Ok(row.map(|(id, name, kind)| Head { id, text: escape(&name), kind }))
    }

    pub(crate) fn player(self, name: Option<&str>) -> Result<Option<Head>> {
        let head = name.map(|name| self.head(&fold(name))).transpose()?;
        Ok(head.flatten().filter(|head| head.kind == Kind::Player))
    }

    /// What the start of `text` names, and the rest of it after a `/`.
    pub(crate) fn target<'t>(
        self,
        player: Option<&str>,
        text: &'t str,
    ) -> Result<Option<(Target, &'t str)>> {
        let (text, player) = text.strip_prefix('/').map_or((text, player), |rest| (rest, None));
        let (first, rest) = split(text);
        if let Some(player) = self.player(player)?
            && let Some(own) = self.within(player, &first)?
        {
            return Ok(Some((own, rest)));
        }
        let Some(head) = self.head(&first)? else { return Ok(None) };
        if head.kind == Kind::Global || rest.is_empty() {
            return Ok(Some((Target::Whole(head), rest)));
        }
        let (second, rest) = split(rest);
        Ok(self.within(head, &second)?.map(|target| (target, rest)))
    }

    /// A member, mark or nickname.
    pub(crate) fn within(self, owner: Head, folded: &str) -> Result<Option<Target>> {
        let (numbers, order) = match folded {
            "first" => ((1, i64::MAX), "ASC"),
            "last" => ((1, i64::MAX), "DESC"),
            digits if is_number(digits) => match digits.parse() {
                Ok(number) => ((number, number), "ASC"),
                Err(_) => return Ok(None),
            },
            _ => {
                let sql = "SELECT id FROM nicknames WHERE owner = ? AND folded = ?";
                return Ok(self
                    .first(sql, (owner.id, folded))?
                    .map(|(id,)| Target::Nickname(owner, id)));
            }
        };
        let table = if owner.kind == Kind::Group { "members" } else { "marks" };
        let sql = format!(
            "SELECT number FROM {table} WHERE owner = ? AND number BETWEEN ? AND ? ORDER BY number {order} LIMIT 1"
        );
        let found = self.first(&sql, (owner.id, numbers.0, numbers.1))?;
        Ok(found.map(|(number,)| Target::Numbered(owner, number)))
    }

    /// The full name and the address of each thing that the target stands for.
    pub(crate) fn addresses(self, target: &Target) -> Result<Vec<(String, String)>> {
        const GLOBAL: &str =
            "SELECT address FROM spellings JOIN entries ON entries.id = entry WHERE name = ?";
        const NICKNAME: &str = "SELECT name, address FROM nicknames JOIN entries ON entries.id = entry WHERE nicknames.id = ?";
        match target {
            Target::Whole(head) if head.kind == Kind::Global => {
                let row = self.first(GLOBAL, [head.id])?;
                Ok(row.into_iter().map(|(address,)| (head.text.clone(), address)).collect())
            }
            Target::Whole(owner) => self.numbered(owner, 1, i64::MAX),
            Target::Numbered(owner, number) => self.numbered(owner, *number, *number),
            Target::Nickname(owner, id) => {
                let row = self.first::<(String, String)>(NICKNAME, [id])?;
                Ok(row
                    .into_iter()
                    .map(|(name, address)| (format!("{}/{}", owner.text, escape(&name)), address))
                    .collect())
            }
        }
    }

    fn numbered(self, owner: &Head, first: i64, last: i64) -> Result<Vec<(String, String)>> {
        let table = if owner.kind == Kind::Group {
            "members JOIN items ON items.id = item"
        } else {
            "marks"
        };
        let sql = format!(
            "SELECT ? || '/' || number, address FROM {table} JOIN entries ON entries.id = entry
             WHERE owner = ? AND number BETWEEN ? AND ? ORDER BY number"
        );
        self.all(&sql, (&owner.text, owner.id, first, last))
    }
}

/// The first segment, folded, and what follows it.
pub(crate) fn split(text: &str) -> (String, &str) {
    let (segment, rest) = text.split_once('/').unwrap_or((text, ""));
    (fold(&unescape(segment)), rest)
}
