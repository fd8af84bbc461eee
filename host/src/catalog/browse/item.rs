//! The imported item that an address's page shows.

use crate::catalog::colours::{is_swapped, twin};
use crate::catalog::names::label::unescape;
use crate::catalog::names::target::{Kind, Target};
use crate::catalog::store::entry::short_key;
use crate::catalog::{Catalog, Named};
use crate::chess::Position;
use crate::{Error, Options, Tree, Value};

/// More copies than this take too long to merge.
const MERGED_COPIES: usize = 16;

/// A shorter game from the usual start is an opening, whoever happened to stop there.
const OPENING_PLIES: usize = 10;

/// Where a member stands in its group, or a mark among its player's.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Neighbours {
    /// The group or player, as the current player must write it.
    pub owner: String,
    /// How many of its numbers come before this one.
    pub place: usize,
    /// The nearest numbers before and after it that are in use.
    pub numbers: [Option<u64>; 2],
}

impl Catalog {
    /// The tree that a value's page shows: that of the `name` by which it was opened, or else
    /// [what was imported](Self::imported_tree) at its address, unless that is only an opening.
    ///
    /// # Errors
    /// If the catalogue cannot be read.
    pub fn shown_tree(&self, value: &Value, name: Option<&str>) -> Result<Option<Tree>, Error> {
        let own = name.map(|name| self.store.read(|db| db.own_tree(None, name))).transpose()?;
        let is_opening = value.to_game().is_some_and(|game| {
            game.start().position == Position::START && game.steps().len() < OPENING_PLIES
        });
        match own.flatten() {
            Some((address, tree)) if address == value.address()? => Ok(Some(tree)),
            _ if is_opening || !value.has_moves() => Ok(None),
            _ => self.imported_tree(value, &Options::every_field()),
        }
    }

    /// The neighbours of a member or a mark, which is given by its full name.
    ///
    /// # Errors
    /// If the catalogue cannot be read.
    pub fn neighbours(&self, name: &str) -> Result<Option<Neighbours>, Error> {
        self.store.read(|db| {
            let Some((Target::Numbered(owner, number), "")) = db.target(None, name)? else {
                return Ok(None);
            };
            let table = if owner.kind == Kind::Group { "members" } else { "marks" };
            let sql = format!(
                "SELECT (SELECT max(number) FROM {table} WHERE owner = ?1 AND number < ?2),
                    (SELECT min(number) FROM {table} WHERE owner = ?1 AND number > ?2)"
            );
            let found = db.first::<(Option<i64>, Option<i64>)>(&sql, [owner.id, number])?;
            let numbers = <[_; 2]>::from(found.unwrap_or_default());
            let numbers = numbers.map(|number| number.map(i64::unsigned_abs));
            let sql = format!("SELECT count(*) FROM {table} WHERE owner = ? AND number < ?");
            let place = db.count(&sql, [owner.id, number])?;
            let owner = db.unshadowed(self.player(), &unescape(&owner.text))?;
            Ok(Some(Neighbours { owner, place, numbers }))
        })
    }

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
