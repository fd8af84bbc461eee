//! `posname._native`: the calls that the Python package is made of.
//!
//! The classes that users see are in `py/python/posname`. Each holds a [`handle::Handle`] and passes
//! it to the functions here, which only convert arguments and results.

#![forbid(unsafe_code)]

mod burr;
mod catalog;
mod chess;
mod error;
mod go;
mod handle;
mod options;
mod rows;
mod signals;
mod source;
mod text;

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
    module.add_class::<catalog::Catalog>()?;
    module.add_class::<handle::Handle>()?;
    module.add_class::<rows::Rows>()?;
    module.add_function(wrap_pyfunction!(run, module)?)?;
    module.add_function(wrap_pyfunction!(source::is_source, module)?)?;
    text::register(module)?;
    go::register(module)?;
    chess::register(module)?;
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
