//! The two portable verdicts. Both keep three strips in a word, and differ in how they turn a plot
//! into a bit.

use super::{BITS, FIELDS, PLANTS};
use crate::{Plan, kernel::tally::Tally};

/// For hosts: looks each plot up in a table.
#[inline(never)] // Inlined, its register saves would slow the path to the SIMD kernel.
pub fn scalar(plots: &Plan) -> bool {
    repeated(plots, |plot| BITS[usize::from(plot)].into()) == 0
}

/// For microcontrollers: no table and no division.
#[inline]
pub fn compact(plots: &Plan) -> bool {
    let mut codes = 0;
    let repeated = repeated(plots, |plot| {
        let code = u32::from(plot) + 246; // Past 255 exactly when the plant is unknown.
        codes |= code;
        1_u32.rotate_right(code) // Bit 10 - plot. Unlike a shift, a rotation needs no mask.
    });
    (codes >> 8) | (repeated & (PLANTS * FIELDS)) == 0 // The mask drops the empty plots' bit 10.
}

/// Checks both main diagonals at once, with a field for each.
#[inline]
pub fn repeats_on_a_diagonal(plots: &Plan) -> bool {
    let mut both = Tally::default();
    for (at, row) in plots.iter().enumerate() {
        both = both.with(super::bit(row[at]) << 10 | super::bit(row[8 - at]));
    }
    both.twice & (PLANTS * FIELDS) != 0
}

/// The bits that parallel strips of a group have in common.
#[inline(always)]
fn repeated(plots: &Plan, mut bit: impl FnMut(u8) -> u32) -> u32 {
    let (mut repeated, mut stacks) = (0, [0; 3]);
    for band in plots.as_chunks::<3>().0 {
        let mut rows = 0;
        for (stack, columns) in stacks.iter_mut().enumerate() {
            let (mut across, mut down) = (0, 0);
            for row in band {
                let [a, b, c] = row.as_chunks::<3>().0[stack];
                let (a, b, c) = (bit(a), bit(b), bit(c));
                across = across << 10 | a | b | c;
                down |= (a << 10 | b) << 10 | c;
            }
            repeated |= lay(across, &mut rows) | lay(down, columns);
        }
    }
    repeated
}

/// Compares three parallel strips of a bed with each other and with their lines so far.
fn lay(strips: u32, lines: &mut u32) -> u32 {
    let repeated = strips & (*lines | strips >> 10 | strips >> 20);
    *lines |= strips;
    repeated
}
