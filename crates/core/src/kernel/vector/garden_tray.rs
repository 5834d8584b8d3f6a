//! Checks the rows, columns and beds of a tray of plans in any garden, with a plan in each lane.

use super::tray::{Tray, transpose};
use super::{Bits, Set, Vector};
use crate::kernel::{Garden, TRAY, Verdicts};

/// A smaller plan is shorter than one load.
const NARROWEST_IN_A_TRAY: usize = 4;
/// Each sweep checks eight plants. With more than four sweeps, little is gained over one plan at a
/// time, and the sets would take more than a page of stack.
pub const WIDEST_IN_A_TRAY: usize = 32;

/// None if the side is out of range, or `plans` is shorter than a tray.
#[inline(always)]
pub fn sweep<V: Tray>(garden: &Garden, plans: &[u8], verdicts: &mut Verdicts) -> Option<()> {
    let (side, area) = (garden.side(), garden.area());
    if !(NARROWEST_IN_A_TRAY..=WIDEST_IN_A_TRAY).contains(&side) || plans.len() < TRAY * area {
        return None;
    }

    let (mut repeated, mut top) = (Bits::<V>::empty(), V::all(0));
    let (mut window, mut start) = ([top; 16], 0);
    for sweep in 0..side.div_ceil(8) {
        let [mut columns, mut beds] = [[Bits::<V>::empty(); WIDEST_IN_A_TRAY]; 2];
        garden.each_row::<WIDEST_IN_A_TRAY>(
            #[inline(always)]
            |row, row_beds| {
                let mut in_row = Bits::empty();
                for (column, &bed) in row_beds.iter().enumerate() {
                    let at = row * side + column;
                    if at % 16 == 0 {
                        start = at.min(area - 16); // The last window starts early, to stay in its plan.
                        window = sixteen_plots(plans, area, start);
                    }
                    let plots: V = window[at.wrapping_sub(start) % 16];
                    let own = eight_plants(plots, 8 * sweep as u8);
                    let in_column = &mut columns[column % WIDEST_IN_A_TRAY];
                    let in_bed = &mut beds[usize::from(bed) % WIDEST_IN_A_TRAY];
                    repeated = repeated | own & (in_row | *in_column | *in_bed);
                    (in_row, *in_column, *in_bed) = (in_row | own, *in_column | own, *in_bed | own);
                    top = top.max(plots);
                }
                Some(())
            },
        )?;
    }
    let unknown = top.saturating_sub(V::all(garden.side));
    *verdicts = repeated.0.or(unknown).lanes().map(|wrong| wrong == 0);
    Some(())
}

/// A vector for each of sixteen plots from `start` on, which all lie in a plan.
#[cfg_attr(target_arch = "wasm32", inline(never))] // One copy keeps a module small.
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
pub fn sixteen_plots<V: Tray>(plans: &[u8], area: usize, start: usize) -> [V; 16] {
    // One check of the length serves all the loads.
    let area = area.min(WIDEST_IN_A_TRAY * WIDEST_IN_A_TRAY);
    let plans = plans.get(start..).and_then(|plans| plans.get(..(TRAY - 1) * area + 16));
    let Some(plans) = plans else { return [V::all(u8::MAX); 16] };
    let bytes = |plan: usize| plans.get(plan * area..).and_then(<[u8]>::first_chunk);
    transpose(|plan| bytes(plan).unwrap_or(&[u8::MAX; 16]))
}

/// The bits of the eight plants that follow the `skipped` ones. Others become 0 or 9, which have none.
#[inline(always)]
pub(super) fn eight_plants<V: Vector>(plots: V, skipped: u8) -> Bits<V> {
    Bits::of(plots.saturating_sub(V::all(skipped)).min(V::all(9)))
}
