//! Arrow's integers and floats, of every width.

use crate::question::MALFORMED;
use arrow_array::{Array, ArrowPrimitiveType, PrimitiveArray, cast::AsArray, types::*};
use pyo3::{IntoPyObjectExt, prelude::*};

pub trait Numbers: Send + Sync {
    /// Fills `plots` with the numbers from `start` on, without regard to nulls. One that is no byte
    /// becomes an unknown plant. Returns false if there are too few.
    fn narrow(&self, start: usize, plots: &mut [u8]) -> bool;

    fn object<'py>(&self, py: Python<'py>, index: usize) -> PyResult<Bound<'py, PyAny>>;
}

/// None if the array holds anything else.
pub fn numbers(array: &dyn Array) -> Option<Box<dyn Numbers>> {
    widened::<UInt8Type, u64>(array)
        .or_else(|| widened::<UInt16Type, u64>(array))
        .or_else(|| widened::<UInt32Type, u64>(array))
        .or_else(|| widened::<UInt64Type, u64>(array))
        .or_else(|| widened::<Int8Type, i64>(array))
        .or_else(|| widened::<Int16Type, i64>(array))
        .or_else(|| widened::<Int32Type, i64>(array))
        .or_else(|| widened::<Int64Type, i64>(array))
        .or_else(|| widened::<Float16Type, f64>(array))
        .or_else(|| widened::<Float32Type, f64>(array))
        .or_else(|| widened::<Float64Type, f64>(array))
}

/// The widest number of a kind.
trait Wide: for<'py> IntoPyObject<'py> + 'static {
    fn byte(self) -> Option<u8>;
}

impl Wide for u64 {
    fn byte(self) -> Option<u8> {
        self.try_into().ok()
    }
}

impl Wide for i64 {
    fn byte(self) -> Option<u8> {
        self.try_into().ok()
    }
}

impl Wide for f64 {
    fn byte(self) -> Option<u8> {
        Some(self as u8).filter(|&byte| f64::from(byte) == self)
    }
}

struct Widened<T: ArrowPrimitiveType, F>(PrimitiveArray<T>, F);

fn widened<T, W>(array: &dyn Array) -> Option<Box<dyn Numbers>>
where
    T: ArrowPrimitiveType,
    W: Wide + From<T::Native>,
{
    Some(Box::new(Widened(array.as_primitive_opt::<T>()?.clone(), W::from)))
}

impl<T, W, F> Numbers for Widened<T, F>
where
    T: ArrowPrimitiveType,
    W: Wide,
    F: Fn(T::Native) -> W + Send + Sync,
{
    fn narrow(&self, start: usize, plots: &mut [u8]) -> bool {
        let Some(numbers) = self.0.values().get(start..start + plots.len()) else { return false };
        for (plot, &number) in plots.iter_mut().zip(numbers) {
            *plot = self.1(number).byte().unwrap_or(MALFORMED);
        }
        true
    }

    fn object<'py>(&self, py: Python<'py>, index: usize) -> PyResult<Bound<'py, PyAny>> {
        self.1(self.0.value(index)).into_bound_py_any(py)
    }
}
