//! The one driver: from inputs to items, with all that there is to say of them.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::inputs::Inputs;
use super::record::Record;
use crate::{Error, Games, Item, Options, Plies};

/// The items of some inputs, read on all cores and in memory that does not grow.
///
/// ```
/// use std::ops::ControlFlow;
/// use posname::read::{Input, Inputs, Items};
///
/// let inputs = Inputs::new([Input::new("../examples/chess/games.pgn"), Input::new("1. e5")]);
/// let (mut addresses, mut notices) = (Vec::new(), Vec::new());
/// Items::new(inputs, Default::default()).run(
///     |names: &mut Vec<_>, _record, item| Ok(names.push(item.address()?)),
///     |batch| {
///         addresses.extend(batch.result);
///         notices.extend(batch.notices);
///         Ok::<_, posname::Error>(ControlFlow::Continue(()))
///     },
/// )?;
/// assert_eq!((addresses.len(), notices.len()), (3, 1));
/// # Ok::<(), posname::Error>(())
/// ```
pub struct Items {
    /// Where they come from.
    pub inputs: Inputs,
    /// How they are read.
    pub options: Options,
    /// Whether a batch ends with its first bad item, for a caller that will stop there.
    pub is_strict: bool,
    lookup: Option<Arc<dyn Lookup>>,
    seen: Seen,
}

/// Knows what names stand for, as a catalogue does.
pub trait Lookup: Send + Sync {
    /// Gives `visit` the record's item or, if the record is a name, all that it stands for.
    ///
    /// # Errors
    /// If it is neither, or `visit` fails.
    fn for_each_item(
        &self,
        record: &Record,
        options: &Options,
        visit: &mut dyn FnMut(Item) -> Result<(), Error>,
    ) -> Result<(), Error>;
}

/// Something that a user should hear of. [`Items`] has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// What a reader had to assume or drop.
    Warning(Error),
    /// Why a variation ends early. The rest of its item was read.
    BadVariation(Error),
    /// Why an item, or the rest of an input, is left out.
    Failure(Error),
    /// A tag that was named, and that no item has.
    UnseenTag(String),
}

/// What one worker has made of some items in a row. [`Items`] has an example.
#[derive(Debug, Default)]
pub struct Batch<T> {
    /// What the items were added to.
    pub result: T,
    /// What there is to say of them, in their order.
    pub notices: Vec<Notice>,
    has_failed: bool,
    seen: Seen,
}

#[derive(Clone, Copy, Debug, Default)]
struct Seen {
    games: Games,
    has_unread_lines: bool,
}

impl Items {
    /// Nothing is read yet.
    pub fn new(inputs: Inputs, options: Options) -> Self {
        Self { inputs, options, is_strict: false, lookup: None, seen: Seen::default() }
    }

    /// Takes text that is no item for a name, and looks it up.
    #[must_use]
    pub fn looking_up(self, lookup: Arc<dyn Lookup>) -> Self {
        Self { lookup: Some(lookup), ..self }
    }

    /// The games of the items so far.
    pub fn games(&self) -> Games {
        self.seen.games
    }

    /// Whether every position was asked for, and yet some were in variations that were not.
    pub fn has_unread_lines(&self) -> bool {
        self.seen.has_unread_lines && self.options.plies == Plies::Every
    }

    /// Lets `add` put each item into the result of its batch, on any thread, and hands the batches to
    /// `sink` in input order, on this one. A bad item, or one that `add` refuses, becomes a notice.
    ///
    /// If `sink` breaks off, it still gets the batches that are under way, and a later run goes on
    /// from there.
    ///
    /// # Errors
    /// The first that `sink` returns, which ends the run at once.
    pub fn run<T: Default + Send, E>(
        &mut self,
        add: impl Fn(&mut T, &Record, Item) -> Result<(), Error> + Sync,
        sink: impl FnMut(Batch<T>) -> Result<ControlFlow<()>, E>,
    ) -> Result<(), E> {
        self.run_with_failures(add, |_, _, _| {}, sink)
    }

    /// As [`Self::run`], for results in which a bad item has a place too. `add_bad` gets its error,
    /// and its record unless the input itself has failed.
    ///
    /// # Errors
    /// As for [`Self::run`].
    pub fn run_with_failures<T: Default + Send, E>(
        &mut self,
        add: impl Fn(&mut T, &Record, Item) -> Result<(), Error> + Sync,
        add_bad: impl Fn(&mut T, Option<&Record>, &Error) + Sync,
        sink: impl FnMut(Batch<T>) -> Result<ControlFlow<()>, E>,
    ) -> Result<(), E> {
        self.run_with_short_cut(|_, _, _| None, add, add_bad, sink)
    }

    /// Offers each record to `short_cut` first. That may add one of which there is nothing to say,
    /// and give its game, and the record is then not read.
    pub(crate) fn run_with_short_cut<T: Default + Send, E>(
        &mut self,
        short_cut: impl Fn(&mut T, &Record, &Options) -> Option<Games> + Sync,
        add: impl Fn(&mut T, &Record, Item) -> Result<(), Error> + Sync,
        add_bad: impl Fn(&mut T, Option<&Record>, &Error) + Sync,
        mut sink: impl FnMut(Batch<T>) -> Result<ControlFlow<()>, E>,
    ) -> Result<(), E> {
        let Self { inputs, options, is_strict, lookup, seen } = self;
        let (options, lookup, filter) = (&*options, lookup.as_deref(), inputs.filter.clone());
        let read = |batch: &mut Batch<T>, record: &Record| {
            // A name has no tags, so the filter waits for those of each item that it stands for.
            let is_judged_later =
                filter.has_conditions() && lookup.is_some() && record.may_be_name();
            if !is_judged_later {
                if !filter.admits(record) {
                    return Ok(());
                }
                if let Some(games) = short_cut(&mut batch.result, record, options) {
                    batch.seen.games |= games;
                    return Ok(());
                }
            }
            let mut visit = |mut item: Item| {
                let tagged = item
                    .tags
                    .take()
                    .map(|tags| Record { looked_up_tags: Some(tags), ..record.clone() });
                let record = tagged.as_ref().unwrap_or(record);
                if is_judged_later && !filter.admits(record) {
                    return Ok(());
                }
                batch.note(&item);
                add(&mut batch.result, record, item).map_err(|error| record.locate(error))
            };
            match lookup {
                Some(lookup) => lookup.for_each_item(record, options, &mut visit),
                None => visit(record.read(options)?),
            }
        };
        inputs.run_unfiltered(
            |batch: &mut Batch<T>, record| {
                if batch.has_failed && *is_strict {
                    return;
                }
                if let Err(error) = record.map_err(Error::clone).and_then(|it| read(batch, it)) {
                    if !*is_strict {
                        add_bad(&mut batch.result, record.ok(), &error);
                    }
                    batch.notices.push(Notice::Failure(error));
                    batch.has_failed = true;
                }
            },
            |batch| {
                seen.games |= batch.seen.games;
                seen.has_unread_lines |= batch.seen.has_unread_lines;
                sink(batch)
            },
        )
    }
}

impl<T> Batch<T> {
    fn note(&mut self, item: &Item) {
        self.notices.extend(item.warnings().iter().cloned().map(Notice::Warning));
        if let Some(tree) = item.tree() {
            self.notices.extend(tree.faults().iter().cloned().map(Notice::BadVariation));
        }
        self.seen.games |= Games::of(item.value());
        self.seen.has_unread_lines |= item.has_unread_lines();
    }
}

impl std::fmt::Debug for Items {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Items").field("inputs", &self.inputs).finish_non_exhaustive()
    }
}
