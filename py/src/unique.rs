//! Merging collections.

use std::io::Write;
use std::path::PathBuf;

use posname::Error;
use posname::Keyword;
use posname::collections::{Candidate, Identity, Merge};
use pyo3::prelude::*;

use crate::driver::{self, Run};
use crate::error::{Failure, Result, exception};
use crate::notices;
use crate::options::{Argument, Reading};
use crate::signals::Signals;
use crate::source::Sources;

crate::export!(unique);

/// The fields of `posname.Unique`.
type Unique<'py> = (Option<Vec<u8>>, usize, usize, usize, Vec<String>, Vec<Bound<'py, PyAny>>);

#[pyfunction]
fn unique<'py>(
    sources: Sources<'py>,
    output: Option<PathBuf>,
    keep: &Bound<'py, PyAny>,
    same_tags: Vec<String>,
    reading: Reading<'py>,
) -> Result<Unique<'py>> {
    let (py, threads, identity) = (keep.py(), sources.threads, Identity::with_tags(same_tags));
    let (keep, mut run) =
        (Argument { name: "keep", value: keep }.parsed()?, Run::new(py, sources, &reading)?);
    let mut file = run.output(output)?;
    run.items.inputs.take_whole_items();
    let mut merge = Merge::new(keep, &identity, &run.items.options).threads(threads);
    let left_out = run.gather(
        py,
        |batch: &mut Vec<_>, record, item| {
            batch.push(Candidate::new(record, &item, &identity)?);
            Ok(())
        },
        |batch| batch.into_iter().try_for_each(|copy| merge.add(copy)),
    )?;
    if let Some((file, format)) = file.as_ref().zip(merge.format()) {
        file.check_name(format)?;
    }

    let (mut data, mut notes, mut signals) = (Vec::new(), Vec::new(), Signals::new());
    let totals = py.detach(|| {
        let out: &mut dyn Write = if let Some(file) = &mut file { file } else { &mut data };
        merge.finish(
            |warnings| {
                notes.extend_from_slice(warnings);
                signals.check().map_err(Failure::from)
            },
            |bytes| Ok(out.write_all(bytes).map_err(Error::from)?),
        )
    })?;
    notices::unseen_tags(py, identity.unseen_tags())?;
    let data = file.is_none().then_some(data);
    if let Some(file) = file {
        driver::keep(file, totals.written == 0, &left_out)?;
    }
    let left_out = left_out.iter().map(|error| exception(py, error, None));
    let left_out = left_out.collect::<PyResult<_>>()?;
    Ok((data, totals.written, totals.repeats, totals.merged, notes, left_out))
}
