//! The yes-or-no checks, of one plan and of many.

use crate::kernel::{Kernel, TRAY};
use crate::{Error, Layout, Plan, as_plans};

/// Whether every plot is at most 9 and no plant appears twice in a row, a column or a bed.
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

impl Layout<'_> {
    /// Like [`valid_plan`].
    ///
    /// # Errors
    /// [`Error::Length`].
    #[inline]
    pub fn valid(&self, plots: &[u8]) -> Result<bool, Error> {
        self.fits(plots)?;
        Ok(self.check(Kernel::best(), plots))
    }

    /// Like [`valid_plan_batch`], for plans that are packed with no gap.
    ///
    /// # Errors
    /// [`Error::Length`], about the last plan. `verdict` is not called then.
    pub fn valid_batch(
        &self,
        plans: &[u8],
        verdict: impl FnMut(usize, bool),
    ) -> Result<usize, Error> {
        match plans.len().checked_rem(self.area()) {
            Some(found @ 1..) => Err(Error::Length { expected: self.area(), found }),
            _ => Ok(self.batch(plans, verdict)),
        }
    }

    #[inline(always)] // Lets the 9x9 function fold its constant layout.
    fn batch(&self, mut plans: &[u8], mut verdict: impl FnMut(usize, bool)) -> usize {
        let (kernel, mut done, mut count) = (Kernel::best(), 0, 0);
        let mut verdicts = [false; TRAY];
        while let Some((tray, rest)) = plans.split_at_checked(TRAY * self.area())
            && self.check_tray(kernel, tray, &mut verdicts)
        {
            // Summed apart from the calls, and in a byte, so that both loops are vectorised.
            count += usize::from(verdicts.iter().map(|&valid| u8::from(valid)).sum::<u8>());
            for (index, &valid) in verdicts.iter().enumerate() {
                verdict(done + index, valid);
            }
            (plans, done) = (rest, done + TRAY);
        }
        while let Some((plots, rest)) = plans.split_at_checked(self.area()) {
            let valid = self.check(kernel, plots);
            verdict(done, valid);
            (plans, done, count) = (rest, done + 1, count + usize::from(valid));
        }
        count
    }

    /// The verdict on a plan of the right length.
    #[inline(always)]
    fn check(&self, kernel: Kernel, plots: &[u8]) -> bool {
        let valid = match self.standard(plots) {
            Some(plan) => kernel.valid(plan),
            None => self.conflicts_by_sweeps(plots, &mut []) == 0,
        };
        valid && !(self.diagonals && self.repeats_on_a_diagonal(plots))
    }

    /// Writes the verdicts on a tray of plans. Returns false if the kernel has no way to.
    #[inline(always)]
    fn check_tray(&self, kernel: Kernel, plans: &[u8], verdicts: &mut [bool; TRAY]) -> bool {
        let checked = if self.has_standard_beds() {
            let plans = as_plans(plans).ok().and_then(<[Plan]>::first_chunk);
            plans.is_some_and(|plans| kernel.tray(plans, verdicts))
        } else {
            kernel.layout_tray(self, plans, verdicts)
        };
        if checked && self.diagonals {
            for (valid, plots) in verdicts.iter_mut().zip(plans.chunks(self.area().max(1))) {
                *valid &= !self.repeats_on_a_diagonal(plots);
            }
        }
        checked
    }
}
