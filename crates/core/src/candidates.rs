//! Finds the plants that still fit a plot.

use crate::{Error, Layout, Plan};

/// A mask in which bit p is set when no other plot in this plot's groups holds plant p.
///
/// Bit 0 is never set. The plot's own value, bytes above 9 and repeats elsewhere don't matter.
/// Nothing fits a plot outside the garden: the result is 0.
#[must_use]
pub fn candidates(plots: &Plan, row: usize, column: usize) -> u16 {
    Layout::STANDARD.candidates(plots.as_flattened(), row, column).unwrap_or(0) as u16
}

impl Layout<'_> {
    /// Like [`candidates`].
    ///
    /// # Errors
    /// [`Error::Length`] or [`Error::Outside`].
    #[inline(always)] // Lets the 9x9 function fold its constant layout.
    pub fn candidates(&self, plots: &[u8], row: usize, column: usize) -> Result<u64, Error> {
        self.fits(plots)?;
        if row.max(column) >= self.side() {
            return Err(Error::Outside { row, column });
        }
        let mut free = u64::MAX >> (63 - self.side()) & !1;
        for family in self.families() {
            if let Some(index) = self.group_of(family, (row, column)) {
                self.members(plots, family, index)
                    .filter(|&(place, _)| place != (row, column))
                    .for_each(|(_, plant)| free &= !self.bit(plant));
            }
        }
        Ok(free)
    }
}
