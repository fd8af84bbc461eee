//! Files that are being read, with errors raised and warnings given as Python expects.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use posname::read::{Items, Notice, Record};
use posname::table::{Batches, Gather, Taken};
use posname::write::{Output, Protected};
use posname::{Error, Item, Plies};
use pyo3::exceptions::PyValueError;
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

    pub(crate) fn of_search(
        py: Python<'_>,
        sources: Sources<'_>,
        reading: &Reading<'_>,
    ) -> PyResult<Self> {
        if reading.options()?.plies == Plies::Final {
            return Err(PyValueError::new_err("a search reads whole games, so it takes no final"));
        }
        Self::new(py, sources, reading)
    }

    /// Refuses a path that is one of the inputs.
    pub(crate) fn protect(&self, path: Option<&Path>) -> Result<()> {
        Ok(path.map_or(Ok(()), |path| Protected::new(self.items.inputs.files()).check(path))?)
    }

    /// Begins a file that is none of the inputs.
    pub(crate) fn output(&mut self, path: Option<PathBuf>) -> Result<Option<Output>> {
        let Some(path) = path else { return Ok(None) };
        self.items.inputs.check_first();
        Ok(Some(Output::create(&path, &self.items.inputs)?))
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

/// Gives a file its name, unless it is empty or would replace an old one with too little.
pub(crate) fn keep(file: Output, is_empty: bool, left_out: &[Error]) -> Result<()> {
    match file.objection(is_empty, left_out.iter().any(Error::loses_input)) {
        Some(objection) => Err(objection.into()),
        None => Ok(file.keep().map_err(Error::from)?),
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
