//! Finds an array's type in the schema of Arrow's C interface.
#![allow(unsafe_code)]

use arrow_array::ffi::FFI_ArrowSchema;
use arrow_schema::{ArrowError, DataType, ffi::Flags};
use pyo3::{exceptions::PyTypeError, prelude::*};

/// The format of a struct, and so of a table.
const STRUCT: &str = "+s";

pub fn data_type(schema: &FFI_ArrowSchema) -> PyResult<DataType> {
    check(schema, true)?;
    bare(schema).and_then(|bare| DataType::try_from(&bare)).map_err(unreadable)
}

pub fn unreadable(error: ArrowError) -> PyErr {
    PyTypeError::new_err(format!("cannot read this Arrow data: {error}"))
}

/// A copy without names and metadata. They may hold any bytes, but the arrow crate takes only UTF-8.
fn bare(schema: &FFI_ArrowSchema) -> Result<FFI_ArrowSchema, ArrowError> {
    let children = schema.children().map(bare).collect::<Result<_, _>>()?;
    let dictionary = schema.dictionary().map(bare).transpose()?;
    FFI_ArrowSchema::try_new(schema.format(), children, dictionary)?
        .with_flags(schema.flags().unwrap_or(Flags::NULLABLE))
}

/// Refuses, at any depth, the two types that would be read in the wrong order. `Column` refuses
/// those that hold no plots at all.
fn check(schema: &FFI_ArrowSchema, is_outermost: bool) -> PyResult<()> {
    if schema.format() == STRUCT && !is_outermost {
        return Err(PyTypeError::new_err(
            "cannot read Arrow's Struct, other than as a whole table",
        ));
    } else if is_permuted_tensor(schema) {
        return Err(PyTypeError::new_err("cannot read Arrow's tensors with a permutation"));
    }
    schema.children().chain(schema.dictionary()).try_for_each(|inner| check(inner, false))
}

/// Nothing but metadata such as `{"shape": [9, 9], "permutation": [1, 0]}` says so.
fn is_permuted_tensor(schema: &FFI_ArrowSchema) -> bool {
    let json = metadata(schema, b"ARROW:extension:metadata").unwrap_or_default();
    let json = String::from_utf8_lossy(json);
    let axes = json.split_once("\"permutation\"").map_or("", |(_, rest)| rest);
    !axes.bytes().take_while(|&byte| !b"]\"".contains(&byte)).filter(u8::is_ascii_digit).is_sorted()
}

/// The value of one key. The arrow crate gives no value at all if another one is not UTF-8.
fn metadata<'a>(schema: &'a FFI_ArrowSchema, key: &[u8]) -> Option<&'a [u8]> {
    // SAFETY: the C interface fixes the struct's layout, and it starts with these three pointers.
    let [_format, _name, mut at] =
        unsafe { std::ptr::from_ref(schema).cast::<[*const u8; 3]>().read() };
    if at.is_null() {
        return None;
    }
    // SAFETY: the interface says that the metadata lives as long as its schema. It
    // is a count of pairs and then each key and value, with its length in front.
    let number = |at: &mut *const u8| unsafe {
        *at = at.add(size_of::<i32>());
        usize::try_from(at.cast::<i32>().sub(1).read_unaligned()).ok()
    };
    // SAFETY: as above, this many bytes follow the length.
    let bytes = |at: &mut *const u8| unsafe {
        let length = number(at)?;
        *at = at.add(length);
        Some(std::slice::from_raw_parts(at.sub(length), length))
    };
    let mut pairs = (0..number(&mut at)?).map_while(|_| bytes(&mut at).zip(bytes(&mut at)));
    pairs.find(|(found, _)| *found == key).map(|(_, value)| value)
}
