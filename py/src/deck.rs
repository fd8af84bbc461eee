//! Packing decks.

use posname::convert::{self, Packing, PackingNote};
use posname::{Error, ErrorKind};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::error::{Failure, Result, exception, warn};
use crate::signals::Signals;
use crate::source::Sources;
use crate::{notices, options};

crate::export!(pack, deck_c_array);

/// The bytes, the number of puzzles, whether some did not fit, and why others were left out.
type Packed<'py> = (Vec<u8>, usize, bool, Vec<Bound<'py, PyAny>>);

#[pyfunction]
fn pack<'py>(
    sources: Sources<'py>,
    lead_in: Option<bool>,
    title: Option<String>,
    rating: Option<String>,
    fit: Option<usize>,
    raises: bool,
    options: &Bound<'py, PyDict>,
) -> Result<Packed<'py>> {
    let py = options.py();
    let mut packing = Packing::default();
    packing.options = options::read(Some(options))?;
    (packing.lead_in, packing.title, packing.rating, packing.fit) = (lead_in, title, rating, fit);
    let (mut inputs, raised) = sources.open(py)?;
    let (mut left_out, mut warnings, mut unseen) = (Vec::new(), Vec::new(), Vec::new());
    let mut signals = Signals::new();
    let packed = py.detach(|| {
        convert::pack(&mut inputs, &packing, |notes| {
            raised.check()?;
            for note in notes {
                match note {
                    PackingNote::LeftOut(error) if raises => return Err(Failure::from(error)),
                    PackingNote::LeftOut(error) => left_out.push(error),
                    PackingNote::Warning(warning) => warnings.push(warning),
                    PackingNote::UnseenTag(name) => unseen.push(name),
                    _ => {}
                }
            }
            Ok(signals.check()?)
        })
    });
    let packed = packed.map_err(|failure| match failure {
        // An ambiguous move has a line, and the doubt about a lead-in has none.
        Failure::Library(doubt)
            if doubt.kind() == ErrorKind::Ambiguous && doubt.line().is_none() =>
        {
            let message = format_args!("{doubt}: say which with lead_in=True or lead_in=False");
            Error::new(ErrorKind::Malformed, message).into()
        }
        other => other,
    })?;
    warn(py, warnings)?;
    notices::unseen_tags(py, unseen.iter().map(String::as_str))?;
    notices::skipped(py, &inputs)?;
    let left_out = left_out.iter().map(|error| exception(py, error, None));
    let left_out = left_out.collect::<PyResult<_>>()?;
    Ok((packed.bytes().to_vec(), packed.len(), packed.left_over() > 0, left_out))
}

#[pyfunction]
fn deck_c_array(deck: &[u8], name: &str) -> Result<String> {
    Ok(posname::deck::c_array(deck, name)?)
}
