//! Files read on all cores, and handed to Python a batch at a time.

use std::sync::{Mutex, PoisonError};

use posname::Plies;
use posname::convert::rows::{self, Named, Plan};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString, PyTuple};

use crate::error::{Failure, exception, warn};
use crate::handle::Handle;
use crate::options;
use crate::signals::Signals;
use crate::source::{Raised, Sources};

/// With `tags` of `None` it keeps values and every tag, for `items`. Otherwise it is for `columns`.
#[pyclass(module = "posname._native")]
pub(crate) struct Rows {
    /// Never locked: the mutex only makes the class `Sync`.
    rows: Mutex<rows::Rows>,
    raised: Raised,
    raises: bool,
}

#[pymethods]
impl Rows {
    #[new]
    fn new(
        sources: Sources<'_>,
        tags: Option<Vec<String>>,
        every_position: bool,
        raises: bool,
        options: &Bound<'_, PyDict>,
    ) -> PyResult<Self> {
        let (inputs, raised) = sources.open(options.py())?;
        let mut options = options::read(Some(options))?;
        if every_position {
            options.plies = Plies::Every;
        }
        let rows = Mutex::new(rows::Rows::new(inputs, Plan { options, tags }));
        Ok(Self { rows, raised, raises })
    }

    /// The next rows, as the arguments of `posname.Item`. There are none at the end.
    fn items<'py>(&mut self, py: Python<'py>, wanted: usize) -> PyResult<Vec<Bound<'py, PyTuple>>> {
        let mut items = Vec::new();
        for Named { source, tags, rows, warnings, error } in self.take(py, wanted)? {
            let error = error.map(|error| exception(py, &error, None)).transpose()?;
            let warnings = PyTuple::new(py, warnings.iter().map(ToString::to_string))?;
            let tags = PyList::new(py, tags)?;
            for row in rows {
                let colours = self.rows().plan().options.colours;
                let handle = row.value.map(|value| Handle { value, colours });
                let item = (
                    handle,
                    row.address,
                    &source,
                    row.spot.map(|spot| spot.ply),
                    &tags,
                    &warnings,
                    &error,
                );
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
        let names = self.rows().plan().tags.as_deref().unwrap_or_default();
        let tags: Vec<_> = names.iter().map(|_| PyList::empty(py)).collect();
        for named in &batch {
            let source = PyString::new(py, &named.source);
            let error = named.error.as_ref().map(ToString::to_string);
            for row in &named.rows {
                sources.append(&source)?;
                plies.append(row.spot.map(|spot| spot.ply))?;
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
    fn take(&mut self, py: Python<'_>, wanted: usize) -> PyResult<Vec<Named>> {
        let (raises, raised) = (self.raises, self.raised.clone());
        let (rows, mut signals) = (self.rows(), Signals::new());
        let pulse = || Ok::<_, Failure>(raised.check().and_then(|()| signals.check())?);
        Ok(py.detach(|| rows.take(wanted, raises, pulse))?)
    }

    fn rows(&mut self) -> &mut rows::Rows {
        self.rows.get_mut().unwrap_or_else(PoisonError::into_inner)
    }
}
