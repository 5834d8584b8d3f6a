//! The diagonal rule, which is checked on top of a kernel or a sweep.

use crate::{Layout, as_plan, kernel::words, tally::Tally};

impl Layout<'_> {
    /// Whether a plant appears twice on a diagonal.
    #[inline]
    pub(crate) fn repeats_on_a_diagonal(&self, plots: &[u8]) -> bool {
        match as_plan(plots) {
            Ok(plan) => words::repeats_on_a_diagonal(plan),
            Err(_) => self.tally(plots, FALLING).twice | self.tally(plots, RISING).twice != 0,
        }
    }

    /// Under the diagonal rule, visits the index of each plot of each diagonal, with the plants in
    /// that diagonal's other plots.
    #[inline]
    pub(crate) fn visit_diagonals(&self, plots: &[u8], mut visit: impl FnMut(usize, u64)) {
        for diagonal in (FALLING..=RISING).filter(|_| self.diagonals) {
            let tally = self.tally(plots, diagonal);
            for at in self.diagonal(diagonal) {
                visit(at, tally.others(self.bit_at(plots, at)));
            }
        }
    }

    #[inline(always)]
    fn diagonal(&self, diagonal: usize) -> impl Iterator<Item = usize> + use<> {
        let side = self.side();
        let (first, step) = if diagonal == FALLING { (0, side + 1) } else { (side - 1, side - 1) };
        (0..side).map(move |row| first + row * step)
    }

    fn tally(&self, plots: &[u8], diagonal: usize) -> Tally<u64> {
        Tally::of(self.diagonal(diagonal).map(|at| self.bit_at(plots, at)))
    }
}

/// The numbers of the diagonals from the top left and from the top right.
pub(crate) const FALLING: usize = 0;
pub(crate) const RISING: usize = 1;
