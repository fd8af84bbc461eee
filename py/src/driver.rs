//! Files that are being read, with errors raised and warnings given as Python expects.

use std::ops::ControlFlow;

use posname::read::{Items, Notice, Record};
use posname::table::{Batches, Gather, Taken};
use posname::{Error, Item};
use pyo3::prelude::*;

use crate::error::{Failure, Result, warn};
use crate::notices;
use crate::options::Reading;
use crate::source::{Raised, Sources};

/// Files that are read to their end in one call.
pub(crate) struct Run {
    pub(crate) items: Items,
    raised: Raised,
}

/// Hears the notices of each batch, without the GIL.
pub(crate) type Listener<'a> = &'a mut dyn FnMut(Vec<Notice>) -> Result<()>;

impl Run {
    pub(crate) fn new(
        py: Python<'_>,
        sources: Sources<'_>,
        reading: &Reading<'_>,
    ) -> PyResult<Self> {
        let (inputs, raised) = sources.open(py)?;
        let mut items = Items::new(inputs, reading.options()?);
        items.is_strict = reading.raises;
        Ok(Self { items, raised })
    }

    /// Lets `add` put each item into its batch's result, and gives the results to `sink` in order.
    /// It returns the errors that were not raised.
    pub(crate) fn gather<T: Default + Send>(
        self,
        py: Python<'_>,
        add: impl Fn(&mut T, &Record, Item) -> std::result::Result<(), Error> + Send + Sync,
        mut sink: impl FnMut(T) -> std::result::Result<(), Error> + Send,
    ) -> Result<Vec<Error>> {
        let ((), errors) = self.finish(py, |items, listen| {
            items.run(add, |batch| {
                listen(batch.notices)?;
                sink(batch.result)?;
                Ok(ControlFlow::Continue(()))
            })
        })?;
        Ok(errors)
    }

    /// Runs a job without the GIL. It returns the job's result, and the errors that were not raised.
    pub(crate) fn finish<T: Send>(
        self,
        py: Python<'_>,
        job: impl FnOnce(&mut Items, Listener<'_>) -> Result<T> + Send,
    ) -> Result<(T, Vec<Error>)> {
        let Self { mut items, raised } = self;
        let (mut warnings, mut errors, mut unseen_tags) = (Vec::new(), Vec::new(), Vec::new());
        let (mut pulse, is_strict) = (raised.pulse(), items.is_strict);
        let mut listen = |notices: Vec<Notice>| {
            pulse()?;
            for notice in notices {
                match notice {
                    Notice::Failure(error) | Notice::BadVariation(error) if is_strict => {
                        return Err(Failure::from(error));
                    }
                    Notice::Failure(error) => errors.push(error),
                    Notice::Warning(warning) => warnings.push(warning),
                    Notice::UnseenTag(name) => unseen_tags.push(name),
                    _ => {}
                }
            }
            Ok(())
        };
        let result = py.detach(|| job(&mut items, &mut listen))?;
        warn(py, warnings)?;
        notices::ending(py, &items, unseen_tags.iter().map(String::as_str).collect())?;
        Ok((result, errors))
    }

    /// Goes on a batch at a time instead.
    pub(crate) fn stream<G: Gather>(self, gather: G) -> Stream<G> {
        Stream { batches: Batches::new(self.items, gather), raised: self.raised, has_ended: false }
    }
}

pub(crate) struct Stream<G: Gather> {
    pub(crate) batches: Batches<G>,
    raised: Raised,
    has_ended: bool,
}

impl<G: Gather + Send> Stream<G> {
    /// At least `wanted` rows, unless fewer are left. There are none at the end.
    pub(crate) fn take(&mut self, py: Python<'_>, wanted: usize) -> PyResult<Taken<G::Part>> {
        let (batches, pulse) = (&mut self.batches, self.raised.pulse());
        let taken = py.detach(|| batches.take(wanted, pulse))?;
        if taken.rows == 0 && !std::mem::replace(&mut self.has_ended, true) {
            notices::ending(py, &batches.items, batches.gather.unseen_tags())?;
        }
        Ok(taken)
    }
}
