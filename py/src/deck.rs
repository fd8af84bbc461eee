//! Packing decks.

use posname::collections::{self, Packing};
use posname::{Error, ErrorKind};
use pyo3::prelude::*;

use crate::driver::Run;
use crate::error::{Failure, Result, exception};
use crate::options::{Order, Reading};
use crate::source::Sources;

crate::export!(pack, deck_c_array);

/// The bytes, the number of puzzles, whether some did not fit, and why others were left out.
type Packed<'py> = (Vec<u8>, usize, bool, Vec<Bound<'py, PyAny>>);

#[pyfunction]
fn pack<'py>(
    py: Python<'py>,
    sources: Sources<'py>,
    lead_in: Option<bool>,
    tags: (Option<String>, Option<String>),
    fit: Option<usize>,
    order: Order,
    reading: Reading<'py>,
) -> Result<Packed<'py>> {
    let mut packing = Packing::default();
    (packing.lead_in, (packing.title, packing.rating), packing.fit) = (lead_in, tags, fit);
    packing.order = order.into();
    let mut run = Run::new(py, sources, &reading)?;
    run.items.inputs.check_first();
    let packed = run.finish(py, |items, listen| collections::pack(items, &packing, listen));
    let (packed, left_out) = packed.map_err(|failure| match failure {
        Failure::Library(doubt)
            if doubt.kind() == ErrorKind::Ambiguous && doubt.bad_move().is_none() =>
        {
            let message = format_args!("{doubt}: say which with lead_in=True or lead_in=False");
            Error::new(ErrorKind::Malformed, message).into()
        }
        other => other,
    })?;
    let left_out = left_out.iter().map(|error| exception(py, error, None));
    let left_out = left_out.collect::<PyResult<_>>()?;
    Ok((packed.bytes().to_vec(), packed.len(), packed.left_over() > 0, left_out))
}

#[pyfunction]
fn deck_c_array(deck: &[u8], name: &str) -> Result<String> {
    Ok(posname::deck::c_array(deck, name)?)
}
