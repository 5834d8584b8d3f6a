//! Reads a plan from text.

use crate::Plan;

/// The plan that `text` spells, if that is exactly 81 characters, each a digit or `.` for an empty
/// plot. It says nothing about repeats.
///
/// ```
/// let plots = valid_plan_core::parse("55.".repeat(27)).unwrap();
/// assert_eq!(plots[8], [5, 5, 0, 5, 5, 0, 5, 5, 0]);
/// assert_eq!(valid_plan_core::parse("55."), None);
/// ```
#[inline]
#[must_use]
pub fn parse(text: impl AsRef<[u8]>) -> Option<Plan> {
    let text: &[u8; 81] = text.as_ref().try_into().ok()?;
    let (mut plots, mut digits) = ([[0; 9]; 9], true);
    // A mask and no early exit, so that the loop is vectorised.
    for (plot, &character) in plots.as_flattened_mut().iter_mut().zip(text) {
        *plot = character.wrapping_sub(b'0') & u8::from(character != b'.').wrapping_neg();
        digits &= *plot <= 9;
    }
    digits.then_some(plots)
}
