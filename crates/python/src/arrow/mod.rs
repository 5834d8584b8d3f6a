//! Plans that Arrow holds. They never pass through NumPy, which would drop some of their nulls.

mod column;
mod import;
mod numbers;
mod plans;
mod schema;

pub use import::chunks;

use crate::{errors::value_error, nulls::Holder};
use column::{Column, Value};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyString};

/// One chunk of a column or of a table.
#[pyclass(frozen, module = "valid_plan._native")]
pub struct Chunk(Column);

impl Chunk {
    /// Fills `plots` from an item, if that is a plan. `convert::plan` says why it is not.
    #[inline]
    pub fn read(&self, index: usize, holder: Holder, side: usize, plots: &mut [u8]) -> bool {
        plans::read(self.0.get(index), holder, side, plots)
    }
}

#[pymethods]
impl Chunk {
    fn __len__(&self) -> usize {
        self.0.len()
    }

    /// An item as Python values, whatever it is.
    fn item<'py>(&self, py: Python<'py>, index: usize) -> PyResult<Bound<'py, PyAny>> {
        object(py, self.0.get(index), true)
    }

    /// An item that is meant as a plan, whose text must be UTF-8.
    fn plan<'py>(&self, py: Python<'py>, index: usize) -> PyResult<Bound<'py, PyAny>> {
        object(py, self.0.get(index), false)
    }

    /// Whether each item is one number.
    #[getter]
    fn holds_numbers(&self) -> bool {
        self.0.holds_numbers()
    }

    /// For a table, whether each of its columns holds numbers. None for anything else.
    #[getter]
    fn fields(&self) -> Option<Vec<bool>> {
        Some(self.0.fields()?.iter().map(Column::holds_numbers).collect())
    }
}

fn object<'py>(py: Python<'py>, value: Value, lossy: bool) -> PyResult<Bound<'py, PyAny>> {
    let list = |values: &mut dyn Iterator<Item = Value>| {
        let items = values.map(|value| object(py, value, lossy)).collect::<PyResult<Vec<_>>>()?;
        Ok(PyList::new(py, items)?.into_any())
    };
    match value {
        Value::Null => Ok(py.None().into_bound(py)),
        Value::Damaged => Ok(f64::NAN.into_pyobject(py)?.into_any()),
        Value::Number(numbers, index) => numbers.object(py, index),
        Value::Text(text) if !lossy && str::from_utf8(text).is_err() => {
            Err(value_error("this text is not UTF-8"))
        }
        Value::Text(text) => Ok(PyString::new(py, &String::from_utf8_lossy(text)).into_any()),
        Value::Bytes(bytes) => Ok(PyBytes::new(py, bytes).into_any()),
        Value::List(items, span) => list(&mut span.map(|index| items.get(index))),
        Value::Record(fields, index) => list(&mut fields.iter().map(|field| field.get(index))),
    }
}
