//! Turns Python values into bytes. Nothing is narrowed, and every error names its place.

use crate::errors::{PlanError, shown, type_name, value_error};
use crate::nulls::{Blanks, Holder};
use crate::text;
use pyo3::exceptions::{PyOverflowError, PyTypeError};
use pyo3::sync::{PyOnceLock, critical_section::with_critical_section};
use pyo3::types::{PyBool, PyBytes, PyFloat, PyInt, PyList, PyString, PyTuple};
use pyo3::{ffi, prelude::*};
use std::borrow::Cow;

/// The module that knows the values of other libraries.
const VALUES: &str = "valid_plan._values";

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

pub fn count(value: &Bound<PyAny>, name: &str) -> PyResult<usize> {
    match integer(value)? {
        Some(count) => Ok(count),
        None => Err(value_error(format!("{name} cannot be {}", shown(value)?))),
    }
}

/// Reads leading items of a list that are Python's shared objects for 0 to `last`, as nearly all
/// are, and counts them. Knowing them by address is several times faster than asking for values.
#[allow(unsafe_code)]
fn shared_integers(list: &Bound<PyList>, last: usize, plots: &mut [u8]) -> usize {
    /// How far apart CPython keeps them. If it did not, the comparison would just fail.
    const STRIDE: usize = size_of::<ffi::PyObject>() + 16;
    static SHARED: PyOnceLock<[Py<PyInt>; 64]> = PyOnceLock::new();
    let py = list.py();
    let shared = SHARED.get_or_init(py, || std::array::from_fn(|n| PyInt::new(py, n).unbind()));
    let first = shared[0].as_ptr().addr();
    with_critical_section(list, || {
        let items = plots.iter_mut().zip(0..list.len() as isize);
        items
            .map_while(|(plot, index)| {
                // SAFETY: the critical section, or the GIL, keeps other threads from the list, so
                // the index is still in it. The item is only compared.
                let item = unsafe { ffi::PyList_GetItem(list.as_ptr(), index) };
                let guess = item.addr().wrapping_sub(first) / STRIDE;
                (guess <= last && shared.get(guess)?.as_ptr() == item).then(|| *plot = guess as u8)
            })
            .count()
    })
}

#[inline]
fn is_built_in(value: &Bound<PyAny>) -> bool {
    value.is_exact_instance_of::<PyList>()
        || value.is_exact_instance_of::<PyTuple>()
        || value.is_exact_instance_of::<PyString>()
        || value.is_exact_instance_of::<PyBytes>()
}

/// The value as a sequence, if it is one or is an array.
#[inline]
fn sequence<'py>(value: &Bound<'py, PyAny>, holder: Holder) -> PyResult<Option<Bound<'py, PyAny>>> {
    static AS_SEQUENCE: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    if is_built_in(value) {
        return Ok(Some(value.clone()));
    }
    let as_sequence = AS_SEQUENCE.import(value.py(), VALUES, "as_sequence")?;
    Ok(Some(as_sequence.call1((value, holder == Holder::Column))?).filter(|items| !items.is_none()))
}

/// A plan that is a table or a Series is its own holder. Any other has that of its batch.
#[inline]
fn holder_of(plan: &Bound<PyAny>, batch: Holder) -> PyResult<Holder> {
    static HOLDER_OF: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    if is_built_in(plan) {
        return Ok(batch);
    }
    let name = HOLDER_OF.import(plan.py(), VALUES, "holder_of")?.call1((plan,))?;
    Ok(match Holder::named(name.extract()?) {
        Holder::List => batch,
        Holder::Column => Holder::Row,
        table => table,
    })
}

pub fn plan(value: &Bound<PyAny>, side: usize) -> PyResult<Vec<u8>> {
    let mut plots = vec![0; side * side];
    read_plan(value, Holder::List, side, &mut plots)?;
    Ok(plots)
}

