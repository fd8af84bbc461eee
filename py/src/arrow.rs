//! Arrow's PyCapsule interface, by which columns pass to and from other libraries with no copy.

#![expect(unsafe_code, reason = "a capsule holds a raw pointer")]

use std::ffi::CStr;

use arrow_array::ffi::{FFI_ArrowArray, FFI_ArrowSchema, from_ffi};
use arrow_array::ffi_stream::{ArrayStreamReader, FFI_ArrowArrayStream};
use arrow_array::{ArrayReader, ArrayRef, make_array};
use arrow_schema::{ArrowError, DataType};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyCapsule;

pub(crate) const SCHEMA: &CStr = c"arrow_schema";
pub(crate) const ARRAY: &CStr = c"arrow_array";
pub(crate) const STREAM: &CStr = c"arrow_array_stream";

pub(crate) type Capsule<'py> = Bound<'py, PyCapsule>;

/// The chunks of an object that has `__arrow_c_array__` or `__arrow_c_stream__`, or `None` if their
/// type is not wanted. Nothing is then taken from a stream.
pub(crate) fn import(
    column: &Bound<'_, PyAny>,
    is_wanted: impl Fn(&DataType) -> bool,
) -> PyResult<Option<Vec<ArrayRef>>> {
    if column.hasattr("__arrow_c_array__")? {
        let (schema, array): (Capsule<'_>, Capsule<'_>) =
            column.call_method0("__arrow_c_array__")?.extract()?;
        let schema = schema.pointer_checked(Some(SCHEMA))?.cast::<FFI_ArrowSchema>();
        let array = array.pointer_checked(Some(ARRAY))?.cast::<FFI_ArrowArray>();
        // SAFETY: by the interface, capsules of these names hold an array and its schema. They live
        // to the end of this block, and `from_raw` leaves the array marked as moved.
        let (array, schema) =
            unsafe { (FFI_ArrowArray::from_raw(array.as_ptr()), schema.as_ref()) };
        if !DataType::try_from(schema).is_ok_and(|it| is_wanted(&it)) {
            return Ok(None);
        }
        // SAFETY: the array came with this schema.
        let data = unsafe { from_ffi(array, schema) };
        return Ok(Some(vec![make_array(data.map_err(refusal)?)]));
    }
    let stream: Capsule<'_> = column.call_method0("__arrow_c_stream__")?.cast_into()?;
    let pointer = stream.pointer_checked(Some(STREAM))?.cast::<FFI_ArrowArrayStream>();
    // SAFETY: by the interface, a capsule of this name holds a stream, which is marked as moved.
    let chunks = unsafe { ArrayStreamReader::from_raw(pointer.as_ptr()) };
    match chunks {
        Ok(chunks) if is_wanted(chunks.field().data_type()) => {
            chunks.collect::<Result<_, _>>().map(Some).map_err(refusal)
        }
        // A type that only its own library knows is no more wanted than any other.
        _ => Ok(None),
    }
}

pub(crate) fn refusal(error: ArrowError) -> PyErr {
    PyValueError::new_err(error.to_string())
}
