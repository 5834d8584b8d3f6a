//! Turns Python values into bytes. Nothing is narrowed, and every error names its place.

use pyo3::exceptions::{PyOverflowError, PyTypeError, PyValueError};
use pyo3::types::{PyBool, PyInt, PyList, PyMemoryView, PySequence, PyString};
use pyo3::{ffi, prelude::*, sync::PyOnceLock};
use std::fmt::Display;

pub fn value_error(message: impl Display) -> PyErr {
    PyValueError::new_err(message.to_string())
}

fn type_name(value: &Bound<PyAny>) -> String {
    value.get_type().name().map_or_else(|_| "that type".into(), |name| name.to_string())
}

/// The value of an integer, or None if it is negative or huge. A bool is no integer here.
#[inline]
fn integer(value: &Bound<PyAny>) -> PyResult<Option<usize>> {
    if value.is_instance_of::<PyBool>() {
        return Err(PyTypeError::new_err("expected an integer, not bool"));
    }
    match value.extract::<isize>() {
        Ok(number) => Ok(number.try_into().ok()),
        Err(error) if error.is_instance_of::<PyOverflowError>(value.py()) => Ok(None),
        Err(error) => Err(error),
    }
}

/// Reads leading items of a list that are Python's shared objects for 0 to `last`, as nearly all
/// are. Knowing them by address is several times faster than asking each for its value.
#[allow(unsafe_code)]
fn shared_integers(list: &Bound<PyList>, length: usize, last: usize, bytes: &mut Vec<u8>) {
    static SHARED: PyOnceLock<[Py<PyInt>; 64]> = PyOnceLock::new();
    let py = list.py();
    let shared = SHARED.get_or_init(py, || std::array::from_fn(|n| PyInt::new(py, n).unbind()));
    let (first, start) = (shared[0].as_ptr().addr(), bytes.len());
    bytes.resize(start + length.min(list.len()), 0);
    let plots = bytes[start..].iter_mut().zip(0..);
    let count = plots
        .map_while(|(plot, index)| {
            // SAFETY: the GIL is held, so the index is still in the list. The item is only compared.
            let item = unsafe { ffi::PyList_GetItem(list.as_ptr(), index) };
            // CPython keeps them 32 bytes apart. If it did not, the comparison would just fail.
            let guess = item.addr().wrapping_sub(first) / 32;
            (guess <= last && shared.get(guess)?.as_ptr() == item).then(|| *plot = guess as u8)
        })
        .count();
    bytes.truncate(start + count);
}

pub fn count(value: &Bound<PyAny>, name: &str) -> PyResult<usize> {
    integer(value)?.ok_or_else(|| value_error(format!("{name} cannot be {}", shown(value))))
}

fn shown(value: &Bound<PyAny>) -> String {
    value.repr().map_or_else(|_| "a huge number".into(), |text| text.to_string())
}

/// The value as a sequence, if it is one or is an array. An array too large for a plan is refused.
#[inline]
fn sequence<'py>(value: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyAny>>> {
    if value.is_exact_instance_of::<PyList>() {
        return Ok(Some(value.clone()));
    }
    if value.cast::<PySequence>().is_ok() && !value.is_instance_of::<PyMemoryView>() {
        return Ok(Some(value.clone()));
    }
    let Some(shape) = value.getattr_opt("shape")? else { return Ok(None) };
    match shape.extract::<Vec<usize>>()?[..] {
        _ if !value.hasattr("tolist")? => Ok(None),
        [] => Ok(None),
        [..=3969] | [..=63, ..=63] => value.call_method0("tolist").map(Some),
        _ => Err(value_error(format!("an array of shape {} is no plan", shown(&shape)))),
    }
}

/// `index` is the plan's number, if it is one of many.
pub fn plan(value: &Bound<PyAny>, side: usize, index: Option<usize>) -> PyResult<Vec<u8>> {
    let text = value.cast_exact::<PyString>().ok().and_then(|text| text.to_str().ok());
    if let (9, Some(plots)) = (side, text.and_then(valid_plan_core::parse)) {
        return Ok(plots.as_flattened().into());
    }
    Grid { side, last: side, noun: "plot", index, bytes: Vec::with_capacity(side * side) }
        .read(value)
}

