//! Items that are turned into rows on all cores, and taken a batch at a time.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use crate::read::{Batch, Items, Notice, Record};
use crate::{Error, Games, Item, Options};

/// What is made of items. Each worker fills a part of its own.
pub trait Gather: Sync {
    type Part: Default + Send;

    /// Adds the rows of an item, and counts them.
    ///
    /// # Errors
    /// If the item is of no use here. The part is then as it was.
    fn add(&self, part: &mut Self::Part, record: &Record, item: &Item) -> Result<usize, Error>;

    /// Adds the rows of a plain chess game without its item, if it can, and counts them.
    fn add_plain(&self, _: &mut Self::Part, _: &Record, _: &Options) -> Option<usize> {
        None
    }

    /// Adds the rows that stand for a bad item, and counts them.
    fn add_bad(&self, _part: &mut Self::Part, _record: Option<&Record>, _error: &Error) -> usize {
        0
    }

    /// The tags that were asked for, and that no item has had so far.
    fn unseen_tags(&self) -> Vec<&str> {
        Vec::new()
    }
}

/// Some items' rows, in their order, and what there is to say of them.
#[derive(Default)]
pub struct Taken<P> {
    pub parts: Vec<P>,
    pub rows: usize,
    pub notices: Vec<Notice>,
}

/// Items that are being read, and the parts that are ready.
pub struct Batches<G: Gather> {
    pub items: Items,
    pub gather: G,
    /// Each with its number of rows.
    ready: VecDeque<Batch<(G::Part, usize)>>,
    /// The bad item that has ended a strict reading.
    failure: Option<Error>,
}

impl<G: Gather> Batches<G> {
    pub fn new(items: Items, gather: G) -> Self {
        Self { items, gather, ready: VecDeque::new(), failure: None }
    }

    /// At least `wanted` rows, unless fewer are left. `pulse` is called now and then.
    ///
    /// # Errors
    /// What `pulse` returns. If the items are strict, a bad one's error, once the rows before it are taken.
    pub fn take<E: From<Error>>(
        &mut self,
        wanted: usize,
        pulse: impl FnMut() -> Result<(), E>,
    ) -> Result<Taken<G::Part>, E> {
        self.fill(wanted, pulse)?;
        let mut taken = Taken::default();
        while taken.rows < wanted
            && let Some(Batch { result: (part, rows), notices, .. }) = self.ready.pop_front()
        {
            taken.parts.push(part);
            taken.rows += rows;
            taken.notices.extend(notices);
        }
        match &self.failure {
            Some(error) if taken.rows == 0 => Err(error.clone().into()),
            _ => Ok(taken),
        }
    }

    fn fill<E>(
        &mut self,
        wanted: usize,
        mut pulse: impl FnMut() -> Result<(), E>,
    ) -> Result<(), E> {
        let Self { items, gather, ready, failure } = self;
        let mut ready_rows: usize = ready.iter().map(|batch| batch.result.1).sum();
        if ready_rows >= wanted || failure.is_some() {
            return Ok(());
        }
        let is_strict = items.is_strict;
        items.run_with_short_cut(
            |(part, rows), record, options| {
                *rows += gather.add_plain(part, record, options)?;
                Some(Games::CHESS)
            },
            |(part, rows), record, item| {
                *rows += gather.add(part, record, &item)?;
                Ok(())
            },
            |(part, rows), record, error| *rows += gather.add_bad(part, record, error),
            |mut batch: Batch<(G::Part, usize)>| {
                if failure.is_none() {
                    let is_fatal =
                        |last: &mut Notice| is_strict && matches!(last, Notice::Failure(_));
                    if let Some(Notice::Failure(error)) = batch.notices.pop_if(is_fatal) {
                        *failure = Some(error);
                    }
                    ready_rows += batch.result.1;
                    ready.push_back(batch);
                }
                pulse()?;
                let is_enough = ready_rows >= wanted || failure.is_some();
                Ok(if is_enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
            },
        )
    }
}
