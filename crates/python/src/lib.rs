//! The native half of the Python package. It converts values, and leaves the rule to core.

mod arrow;
mod batch;
mod convert;
mod errors;
mod groups;
mod layout;
mod nulls;
mod question;
mod text;

// maturin sets this variable. Its command line can override what pyproject.toml asks for.
const _: () = assert!(
    cfg!(panic = "unwind") || option_env!("PYO3_BUILD_EXTENSION_MODULE").is_none(),
    "a wheel needs panic=\"unwind\", or a panic would end the interpreter"
);

#[pyo3::pymodule]
mod _native {
    use crate::{convert, errors::value_error, layout::to_core, question::is_full};
    use pyo3::prelude::*;
    use std::collections::BTreeSet;

    #[pymodule_export]
    use crate::{arrow::Chunk, arrow::chunks, batch::Batch, layout::Layout};

    /// Whether no plant appears twice in a row, a column or a bed.
    ///
    /// A plan is nine rows of nine plots, or 81 plots: lists, tuples, bytes, strings or an array.
    /// Its text may have a line for each row.
    /// 0, None and "." are empty plots. With `complete=True`, a plan that has one is not valid.
    #[pyfunction]
    #[pyo3(signature = (plots, *, layout = None, complete = false))]
    fn valid_plan(plots: &Bound<PyAny>, layout: Option<&Layout>, complete: bool) -> PyResult<bool> {
        let layout = to_core(layout)?;
        let plots = convert::plan(plots, layout.side())?;
        Ok(layout.valid(&plots).map_err(value_error)? && (!complete || is_full(&plots)))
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
        let layout = to_core(layout)?;
        let plots = convert::plan(plots, layout.side())?;
        let (row, column) = (convert::count(row, "row")?, convert::count(column, "column")?);
        let mask = layout.candidates(&plots, row, column).map_err(value_error)?;
        Ok((0..64).filter(|plant| mask >> plant & 1 == 1).collect())
    }

    type Repeat = (u8, String, usize, Vec<(usize, usize)>);

    #[pyfunction]
    fn repeats(plots: &Bound<PyAny>, layout: Option<&Layout>) -> PyResult<Vec<Repeat>> {
        let layout = to_core(layout)?;
        let plots = convert::plan(plots, layout.side())?;
        let repeats = layout.repeats(&plots).map_err(value_error)?;
        Ok(repeats
            .map(|r| (r.plant(), r.group().to_string(), r.index(), r.plots().collect()))
            .collect())
    }
}
