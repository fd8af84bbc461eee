//! Analyses of many assemblies at once.

use posname::Value;
use posname::burr::{AfLine, Design, Summary, known, solve};
use pyo3::prelude::*;

use super::workspace;
use crate::error::Result;
use crate::handle::Handle;
use crate::signals::map_blocks;

crate::export!(burr_known, burr_solutions, burr_shared_codes, burr_summary);

/// The fields of `posname.burr.SummaryLine`.
#[derive(IntoPyObject)]
struct SummaryLine(String, u64, u64, u32, String);

#[pyfunction]
fn burr_known() -> Vec<(&'static str, Handle)> {
    known().map(|(name, pieces)| (name, Value::Pieces(pieces).into())).collect()
}

#[pyfunction]
fn burr_solutions(py: Python<'_>, handle: &Handle) -> Result<Vec<Handle>> {
    let pieces = handle.pieces()?;
    let solutions = py.detach(|| solve(pieces))?.solutions;
    Ok(solutions.iter().map(|solution| Value::Assembly(solution.assembly).into()).collect())
}

/// For each of `others`, the standard codes that it shares with `burr`.
#[pyfunction]
fn burr_shared_codes(
    py: Python<'_>,
    burr: &Handle,
    others: Vec<Py<Handle>>,
) -> Result<Vec<Vec<String>>> {
    let ours = py.detach(|| design(burr))?;
    let compare = |_, block: &[Py<Handle>]| {
        let likenesses = ours.compare(&design(block[0].get())?);
        Ok(likenesses.iter().map(|likeness| likeness.code.to_string()).collect())
    };
    py.detach(|| map_blocks(&others, 1, None, compare))?.into_iter().collect()
}

fn design(handle: &Handle) -> Result<Design> {
    Ok(match &handle.value {
        Value::Pieces(pieces) => Design::of_pieces(pieces)?,
        _ => Design::of_assembly(handle.assembly()?)?,
    })
}

#[pyfunction]
fn burr_summary(py: Python<'_>, assemblies: Vec<Py<Handle>>) -> Result<Vec<SummaryLine>> {
    let analyse = |_, block: &[Py<Handle>]| -> Result<_> {
        Ok(AfLine::analyse(block[0].get().assembly()?, &mut workspace())?)
    };
    let mut summary = Summary::default();
    for line in py.detach(|| map_blocks(&assemblies, 1, None, analyse))? {
        summary.add(line?);
    }
    let lines = summary.into_lines().into_iter().map(|line| {
        let (code, example) = (line.code.to_string(), line.example.to_string());
        SummaryLine(code, line.assemblies, line.unique, line.pieces_moved(), example)
    });
    Ok(lines.collect())
}
