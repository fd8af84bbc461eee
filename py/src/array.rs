//! Memory that Rust has filled, and that NumPy takes over with no copy.

use posname::table::Tensor;
use pyo3::prelude::*;
use pyo3::types::PyDict;

/// NumPy keeps it alive as an array's base. Rust never looks at the bytes again, so Python may write
/// to them. A `bytearray` would have to be cleared first, and the buffer protocol needs Python 3.11.
#[pyclass(frozen, module = "posname._native")]
pub(crate) struct Memory {
    bytes: Vec<u8>,
    address: usize,
}

#[pymethods]
impl Memory {
    #[getter(__array_interface__)]
    fn array_interface<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let interface = PyDict::new(py);
        interface.set_item("version", 3)?;
        interface.set_item("typestr", "|u1")?;
        interface.set_item("shape", (self.bytes.len(),))?;
        interface.set_item("data", (self.address, false))?;
        Ok(interface)
    }
}

/// An array's name, memory and dtype, and the shape of one row.
pub(crate) type Array = (&'static str, Memory, &'static str, Vec<usize>);

pub(crate) fn arrays(tensors: Vec<Tensor>) -> Vec<Array> {
    let array = |Tensor { name, dtype, shape, mut bytes }| {
        let address = bytes.as_mut_ptr().expose_provenance();
        (name, Memory { bytes, address }, dtype, shape)
    };
    tensors.into_iter().map(array).collect()
}
