//! `posname._native`: the calls that the Python package is made of.
//!
//! The classes that users see are in `py/python/posname`. Each holds a [`handle::Handle`] and passes
//! it to the functions here, which only convert arguments and results.

#![deny(unsafe_code)]

mod array;
mod arrow;
mod burr;
mod catalog;
mod chess;
mod column;
mod deck;
mod driver;
mod error;
mod find;
mod fork;
mod go;
mod handle;
mod listing;
mod notices;
mod options;
mod picture;
mod record;
mod samples;
mod scan;
mod search;
mod signals;
mod source;
mod tensors;
mod text;
mod tree;
mod unique;

use std::ffi::OsString;

use pyo3::prelude::*;

/// Runs the command line, whose first argument is the program's name, and gives its exit status.
#[pyfunction]
fn run(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| posname_cli::run(arguments))
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<array::Memory>()?;
    module.add_class::<catalog::Catalog>()?;
    module.add_class::<column::Column>()?;
    module.add_class::<handle::Handle>()?;
    module.add_class::<listing::Items>()?;
    module.add_class::<scan::Lists>()?;
    module.add_class::<record::Record>()?;
    module.add_class::<samples::Samples>()?;
    module.add_class::<text::Names>()?;
    module.add_class::<tree::Tree>()?;
    module.add_function(wrap_pyfunction!(run, module)?)?;
    module.add_function(wrap_pyfunction!(source::is_source, module)?)?;
    column::register(module)?;
    find::register(module)?;
    fork::register(module)?;
    picture::register(module)?;
    scan::register(module)?;
    search::register(module)?;
    tensors::register(module)?;
    text::register(module)?;
    unique::register(module)?;
    go::register(module)?;
    chess::register(module)?;
    deck::register(module)?;
    burr::register(module)?;
    burr::census::register(module)?;
    burr::design::register(module)?;
    burr::many::register(module)?;
    // The module is private, so the stub need not repeat its names in a list.
    module.delattr("__all__")
}

/// Defines `register`, which adds these functions to the module.
macro_rules! export {
    ($($function:ident),* $(,)?) => {
        pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
            $(module.add_function(wrap_pyfunction!($function, module)?)?;)*
            Ok(())
        }
    };
}
use export;
