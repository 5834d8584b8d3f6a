//! Conflicts and candidates of a 9x9 plan, for 8-bit chips. Those shift one bit at a time, so a
//! plant is used as an index wherever it can be, and empty plots are skipped.
//!
//! LLVM's code for AVR changes much with the form of a loop. `make footprint` shows what a change costs.

use super::PLANTS;
use crate::{Plan, flag};
use core::iter::zip;

/// A plant's item. None for an empty plot or an unknown plant.
#[inline(always)]
fn of_plant<T>(items: &mut [T; 9], plot: u8) -> Option<&mut T> {
    items.get_mut(usize::from(plot.wrapping_sub(1)))
}

/// Of three things, such as the bands, the one in which row or column `line` lies.
#[inline(always)]
fn third<T>(three: &[T], line: usize) -> &T {
    match line {
        ..3 => &three[0],
        3..6 => &three[1],
        _ => &three[2],
    }
}

/// In one pass, which notes for each plant where it was last seen: in each column, in each stack of
/// three columns, and anywhere. It repeats in a bed if the last in its stack lies in this band, and in
/// a row if the last of all lies in this row.
pub fn flag_by_last_seen(plots: &Plan, flags: &mut [[u8; 9]; 9]) -> u8 {
    let (mut last_seen, mut all, mut column, mut band_start) = ([[0; 13]; 9], 0, 0_u8, 0);
    for (at, &plot) in zip(0..81, plots.as_flattened()) {
        if at == band_start + 27 {
            band_start = at;
        }
        let mut found = if plot > 9 { flag::UNKNOWN_PLANT } else { 0 };
        if let Some([in_columns @ .., left, middle, right, anywhere]) =
            of_plant(&mut last_seen, plot)
        {
            let in_stack = if column < 3 {
                left
            } else if column < 6 {
                middle
            } else {
                right
            };
            let in_column = &mut in_columns[usize::from(column.min(8))]; // No bounds check is left.
            found = note(anywhere, at, at - column, flag::ROW, flags)
                | note(in_column, at, 0, flag::COLUMN, flags)
                | note(in_stack, at, band_start, flag::BED, flags);
        }
        flags.as_flattened_mut()[usize::from(at)] = found;
        (all, column) = (all | found, if column == 8 { 0 } else { column + 1 });
    }
    all
}

/// Notes plot `at` in `last`, where plots count from 1, so that 0 is none. If the plot that it replaces
/// is `since` or later, that one gets `flag`, which is then returned for this one.
#[inline(always)]
fn note(last: &mut u8, at: u8, since: u8, flag: u8, flags: &mut [[u8; 9]; 9]) -> u8 {
    let earlier = core::mem::replace(last, at + 1);
    if earlier <= since {
        return 0;
    }
    if let Some(flags) = flags.as_flattened_mut().get_mut(usize::from(earlier - 1)) {
        *flags |= flag;
    }
    flag
}

/// A pass forwards takes out of each mask the plants of the earlier plots in its groups, and a pass
/// backwards those of the later ones.
pub fn mask_by_passes(plots: &Plan, masks: &mut [[u16; 9]; 9]) {
    let (mut bits, mut bit) = ([0; 9], 1);
    for plant in &mut bits {
        bit <<= 1;
        *plant = bit;
    }
    masks.as_flattened_mut().fill(PLANTS as u16);
    pass(plots, masks, &mut bits, 0, 1);
    pass(plots, masks, &mut bits, 80, -1);
}

/// Steps from plot `at` until it leaves the plan. Backwards, the groups lie just as they do forwards.
#[inline(never)]
fn pass(plots: &Plan, masks: &mut [[u16; 9]; 9], bits: &mut [u16; 9], mut at: u8, step: i8) {
    // The plants seen so far. The band's beds take turns, so that this plot's is always the first.
    let (mut columns, mut beds, mut rows_done) = ([0; 9], (0, 0, 0), 0_u8);
    loop {
        if rows_done == 3 {
            (beds, rows_done) = ((0, 0, 0), 0);
        }
        let (mut row, mut left_in_strip) = (0, 3_u8);
        for column in &mut columns {
            let Some(&plot) = plots.as_flattened().get(usize::from(at)) else { return };
            masks.as_flattened_mut()[usize::from(at)] &= !(row | beds.0 | *column);
            if let Some(&mut own) = of_plant(bits, plot) {
                (row, beds.0, *column) = (row | own, beds.0 | own, *column | own);
            }
            (at, left_in_strip) = (at.wrapping_add_signed(step), left_in_strip - 1);
            if left_in_strip == 0 {
                (beds, left_in_strip) = ((beds.1, beds.2, beds.0), 3);
            }
        }
        rows_done += 1;
    }
}

/// Counts each plant in the plot's three groups. `row` and `column` are below 9.
#[inline]
pub fn mask_by_counts(plots: &Plan, row: usize, column: usize) -> u16 {
    let mut counts = [0_i8; 9];
    let mut add = |plot, number| of_plant(&mut counts, plot).map_or((), |count| *count += number);
    add(plots[row][column], -3); // The plot itself is in all three.
    for &plot in &plots[row] {
        add(plot, 1);
    }
    for line in plots {
        add(line[column], 1);
    }
    for line in third(plots.as_chunks::<3>().0, row) {
        for &plot in third(line.as_chunks::<3>().0, column) {
            add(plot, 1);
        }
    }
    let (mut free, mut bit) = (0, 1 << 1);
    for &count in &counts {
        free |= if count == 0 { bit } else { 0 };
        bit <<= 1;
    }
    free
}
