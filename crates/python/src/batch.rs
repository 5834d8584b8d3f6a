//! The `Batch` class: it answers one question about plans from each kind of source.
//!
//! `_sources.py` hands it a piece at a time, with room for the answers. The methods that take
//! memory let go of the GIL, and return the number of the piece's first malformed plan.

use crate::errors::{is_malformed, shown, value_error};
use crate::layout::{Layout, to_core};
use crate::nulls::Holder;
use crate::question::{Ask, Question};
use crate::{arrow::Chunk, convert, text};
use pyo3::{buffer::PyBuffer, prelude::*, types::PyIterator};
use std::ops::BitOr;

/// Ctrl-C waits for no more than these, however slow their form is to read.
const PLANS_BETWEEN_SIGNALS: usize = 256;

#[pyclass(frozen, module = "valid_plan._native")]
pub struct Batch {
    layout: Option<Py<Layout>>,
    ask: Ask,
    holder: Holder,
    /// Whether a malformed plan ends the batch.
    #[pyo3(get)]
    raises: bool,
}

impl Batch {
    fn question(&self) -> PyResult<Question<'_>> {
        Ok(Question { layout: to_core(self.layout.as_ref().map(Py::get))?, ask: self.ask })
    }
}

#[pymethods]
impl Batch {
    #[new]
    fn new(
        layout: Option<Py<Layout>>,
        ask: &str,
        complete: bool,
        errors: &Bound<PyAny>,
    ) -> PyResult<Self> {
        let raises = errors.eq("raise")?;
        if !raises && !errors.eq("invalid")? {
            return Err(value_error(format!(
                r#"errors is "raise" or "invalid", not {}"#,
                shown(errors)?
            )));
        }
        let ask = match ask {
            "flags" => Ask::Flags,
            "masks" => Ask::Masks,
            "plots" => Ask::Plots,
            _ => Ask::Verdicts { complete },
        };
        Ok(Self { layout, ask, holder: Holder::List, raises })
    }

    /// The same question, about plans in a "list", a "column" or a "table".
    fn held_by(&self, py: Python, holder: &str) -> Self {
        let layout = self.layout.as_ref().map(|layout| layout.clone_ref(py));
        Self { layout, holder: Holder::named(holder), ..*self }
    }

    /// How many plots the answer about one plan must look at, those in the list of groups too.
    #[getter]
    fn work(&self) -> PyResult<usize> {
        let members = self.layout.as_ref().map_or(0, |layout| layout.get().members());
        Ok(self.question()?.area() + members)
    }

    #[getter]
    fn side(&self) -> PyResult<usize> {
        Ok(self.question()?.layout.side())
    }

    #[getter]
    fn answer_size(&self) -> PyResult<usize> {
        Ok(self.question()?.answer_size())
    }

    /// Reads plans until `answers` is full or they end, and counts them. Each is read before the
    /// next is asked for, since a generator may change and yield the same list again. Errors number
    /// the plans from `first`.
    fn objects(
        &self,
        mut plans: Bound<PyIterator>,
        first: usize,
        mut answers: PyBuffer<u8>,
    ) -> PyResult<usize> {
        let (py, question) = (plans.py(), self.question()?);
        let (side, answers) = (question.layout.side(), bytes_mut(&mut answers)?);
        let mut read = |index: usize, plots: &mut [u8]| {
            if index.is_multiple_of(PLANS_BETWEEN_SIGNALS) {
                py.check_signals()?;
            }
            let Some(plan) = plans.next().transpose()? else { return Ok(None) };
            match convert::read_plan(&plan, self.holder, side, plots) {
                Ok(()) => Ok(Some(true)),
                Err(error) if !is_malformed(py, &error) => Err(error),
                Err(error) if self.raises => Err(numbered(py, error, first + index)),
                Err(_) => Ok(Some(false)),
            }
        };
        let mut count = Ok(0);
        question.each(answers, |index, plots| {
            let outcome = read(index, plots);
            let is_plan = *outcome.as_ref().unwrap_or(&None);
            count = outcome.map(|plan| index + usize::from(plan.is_some()));
            is_plan
        });
        count
    }

