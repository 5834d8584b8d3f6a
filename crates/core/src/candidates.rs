//! Finds the plants that still fit a plot.

use crate::kernel::{Kernel, words};
use crate::{Error, Layout, Plan, group::Family, sweep::Direction};

/// A mask in which bit p is set when no other plot in this plot's groups holds plant p.
///
/// Bit 0 is never set. The plot's own value, bytes above 9 and repeats elsewhere don't matter.
/// Nothing fits a plot outside the garden: the result is 0.
#[inline]
#[must_use]
pub fn candidates(plots: &Plan, row: usize, column: usize) -> u16 {
    if row < 9 && column < 9 { words::candidates(plots, row, column) } else { 0 }
}

/// Overwrites `masks` with the [`candidates`] of every plot, planted or not: a game's pencil marks.
#[inline]
pub fn all_candidates(plots: &Plan, masks: &mut [[u16; 9]; 9]) {
    Kernel::best().all_candidates(plots, masks);
}

impl Layout<'_> {
    /// Like [`candidates`].
    ///
    /// # Errors
    /// [`Error::Length`] or [`Error::Outside`].
    #[inline]
    pub fn candidates(&self, plots: &[u8], row: usize, column: usize) -> Result<u64, Error> {
        self.fits(plots)?;
        if row.max(column) >= self.side() {
            return Err(Error::Outside { row, column });
        }
        let own = row * self.side() + column;
        let mut free = match self.standard(plots) {
            Some(plan) => candidates(plan, row, column).into(),
            None => self.plants() & !self.others(plots, row, column),
        };
        self.visit_diagonals(plots, |at, others| free &= if at == own { !others } else { !0 });
        Ok(free)
    }

    /// The plants in the other plots of a plot's row, column and bed.
    fn others(&self, plots: &[u8], row: usize, column: usize) -> u64 {
        let mut plants = 0;
        let mut add = |place: (usize, usize)| {
            if place != (row, column) {
                plants |= self.bit_at(plots, place.0 * self.side() + place.1);
            }
        };
        for line in 0..self.side() {
            add((row, line));
            add((line, column));
        }
        self.members(Family::Beds, self.bed_of(row, column)).for_each(add);
        plants
    }

    /// Like [`all_candidates`]. Overwrites `masks`, row by row.
    ///
    /// # Errors
    /// [`Error::Length`], for `plots` or for `masks`. Nothing is written then.
    pub fn all_candidates(&self, plots: &[u8], masks: &mut [u64]) -> Result<(), Error> {
        self.fits(plots)?;
        self.fits(masks)?;
        if let Some(plan) = self.standard(plots) {
            let mut narrow = [[0; 9]; 9];
            all_candidates(plan, &mut narrow);
            for (mask, &narrow) in masks.iter_mut().zip(narrow.as_flattened()) {
                *mask = narrow.into();
            }
        } else {
            masks.fill(self.plants());
            for direction in [Direction::Forward, Direction::Backward] {
                self.sweep_plan(plots, direction, |at, _, earlier| {
                    exclude(masks, at, earlier.row | earlier.column | earlier.bed);
                });
            }
        }
        self.visit_diagonals(plots, |at, others| exclude(masks, at, others));
        Ok(())
    }
}

fn exclude(masks: &mut [u64], at: usize, plants: u64) {
    if let Some(mask) = masks.get_mut(at) {
        *mask &= !plants;
    }
}
