//! Checks a list of groups for a tray of plans, with a plan in each lane.
//!
//! The plans are transposed whole, into a vector for each plot. The list is then walked once for
//! every sixteen plants, with the plants seen so far in the current group. So a tray costs about as
//! many steps as one plan alone would.

use super::{Bits, Set, Tray, garden_tray::eight_plants};
use crate::kernel::{TRAY, Verdicts};

/// For each plan, whether no group of the `lists` has a repeat.
#[inline(always)]
pub fn walk<V: Tray>(plots: &[[u8; TRAY]], side: u8, lists: [&[u16]; 2]) -> Verdicts {
    let mut repeated = Bits::<V>::empty();
    for list in lists {
        for skipped in (0..side).step_by(16) {
            let (mut seen_low, mut seen_high) = (Bits::empty(), Bits::empty());
            for &at in list {
                let Some(plots) = plots.get(usize::from(at)) else {
                    (seen_low, seen_high) = (Bits::empty(), Bits::empty());
                    continue;
                };
                let plots = V::from_runs(|run| &plots.as_chunks().0[run]);
                let (low, high) = (eight_plants(plots, skipped), eight_plants(plots, skipped + 8));
                repeated = repeated | low & seen_low | high & seen_high;
                (seen_low, seen_high) = (seen_low | low, seen_high | high);
            }
        }
    }
    repeated.0.lanes().map(|repeated| repeated == 0)
}
