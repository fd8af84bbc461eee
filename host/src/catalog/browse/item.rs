//! The imported item that an address's page shows.

use crate::catalog::colours::{is_swapped, twin};
use crate::catalog::store::entry::short_key;
use crate::catalog::{Catalog, Named};
use crate::{Error, Options, Tree, Value};

/// More copies than this take too long to merge.
const MERGED_COPIES: usize = 16;

impl Catalog {
    /// The tree of what was imported at a chess or Go value's address, if anything was: all its
    /// copies merged or, if they are many, the first that is in a group. A Go position is found in either
    /// colour, and its tree is coloured as the value is.
    ///
    /// # Errors
    /// If the catalogue cannot be read.
    pub fn imported_tree(&self, value: &Value, options: &Options) -> Result<Option<Tree>, Error> {
        let mut tree = self.tree_at(value, options)?;
        if tree.is_none()
            && let Some(twin) = twin(value)?
        {
            tree = self.tree_at(&twin, options)?;
        }
        match tree {
            Some(tree) if is_swapped(&tree.value(), value) => {
                tree.carry_onto(&Tree::of(value)?).map(Some)
            }
            tree => Ok(tree),
        }
    }

    fn tree_at(&self, value: &Value, options: &Options) -> Result<Option<Tree>, Error> {
        const COPIES: &str = "SELECT items.id FROM items JOIN entries ON entries.id = entry
            WHERE key = ? AND address = ? LIMIT ?";
        let address = value.address()?;
        let name = self.store.read(|db| {
            let enough = MERGED_COPIES as i64 + 1;
            let copies = db.all::<(i64,)>(COPIES, (short_key(&address), &address, enough))?;
            if copies.len() <= MERGED_COPIES {
                return Ok(copies.first().map(|_| address.clone()));
            }
            Ok(Some(db.member_name(copies[0].0)?).filter(|name| !name.is_empty()))
        })?;
        name.map(|name| self.tree(&Named { name, value: value.clone() }, options)).transpose()
    }
}
