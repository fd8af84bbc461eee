//! Inputs that are turned into rows on all cores, and taken a batch at a time.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use super::games::Games;
use crate::read::{Inputs, Record};
use crate::{Error, Item, Options};

/// What is made of items. Each worker fills a part of its own.
pub trait Gather: Sync {
    type Part: Default + Send;

    /// How items are read.
    fn options(&self) -> &Options;

    /// Adds the rows of an item, and counts them.
    ///
    /// # Errors
    /// If the item is of no use here. The part is then as it was.
    fn add(&self, part: &mut Self::Part, record: &Record, item: &Item) -> Result<usize, Error>;

    /// Adds the rows that stand for a bad item, and counts them.
    fn add_bad(&self, _part: &mut Self::Part, _record: Option<&Record>, _error: &Error) -> usize {
        0
    }
}

/// Some items' rows, in their order, and what there is to say of them.
#[derive(Default)]
pub struct Batch<P> {
    pub parts: Vec<P>,
    pub rows: usize,
    pub warnings: Vec<Error>,
    /// The errors of the bad items.
    pub errors: Vec<Error>,
    pub games: Games,
}

/// Inputs that are being read, and the parts that are ready.
pub struct Batches<G: Gather> {
    inputs: Inputs,
    gather: G,
    /// Whether a bad item ends the reading.
    is_strict: bool,
    ready: VecDeque<Batch<G::Part>>,
    failure: Option<Error>,
}

impl<G: Gather> Batches<G> {
    pub fn new(inputs: Inputs, gather: G, is_strict: bool) -> Self {
        Self { inputs, gather, is_strict, ready: VecDeque::new(), failure: None }
    }

    pub fn gather(&self) -> &G {
        &self.gather
    }

    pub fn inputs(&self) -> &Inputs {
        &self.inputs
    }

    /// At least `wanted` rows, unless fewer are left. `pulse` is called now and then.
    ///
    /// # Errors
    /// What `pulse` returns. If it is strict, a bad item's error, once the rows before it are taken.
    pub fn take<E: From<Error>>(
        &mut self,
        wanted: usize,
        pulse: impl FnMut() -> Result<(), E>,
    ) -> Result<Batch<G::Part>, E> {
        self.fill(wanted, pulse)?;
        let mut batch = Batch::default();
        while batch.rows < wanted
            && let Some(next) = self.ready.pop_front()
        {
            batch.parts.extend(next.parts);
            batch.rows += next.rows;
            batch.warnings.extend(next.warnings);
            batch.errors.extend(next.errors);
            batch.games |= next.games;
        }
        match &self.failure {
            Some(error) if batch.rows == 0 => Err(error.clone().into()),
            _ => Ok(batch),
        }
    }

    fn fill<E>(
        &mut self,
        wanted: usize,
        mut pulse: impl FnMut() -> Result<(), E>,
    ) -> Result<(), E> {
        let mut rows: usize = self.ready.iter().map(|batch| batch.rows).sum();
        if rows >= wanted || self.failure.is_some() {
            return Ok(());
        }
        self.inputs.run(
            |batch: &mut Batch<_>, record| batch.add(&self.gather, record, self.is_strict),
            |mut batch| {
                if self.failure.is_none() {
                    self.failure = batch.errors.pop_if(|_| self.is_strict);
                    rows += batch.rows;
                    self.ready.push_back(batch);
                }
                pulse()?;
                let is_enough = rows >= wanted || self.failure.is_some();
                Ok(if is_enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
            },
        )
    }
}

impl<P: Default> Batch<P> {
    fn add(
        &mut self,
        gather: &impl Gather<Part = P>,
        record: Result<&Record, &Error>,
        is_strict: bool,
    ) {
        if is_strict && !self.errors.is_empty() {
            return;
        }
        if self.parts.is_empty() {
            self.parts.push(P::default());
        }
        let outcome = record.map_err(Error::clone).and_then(|it| self.add_item(gather, it));
        if let Err(error) = outcome {
            if !is_strict {
                self.rows += gather.add_bad(&mut self.parts[0], record.ok(), &error);
            }
            self.errors.push(error);
        }
    }

    fn add_item(&mut self, gather: &impl Gather<Part = P>, record: &Record) -> Result<(), Error> {
        let item = record.read(gather.options())?;
        let added = gather.add(&mut self.parts[0], record, &item);
        self.rows += added.map_err(|error| record.locate(error))?;
        self.warnings.extend_from_slice(item.warnings());
        self.warnings.extend_from_slice(item.tree().map_or(&[], |tree| tree.faults()));
        self.games |= Games::of(item.value());
        Ok(())
    }
}
