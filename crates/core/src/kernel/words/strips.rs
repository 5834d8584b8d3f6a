//! Conflicts and candidates, from the plants in the *other* plots of each plot's groups.
//!
//! A word holds a strip across, with a field for each plot.

use super::{FIELDS, PLANTS, bit, known};
use crate::{Plan, flag, kernel::tally::Tally};

#[inline(never)] // Inlined, its register saves would slow the path to a SIMD kernel.
pub fn flag_strips(plots: &Plan, flags: &mut [[u8; 9]; 9]) -> u8 {
    let mut all = 0;
    strips(plots, flags, |strip, flags| {
        // Adding carries out of exactly those fields that hold a plant.
        let repeats = |others: u32| ((strip.own & others) + PLANTS * FIELDS) >> 10 & FIELDS;
        let flag = |others, flag: u8| repeats(others) * u32::from(flag);
        let mut found = flag(strip.in_row, flag::ROW)
            | flag(strip.in_column, flag::COLUMN)
            | flag(strip.in_bed, flag::BED);
        for (flags, &plot) in flags.iter_mut().zip(strip.plots) {
            *flags = found as u8 | ((known(plot) as u8 ^ 1) * flag::UNKNOWN_PLANT);
            all |= *flags;
            found >>= 10;
        }
    });
    all
}

#[inline(never)] // As above.
pub fn mask_strips(plots: &Plan, masks: &mut [[u16; 9]; 9]) {
    strips(plots, masks, |strip, masks| {
        let free = !(strip.in_row | strip.in_column | strip.in_bed);
        *masks = [0, 10, 20].map(|field| (free >> field & PLANTS) as u16);
    });
}

/// Reads only the 20 plots that share a group with this one. `row` and `column` are below 9.
#[inline(always)]
pub fn mask_by_strips(plots: &Plan, row: usize, column: usize) -> u16 {
    let third = |line: usize| line * 11 / 32; // Equal to `line / 3`, but small chips cannot divide.
    let (band, stack) = (third(row), third(column));
    let (bands, own_row) = (plots.as_chunks::<3>().0, plots[row].as_chunks::<3>().0);
    let strip = |[a, b, c]: [u8; 3]| bit(a) | bit(b) | bit(c);
    let mut taken = 0;
    for second in [false, true] {
        let other = |own| other_third(own, second);
        let [above, level, below] = &bands[other(band)];
        taken |= bit(own_row[stack][other(column - 3 * stack)])
            | strip(own_row[other(stack)])
            | strip(bands[band][other(row - 3 * band)].as_chunks().0[stack])
            | strip([above[column], level[column], below[column]]);
    }
    (!taken & PLANTS) as u16
}

/// A strip's plots, their own plants, and the plants in the other plots of their groups.
struct Strip<'a> {
    plots: &'a [u8; 3],
    own: u32,
    in_row: u32,
    in_column: u32,
    in_bed: u32,
}

/// Visits each strip across, with its part of the `output`.
#[inline(always)]
fn strips<T>(plots: &Plan, output: &mut [[T; 9]; 9], mut visit: impl FnMut(Strip, &mut [T; 3])) {
    let own: [u32; 27] = core::array::from_fn(|strip| {
        let [a, b, c] = plots.as_flattened().as_chunks().0[strip];
        ((bit(c) << 10 | bit(b)) << 10 | bit(a)) & (PLANTS * FIELDS)
    });
    let rows = own.as_chunks::<3>().0;
    let columns: [_; 3] =
        core::array::from_fn(|stack| Tally::of(rows.iter().map(|row| row[stack])));
    let mut outputs = plots.iter().zip(output);
    for band in rows.as_chunks::<3>().0 {
        let beds: [_; 3] =
            core::array::from_fn(|stack| group([band[0][stack], band[1][stack], band[2][stack]]));
        for (&own, (plots, output)) in band.iter().zip(&mut outputs) {
            let row = group(own);
            for stack in 0..3 {
                let strip = Strip {
                    plots: &plots.as_chunks().0[stack],
                    own: own[stack],
                    in_row: row.others(own[stack]),
                    in_column: columns[stack].others(own[stack]),
                    in_bed: beds[stack].others(own[stack]),
                };
                visit(strip, &mut output.as_chunks_mut().0[stack]);
            }
        }
    }
}

/// The tally of a row or a bed. Whatever the other two fields hold counts as there twice.
#[inline(always)]
fn group([a, b, c]: [u32; 3]) -> Tally<u32> {
    let strips = Tally::default().with(a).with(b).with(c);
    strips.with_twice(beside(strips.once))
}

/// Of the numbers 0, 1 and 2, the first or the `second` that is not `own`.
#[inline(always)]
fn other_third(own: usize, second: bool) -> usize {
    if second { 2 - usize::from(own == 2) } else { usize::from(own == 0) }
}

/// In each field, the union of the other two. Bits 30 and 31 may come out as anything.
#[inline(always)]
fn beside(word: u32) -> u32 {
    (word | word << 10) << 10 | (word | word >> 10) >> 10
}
