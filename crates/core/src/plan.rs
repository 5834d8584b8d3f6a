//! The 9x9 plan, and the yes-or-no checks.

use crate::{Error, kernel};

/// Nine rows of nine plots. 0 is an empty plot, and 1 to 9 are plants.
pub type Plan = [[u8; 9]; 9];

/// Whether every plot is at most 9 and no plant appears twice in a row, a column or a bed.
#[inline]
#[must_use]
pub fn valid_plan(plots: &Plan) -> bool {
    kernel::plan(plots)
}

/// Counts the valid plans, and calls `verdict` with the index and the verdict of each, in order.
///
/// ```
/// let plans = [[[0; 9]; 9], [[1; 9]; 9]];
/// let mut verdicts = [false; 2];
/// let valid = valid_plan_core::valid_plan_batch(&plans, |index, valid| verdicts[index] = valid);
/// assert_eq!((valid, verdicts), (1, [true, false]));
/// ```
#[inline]
pub fn valid_plan_batch(plans: &[Plan], verdict: impl FnMut(usize, bool)) -> usize {
    kernel::batch(plans, verdict)
}

/// Views 81 bytes, row by row, as a plan, with no copy.
///
/// # Errors
/// [`Error::Length`] for any other number of bytes.
#[inline]
pub fn as_plan(bytes: &[u8]) -> Result<&Plan, Error> {
    match as_plans(bytes) {
        Ok([plan]) => Ok(plan),
        _ => Err(Error::Length { expected: 81, found: bytes.len() }),
    }
}

/// Views bytes as packed plans, with no copy.
///
/// # Errors
/// [`Error::Length`], about the last plan, unless there is a multiple of 81 bytes.
#[inline]
pub fn as_plans(bytes: &[u8]) -> Result<&[Plan], Error> {
    match bytes.len() % 81 {
        0 => Ok(bytes.as_chunks().0.as_chunks().0),
        found => Err(Error::Length { expected: 81, found }),
    }
}
