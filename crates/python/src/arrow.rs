//! A column of strings, borrowed through Arrow's PyCapsule interface.
#![allow(unsafe_code)]

use crate::errors::value_error;
use arrow_array::ffi::{FFI_ArrowArray, FFI_ArrowSchema, from_ffi};
use arrow_array::{Array, LargeStringArray, StringArray, StringViewArray};
use arrow_array::{cast::AsArray, ffi_stream::FFI_ArrowArrayStream, make_array};
use pyo3::{prelude::*, types::PyCapsule};

/// One chunk of a column.
#[pyclass(frozen, module = "valid_plan._native")]
pub struct Chunk(Strings);

enum Strings {
    Small(StringArray),
    Large(LargeStringArray),
    Views(StringViewArray),
}

impl Chunk {
    /// None for a null.
    #[inline]
    pub fn text(&self, index: usize) -> Option<&str> {
        match &self.0 {
            Strings::Small(array) => array.is_valid(index).then(|| array.value(index)),
            Strings::Large(array) => array.is_valid(index).then(|| array.value(index)),
            Strings::Views(array) => array.is_valid(index).then(|| array.value(index)),
        }
    }

    /// `schema` is that of `array`, and holds strings.
    unsafe fn new(array: FFI_ArrowArray, schema: &FFI_ArrowSchema) -> PyResult<Self> {
        // SAFETY: the caller vouches for the pair.
        let array = make_array(unsafe { from_ffi(array, schema) }.map_err(value_error)?);
        Ok(Self(match schema.format() {
            "u" => Strings::Small(array.as_string().clone()),
            "U" => Strings::Large(array.as_string().clone()),
            _ => Strings::Views(array.as_string_view().clone()),
        }))
    }
}

#[pymethods]
impl Chunk {
    fn __len__(&self) -> usize {
        match &self.0 {
            Strings::Small(array) => array.len(),
            Strings::Large(array) => array.len(),
            Strings::Views(array) => array.len(),
        }
    }

    fn __getitem__(&self, index: usize) -> Option<&str> {
        self.text(index)
    }
}

fn holds_strings(schema: &FFI_ArrowSchema) -> bool {
    matches!(schema.format(), "u" | "U" | "vu")
}

/// The chunks of an Arrow array or stream, or None if it holds anything but strings.
#[pyfunction]
pub fn chunks(column: &Bound<PyAny>) -> PyResult<Option<Vec<Chunk>>> {
    if !column.hasattr("__arrow_c_array__")? {
        return stream(&column.call_method0("__arrow_c_stream__")?.cast_into()?);
    }
    let (schema, array): (Bound<PyCapsule>, Bound<PyCapsule>) =
        column.call_method0("__arrow_c_array__")?.extract()?;
    let schema = schema.pointer_checked(Some(c"arrow_schema"))?.cast();
    let array = array.pointer_checked(Some(c"arrow_array"))?.cast();
    // SAFETY: capsules with these names hold a schema and its array, and they are still alive.
    // `from_raw` takes the array, and leaves a released one.
    unsafe {
        let chunk = || Chunk::new(FFI_ArrowArray::from_raw(array.as_ptr()), schema.as_ref());
        holds_strings(schema.as_ref()).then(|| Ok(vec![chunk()?])).transpose()
    }
}

fn stream(capsule: &Bound<PyCapsule>) -> PyResult<Option<Vec<Chunk>>> {
    let pointer = capsule.pointer_checked(Some(c"arrow_array_stream"))?.cast();
    // SAFETY: a capsule with this name holds a stream. It is left with a released one.
    let mut stream = unsafe { FFI_ArrowArrayStream::from_raw(pointer.as_ptr()) };
    let (Some(get_schema), Some(get_next), Some(_)) =
        (stream.get_schema(), stream.get_next(), stream.release())
    else {
        return Err(value_error("this Arrow stream has already been read"));
    };
    let check = |code| match code {
        0 => Ok(()),
        _ => Err(PyErr::from(std::io::Error::from_raw_os_error(code))),
    };
    let mut schema = FFI_ArrowSchema::empty();
    // SAFETY: the stream is live, and this is its own callback.
    check(unsafe { get_schema(&raw mut stream, &raw mut schema) })?;
    if !holds_strings(&schema) {
        return Ok(None);
    }
    let mut chunks = Vec::new();
    loop {
        let mut array = FFI_ArrowArray::empty();
        // SAFETY: as above.
        check(unsafe { get_next(&raw mut stream, &raw mut array) })?;
        if array.is_released() {
            return Ok(Some(chunks));
        }
        // SAFETY: every array of a stream has the stream's schema.
        chunks.push(unsafe { Chunk::new(array, &schema) }?);
    }
}
