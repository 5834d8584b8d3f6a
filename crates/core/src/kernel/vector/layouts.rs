//! Checks the rows, columns and beds of a tray of plans in any layout, with a plan in each lane.

use super::tray::{Tray, transpose};
use super::{Bits, Set, Vector};
use crate::{Layout, kernel::TRAY, sweep::Direction};
use core::ops::BitOr;

/// A smaller plan is shorter than one load.
const MIN_SIDE: usize = 4;
/// Each sweep checks eight plants. With more than four sweeps, little is gained over one plan at a
/// time, and the sets would take more than a page of stack.
const MAX_SIDE: usize = 32;

/// None if the side is out of range, or `plans` is shorter than a tray.
#[inline(always)]
pub fn tray<V: Tray>(layout: &Layout, plans: &[u8]) -> Option<[bool; TRAY]> {
    let (side, area) = (layout.side(), layout.area());
    if !(MIN_SIDE..=MAX_SIDE).contains(&side) || plans.len() < TRAY * area {
        return None;
    }
    let last_load = plans.len().checked_sub(16)?;
    let (mut repeated, mut top) = (Bits::<V>::empty(), V::new(&[0; 16]));
    let (mut window, mut start) = ([top; 16], 0);
    for sweep in 0..side.div_ceil(8) {
        let skipped = V::new(&[8 * sweep as u8; 16]);
        layout.sweep::<_, MAX_SIDE>(
            Direction::Forward,
            Bits::empty(),
            #[inline(always)]
            |at, earlier| {
                if at % 16 == 0 {
                    start = at.min(area - 16); // The last window starts early, to stay in its plan.
                    // `min` changes nothing, but shows the compiler that every load is in bounds.
                    let from = |plan| &plans[usize::min(plan * area + start, last_load)..];
                    window = transpose(|plan| from(plan).first_chunk().unwrap_or(&[u8::MAX; 16]));
                }
                let plots: V = window[at.wrapping_sub(start) % 16];
                // Plants outside this sweep's eight become 0 or 9, which have no bit.
                let own = Bits::of(plots.saturating_sub(skipped).min(V::new(&[9; 16])));
                repeated = repeated | own.common(earlier.row | earlier.column | earlier.bed);
                top = top.max(plots);
                own
            },
        );
    }
    let unknown = top.saturating_sub(V::new(&[side as u8; 16]));
    Some(repeated.0.or(unknown).lanes().map(|wrong| wrong == 0))
}

impl<V: Vector> BitOr for Bits<V> {
    type Output = Self;
    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.union(other)
    }
}
