//! The 9x9 plan, and the functions for it.

use crate::kernel::{EIGHT_BIT, Kernel, words::bytes, words::strips};
use crate::{Error, Layout, Repeat};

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
    // Inlined, this is faster than wider vectors, whose plan would have to be copied.
    Kernel::PORTABLE.parsed(text.as_ref().try_into().ok()?)
}

/// Whether every plot is at most 9 and no plant appears twice in a row, a column or a bed.
///
/// This is the whole rule in plain code. Every kernel is only a faster way to the same answer:
///
/// ```
/// use valid_plan_core::{Plan, valid_plan};
///
/// fn by_the_rule(plots: &Plan) -> bool {
///     let places = || (0..9).flat_map(|row| (0..9).map(move |column| (row, column)));
///     let plot = |(row, column): (usize, usize)| plots[row][column];
///     let bed = |(row, column): (usize, usize)| (row / 3, column / 3);
///     let share_a_group = |a: (usize, usize), b: (usize, usize)| {
///         a != b && (a.0 == b.0 || a.1 == b.1 || bed(a) == bed(b))
///     };
///     let repeats = |a| places().any(|b| share_a_group(a, b) && plot(a) == plot(b));
///     places().all(|a| plot(a) == 0 || plot(a) <= 9 && !repeats(a))
/// }
///
/// // Plant 5 in the middle, and another byte in each plot.
/// for (at, byte) in (0..81).flat_map(|at| [0, 4, 5, 10].map(|byte| (at, byte))) {
///     let mut plots = [[0; 9]; 9];
///     (plots[4][4], plots[at / 9][at % 9]) = (5, byte);
///     assert_eq!(valid_plan(&plots), by_the_rule(&plots));
/// }
/// ```
#[inline]
#[must_use]
pub fn valid_plan(plots: &Plan) -> bool {
    Kernel::best().valid(plots)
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
    Layout::STANDARD.batch(plans.as_flattened().as_flattened(), verdict)
}

/// The OR of all plots' [`flag`](crate::flag)s, so 0 means valid. Also overwrites `flags` with each plot's own.
///
/// Every plot that takes part in a repeat is flagged, the first one too.
#[inline]
pub fn conflicts(plots: &Plan, flags: Option<&mut [[u8; 9]; 9]>) -> u8 {
    let kernel = Kernel::best();
    if !kernel.valid(plots) {
        return diagnose(kernel, plots, flags);
    }
    if let Some(flags) = flags {
        *flags = [[0; 9]; 9];
    }
    0
}

#[inline(never)] // Keeps the spare flags out of its callers' frames.
fn diagnose(kernel: Kernel, plots: &Plan, flags: Option<&mut [[u8; 9]; 9]>) -> u8 {
    let mut spare;
    let flags = match flags {
        Some(flags) => flags,
        None => {
            spare = [[0; 9]; 9];
            &mut spare
        }
    };
    kernel.standard_flags(plots, flags)
}

/// A mask in which bit p is set when no other plot in this plot's groups holds plant p.
///
/// Bit 0 is never set. The plot's own value, bytes above 9 and repeats elsewhere don't matter.
/// Nothing fits a plot outside the garden: the result is 0.
#[inline]
#[must_use]
pub fn candidates(plots: &Plan, row: usize, column: usize) -> u16 {
    match row < 9 && column < 9 {
        true if EIGHT_BIT => bytes::mask_by_counts(plots, row, column),
        true => strips::mask_by_strips(plots, row, column),
        false => 0,
    }
}

/// Overwrites `masks` with the [`candidates`] of every plot, planted or not: a game's pencil marks.
#[inline]
pub fn all_candidates(plots: &Plan, masks: &mut [[u16; 9]; 9]) {
    Kernel::best().standard_masks(plots, masks);
}

/// Every repeat in a plan: rows, then columns, then beds, each by index and then by plant.
///
/// A byte above 9 is never a repeat, so a plan with no repeats can still be invalid.
pub fn repeats(plots: &Plan) -> impl Iterator<Item = Repeat<'_>> {
    Layout::STANDARD.list_repeats(plots.as_flattened(), valid_plan(plots))
}
