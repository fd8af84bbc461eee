//! Naming many inputs in order. Threads share the records of a large file, and take small files
//! whole, since opening one of those costs more than naming its items.

use std::cell::Cell;
use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use posname::pipeline;
use posname::read::{Format, files_in};
use pyo3::prelude::*;

use super::named::{Named, Plan};
use crate::parallel::{self, Signals};
use crate::source::{Raised, Records, Source, read_small};

/// The most small files, and roughly the most bytes of them, that are named at one go.
const FILES_AHEAD: usize = 1024;
const BYTES_AHEAD: usize = 1 << 20;

/// An input, at some stage.
enum Input {
    Unseen(PathBuf),
    /// It is not known to be a small file.
    Unopened(Source),
    Open(Records),
    Named(Vec<Named>),
}

pub(super) struct Feed {
    inputs: VecDeque<Input>,
    format: Option<Format>,
    threads: Option<NonZeroUsize>,
    raised: Raised,
    pub(super) plan: Plan,
    pub(super) ready: VecDeque<Named>,
}

impl Feed {
    pub(super) fn new(
        sources: Vec<Source>,
        format: Option<Format>,
        threads: Option<NonZeroUsize>,
        plan: Plan,
    ) -> Self {
        let inputs = sources.into_iter().map(|source| match source {
            Source::Path(path) => Input::Unseen(path),
            stream => Input::Unopened(stream),
        });
        let (raised, ready) = (Raised::default(), VecDeque::new());
        Self { inputs: inputs.collect(), format, threads, raised, plan, ready }
    }

    /// Names items until `wanted` rows are ready or the inputs end.
    pub(super) fn fill(&mut self, wanted: usize) -> PyResult<()> {
        let (mut rows, mut signals) = (rows_in(&self.ready), Signals::new());
        while rows < wanted
            && let Some(input) = self.inputs.pop_front()
        {
            match input {
                Input::Named(items) => {
                    rows += rows_in(&items);
                    self.ready.extend(items);
                    continue;
                }
                Input::Unseen(path) => self.name_small_files(path)?,
                Input::Unopened(Source::Path(folder)) if folder.is_dir() => self.walk(folder),
                Input::Unopened(source) => {
                    self.inputs.push_front(Input::Open(source.open(self.format, &self.raised)));
                }
                Input::Open(records) => {
                    rows += self.stream(records, wanted - rows, &mut signals)?
                }
            }
            signals.check()?;
        }
        Ok(())
    }

    fn walk(&mut self, folder: PathBuf) {
        for file in files_in(folder).into_iter().rev() {
            let failed = |error| Input::Named(vec![self.plan.name(Err(&error))]);
            self.inputs.push_front(file.map_or_else(failed, Input::Unseen));
        }
    }

    /// Takes `first` and the unseen paths that follow it, names those that are small files, and puts
    /// them all back in order.
    fn name_small_files(&mut self, first: PathBuf) -> PyResult<()> {
        let mut paths = vec![first];
        let is_unseen = |input: &mut Input| matches!(input, Input::Unseen(_));
        while paths.len() < FILES_AHEAD
            && let Some(Input::Unseen(path)) = self.inputs.pop_front_if(is_unseen)
        {
            paths.push(path);
        }
        let (plan, format, bytes) = (&self.plan, self.format, AtomicUsize::new(0));
        let inputs = parallel::map_blocks(&paths, 1, self.threads, |index, block| {
            let path = &block[0];
            if index > 0 && bytes.load(Ordering::Relaxed) > BYTES_AHEAD {
                return Input::Unseen(path.clone());
            }
            let Some(records) = read_small(path, format) else {
                return Input::Unopened(Source::Path(path.clone()));
            };
            bytes.fetch_add(records.iter().map(|it| it.bytes().len()).sum(), Ordering::Relaxed);
            Input::Named(records.into_iter().map(|record| plan.name(Ok(&record))).collect())
        })?;
        inputs.into_iter().rev().for_each(|input| self.inputs.push_front(input));
        Ok(())
    }

    /// Names records until they give `wanted` rows or end, and says how many rows they gave.
    fn stream(
        &mut self,
        mut records: Records,
        wanted: usize,
        signals: &mut Signals,
    ) -> PyResult<usize> {
        let (rows, plan) = (Cell::new(0), &self.plan);
        let needed = std::iter::from_fn(|| (rows.get() < wanted).then(|| records.next())?);
        let work = |batch: &[Result<_, _>]| batch.iter().map(|it| plan.name(it.as_ref())).collect();
        pipeline::run(needed, self.threads, work, |items: Vec<Named>| {
            rows.update(|rows| rows + rows_in(&items));
            self.ready.extend(items);
            self.raised.check()?;
            signals.check()
        })?;
        if rows.get() >= wanted {
            self.inputs.push_front(Input::Open(records));
        }
        Ok(rows.get())
    }
}

fn rows_in<'a>(items: impl IntoIterator<Item = &'a Named>) -> usize {
    items.into_iter().map(|named| named.rows.len()).sum()
}
