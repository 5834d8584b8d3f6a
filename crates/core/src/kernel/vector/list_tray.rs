//! Checks a list of groups for a tray of plans, with a plan in each lane.
//!
//! The plans are transposed whole, into a vector for each plot. The list is then walked once for
//! every sixteen plants, with the plants seen so far in the current group. So a tray costs about as
//! many steps as one plan alone would.

use super::garden_tray::{eight_plants, sixteen_plots};
use super::{Bits, Set, tray::Tray};
use crate::kernel::TRAY;

/// Turns the verdict false for each plan with a repeat in a group of the `lists`. `room` has an item
/// for each plot of a plan, which are at least sixteen.
#[inline(always)]
pub fn list_tray<V: Tray>(
    plans: &[u8],
    side: u8,
    lists: [&[u16]; 2],
    room: &mut [[u8; TRAY]],
    verdicts: &mut [bool; TRAY],
) {
    let area = room.len();
    for start in (0..area).step_by(16).map(|start| start.min(area.saturating_sub(16))) {
        for (room, plots) in room.iter_mut().skip(start).zip(sixteen_plots::<V>(plans, area, start))
        {
            *room = plots.lanes();
        }
    }
    let mut repeated = Bits::<V>::empty();
    for list in lists {
        for skipped in (0..side).step_by(16) {
            let (mut seen_low, mut seen_high) = (Bits::empty(), Bits::empty());
            for &at in list {
                let Some(plots) = room.get(usize::from(at)) else {
                    (seen_low, seen_high) = (Bits::empty(), Bits::empty());
                    continue;
                };
                let plots = V::from_lanes(plots);
                let (low, high) = (eight_plants(plots, skipped), eight_plants(plots, skipped + 8));
                repeated = repeated | low & seen_low | high & seen_high;
                (seen_low, seen_high) = (seen_low | low, seen_high | high);
            }
        }
    }
    verdicts
        .iter_mut()
        .zip(repeated.0.lanes())
        .for_each(|(valid, repeated)| *valid &= repeated == 0);
}
