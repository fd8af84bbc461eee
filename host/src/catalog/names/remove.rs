//! Taking names and items out.

use rusqlite::Params;

use super::target::{Kind, Target};
use crate::catalog::Catalog;
use crate::catalog::store::db::Db;
use crate::catalog::store::entry::short_key;
use crate::catalog::store::fault::Result;
use crate::catalog::store::writer::Writer;
use crate::{Error, ErrorKind, Value};

/// How much [`Catalog::remove`] took out.
///
/// ```
/// let removed = posname::catalog::Catalog::in_memory().remove("The Immortal")?;
/// assert_eq!((removed.names, removed.items), (1, 0));
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Removed {
    /// The name itself, and each member, mark or nickname under it.
    pub names: usize,
    /// The imported items that went with them.
    pub items: usize,
}

impl Catalog {
    /// Removes a global name, a nickname, a mark, a member, or a whole group or player. An item
    /// that was imported only into groups goes with the last of them. No number is given again.
    ///
    /// ```
    /// let mut catalog = posname::catalog::Catalog::in_memory();
    /// catalog.remove("The Immortal")?;
    /// assert!(catalog.resolve("The Immortal").is_err());
    /// # Ok::<(), posname::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`ErrorKind::UnknownName`], or [`ErrorKind::Malformed`] if moves follow the name.
    pub fn remove(&mut self, name: &str) -> std::result::Result<Removed, Error> {
        let target = |db: Db<'_>| match db.target(self.player(), name.trim())? {
            Some((target, "")) => Ok(target),
            Some(_) => {
                Err(Error::malformed("a name with moves after it cannot be removed", 0).into())
            }
            None => Err(db.unknown(self.player(), name.trim())?.into()),
        };
        // Looking first means that an unknown name creates no file.
        self.store.read(target)?;
        self.store.write(|writer| writer.remove(&target(writer.db)?))
    }

    /// Removes the imported items that have this address, from their groups too, and says how
    /// many there were. Global names, marks and nicknames stay.
    ///
    /// # Errors
    /// [`ErrorKind::UnknownName`] if there is none.
    pub fn remove_items(&mut self, value: &Value) -> std::result::Result<usize, Error> {
        const ITEMS: &str =
            "items WHERE entry IN (SELECT id FROM entries WHERE key = ? AND address = ?)";
        let address = value.address()?;
        let entry = (short_key(&address), &address);
        if !self.store.read(|db| db.exists(&format!("SELECT 1 FROM {ITEMS}"), entry))? {
            return Err(Error::new(
                ErrorKind::UnknownName,
                format_args!("no imported item is {address}"),
            ));
        }
        self.store
            .write(|writer| writer.delete(&format!("DELETE FROM {ITEMS} RETURNING entry"), entry))
    }
}

impl Writer<'_> {
    fn remove(&mut self, target: &Target) -> Result<Removed> {
        match *target {
            Target::Nickname(_, id) => {
                let names =
                    self.delete("DELETE FROM nicknames WHERE id = ? RETURNING entry", [id])?;
                Ok(Removed { names, items: 0 })
            }
            Target::Numbered(ref owner, number) => {
                self.remove_numbered(owner.kind, [owner.id, number, number])
            }
            Target::Whole(ref head) => {
                let mut removed = self.remove_numbered(head.kind, [head.id, 1, i64::MAX])?;
                self.delete("DELETE FROM spellings WHERE name = ? RETURNING entry", [head.id])?;
                removed.names += self
                    .delete("DELETE FROM nicknames WHERE owner = ? RETURNING entry", [head.id])?;
                removed.names += self.db.run("DELETE FROM names WHERE id = ?", [head.id])?;
                Ok(removed)
            }
        }
    }

    /// Runs a `DELETE` that returns the entry of each row, and counts the rows.
    fn delete(&mut self, sql: &str, params: impl Params) -> Result<usize> {
        let entries = self.db.all(sql, params)?;
        let count = entries.len();
        self.release(entries);
        Ok(count)
    }

    /// `range` is the owner, and the first and last number.
    fn remove_numbered(&mut self, kind: Kind, range: [i64; 3]) -> Result<Removed> {
        const MARKS: &str =
            "DELETE FROM marks WHERE owner = ? AND number BETWEEN ? AND ? RETURNING entry";
        const MEMBERS: &str =
            "DELETE FROM members WHERE owner = ? AND number BETWEEN ? AND ? RETURNING item";
        const UNGROUPED: &str = "DELETE FROM items
            WHERE id = ?1 AND NOT loose AND NOT EXISTS (SELECT 1 FROM members WHERE item = ?1) RETURNING entry";
        let mut removed = Removed::default();
        match kind {
            Kind::Global => {}
            Kind::Player => removed.names = self.delete(MARKS, range)?,
            Kind::Group => {
                for item in self.db.all::<(i64,)>(MEMBERS, range)? {
                    removed.names += 1;
                    removed.items += self.delete(UNGROUPED, item)?;
                }
            }
        }
        Ok(removed)
    }
}
