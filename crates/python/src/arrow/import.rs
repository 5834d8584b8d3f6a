//! Borrows an array or a stream through Arrow's PyCapsule interface.
#![allow(unsafe_code)]

use super::{Chunk, column::Column};
use crate::errors::value_error;
use arrow_array::ffi::{FFI_ArrowArray, FFI_ArrowSchema, from_ffi};
use arrow_array::{ffi_stream::FFI_ArrowArrayStream, make_array};
use pyo3::{exceptions::PyTypeError, prelude::*, types::PyCapsule};

const ALREADY_READ: &str = "this Arrow data has already been read";

/// The chunks of an Arrow array or stream.
#[pyfunction]
pub fn chunks(column: &Bound<PyAny>) -> PyResult<Vec<Chunk>> {
    if !column.hasattr("__arrow_c_array__")? {
        return stream(&column.call_method0("__arrow_c_stream__")?.cast_into()?);
    }
    let (schema, array): (Bound<PyCapsule>, Bound<PyCapsule>) =
        column.call_method0("__arrow_c_array__")?.extract()?;
    let schema = schema.pointer_checked(Some(c"arrow_schema"))?.cast();
    let array = array.pointer_checked(Some(c"arrow_array"))?.cast();
    // SAFETY: capsules with these names hold a schema and its array, and they are still alive.
    // `from_raw` takes the array, and leaves a released one.
    Ok(vec![unsafe { chunk(FFI_ArrowArray::from_raw(array.as_ptr()), schema.as_ref()) }?])
}

/// `schema` is that of `array`. Either may have been released.
unsafe fn chunk(array: FFI_ArrowArray, schema: &FFI_ArrowSchema) -> PyResult<Chunk> {
    if array.is_released() || schema.release().is_none() {
        return Err(value_error(ALREADY_READ));
    }
    if is_transposed_tensor(schema) {
        return Err(PyTypeError::new_err("cannot read Arrow's tensors with a permutation"));
    }
    // SAFETY: the caller vouches for the pair, and both are live.
    let data = unsafe { from_ffi(array, schema) }
        .map_err(|error| PyTypeError::new_err(format!("cannot read this Arrow data: {error}")))?;
    // Only the sizes of the buffers. A value that is wrong spoils no more than its own plan.
    data.validate().map_err(value_error)?;
    Ok(Chunk(Column::new(&make_array(data))?))
}

/// Such a tensor holds a plan column by column, which nothing but its metadata says.
fn is_transposed_tensor(schema: &FFI_ArrowSchema) -> bool {
    let metadata = schema.metadata().unwrap_or_default();
    let extension = metadata.get("ARROW:extension:metadata");
    extension.is_some_and(|json| json.replace(' ', "").contains(r#""permutation":[1,0]"#))
}

fn stream(capsule: &Bound<PyCapsule>) -> PyResult<Vec<Chunk>> {
    let pointer = capsule.pointer_checked(Some(c"arrow_array_stream"))?.cast();
    // SAFETY: a capsule with this name holds a stream. It is left with a released one.
    let mut stream = unsafe { FFI_ArrowArrayStream::from_raw(pointer.as_ptr()) };
    let (Some(get_schema), Some(get_next), Some(_)) =
        (stream.get_schema(), stream.get_next(), stream.release())
    else {
        return Err(value_error(ALREADY_READ));
    };
    let check = |code| match code {
        0 => Ok(()),
        _ => Err(PyErr::from(std::io::Error::from_raw_os_error(code))),
    };
    let mut schema = FFI_ArrowSchema::empty();
    // SAFETY: the stream is live, and this is its own callback.
    check(unsafe { get_schema(&raw mut stream, &raw mut schema) })?;
    let mut chunks = Vec::new();
    loop {
        let mut array = FFI_ArrowArray::empty();
        // SAFETY: as above.
        check(unsafe { get_next(&raw mut stream, &raw mut array) })?;
        if array.is_released() {
            return Ok(chunks);
        }
        // SAFETY: every array of a stream has the stream's schema.
        chunks.push(unsafe { chunk(array, &schema) }?);
    }
}
