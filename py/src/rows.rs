//! Files read on all cores, and handed to Python a batch at a time.

mod feed;
mod named;

use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};

use posname::Plies;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString, PyTuple};

use self::feed::Feed;
use self::named::{Named, Plan};
use crate::error::{exception, raise, warn};
use crate::handle::Handle;
use crate::options;
use crate::source::Source;

/// With `tags` of `None` it keeps values and every tag, for `items`. Otherwise it is for `columns`.
#[pyclass(module = "posname._native")]
pub(crate) struct Rows {
    /// Never locked: the mutex only makes the class `Sync`.
    feed: Mutex<Feed>,
    raises: bool,
}

#[pymethods]
impl Rows {
    #[new]
    fn new(
        sources: Vec<Source>,
        format: Option<&Bound<'_, PyAny>>,
        tags: Option<Vec<String>>,
        every_position: bool,
        raises: bool,
        threads: Option<NonZeroUsize>,
        options: &Bound<'_, PyDict>,
    ) -> PyResult<Self> {
        let format = options::format(format)?;
        let mut options = options::read(Some(options))?;
        if every_position {
            options.plies = Plies::Every;
        }
        let feed = Feed::new(sources, format, threads, Plan { options, tags });
        Ok(Self { feed: Mutex::new(feed), raises })
    }

    /// The next rows, as the arguments of `posname.Item`. There are none at the end.
    fn items<'py>(&mut self, py: Python<'py>, wanted: usize) -> PyResult<Vec<Bound<'py, PyTuple>>> {
        let mut items = Vec::new();
        for Named { source, tags, rows, warnings, error } in self.take(py, wanted)? {
            let error = error.map(|error| exception(py, &error, None)).transpose()?;
            let warnings = PyTuple::new(py, warnings.iter().map(ToString::to_string))?;
            let tags = PyList::new(py, tags)?;
            for row in rows {
                let colours = self.feed().plan.options.colours;
                let handle = row.value.map(|value| Handle { value, colours });
                let item = (handle, row.address, &source, row.ply, &tags, &warnings, &error);
                items.push(item.into_pyobject(py)?);
            }
        }
        Ok(items)
    }

    /// The next rows, as the columns source, ply, address, key and error, and then one for each tag.
    fn columns<'py>(
        &mut self,
        py: Python<'py>,
        wanted: usize,
    ) -> PyResult<Vec<Bound<'py, PyList>>> {
        let batch = self.take(py, wanted)?;
        let [sources, plies, addresses, keys, errors] = [(); 5].map(|()| PyList::empty(py));
        let names = self.feed().plan.tags.as_deref().unwrap_or_default();
        let tags: Vec<_> = names.iter().map(|_| PyList::empty(py)).collect();
        for named in &batch {
            let source = PyString::new(py, &named.source);
            let error = named.error.as_ref().map(ToString::to_string);
            for row in &named.rows {
                sources.append(&source)?;
                plies.append(row.ply)?;
                addresses.append(&row.address)?;
                keys.append(row.address.as_ref().map(posname::key::key64))?;
                errors.append(&error)?;
            }
            for (name, column) in names.iter().zip(&tags) {
                let value = named.tag(name).into_pyobject(py)?;
                named.rows.iter().try_for_each(|_| column.append(&value))?;
            }
        }
        warn(py, batch.iter().flat_map(|named| &named.warnings))?;
        Ok([sources, plies, addresses, keys, errors].into_iter().chain(tags).collect())
    }
}

impl Rows {
    /// Whole items, until they make `wanted` rows. A bad item that must raise ends the batch before
    /// it, so that the good ones are not lost.
    fn take(&mut self, py: Python<'_>, wanted: usize) -> PyResult<Vec<Named>> {
        let (raises, feed) = (self.raises, self.feed());
        py.detach(|| feed.fill(wanted))?;
        let (mut batch, mut rows) = (Vec::new(), 0);
        while rows < wanted
            && let Some(named) = feed.ready.pop_front_if(|next| !raises || next.error.is_none())
        {
            rows += named.rows.len();
            batch.push(named);
        }
        match feed.ready.front().and_then(|next| next.error.as_ref()) {
            Some(error) if batch.is_empty() => Err(raise(py, error, None)),
            _ => Ok(batch),
        }
    }

    fn feed(&mut self) -> &mut Feed {
        self.feed.get_mut().unwrap_or_else(PoisonError::into_inner)
    }
}
