//! What is known of an item beyond its address.

use super::kept;
use crate::read::Record;
use crate::{Error, Item, Options, Tree, Value};

/// An item as its file or a catalogue has it.
///
/// ```
/// let record = posname::read::Reader::from_text("1. e4 {Best by test.} *", None).only()?;
/// let origin = posname::study::Origin::of_record(&record, &record.read(&Default::default())?);
/// assert!(origin.says_more() && origin.notes.is_empty());
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Origin {
    /// Its tags, comments and lines, with the side to move and the rules.
    pub tree: Option<Tree>,
    /// What the reader assumed or dropped.
    pub warnings: Vec<String>,
    /// What else the address does not hold.
    pub notes: Vec<String>,
}

impl From<Option<Tree>> for Origin {
    fn from(tree: Option<Tree>) -> Self {
        Self { tree, ..Self::default() }
    }
}

impl Origin {
    /// All that a record says, given the item that was read from it.
    pub fn of_record(record: &Record, item: &Item) -> Self {
        let warnings = item.warnings().iter().map(|warning| warning.message().into()).collect();
        let counters = item.value().to_game().map(|game| *game.start());
        let counters = counters.map(|start| (start.halfmove_clock, start.fullmove_number));
        let note = counters.filter(|&counters| counters != (0, 1)).map(|(clock, number)| {
            format!("The move counters, {clock} and {number}, are not kept in the address.")
        });
        let tree = record.tree(&Options::every_field()).ok();
        Self { tree, warnings, notes: note.into_iter().collect() }
    }

    /// Reads back what [`Self::text`] gave for an item with this value.
    pub fn of_text(text: &str, value: &Value) -> Option<Self> {
        Some(Some(kept::read_as(text, value, &Options::every_field())?).into())
    }

    /// The item as SGF or PGN, unless its address says it all.
    ///
    /// # Errors
    /// If the tree cannot be written.
    pub fn text(&self) -> Result<Option<String>, Error> {
        self.tree.as_ref().filter(|_| self.says_more()).map(kept::text_of).transpose()
    }

    /// Whether a page would lose anything by showing only the address. A Go item says at least
    /// which way round it lies.
    pub fn says_more(&self) -> bool {
        let says_more = |tree: &Tree| {
            let is_annotated = tree.richness() > 0 && !tree.is_plain();
            tree.is_go() || is_annotated || !tree.tags().is_empty() || !tree.faults().is_empty()
        };
        !self.warnings.is_empty()
            || !self.notes.is_empty()
            || self.tree.as_ref().is_some_and(says_more)
    }
}
