//! The native half of the Python package. It converts values, and leaves the rule to core.

mod convert;
mod layout;

#[pyo3::pymodule]
mod _native {
    use crate::convert::{self, value_error};
    use crate::layout::garden;
    use pyo3::buffer::PyBuffer;
    use pyo3::prelude::*;
    use pyo3::types::{PyByteArray, PyList};
    use std::collections::BTreeSet;

    #[pymodule_export]
    use crate::layout::Layout;

    /// Whether no plant appears twice in a row, a column or a bed.
    ///
    /// A plan is nine rows of nine plots, or 81 plots: lists, tuples, bytes, strings or a NumPy
    /// array. 0 is an empty plot, as is "." in a string.
    #[pyfunction]
    #[pyo3(signature = (plots, *, layout = None))]
    fn valid_plan(plots: &Bound<PyAny>, layout: Option<&Layout>) -> PyResult<bool> {
        let garden = garden(layout)?;
        garden.valid(&convert::plan(plots, garden.side(), None)?).map_err(value_error)
    }

    /// The set of plants that no other plot in this plot's groups holds.
    #[pyfunction]
    #[pyo3(signature = (plots, row, column, *, layout = None))]
    fn candidates(
        plots: &Bound<PyAny>,
        row: &Bound<PyAny>,
        column: &Bound<PyAny>,
        layout: Option<&Layout>,
    ) -> PyResult<BTreeSet<usize>> {
        let garden = garden(layout)?;
        let plots = convert::plan(plots, garden.side(), None)?;
        let (row, column) = (convert::count(row, "row")?, convert::count(column, "column")?);
        let mask = garden.candidates(&plots, row, column).map_err(value_error)?;
        Ok((0..64).filter(|plant| mask >> plant & 1 == 1).collect())
    }

    type Repeat = (u8, String, usize, Vec<(usize, usize)>);

    #[pyfunction]
    fn repeats(plots: &Bound<PyAny>, layout: Option<&Layout>) -> PyResult<Vec<Repeat>> {
        let garden = garden(layout)?;
        let plots = convert::plan(plots, garden.side(), None)?;
        let repeats = garden.repeats(&plots).map_err(value_error)?;
        Ok(repeats
            .map(|r| (r.plant(), r.group().to_string(), r.index(), r.plots().collect()))
            .collect())
    }

    /// Errors number the plans from `first`.
    #[pyfunction]
    fn valid_list<'py>(
        plans: &Bound<'py, PyAny>,
        layout: Option<&Layout>,
        first: usize,
    ) -> PyResult<Bound<'py, PyList>> {
        // Python owns whatever grows with the input: it can fail to allocate without aborting.
        let (garden, verdicts) = (garden(layout)?, PyList::empty(plans.py()));
        for (index, plots) in (first..).zip(plans.try_iter()?) {
            let plots = convert::plan(&plots?, garden.side(), Some(index))?;
            verdicts.append(garden.valid(&plots).map_err(value_error)?)?;
        }
        Ok(verdicts)
    }

    /// A byte for each of the packed plans.
    #[pyfunction]
    #[allow(unsafe_code)]
    fn valid_buffer<'py>(
        py: Python<'py>,
        plans: PyBuffer<u8>,
        layout: Option<&Layout>,
    ) -> PyResult<Bound<'py, PyByteArray>> {
        let garden = garden(layout)?;
        let (side, area) = (garden.side(), garden.side().pow(2));
        if !plans.is_c_contiguous() {
            return Err(value_error("plans must be contiguous"));
        }
        let bytes = match plans.len_bytes() {
            0 => &[],
            // SAFETY: `plans` keeps these contiguous bytes alive. As with NumPy's own functions,
            // no other thread may write to the array during the call.
            length => unsafe { std::slice::from_raw_parts(plans.buf_ptr().cast::<u8>(), length) },
        };
        PyByteArray::new_with(py, bytes.len() / area, |verdicts| {
            let unknown = py.detach(|| {
                garden.valid_batch(bytes, |index, valid| verdicts[index] = valid.into())?;
                // Only an invalid plan can hide a value that is no plant.
                let unknown =
                    |plots: &[u8]| plots.iter().fold(0, |top, &plot| plot.max(top)) > side as u8;
                let mut plans = bytes.chunks(area).zip(&*verdicts);
                Ok::<_, valid_plan_core::Error>(
                    plans.position(|(plots, &valid)| valid == 0 && unknown(plots)),
                )
            });
            let Some(index) = unknown.map_err(value_error)? else { return Ok(()) };
            let plots = pyo3::types::PyBytes::new(py, &bytes[index * area..][..area]);
            convert::plan(&plots, side, Some(index)).map(drop) // Raises, and names the plot.
        })
    }
}
