//! Flags each plot with what is wrong there.

use crate::layout::MAX_SIDE;
use crate::{Error, Group, Layout, Plan};

/// The bits that [`conflicts`] reports.
pub mod flag {
    /// The plot's plant repeats in its row.
    pub const ROW: u8 = 1;
    /// The plot's plant repeats in its column.
    pub const COLUMN: u8 = 2;
    /// The plot's plant repeats in its bed.
    pub const BED: u8 = 4;
    /// The plot's plant repeats on a main diagonal, in a layout with that rule.
    pub const DIAGONAL: u8 = 8;
    /// The plot's byte is above the last plant. It never also counts as a repeat.
    pub const UNKNOWN_PLANT: u8 = 64;
}

/// The OR of all plots' [`flag`]s, so 0 means valid. Also overwrites `flags` with each plot's own.
///
/// Every plot that takes part in a repeat is flagged, the first one too.
pub fn conflicts(plots: &Plan, flags: Option<&mut [[u8; 9]; 9]>) -> u8 {
    let flags = flags.map_or(&mut [][..], |flags| flags.as_flattened_mut());
    Layout::STANDARD.conflicts_within::<9>(plots.as_flattened(), flags)
}

impl Layout<'_> {
    /// Like [`conflicts`].
    ///
    /// # Errors
    /// [`Error::Length`], for `plots` or for `flags`. Nothing is written then.
    pub fn conflicts(&self, plots: &[u8], flags: Option<&mut [u8]>) -> Result<u8, Error> {
        self.fits(plots)?;
        self.fits(flags.as_deref().unwrap_or(plots))?;
        Ok(self.conflicts_within::<MAX_SIDE>(plots, flags.unwrap_or_default()))
    }

    /// `flags` is as long as `plots`, or empty.
    fn conflicts_within<const SIDE: usize>(&self, plots: &[u8], flags: &mut [u8]) -> u8 {
        let unknown = |plant: u8| if plant > self.side() as u8 { flag::UNKNOWN_PLANT } else { 0 };
        for (flags, &plant) in flags.iter_mut().zip(plots) {
            *flags = unknown(plant);
        }
        let mut all = plots.iter().fold(0, |all, &plant| all | unknown(plant));

        for family in self.families() {
            let mut repeated = [0; SIDE];
            self.find_repeated(plots, family, &mut repeated);
            if repeated.iter().all(|&plants| plants == 0) {
                continue;
            }
            let flag = match family.group() {
                Group::Row => flag::ROW,
                Group::Column => flag::COLUMN,
                Group::Bed => flag::BED,
                Group::Diagonal => flag::DIAGONAL,
            };
            all |= flag;
            for (place, (flags, &plant)) in self.places().zip(flags.iter_mut().zip(plots)) {
                let plants = self.group_of(family, place).and_then(|index| repeated.get(index));
                if plants.is_some_and(|plants| plants & self.bit(plant) != 0) {
                    *flags |= flag;
                }
            }
        }
        all
    }
}
