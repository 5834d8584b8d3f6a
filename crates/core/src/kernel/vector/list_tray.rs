//! Checks a list of groups for a tray of plans, with a plan in each lane.
//!
//! The plans are transposed whole, into a vector for each plot. The list is then walked once for
//! every sixteen plants, with the plants seen so far in the current group. So a tray costs about as
//! many steps as one plan alone would.

use super::garden_tray::{eight_plants, sixteen_plots};
use super::{Bits, Set, tray::Tray};
use crate::kernel::{Room, TRAY};

/// Writes all of `room`, unless it returns false: a plan must be as long as one load.
#[inline(always)]
pub fn transpose_plans<V: Tray>(plans: &[u8], room: &mut Room) -> bool {
    let area = room.len();
    let Some(last) = area.checked_sub(16) else { return false };
    for start in (0..area).step_by(16).map(|start| start.min(last)) {
        let plots = sixteen_plots::<V>(plans, area, start);
        for (room, plots) in room[start..][..16].iter_mut().zip(plots) {
            room.write(plots.lanes());
        }
    }
    true
}

/// Turns the verdict false for each plan with a repeat in a group of the `lists`.
#[inline(always)]
pub fn list_tray<V: Tray>(
    plots: &[[u8; TRAY]],
    side: u8,
    lists: [&[u16]; 2],
    verdicts: &mut [bool; TRAY],
) {
    let mut repeated = Bits::<V>::empty();
    for list in lists {
        for skipped in (0..side).step_by(16) {
            let (mut seen_low, mut seen_high) = (Bits::empty(), Bits::empty());
            for &at in list {
                let Some(plots) = plots.get(usize::from(at)) else {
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
    for (valid, repeated) in verdicts.iter_mut().zip(repeated.0.lanes()) {
        *valid &= repeated == 0;
    }
}
