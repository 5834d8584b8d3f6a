//! Borrows an array or a stream through Arrow's PyCapsule interface.
//!
//! The crate pyo3-arrow does this too, but it never lets go of the GIL, and it drops the part of a
//! schema that tells a permuted tensor inside a dictionary.
#![allow(unsafe_code)]

use super::schema::{data_type, unreadable};
use super::{Chunk, column::Column};
use crate::errors::value_error;
use arrow_array::ffi::{FFI_ArrowArray, FFI_ArrowSchema, from_ffi_and_data_type};
use arrow_array::{ffi_stream::FFI_ArrowArrayStream, make_array};
use arrow_schema::DataType;
use pyo3::{exceptions::PyKeyboardInterrupt, prelude::*, types::PyCapsule};
use std::ffi::CStr;

const ALREADY_READ: &str = "this Arrow data has already been read";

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
    // SAFETY: the two belong together, and both are live.
    Ok(vec![unsafe { chunk(array, data_type(schema)?) }?])
}

/// # Safety
/// The array must be live, and of this type.
unsafe fn chunk(array: FFI_ArrowArray, data_type: DataType) -> PyResult<Chunk> {
    // SAFETY: the caller has promised it.
    let data = unsafe { from_ffi_and_data_type(array, data_type) }.map_err(unreadable)?;
    // Only the sizes of the buffers. A value that is wrong spoils no more than its own plan.
    data.validate().map_err(value_error)?;
    Ok(Chunk(Column::new(&make_array(data))?))
}

fn read_stream(mut stream: FFI_ArrowArrayStream) -> PyResult<Vec<Chunk>> {
    let (Some(get_schema), Some(get_next), Some(_)) =
        (stream.get_schema(), stream.get_next(), stream.release())
    else {
        return Err(value_error(ALREADY_READ));
    };
    let mut schema = FFI_ArrowSchema::empty();
    // SAFETY: the stream is live, and this is its own callback.
    if unsafe { get_schema(&raw mut stream, &raw mut schema) } != 0 {
        return Err(failure(&mut stream));
    }
    let (data_type, mut chunks) = (data_type(&schema)?, Vec::new());
    loop {
        let mut array = FFI_ArrowArray::empty();
        // SAFETY: the stream is live, and this is its own callback.
        let has_failed = unsafe { get_next(&raw mut stream, &raw mut array) } != 0;
        Python::attach(|py| py.check_signals())?;
        if has_failed {
            return Err(failure(&mut stream));
        } else if array.is_released() {
            return Ok(chunks);
        }
        // SAFETY: each array of a stream has the type in the stream's schema.
        chunks.push(unsafe { chunk(array, data_type.clone()) }?);
    }
}

/// The error of a stream whose callback has just failed.
fn failure(stream: &mut FFI_ArrowArrayStream) -> PyErr {
    // SAFETY: the stream is live. Its callback gives null, or a string that lasts until the next.
    let message = unsafe {
        let text = stream.get_last_error().map(|get| get(stream)).filter(|text| !text.is_null());
        text.map_or("no cause is given".into(), |text| CStr::from_ptr(text).to_string_lossy())
    };
    if was_interrupted(&message) {
        PyKeyboardInterrupt::new_err(())
    } else {
        value_error(format!("this Arrow stream has failed: {message}"))
    }
}

/// Only text can leave a stream. For Ctrl-C in a generator, pyarrow writes
/// "Unknown error: . Detail: Python exception: Traceback ...\nKeyboardInterrupt\n".
fn was_interrupted(message: &str) -> bool {
    let traceback = message.split_once("Python exception: ").map_or("", |(_, rest)| rest);
    traceback.lines().last().is_some_and(|line| line.starts_with("KeyboardInterrupt"))
}
