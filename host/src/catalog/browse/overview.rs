//! What the user has put in the catalogue.

use crate::Error;
use crate::catalog::names::label::escape;
use crate::catalog::names::target::Head;
use crate::catalog::store::db::Db;
use crate::catalog::store::fault::Result;
use crate::catalog::{Catalog, Name, NameKind};

/// The newest of what the user has imported and marked.
#[derive(Clone, Debug, Default)]
pub struct Overview {
    /// The newest groups, the newest first.
    pub groups: Vec<Owner>,
    /// The current player, if they have marked or named anything.
    pub player: Option<Owner>,
    /// That player's newest nicknames and marks.
    pub own: Vec<Name>,
}

/// A group or a player.
#[derive(Clone, Debug)]
pub struct Owner {
    /// The name as the current player must write it.
    pub name: String,
    /// Its members, or their marks and nicknames.
    pub count: usize,
}

impl Catalog {
    /// No more than `limit` each of groups, nicknames and marks.
    ///
    /// # Errors
    /// If the catalogue cannot be read.
    pub fn overview(&self, limit: u16) -> std::result::Result<Overview, Error> {
        const GROUPS: &str = "SELECT name, (SELECT count(*) FROM members WHERE owner = names.id)
            FROM names WHERE kind = 'group' ORDER BY id DESC LIMIT ?";
        const OWN: &str = "SELECT (SELECT count(*) FROM marks WHERE owner = ?1)
            + (SELECT count(*) FROM nicknames WHERE owner = ?1)";
        self.store.read(|db| {
            let mut overview = Overview::default();
            for (name, count) in db.all::<(String, i64)>(GROUPS, [limit])? {
                let name = db.unshadowed(self.player(), &name)?;
                overview.groups.push(Owner { name, count: count as usize });
            }
            if let Some(player) = db.player(self.player())? {
                overview.own = db.newest_of(&player, limit)?;
                overview.player =
                    Some(Owner { count: db.count(OWN, [player.id])?, name: player.text });
            }
            Ok(overview)
        })
    }
}

impl Db<'_> {
    fn newest_of(self, player: &Head, limit: u16) -> Result<Vec<Name>> {
        let mut names = Vec::new();
        for (kind, part, table, order) in [
            (NameKind::Nickname, "name", "nicknames", "nicknames.id"),
            (NameKind::Mark, "CAST(number AS TEXT)", "marks", "number"),
        ] {
            let sql = format!(
                "SELECT {part}, address FROM {table} JOIN entries ON entries.id = entry
                 WHERE owner = ? ORDER BY {order} DESC LIMIT ?"
            );
            for (part, address) in self.all::<(String, String)>(&sql, (player.id, limit))? {
                let text = format!("{}/{}", player.text, escape(&part));
                names.push(Name::new(kind, text, Some(address), ""));
            }
        }
        Ok(names)
    }
}
