//! What the user has put in the catalogue.

use super::listing::Listing;
use crate::Error;
use crate::catalog::names::label::escape;
use crate::catalog::names::target::Head;
use crate::catalog::store::db::Db;
use crate::catalog::store::fault::Result;
use crate::catalog::{Catalog, Name, NameKind};

/// The newest of what the user has imported and marked.
#[derive(Clone, Debug, Default)]
pub struct Overview {
    /// The groups.
    pub groups: Listing,
    /// The current player's nicknames and marks. It has no owner if they have none.
    pub own: Listing,
}

impl Catalog {
    /// No more than `limit` each of groups, nicknames and marks.
    ///
    /// # Errors
    /// If the catalogue cannot be read.
    pub fn overview(&self, limit: u16) -> std::result::Result<Overview, Error> {
        const OWN: &str = "SELECT (SELECT count(*) FROM marks WHERE owner = ?1)
            + (SELECT count(*) FROM nicknames WHERE owner = ?1)";
        let own = self.store.read(|db| {
            let Some(player) = db.player(self.player())? else { return Ok(Listing::default()) };
            let (rows, total) =
                (db.name_rows(db.newest_of(&player, limit)?)?, db.count(OWN, [player.id])?);
            Ok(Listing { owner: Some(player.text), rows, total })
        })?;
        Ok(Overview { groups: self.groups(0..limit.into())?, own })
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
