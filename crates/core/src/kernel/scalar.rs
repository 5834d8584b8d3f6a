//! The portable kernel: a set of plants is a word with one bit for each.

use super::strips::{Set, band};
use crate::Plan;

const UNKNOWN: u16 = 1;

/// The set that each byte stands for.
static SETS: [u16; 256] = {
    let mut sets = [UNKNOWN; 256];
    let mut plant = 0;
    while plant <= 9 {
        sets[plant] = 1 << plant & !UNKNOWN;
        plant += 1;
    }
    sets
};

impl Set for u32 {
    fn empty() -> Self {
        0
    }
    fn union(self, other: Self) -> Self {
        self | other
    }
    fn common(self, other: Self) -> Self {
        self & other
    }
}

#[inline(never)] // Inlined, its register saves would slow the path to the SIMD kernel.
pub fn plan(plots: &Plan) -> bool {
    let mut columns = [0; 9];
    let mut repeated = 0;
    for plots in plots.as_flattened().as_chunks::<27>().0 {
        repeated |= band(plots, |plot| u32::from(SETS[usize::from(plot)]), &mut columns);
    }
    let planted = columns.into_iter().fold(0, Set::union);
    (repeated == 0) & (planted & u32::from(UNKNOWN) == 0)
}
