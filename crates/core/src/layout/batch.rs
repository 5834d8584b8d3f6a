//! The yes-or-no checks, of one plan and of many.

use super::Layout;
use crate::flag::{DIAGONAL, EXTRA};
use crate::kernel::{Kernel, MICROCONTROLLER, TRAY, words, words::lists};
use crate::{Plan, as_plan, as_plans};

impl Layout<'_> {
    #[inline(always)] // Lets the 9x9 function fold its constant layout.
    pub(crate) fn batch(&self, mut plans: &[u8], mut verdict: impl FnMut(usize, bool)) -> usize {
        let (kernel, mut done, mut count) = (Kernel::best(), 0, 0);
        let (mut two, mut one) = ([false; 2 * TRAY], [false; TRAY]);
        while let Some((trays, rest)) = plans.split_at_checked(2 * TRAY * self.garden.area())
            && self.standard_plans(trays).is_some_and(|trays| kernel.two_trays(trays, &mut two))
        {
            for (tray, verdicts) in
                trays.chunks(TRAY * size_of::<Plan>()).zip(two.as_chunks_mut().0)
            {
                count += self.finish_tray(kernel, tray, verdicts, done, &mut verdict);
                done += TRAY;
            }
            plans = rest;
        }
        while let Some((tray, rest)) = plans.split_at_checked(TRAY * self.garden.area())
            && match self.standard_plans(tray) {
                Some(tray) => kernel.tray(tray, &mut one),
                None => kernel.garden_tray(&self.garden, tray, &mut one),
            }
        {
            count += self.finish_tray(kernel, tray, &mut one, done, &mut verdict);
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

    /// The first plans, if the 9x9 kernels know this layout's rows, columns and beds.
    #[inline(always)]
    fn standard_plans<'p, const COUNT: usize>(&self, plans: &'p [u8]) -> Option<&'p [Plan; COUNT]> {
        as_plans(plans).ok().filter(|_| self.garden.is_standard())?.first_chunk()
    }

    /// Adds the diagonals and the list to the `verdicts` on a tray's rows, columns and beds. Then it
    /// hands them on, numbered from `first`, and counts the valid plans.
    #[inline(always)]
    fn finish_tray(
        &self,
        kernel: Kernel,
        plans: &[u8],
        verdicts: &mut [bool; TRAY],
        first: usize,
        verdict: &mut impl FnMut(usize, bool),
    ) -> usize {
        if self.diagonals || !self.groups.is_empty() {
            kernel.list_tray(self.garden.side, self.diagonals, self.groups, plans, verdicts);
        }
        (first..).zip(*verdicts).for_each(|(index, valid)| verdict(index, valid));
        // Summed apart from the calls, and in a byte, so that both loops are vectorised.
        verdicts.iter().map(|&valid| u8::from(valid)).sum::<u8>().into()
    }
}

/// Inlined, the 9x9 kernel's stack would stay in use during the check of any other garden.
#[inline(never)]
fn in_own_frame(check: impl FnOnce() -> bool) -> bool {
    check()
}
