//! The part of an import that needs no catalogue, and so can be done on any thread.

use crate::catalog::store::entry::Entry;
use crate::read::{Format, Record};
use crate::study::kept;
use crate::{Error, Item, Options, Plies};

/// What a worker makes of one record.
pub(super) enum Arrival {
    Item(Record, Box<Prepared>),
    /// It is no item, though the catalogue may know it as a name.
    Unread(Record, Error),
    /// A whole input could not be read.
    Failed(Error),
}

pub(super) struct Prepared {
    pub(super) entry: Entry,
    pub(super) tags: Vec<(String, String)>,
    pub(super) tree: Option<String>,
    pub(super) warnings: Vec<Error>,
}

impl Arrival {
    pub(super) fn of(record: Result<&Record, &Error>, options: &Options) -> Self {
        let record = match record {
            Ok(record) => record.clone(),
            Err(error) => return Self::Failed(error.clone()),
        };
        // A game that is cut short is stored as that, and the tree of the whole would not fit it.
        let variations = options.plies == Plies::Whole && options.max_ply.is_none();
        let item = record.read(&Options { variations, ..options.clone() });
        match item.and_then(|item| Prepared::new(&record, item)) {
            Ok(prepared) => Self::Item(record, Box::new(prepared)),
            Err(error) => Self::Unread(record, error),
        }
    }
}

impl Prepared {
    pub(super) fn new(record: &Record, mut item: Item) -> Result<Self, Error> {
        let mut warnings = item.warnings().to_vec();
        // A code has nothing to add to its address, and its tree would lose its goal.
        let tree = item
            .tree()
            .filter(|tree| !tree.is_plain() && (!tree.is_go() || record.format() != Format::List));
        warnings.extend(tree.iter().flat_map(|tree| tree.faults()).cloned());
        let tree = tree.map(kept::text_of).transpose()?;
        item.tree = None;
        // A table gives names, and a name stands for an address and no more.
        let entry = match record.row() {
            Some(row) if row.has_column("name") && item.go_game().is_none() => {
                Entry::of_value(&item.canonical()?)
            }
            _ => Entry::of_item(item),
        };
        let entry = entry.and_then(Entry::indexed).map_err(|error| record.locate(error))?;
        Ok(Self { entry, tags: record.tags(), tree, warnings })
    }
}
