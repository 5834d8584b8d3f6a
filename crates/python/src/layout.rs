//! The `Layout` class.

use crate::{convert, errors::value_error, groups};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use valid_plan_core as rule;

/// A garden's shape.
///
/// `beds=(rows, columns)` gives rectangular beds; the default is (3, 3). `bed_map` gives any
/// others: it has the shape of a plan, with each plot's bed number from 0. `diagonals=True` also
/// forbids repeats on the two main diagonals. `groups` lists more groups in which no plant may
/// repeat, each as its plots' (row, column).
#[pyclass(frozen, eq, hash, module = "valid_plan")]
#[derive(PartialEq, Hash)]
pub struct Layout {
    beds: Beds,
    diagonals: bool,
    /// As core lists them.
    groups: Vec<u16>,
}

#[derive(PartialEq, Hash)]
enum Beds {
    Rectangles(usize, usize),
    Map(Vec<u8>),
}

impl Layout {
    /// The length of the list of groups.
    pub fn members(&self) -> usize {
        self.groups.len()
    }
}

#[pymethods]
impl Layout {
    #[new]
    #[pyo3(signature = (*, beds = None, bed_map = None, diagonals = false, groups = None))]
    fn new(
        beds: Option<[Bound<PyAny>; 2]>,
        bed_map: Option<&Bound<PyAny>>,
        diagonals: bool,
        groups: Option<&Bound<PyAny>>,
    ) -> PyResult<Self> {
        let beds = match (beds, bed_map) {
            (None, None) => Beds::Rectangles(3, 3),
            (Some([rows, columns]), None) => {
                Beds::Rectangles(convert::count(&rows, "beds")?, convert::count(&columns, "beds")?)
            }
            (None, Some(map)) => Beds::Map(convert::bed_map(map)?),
            _ => return Err(PyTypeError::new_err("give beds or bed_map, not both")),
        };
        let mut layout = Self { beds, diagonals, groups: Vec::new() };
        let side = layout.side()?;
        if let Some(groups) = groups {
            layout.groups = groups::members(groups, side)?;
        }
        Ok(layout)
    }

    /// The number of rows, of columns, of beds and of plants.
    #[getter]
    fn side(&self) -> PyResult<usize> {
        Ok(to_core(Some(self))?.side())
    }

    fn __repr__(&self) -> PyResult<String> {
        let mut text = match &self.beds {
            Beds::Rectangles(rows, columns) => format!("Layout(beds=({rows}, {columns})"),
            Beds::Map(map) => format!("Layout(bed_map={map:?}"),
        };
        if self.diagonals {
            text += ", diagonals=True";
        }
        if !self.groups.is_empty() {
            text += &format!(", groups={:?}", groups::places(&self.groups, self.side()?));
        }
        Ok(text + ")")
    }

    /// Lets `pickle`, and so `multiprocessing`, rebuild the layout.
    fn __getnewargs_ex__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyTuple>, Bound<'py, PyDict>)> {
        let keywords = PyDict::new(py);
        keywords.set_item("diagonals", self.diagonals)?;
        match &self.beds {
            Beds::Rectangles(rows, columns) => keywords.set_item("beds", (rows, columns))?,
            Beds::Map(map) => keywords.set_item("bed_map", map)?,
        }
        if !self.groups.is_empty() {
            keywords.set_item("groups", groups::places(&self.groups, self.side()?))?;
        }
        Ok((PyTuple::empty(py), keywords))
    }

    /// What `pickle` makes of the above by itself, but only from protocol 2 on.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let (arguments, keywords) = self.__getnewargs_ex__(py)?;
        let rebuild = py.import("copyreg")?.getattr("__newobj_ex__")?;
        (rebuild, (py.get_type::<Self>(), arguments, keywords)).into_pyobject(py)
    }
}

pub fn to_core(layout: Option<&Layout>) -> PyResult<rule::Layout<'_>> {
    let Some(Layout { beds, diagonals, groups }) = layout else {
        return Ok(rule::Layout::STANDARD);
    };
    let layout = match beds {
        Beds::Rectangles(rows, columns) => rule::Layout::rectangles(*rows, *columns),
        Beds::Map(map) => rule::Layout::mapped(map.len().isqrt(), map),
    };
    layout
        .and_then(|layout| layout.with_diagonals(*diagonals).with_groups(groups))
        .map_err(value_error)
}