    /// Packed plans of unsigned integers, each of `size` bytes.
    fn integers(
        &self,
        py: Python,
        plans: PyBuffer<u8>,
        size: usize,
        mut answers: PyBuffer<u8>,
    ) -> PyResult<Option<usize>> {
        let (question, plans) = (self.question()?, bytes(&plans)?);
        let (answers, width) = (bytes_mut(&mut answers)?, question.area() * size);
        Ok(py.detach(|| match size {
            1 => question.packed(plans, answers),
            _ => question.each(answers, |index, plots| {
                let wide = &plans[index * width..][..width];
                let all = match size {
                    2 => narrow(wide, plots, u16::from_ne_bytes),
                    4 => narrow(wide, plots, u32::from_ne_bytes),
                    _ => narrow(wide, plots, u64::from_ne_bytes),
                };
                Some(all <= u8::MAX.into())
            }),
        }))
    }

    /// NumPy's strings: `width` bytes each, padded with NUL, in UTF-32 or else UTF-8.
    fn padded(
        &self,
        py: Python,
        plans: PyBuffer<u8>,
        width: usize,
        is_utf32: bool,
        mut answers: PyBuffer<u8>,
    ) -> PyResult<Option<usize>> {
        let (question, plans) = (self.question()?, bytes(&plans)?);
        let (answers, mut utf8) = (bytes_mut(&mut answers)?, Vec::new());
        Ok(py.detach(|| {
            question.each(answers, |index, plots| {
                let mut text = &plans[index * width..][..width];
                if is_utf32 {
                    to_utf8(text, &mut utf8);
                    text = &utf8;
                }
                let length = text.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
                Some(text::read(&text[..length], question.layout.side(), plots))
            })
        }))
    }

    /// The items of an Arrow chunk, from number `start` on.
    fn arrow(
        &self,
        py: Python,
        chunk: &Chunk,
        start: usize,
        mut answers: PyBuffer<u8>,
    ) -> PyResult<Option<usize>> {
        let (question, answers) = (self.question()?, bytes_mut(&mut answers)?);
        Ok(py.detach(|| {
            question.each(answers, |index, plots| {
                Some(chunk.read(start + index, self.holder, question.layout.side(), plots))
            })
        }))
    }
}

/// The same kind of error, about plan number `index`.
fn numbered(py: Python, error: PyErr, index: usize) -> PyErr {
    let value = error.value(py);
    let renamed =
        value.str().and_then(|text| value.setattr("args", (format!("plan {index}: {text}"),)));
    renamed.err().unwrap_or(error)
}

/// Keeps each number's low byte, and returns the OR of the numbers, to show what that has lost.
#[inline]
fn narrow<const N: usize, T>(wide: &[u8], bytes: &mut [u8], number: impl Fn([u8; N]) -> T) -> u64
where
    T: Copy + Default + BitOr<Output = T> + Into<u64>,
{
    let mut all = T::default();
    for (byte, number) in bytes.iter_mut().zip(wide.as_chunks().0.iter().copied().map(number)) {
        (*byte, all) = (number.into() as u8, all | number);
    }
    all.into()
}

#[inline]
fn to_utf8(utf32: &[u8], utf8: &mut Vec<u8>) {
    utf8.resize(utf32.len() / size_of::<char>(), 0);
    let is_ascii = narrow(utf32, utf8, u32::from_ne_bytes) < 128;
    if !is_ascii {
        let codes = utf32.as_chunks().0.iter().map(|&code| u32::from_ne_bytes(code));
        let characters =
            codes.map(|code| char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER));
        *utf8 = characters.collect::<String>().into();
    }
}

#[allow(unsafe_code)]
fn bytes(buffer: &PyBuffer<u8>) -> PyResult<&[u8]> {
    match buffer.len_bytes() {
        0 => Ok(&[]),
        _ if !buffer.is_c_contiguous() => Err(value_error("the plans must be contiguous")),
        // SAFETY: `buffer` keeps these bytes alive. As with NumPy's own functions, no other thread
        // may write to the array during the call.
        length => Ok(unsafe { std::slice::from_raw_parts(buffer.buf_ptr().cast(), length) }),
    }
}

#[allow(unsafe_code)]
fn bytes_mut(buffer: &mut PyBuffer<u8>) -> PyResult<&mut [u8]> {
    match bytes(buffer)?.len() {
        0 => Ok(&mut []),
        _ if buffer.readonly() => Err(value_error("the answers must be writable")),
        // SAFETY: `_sources.py` has made this room for the call, and shows it to no one before.
        length => Ok(unsafe { std::slice::from_raw_parts_mut(buffer.buf_ptr().cast(), length) }),
    }
}