#[inline]
pub fn read_plan(
    value: &Bound<PyAny>,
    holder: Holder,
    side: usize,
    plots: &mut [u8],
) -> PyResult<()> {
    let is_short = |text: &&Bound<PyString>| text.len().is_ok_and(|length| length <= text::LONGEST);
    let text = value.cast_exact().ok().filter(is_short).and_then(|text| text.to_str().ok());
    if text.is_some_and(|text| text::read(text.as_bytes(), side, plots)) {
        return Ok(());
    }
    let blanks = Blanks::new(holder_of(value, holder)?);
    let mut grid = Grid { side, is_bed_map: false, blanks, bytes: plots, at: 0 };
    grid.read(value)?;
    if grid.blanks.is_missing(side * side) {
        return Err(PlanError::new_err("expected a plan, not nothing but nulls"));
    }
    Ok(())
}

pub fn bed_map(value: &Bound<PyAny>) -> PyResult<Vec<u8>> {
    let Some(map) = sequence(value, Holder::List)?.map(trimmed).transpose()? else {
        return Err(PyTypeError::new_err(format!("a bed map cannot be {}", type_name(value)?)));
    };
    let length = map.len()?;
    let side = match text_of(&map).map_or(1, |text| text::count_lines(&text)) {
        1 if length > 0 && is_row(&map.get_item(0)?)? => length,
        1 => length.isqrt(),
        lines => lines,
    };
    valid_plan_core::Layout::rectangles(1, side).map_err(value_error)?;
    let mut beds = vec![0; side * side];
    let blanks = Blanks::new(Holder::List);
    Grid { side, is_bed_map: true, blanks, bytes: &mut beds, at: 0 }.read(&map)?;
    Ok(beds)
}

/// Whether an item is a row of plots, and not one plot.
fn is_row(item: &Bound<PyAny>) -> PyResult<bool> {
    if item.is_instance_of::<PyString>() {
        return Ok(item.len()? > 1);
    }
    Ok(sequence(item, Holder::List)?.is_some())
}

/// Text without the space around it. Any other value stays as it is.
fn trimmed(value: Bound<PyAny>) -> PyResult<Bound<PyAny>> {
    let Ok(text) = value.cast::<PyString>() else { return Ok(value) };
    let (length, most) = (text.len()?, text::LONGEST);
    if length > most {
        return Err(value_error(format!("expected at most {most} characters, not {length}")));
    }
    // A lone surrogate becomes replacement characters, which are refused.
    Ok(PyString::new(value.py(), text.to_string_lossy().trim()).into_any())
}

fn text_of<'a>(value: &'a Bound<PyAny>) -> Option<Cow<'a, str>> {
    Some(value.cast::<PyString>().ok()?.to_string_lossy())
}

/// A plan or a bed map, of which `at` plots have been read.
struct Grid<'a> {
    side: usize,
    is_bed_map: bool,
    blanks: Blanks,
    bytes: &'a mut [u8],
    at: usize,
}

