//! The 9x9 plan.

use crate::Error;

/// Nine rows of nine plots. 0 is an empty plot, and 1 to 9 are plants.
pub type Plan = [[u8; 9]; 9];

/// Views 81 bytes, row by row, as a plan, with no copy.
///
/// # Errors
/// [`Error::Length`] for any other number of bytes.
#[inline]
pub fn as_plan(bytes: &[u8]) -> Result<&Plan, Error> {
    let plan = <&[u8; 81]>::try_from(bytes).ok().and_then(|all| all.as_chunks().0.first_chunk());
    plan.ok_or(Error::Length { expected: 81, found: bytes.len() })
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
