//! An item as its file has it.

use posname::{Options, Spot, read};
use pyo3::prelude::*;

use crate::error::Result;
use crate::tree::Tree;

/// An item's bytes, from which its text and its tree are read on request.
#[pyclass(frozen, module = "posname._native")]
pub(crate) struct Record {
    pub(crate) record: read::Record,
    pub(crate) options: Options,
}

#[pymethods]
impl Record {
    fn text(&self) -> String {
        self.record.text()
    }

    fn title_by_place(&self) -> String {
        self.record.title_by_place()
    }

    fn tree(&self, py: Python<'_>) -> Result<Tree> {
        Ok(Tree::new(py.detach(|| self.record.tree(&self.options))?, self.options.colours))
    }
}

impl Record {
    /// The whole item, or its position at a ply and a line.
    pub(crate) fn at(&self, spot: Option<(u32, u32)>) -> read::Record {
        let whole = self.record.clone();
        spot.into_iter().fold(whole, |it, (ply, line)| it.at(Spot::new(ply, line)))
    }
}
