//! Items with all that is known of each, as Python's `read` gives them.

use super::batches::Gather;
use crate::read::Record;
use crate::{Error, Item, Spot, Value};

pub struct Listing;

/// What is made of one record.
#[derive(Default)]
pub struct Listed {
    pub source: String,
    pub tags: Vec<(String, String)>,
    /// Each value that the options ask for, with its address. A bad item has none.
    pub values: Vec<(Spot, Value, String)>,
    pub warnings: Vec<Error>,
    pub error: Option<Error>,
    /// It is kept so that the item's text and tree can be read later.
    pub record: Option<Record>,
}

impl Listed {
    fn of(record: &Record) -> Self {
        let source = record.source().unwrap_or_default();
        Self { source, tags: record.tags(), record: Some(record.clone()), ..Self::default() }
    }
}

impl Gather for Listing {
    type Part = Vec<Listed>;

    fn add(&self, part: &mut Self::Part, record: &Record, item: &Item) -> Result<usize, Error> {
        let (mut listed, mut walk) = (Listed::of(record), item.stops());
        while let Some(stop) = walk.next() {
            listed.values.push((stop.spot, stop.value.clone(), stop.address()?));
        }
        listed.warnings.extend_from_slice(item.warnings());
        listed.warnings.extend_from_slice(item.tree().map_or(&[], |tree| tree.faults()));
        Ok(part.push_mut(listed).values.len())
    }

    fn add_bad(&self, part: &mut Self::Part, record: Option<&Record>, error: &Error) -> usize {
        let listed = match record {
            Some(record) => Listed::of(record),
            None => Listed { source: error.path().unwrap_or_default().into(), ..Listed::default() },
        };
        part.push(Listed { error: Some(error.clone()), ..listed });
        1
    }
}