impl Grid<'_> {
    fn read(&mut self, value: &Bound<PyAny>) -> PyResult<()> {
        let (side, area) = (self.side, self.side * self.side);
        let Some(grid) = sequence(value, self.blanks.holder)?.map(trimmed).transpose()? else {
            return Err(PlanError::new_err(format!("expected a plan, not {}", shown(value)?)));
        };
        if let Some(text) = text_of(&grid)
            && let lines @ 2.. = text::count_lines(&text)
        {
            if lines != side {
                let expected = format!("a line for each of {side} rows");
                return Err(value_error(format!("expected {expected}, not {lines} lines")));
            }
            let mut rows = text::rows(&text, side)
                .map(|row| PyString::new(value.py(), &String::from_iter(row)))
                .enumerate();
            return rows.try_for_each(|(index, row)| self.row(&row, index));
        }
        let length = grid.len()?;
        let has_rows = length == side && !grid.is_instance_of::<PyString>();
        if has_rows && (side > 1 || is_row(&grid.get_item(0)?)?) {
            (0..side).try_for_each(|index| self.row(&grid.get_item(index)?, index))
        } else if length == area {
            self.run(&grid, area)
        } else {
            let expected = format!("{side} rows of {side} plots or {area} plots");
            Err(value_error(format!("expected {expected}, not {length} items")))
        }
    }

    fn row(&mut self, row: &Bound<PyAny>, index: usize) -> PyResult<()> {
        let found = match sequence(row, self.blanks.holder)? {
            Some(row) if row.len()? == self.side => return self.run(&row, self.side),
            Some(row) => row.len()?.to_string(),
            None => type_name(row)?,
        };
        Err(value_error(format!("row {index} needs {} plots, not {found}", self.side)))
    }

    /// Reads exactly `length` plots, whatever the sequence does meanwhile.
    fn run(&mut self, run: &Bound<PyAny>, length: usize) -> PyResult<()> {
        let start = self.at;
        if let Ok(list) = run.cast_exact::<PyList>() {
            self.at += shared_integers(list, self.last(), &mut self.bytes[start..start + length]);
        } else if let Ok(text) = run.cast::<PyString>() {
            for c in text.to_string_lossy().chars().take(length) {
                self.push(text::number(c), || Ok(format!("{c:?}")), value_error)?;
            }
        }
        (self.at - start..length).try_for_each(|index| self.plot(&run.get_item(index)?))
    }

    #[inline]
    fn plot(&mut self, plot: &Bound<PyAny>) -> PyResult<()> {
        let number = if plot.is_none() {
            return self.null(plot);
        } else if let Ok(text) = plot.cast::<PyString>() {
            match text.to_str().map(str::as_bytes) {
                Ok([]) if !self.is_bed_map => self.blanks.empty_text(),
                Ok(&[character]) => text::number(character.into()),
                _ => None,
            }
        } else {
            match integer(plot) {
                Ok(number) => return self.push(number, || shown(plot), value_error),
                Err(error) if error.is_instance_of::<PyTypeError>(plot.py()) => whole(plot)?,
                Err(error) => return Err(error),
            }
        };
        if number.is_none() && is_pandas_null(plot, self.blanks.holder)? {
            return self.null(plot);
        }
        self.push(number, || shown(plot), PlanError::new_err)
    }

    fn null(&mut self, null: &Bound<PyAny>) -> PyResult<()> {
        let Some(number) = self.blanks.null() else {
            let advice = "If the plot is empty, fill it with 0";
            let cause = format!("{} holds a null, which in a table is no plot", self.place());
            return Err(PlanError::new_err(format!("{cause}. {advice}")));
        };
        self.push((!self.is_bed_map).then_some(number), || shown(null), PlanError::new_err)
    }

    fn place(&self) -> String {
        format!("plot ({}, {})", self.at / self.side, self.at % self.side)
    }

    /// The largest value of a plot.
    fn last(&self) -> usize {
        self.side - usize::from(self.is_bed_map)
    }

    #[inline]
    fn push(
        &mut self,
        number: Option<usize>,
        shown: impl Fn() -> PyResult<String>,
        error: fn(String) -> PyErr,
    ) -> PyResult<()> {
        let Some(number) = number.filter(|&number| number <= self.last()) else {
            let place = self.place();
            let noun = if self.is_bed_map { "bed number" } else { "plot" };
            let allowed = format!("a {noun} is 0 to {}", self.last());
            return Err(error(format!("{place} holds {}, but {allowed}", shown()?)));
        };
        self.bytes[self.at] = number as u8;
        self.at += 1;
        Ok(())
    }
}

/// Besides `None`, pandas writes a null as `pd.NA`, and in a table as NaN.
fn is_pandas_null(value: &Bound<PyAny>, holder: Holder) -> PyResult<bool> {
    let is_nan = value.cast::<PyFloat>().is_ok_and(|float| float.value().is_nan());
    Ok(match holder {
        Holder::Table if is_nan => true,
        Holder::Table | Holder::Column => type_name(value)? == "NAType",
        Holder::List | Holder::Row => false,
    })
}

/// The value of a float of any width, if that is a whole number and not negative.
fn whole(value: &Bound<PyAny>) -> PyResult<Option<usize>> {
    let is_whole = !value.is_instance_of::<PyBool>()
        && value.hasattr("is_integer")?
        && value.call_method0("is_integer")?.is_truthy()?;
    if is_whole { integer(&value.call_method0("__int__")?) } else { Ok(None) }
}
