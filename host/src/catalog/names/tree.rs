//! From a name to the tree of what it names.

use super::resolve::Named;
use super::target::{Kind, Target};
use crate::catalog::Catalog;
use crate::catalog::find::holders::read_tags;
use crate::catalog::store::db::Db;
use crate::catalog::store::entry::{Entry, short_key};
use crate::catalog::store::fault::Result;
use crate::catalog::store::trees;
use crate::model::tree::merge::Merger;
use crate::{Error, Options, Tree};

impl Catalog {
    /// The tree of what a name stands for, with the variations and comments that were imported.
    ///
    /// A group's member has its own. For any other name, the trees of all the items at its address are
    /// merged onto the first, but for those that are for the other side or contradict it. With none, the tree is the value alone.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use posname::{catalog::Catalog, read::Input};
    ///
    /// let mut catalog = Catalog::in_memory();
    /// let pgn = Input::Text("[Event \"Club\"] 1. e4 {Best.} *".into());
    /// catalog.import([pgn], &Default::default(), |_| ControlFlow::Continue(()))?;
    /// let tree = catalog.tree(&catalog.resolve("Club/1")?[0], &Default::default())?;
    /// assert_eq!(tree.root().main_line().next().unwrap().comment(), "Best.");
    /// # Ok::<(), posname::Error>(())
    /// ```
    ///
    /// # Errors
    /// If it is a burr, or the catalogue cannot be read.
    pub fn tree(&self, named: &Named, options: &Options) -> std::result::Result<Tree, Error> {
        self.store.read(|db| db.tree(named, options))
    }
}

impl Db<'_> {
    fn tree(self, named: &Named, options: &Options) -> Result<Tree> {
        const COLUMNS: &str =
            "SELECT items.id, tags, main_line FROM items JOIN entries ON entries.id = entry";
        let address = named.value.address()?;
        let mut only_group = None;
        let items: Vec<(i64, String, Option<String>)> = match self.target(None, &named.name)? {
            Some((Target::Numbered(group, number), "")) if group.kind == Kind::Group => {
                only_group = Some(group.id);
                let sql = format!(
                    "{COLUMNS} JOIN members ON item = items.id WHERE owner = ? AND number = ?"
                );
                self.all(&sql, [group.id, number])?
            }
            _ => {
                let sql = format!("{COLUMNS} WHERE key = ? AND address = ? ORDER BY items.id");
                self.all(&sql, (short_key(&address), &address))?
            }
        };

        let (mut merger, version) = (None::<Merger>, self.version()?);
        for (item, tags, main_line) in items {
            let mut texts = self.trees(item, version)?;
            texts.retain(|(owner, _)| only_group.is_none() || *owner == only_group);
            texts.dedup_by(|a, b| a.1 == b.1);
            if merger.is_some() && texts.is_empty() {
                continue;
            }
            let entry = Entry::stored(address.clone(), main_line)?;
            let mut copies = Vec::new();
            for (_, text) in texts {
                copies.push(trees::read(&text, entry.is_game(), options)?);
            }
            if copies.is_empty() {
                copies.push(entry.item.plain_tree()?);
            }
            for mut tree in copies {
                tree.tags = read_tags(&tags)?;
                match &mut merger {
                    // A copy that does not fit the first can still be had by its own name.
                    Some(first) => first.lay(&tree).iter().for_each(|laid| drop(first.add(laid))),
                    None => merger = Some(Merger::new(tree)),
                }
            }
        }
        match merger {
            Some(merger) => Ok(merger.finish().0),
            None => Ok(Tree::of_value(&named.value, options)?),
        }
    }
}