pub fn bed_map(value: &Bound<PyAny>) -> PyResult<Vec<u8>> {
    let wrong_type = || PyTypeError::new_err(format!("a bed map cannot be {}", type_name(value)));
    let map = sequence(value)?.ok_or_else(wrong_type)?;
    let nested = map.len()? > 0
        && !map.is_instance_of::<PyString>()
        && sequence(&map.get_item(0)?)?.is_some();
    let side = if nested { map.len()? } else { map.len()?.isqrt() };
    valid_plan_core::Layout::rectangles(1, side).map_err(value_error)?;
    Grid { side, last: side - 1, noun: "bed number", index: None, bytes: Vec::new() }.read(&map)
}

struct Grid {
    side: usize,
    /// The largest value of a plot.
    last: usize,
    noun: &'static str,
    index: Option<usize>,
    bytes: Vec<u8>,
}

impl Grid {
    fn read(mut self, value: &Bound<PyAny>) -> PyResult<Vec<u8>> {
        let (side, area) = (self.side, self.side * self.side);
        let Some(grid) = sequence(value)? else {
            let message = format!("expected a sequence or an array, not {}", type_name(value));
            return Err(PyTypeError::new_err(self.about(message)));
        };
        let (length, is_text) = (grid.len()?, grid.is_instance_of::<PyString>());
        if length == side && !is_text && (side > 1 || sequence(&grid.get_item(0)?)?.is_some()) {
            for index in 0..side {
                let row = grid.get_item(index)?;
                let found = match sequence(&row)? {
                    Some(row) if row.len()? == side => {
                        self.run(&row, side)?;
                        continue;
                    }
                    Some(row) => row.len()?.to_string(),
                    None => type_name(&row),
                };
                return Err(value_error(
                    self.about(format!("row {index} needs {side} plots, not {found}")),
                ));
            }
        } else if length == area {
            self.run(&grid, area)?;
        } else {
            let message =
                format!("expected {side} rows of {side} plots or {area} plots, not {length} items");
            return Err(value_error(self.about(message)));
        }
        Ok(self.bytes)
    }

    /// Reads exactly `length` plots, whatever the sequence does meanwhile.
    fn run(&mut self, run: &Bound<PyAny>, length: usize) -> PyResult<()> {
        let start = self.bytes.len();
        if let Ok(list) = run.cast_exact::<PyList>() {
            shared_integers(list, length, self.last, &mut self.bytes);
        }
        if let Ok(text) = run.cast::<PyString>() {
            // A lone surrogate becomes several characters, but the first of them is refused.
            text.to_string_lossy().chars().take(length).try_for_each(|c| self.character(c))?;
        }
        (self.bytes.len() - start..length).try_for_each(|index| self.plot(&run.get_item(index)?))
    }

    fn character(&mut self, c: char) -> PyResult<()> {
        let number = if c == '.' { Some(0) } else { c.to_digit(36).map(|digit| digit as usize) };
        self.push(number, || format!("{c:?}"))
    }

    #[inline]
    fn plot(&mut self, plot: &Bound<PyAny>) -> PyResult<()> {
        match integer(plot) {
            Ok(number) => self.push(number, || shown(plot)),
            Err(error) if !error.is_instance_of::<PyTypeError>(plot.py()) => Err(error),
            Err(_) => {
                let message = self.at_plot(format!("a {}, not an integer", type_name(plot)));
                // A list in place of a plot is a wrong shape.
                let nested = !plot.is_instance_of::<PyString>() && sequence(plot)?.is_some();
                Err(if nested { value_error(message) } else { PyTypeError::new_err(message) })
            }
        }
    }

    #[inline]
    fn push(&mut self, number: Option<usize>, shown: impl Fn() -> String) -> PyResult<()> {
        let Some(number) = number.filter(|&number| number <= self.last) else {
            let what = format!("{}, but a {} is 0 to {}", shown(), self.noun, self.last);
            return Err(value_error(self.at_plot(what)));
        };
        self.bytes.push(number as u8);
        Ok(())
    }

    #[cold]
    fn at_plot(&self, what: String) -> String {
        let at = self.bytes.len();
        self.about(format!("plot ({}, {}) holds {what}", at / self.side, at % self.side))
    }

    fn about(&self, message: String) -> String {
        match self.index {
            Some(index) => format!("plan {index}: {message}"),
            None => message,
        }
    }
}
