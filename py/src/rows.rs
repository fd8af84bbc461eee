//! Files read on all cores, and handed to Python a batch at a time.

use std::sync::{Mutex, PoisonError};

use posname::collections::NamedTags;
use posname::convert::rows::{self, Named, Plan};
use posname::{Options, read};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyTuple};

use crate::error::{Result, exception, warn};
use crate::handle::Handle;
use crate::notices::Ending;
use crate::options::Reading;
use crate::source::{Raised, Sources};
use crate::tree::Tree;

/// With `tags` of `None` it keeps values and every tag, for `items`. Otherwise it is for `columns`.
#[pyclass(module = "posname._native")]
pub(crate) struct Rows {
    /// Never locked: the mutex only makes the class `Sync`.
    rows: Mutex<rows::Rows>,
    raised: Raised,
    raises: bool,
    ending: Ending,
}

#[pymethods]
impl Rows {
    #[new]
    fn new(
        py: Python<'_>,
        sources: Sources<'_>,
        tags: Option<Vec<String>>,
        reading: Reading<'_>,
    ) -> PyResult<Self> {
        let (inputs, raised) = sources.open(py)?;
        let tags = tags.map(NamedTags::new);
        let rows = Mutex::new(rows::Rows::new(inputs, Plan { options: reading.options()?, tags }));
        Ok(Self { rows, raised, raises: reading.raises, ending: Ending::default() })
    }

    /// The next items, each with its rows. There are none at the end.
    fn items<'py>(&mut self, py: Python<'py>, wanted: usize) -> PyResult<Vec<Bound<'py, PyTuple>>> {
        let (mut items, options) = (Vec::new(), self.rows().plan().options.clone());
        for Named { source, tags, rows, warnings, error, record, .. } in self.take(py, wanted)? {
            let error = error.map(|error| exception(py, &error, None)).transpose()?;
            let warnings = PyTuple::new(py, warnings.iter().map(ToString::to_string))?;
            let record = record.map(|record| Record { record, options: options.clone() });
            let rows = rows.into_iter().map(|row| {
                let handle = row.value.map(|value| Handle { value, colours: options.colours });
                (handle, row.address, row.spot.map(|it| it.ply), row.spot.map(|it| it.line))
            });
            let rows = PyList::new(py, rows)?;
            items.push((source, tags, warnings, error, record, rows).into_pyobject(py)?);
        }
        Ok(items)
    }

    /// The next rows, as the columns source, ply, line, address, key and error, and then one for
    /// each tag.
    fn columns<'py>(
        &mut self,
        py: Python<'py>,
        wanted: usize,
    ) -> PyResult<Vec<Bound<'py, PyList>>> {
        let batch = self.take(py, wanted)?;
        let columns = [(); 6].map(|()| PyList::empty(py));
        let [sources, plies, lines, addresses, keys, errors] = &columns;
        let Plan { options, tags: names } = self.rows().plan();
        let names: Vec<_> = names.iter().flat_map(NamedTags::names).collect();
        let tags: Vec<_> = names.iter().map(|_| PyList::empty(py)).collect();
        for named in &batch {
            let source = PyString::new(py, &named.source);
            let error = named.error.as_ref().map(ToString::to_string);
            for row in &named.rows {
                sources.append(&source)?;
                plies.append(row.spot.map(|spot| spot.ply))?;
                if options.variations {
                    lines.append(row.spot.map(|spot| spot.line))?;
                }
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
        Ok(columns.into_iter().chain(tags).collect())
    }
}

impl Rows {
    fn take(&mut self, py: Python<'_>, wanted: usize) -> PyResult<Vec<Named>> {
        let (raises, pulse) = (self.raises, self.raised.pulse());
        let rows = self.rows.get_mut().unwrap_or_else(PoisonError::into_inner);
        let batch = py.detach(|| rows.take(wanted, raises, pulse))?;
        batch.iter().for_each(|named| self.ending.games |= named.games);
        if batch.is_empty() {
            if self.ending.games != Default::default() {
                crate::notices::unseen_tags(
                    py,
                    rows.plan().tags.iter().flat_map(NamedTags::unseen),
                )?;
            }
            self.ending.tell(py, rows.inputs(), &rows.plan().options)?;
        }
        Ok(batch)
    }

    fn rows(&mut self) -> &mut rows::Rows {
        self.rows.get_mut().unwrap_or_else(PoisonError::into_inner)
    }
}

/// An item's bytes, from which its text and its tree are read on request.
#[pyclass(frozen, module = "posname._native")]
pub(crate) struct Record {
    record: read::Record,
    options: Options,
}

#[pymethods]
impl Record {
    fn text(&self) -> String {
        rows::text_of(&self.record)
    }

    fn tree(&self, py: Python<'_>) -> Result<Tree> {
        Ok(Tree::new(py.detach(|| self.record.tree(&self.options))?, self.options.colours))
    }
}
