//! From a name to the tree of what it names.

use super::resolve::Named;
use super::target::{Kind, Target};
use crate::catalog::Catalog;
use crate::catalog::find::holders::read_tags;
use crate::catalog::store::db::Db;
use crate::catalog::store::entry::{Entry, short_key};
use crate::catalog::store::fault::Result;
use crate::model::tree::merge::Merger;
use crate::read::Record;
use crate::study::kept;
use crate::{Error, Options, Tree, Value};

impl Catalog {
    /// The tree of what a name stands for, with the variations and comments that were imported.
    ///
    /// A group's member has its own, as has a mark or a nickname that kept one. For any other name, the trees of all the items at its address are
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

    /// The tree that a record holds or, if the record is a name, [that name's own](Self::own_tree).
    ///
    /// # Errors
    /// If the catalogue cannot be read.
    pub fn tree_of_record(
        &self,
        record: &Record,
        options: &Options,
    ) -> std::result::Result<Option<Tree>, Error> {
        record.tree(options).map(Some).or_else(|_| self.own_tree(&record.text()))
    }

    /// The tree of a name that has one of its own: a group's member, or a mark or a nickname that
    /// kept one. [`Self::mark_with`] has an example.
    ///
    /// # Errors
    /// If the catalogue cannot be read.
    pub fn own_tree(&self, name: &str) -> std::result::Result<Option<Tree>, Error> {
        self.store.read(|db| Ok(db.own_tree(self.player(), name)?.map(|(_, tree)| tree)))
    }
}

impl Db<'_> {
    /// The tree comes after the address that it stands at.
    pub(crate) fn own_tree(
        self,
        player: Option<&str>,
        name: &str,
    ) -> Result<Option<(String, Tree)>> {
        let target = match self.target(player, name.trim())? {
            Some((target @ (Target::Numbered(..) | Target::Nickname(..)), "")) => target,
            _ => return Ok(None),
        };
        let Some((name, address)) = self.addresses(&target)?.pop() else { return Ok(None) };
        let (named, options) =
            (Named { name, value: Value::parse(&address)? }, Options::every_field());
        let tree = match &target {
            _ if !named.value.has_moves() => None,
            Target::Numbered(owner, _) if owner.kind == Kind::Group => {
                Some(self.tree(&named, &options)?)
            }
            _ => self.marked_tree(&target, &named.value, &options)?,
        };
        Ok(tree.map(|tree| (address, tree)))
    }

    /// The tags of [`Self::own_tree`], for a full name. A member's tree is not read for them.
    pub(crate) fn own_tags(self, name: &str) -> Result<Option<Vec<(String, String)>>> {
        const MEMBER: &str =
            "SELECT tags FROM members JOIN items ON items.id = item WHERE owner = ? AND number = ?";
        match self.target(None, name)? {
            Some((Target::Numbered(group, number), "")) if group.kind == Kind::Group => {
                let row = self.first::<(String,)>(MEMBER, [group.id, number])?;
                row.map(|(tags,)| read_tags(&tags)).transpose()
            }
            _ => Ok(self.own_tree(None, name)?.map(|(_, tree)| tree.tags)),
        }
    }

    fn marked_tree(
        self,
        target: &Target,
        value: &Value,
        options: &Options,
    ) -> Result<Option<Tree>> {
        let (rows, owner, key) = match target {
            Target::Numbered(owner, number) => ("marks WHERE number", owner, number),
            Target::Nickname(owner, id) => ("nicknames WHERE id", owner, id),
            Target::Whole(_) => return Ok(None),
        };
        let sql = format!("SELECT {} FROM {rows} = ? AND owner = ?", self.marked_text_column()?);
        let text =
            self.first::<(Option<String>,)>(&sql, [*key, owner.id])?.and_then(|(text,)| text);
        Ok(text.and_then(|text| kept::read_as(&text, value, options)))
    }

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
            Some((target, ""))
                if let Some(tree) = self.marked_tree(&target, &named.value, options)? =>
            {
                return Ok(tree);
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
                copies.push(kept::read(&text, entry.is_game(), options)?);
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
