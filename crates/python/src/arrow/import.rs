//! Borrows an array or a stream through Arrow's PyCapsule interface.
//!
//! The crate pyo3-arrow does this too, but it never lets go of the GIL, and it drops the part of a
//! schema that tells a permuted tensor inside a dictionary.
#![allow(unsafe_code)]

use super::{Chunk, column::Column};
use crate::errors::value_error;
use arrow_array::ffi::{FFI_ArrowArray, FFI_ArrowSchema, from_ffi};
use arrow_array::ffi_stream::{ArrayStreamReader, FFI_ArrowArrayStream};
use arrow_array::{ArrayRef, make_array};
use arrow_schema::ArrowError;
use pyo3::{exceptions::PyTypeError, prelude::*, types::PyCapsule};

const ALREADY_READ: &str = "this Arrow data has already been read";
/// The format of a struct, and so of a table, in Arrow's C interface.
const STRUCT: &str = "+s";

/// The chunks of an Arrow array or stream.
#[pyfunction]
pub fn chunks(column: &Bound<PyAny>) -> PyResult<Vec<Chunk>> {
    if !column.hasattr("__arrow_c_array__")? {
        let capsule: Bound<PyCapsule> = column.call_method0("__arrow_c_stream__")?.cast_into()?;
        let pointer = capsule.pointer_checked(Some(c"arrow_array_stream"))?.cast();
        // SAFETY: a capsule with this name holds a stream. It is left with a released one.
        let stream = unsafe { FFI_ArrowArrayStream::from_raw(pointer.as_ptr()) };
        // Its callbacks may wait for other threads that run Python.
        return column.py().detach(|| read_stream(stream));
    }
    let (schema, array): (Bound<PyCapsule>, Bound<PyCapsule>) =
        column.call_method0("__arrow_c_array__")?.extract()?;
    let schema = schema.pointer_checked(Some(c"arrow_schema"))?.cast::<FFI_ArrowSchema>();
    let array = array.pointer_checked(Some(c"arrow_array"))?.cast();
    // SAFETY: capsules with these names hold a schema and its array, and they are still alive.
    // `from_raw` takes the array, and leaves a released one.
    let (schema, array) = unsafe { (schema.as_ref(), FFI_ArrowArray::from_raw(array.as_ptr())) };
    if array.is_released() || schema.release().is_none() {
        return Err(value_error(ALREADY_READ));
    }
    check_type(schema, true)?;
    // SAFETY: the two belong together, and both are live.
    let data = unsafe { from_ffi(array, schema) }.map_err(unreadable)?;
    data.validate().map_err(value_error)?;
    Ok(vec![Chunk(Column::new(&make_array(data))?)])
}

fn read_stream(mut stream: FFI_ArrowArrayStream) -> PyResult<Vec<Chunk>> {
    let (Some(get_schema), Some(_)) = (stream.get_schema(), stream.release()) else {
        return Err(value_error(ALREADY_READ));
    };
    let mut schema = FFI_ArrowSchema::empty();
    // SAFETY: the stream is live, and this is its own callback. If it fails, the reader says why.
    if unsafe { get_schema(&raw mut stream, &raw mut schema) } == 0 {
        check_type(&schema, true)?;
    }
    let chunk = |array: Result<ArrayRef, ArrowError>| {
        Python::attach(|py| py.check_signals())?;
        let array = array.map_err(value_error)?;
        // Only the sizes of the buffers. A value that is wrong spoils no more than its own plan.
        array.to_data().validate().map_err(value_error)?;
        Ok(Chunk(Column::new(&array)?))
    };
    ArrayStreamReader::try_new(stream).map_err(unreadable)?.map(chunk).collect()
}

fn unreadable(error: ArrowError) -> PyErr {
    PyTypeError::new_err(format!("cannot read this Arrow data: {error}"))
}

/// Refuses, at any depth, the two types that would be read in the wrong order. `Column` refuses
/// those that hold no plots at all.
fn check_type(schema: &FFI_ArrowSchema, is_outermost: bool) -> PyResult<()> {
    if schema.format() == STRUCT && !is_outermost {
        return Err(PyTypeError::new_err(
            "cannot read Arrow's Struct, other than as a whole table",
        ));
    } else if is_permuted_tensor(schema) {
        return Err(PyTypeError::new_err("cannot read Arrow's tensors with a permutation"));
    }
    schema.children().chain(schema.dictionary()).try_for_each(|inner| check_type(inner, false))
}

/// Nothing but metadata such as `{"shape": [9, 9], "permutation": [1, 0]}` says so.
fn is_permuted_tensor(schema: &FFI_ArrowSchema) -> bool {
    let metadata = schema.metadata().unwrap_or_default();
    let json = metadata.get("ARROW:extension:metadata").map_or("", String::as_str);
    let axes = json.split_once("\"permutation\"").map_or("", |(_, rest)| rest);
    !axes.bytes().take_while(|&byte| !b"]\"".contains(&byte)).filter(u8::is_ascii_digit).is_sorted()
}
