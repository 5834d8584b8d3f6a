//! Flags each plot with what is wrong there.

use crate::{Error, Layout, Plan, kernel::Kernel, sweep::Direction};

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
    kernel.conflicts(plots, flags)
}

impl Layout<'_> {
    /// Like [`conflicts`].
    ///
    /// # Errors
    /// [`Error::Length`], for `plots` or for `flags`. Nothing is written then.
    #[inline]
    pub fn conflicts(&self, plots: &[u8], flags: Option<&mut [u8]>) -> Result<u8, Error> {
        self.fits(plots)?;
        self.fits(flags.as_deref().unwrap_or(plots))?;
        let flags = flags.unwrap_or_default();
        let mut all = match self.standard(plots) {
            Some(plan) => conflicts(plan, flags.as_chunks_mut().0.try_into().ok()),
            None => self.conflicts_by_sweeps(plots, flags),
        };
        if self.diagonals && self.repeats_on_a_diagonal(plots) {
            all |= flag::DIAGONAL;
            self.flag_diagonals(plots, flags);
        }
        Ok(all)
    }

    /// `flags` is as long as `plots`, or empty.
    #[inline(never)] // Inlined, its large frame would slow the path to the kernels.
    pub(crate) fn conflicts_by_sweeps(&self, plots: &[u8], flags: &mut [u8]) -> u8 {
        let unknown = |plot: u8| if plot > self.side() as u8 { flag::UNKNOWN_PLANT } else { 0 };
        for (flags, &plot) in flags.iter_mut().zip(plots) {
            *flags = unknown(plot);
        }
        let mut repeats = 0;
        for direction in [Direction::Forward, Direction::Backward] {
            self.sweep_plan(plots, direction, |at, own, earlier| {
                if own & (earlier.row | earlier.column | earlier.bed) != 0 {
                    let found = flag_if(own & earlier.row, flag::ROW)
                        | flag_if(own & earlier.column, flag::COLUMN)
                        | flag_if(own & earlier.bed, flag::BED);
                    repeats |= found;
                    mark(flags, at, found);
                }
            });
            // The first sweep finds every repeat. The second only flags the first plot of each.
            if repeats == 0 || flags.is_empty() {
                break;
            }
        }
        repeats | unknown(plots.iter().fold(0, |top, &plot| plot.max(top)))
    }

    #[inline(never)] // As above.
    fn flag_diagonals(&self, plots: &[u8], flags: &mut [u8]) {
        self.visit_diagonals(plots, |at, others| {
            mark(flags, at, flag_if(others & self.bit_at(plots, at), flag::DIAGONAL));
        });
    }
}

fn flag_if(repeated: u64, flag: u8) -> u8 {
    if repeated == 0 { 0 } else { flag }
}

/// Adds what was `found` to a plot's flags, if the caller wants those.
fn mark(flags: &mut [u8], at: usize, found: u8) {
    if let Some(flags) = flags.get_mut(at) {
        *flags |= found;
    }
}
