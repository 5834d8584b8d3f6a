//! The pieces of error messages. None of them swallows a `KeyboardInterrupt`.

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use std::fmt::Display;

pyo3::import_exception!(valid_plan._values, PlanError);

pub fn value_error(message: impl Display) -> PyErr {
    PyValueError::new_err(message.to_string())
}

/// Whether an error is about a value, and not about the program or the machine.
pub fn is_malformed(py: Python, error: &PyErr) -> bool {
    error.is_instance_of::<PyValueError>(py) || error.is_instance_of::<PyTypeError>(py)
}

pub fn type_name(value: &Bound<PyAny>) -> PyResult<String> {
    Ok(value.get_type().name()?.to_string_lossy().into())
}

/// The start of a value's `repr`.
pub fn shown(value: &Bound<PyAny>) -> PyResult<String> {
    const LONGEST: usize = 40;
    match value.repr() {
        Ok(text) => {
            let text = text.to_string_lossy();
            let cut = text.char_indices().nth(LONGEST);
            Ok(cut.map_or(text.to_string(), |(end, _)| format!("{}...", &text[..end])))
        }
        Err(error) if is_malformed(value.py(), &error) => Ok("a huge number".into()),
        Err(error) => Err(error),
    }
}
