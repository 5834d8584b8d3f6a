//! The yes-or-no checks, of one plan and of many.

use super::Layout;
use crate::flag::{DIAGONAL, EXTRA};
use crate::kernel::{Kernel, MICROCONTROLLER, TRAY, words, words::lists};
use crate::{Plan, as_plan, as_plans};

impl Layout<'_> {
    #[inline(always)] // Lets the 9x9 function fold its constant layout.
    pub(crate) fn batch(&self, mut plans: &[u8], mut verdict: impl FnMut(usize, bool)) -> usize {
        let (kernel, mut done, mut count) = (Kernel::best(), 0, 0);
        let mut verdicts = [false; TRAY];
        while let Some((tray, rest)) = plans.split_at_checked(TRAY * self.garden.area())
            && self.check_tray(kernel, tray, &mut verdicts)
        {
            // Summed apart from the calls, and in a byte, so that both loops are vectorised.
            count += usize::from(verdicts.iter().map(|&valid| u8::from(valid)).sum::<u8>());
            for (index, &valid) in verdicts.iter().enumerate() {
                verdict(done + index, valid);
            }
            (plans, done) = (rest, done + TRAY);
        }
        while let Some((plots, rest)) = plans.split_at_checked(self.garden.area()) {
            let valid = self.check(kernel, plots);
            verdict(done, valid);
            (plans, done, count) = (rest, done + 1, count + usize::from(valid));
        }
        count
    }

    /// The verdict on a plan of the right length.
    #[inline(always)]
    pub(super) fn check(&self, kernel: Kernel, plots: &[u8]) -> bool {
        let valid = match self.standard(plots) {
            Some(plan) if MICROCONTROLLER => in_own_frame(|| kernel.valid(plan)),
            Some(plan) => kernel.valid(plan),
            None => kernel.garden_conflicts(&self.garden, plots, &mut []) == 0,
        };
        valid && self.keeps_extra_rules(plots)
    }

    #[inline(always)]
    fn keeps_extra_rules(&self, plots: &[u8]) -> bool {
        let side = self.garden.side;
        let repeats_on_a_diagonal = || match as_plan(plots) {
            Ok(plan) => words::repeats_on_a_diagonal(plan),
            Err(_) => {
                lists::conflicts::<DIAGONAL>(plots, side, lists::diagonals(side), &mut []) != 0
            }
        };
        let repeats_in_a_group =
            || lists::conflicts::<EXTRA>(plots, side, lists::listed(self.groups), &mut []) != 0;
        !(self.diagonals && repeats_on_a_diagonal()
            || !self.groups.is_empty() && repeats_in_a_group())
    }

    /// Writes the verdicts on a tray of plans. Returns false if the kernel has no way to.
    #[inline(always)]
    fn check_tray(&self, kernel: Kernel, plans: &[u8], verdicts: &mut [bool; TRAY]) -> bool {
        let checked = if self.garden.is_standard() {
            let plans = as_plans(plans).ok().and_then(<[Plan]>::first_chunk);
            plans.is_some_and(|plans| kernel.tray(plans, verdicts))
        } else {
            kernel.garden_tray(&self.garden, plans, verdicts)
        };
        if checked && (self.diagonals || !self.groups.is_empty()) {
            for (valid, plots) in verdicts.iter_mut().zip(plans.chunks(self.garden.area().max(1))) {
                *valid = *valid && self.keeps_extra_rules(plots);
            }
        }
        checked
    }
}

/// Inlined, the 9x9 kernel's stack would stay in use during the check of any other garden.
#[inline(never)]
fn in_own_frame(check: impl FnOnce() -> bool) -> bool {
    check()
}
