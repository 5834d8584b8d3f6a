//! The yes-or-no checks, of one plan and of many.

use super::Layout;
use crate::flag::{DIAGONAL, EXTRA};
use crate::kernel::{Kernel, MICROCONTROLLER, TRAY, Verdicts, WIDEST_IN_A_TRAY};
use crate::kernel::{words, words::lists, words::lists::flag_list};
use {crate::as_plan, crate::as_plans, core::iter::zip};

impl Layout<'_> {
    #[inline(always)] // Lets the 9x9 function fold its constant layout.
    pub(crate) fn batch(&self, mut plans: &[u8], mut verdict: impl FnMut(usize, bool)) -> usize {
        let (kernel, mut done, mut count) = (Kernel::best(), 0, 0);
        let mut verdicts = [false; TRAY];
        while let Some((tray, rest)) = plans.split_at_checked(TRAY * self.garden.area())
            && self.check_tray(kernel, tray, &mut verdicts).is_some()
        {
            (done..).zip(verdicts).for_each(|(index, valid)| verdict(index, valid));
            // Summed apart from the calls, and in a byte, so that both loops are vectorised.
            count += usize::from(verdicts.iter().map(|&valid| u8::from(valid)).sum::<u8>());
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
            None => kernel.garden_verdict(&self.garden, plots) == 0,
        };
        valid && self.keeps_extra_rules(plots)
    }

    #[inline(always)]
    fn keeps_extra_rules(&self, plots: &[u8]) -> bool {
        let (side, listed) = (self.garden.side, lists::listed(self.groups));
        let repeats_on_a_diagonal = || match as_plan(plots) {
            Ok(plan) => words::repeats_on_a_diagonal(plan),
            Err(_) => flag_list::<DIAGONAL>(plots, side, lists::diagonals(side), &mut []) != 0,
        };
        let keeps_groups = || flag_list::<EXTRA>(plots, side, listed, &mut []) == 0;
        let keeps_diagonals = !(self.diagonals && repeats_on_a_diagonal());
        keeps_diagonals && (self.groups.is_empty() || keeps_groups())
    }

    /// Writes the verdicts on a tray of plans. They count only if no part of the check declines.
    #[inline(always)]
    fn check_tray(&self, kernel: Kernel, plans: &[u8], verdicts: &mut Verdicts) -> Option<()> {
        match self.garden.is_standard() {
            true => kernel.tray(as_plans(plans).ok()?.first_chunk()?, verdicts)?,
            false => kernel.garden_tray(&self.garden, plans, verdicts)?,
        }
        if self.diagonals || !self.groups.is_empty() {
            let (side, mut in_lists) = (self.garden.side, [false; TRAY]);
            let mut both = [0; 2 * WIDEST_IN_A_TRAY + 2];
            let both = both.get_mut(..if self.diagonals { 2 * self.side() + 2 } else { 0 })?;
            zip(&mut *both, lists::diagonals(side)).for_each(|(slot, at)| *slot = at as u16);
            kernel.list_tray(side, [both, self.groups], plans, &mut in_lists)?;
            zip(verdicts, in_lists).for_each(|(valid, in_lists)| *valid &= in_lists);
        }
        Some(())
    }
}

/// Inlined, the 9x9 kernel's stack would stay in use during the check of any other garden.
#[inline(never)]
fn in_own_frame(check: impl FnOnce() -> bool) -> bool {
    check()
}
