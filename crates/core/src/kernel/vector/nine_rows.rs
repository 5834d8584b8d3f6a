//! Conflicts and all candidates of a 9x9 plan, from the plants in the *other* plots of each plot's groups.
//!
//! A vector holds a row, with a plot in each of nine lanes. It does so twice, since nine plants
//! need the bits of two bytes. `square` does the same for any side, but is slower.

use super::lanes::{rest_of_ring, union};
use super::{ALIGN, Bits, NEXT, Pair, Single, Vector, load, nine};
use crate::{Plan, flag};

/// What each byte becomes: an empty plot, plants 1 to 9, and in place 10 any unknown plant.
type Table = [u8; 16];

const fn table([a, b, c, d, e, f, g, h, i]: [u8; 9], unknown: u8) -> Table {
    [0, a, b, c, d, e, f, g, h, i, unknown, 0, 0, 0, 0, 0]
}

#[inline(always)]
pub fn flag_rows<P: Pair>(plots: &Plan, flags: &mut [[u8; 9]; 9]) -> u8 {
    // No bit is below a group's flag, so `min` turns any of them into that flag.
    const BITS: [Table; 2] =
        [table([4, 8, 16, 32, 64, 128, 0, 0, 0], 0), table([0, 0, 0, 0, 0, 0, 4, 8, 16], 0)];
    const UNKNOWN: Table = table([0; 9], flag::UNKNOWN_PLANT);
    let mut all = P::Half::all(0);
    rows::<P>(
        plots,
        BITS,
        #[inline(always)]
        |index, row| {
            let [low, high] = (row.flag(row.in_row, flag::ROW))
                .or(row.flag(row.in_column, flag::COLUMN))
                .or(row.flag(row.in_bed, flag::BED))
                .split();
            let found = low.or(high).or(P::Half::new(&UNKNOWN).lookup(row.plots.split()[0]));
            all = all.or(found);
            // The spare lanes spill into the next row, which then overwrites them.
            let length = if index < 8 { 16 } else { 9 };
            flags.as_flattened_mut()[9 * index..][..length]
                .copy_from_slice(&found.bytes()[..length]);
        },
    );
    union(all, 9)
}

#[inline(always)]
pub fn mask_rows<P: Pair>(plots: &Plan, masks: &mut [[u16; 9]; 9]) {
    // The low and the high byte of each plant's bit in a mask.
    const BITS: [Table; 2] =
        [table([2, 4, 8, 16, 32, 64, 128, 0, 0], 0), table([0, 0, 0, 0, 0, 0, 0, 1, 2], 0)];
    let every_plant = P::join([Vector::all(0xfe), Vector::all(0x03)]);
    rows::<P>(
        plots,
        BITS,
        #[inline(always)]
        |index, row| {
            let [low, high] = row.in_row.or(row.in_column).or(row.in_bed).xor(every_plant).split();
            let bytes = [low.zip_low(high).bytes(), low.zip_high(high).bytes()];
            // Seven spare lanes spill into the next row, which then overwrites them.
            let length = if index < 8 { 16 } else { 9 };
            let masks = &mut masks.as_flattened_mut()[9 * index..][..length];
            for (mask, &bytes) in masks.iter_mut().zip(bytes.as_flattened().as_chunks().0) {
                *mask = u16::from_le_bytes(bytes);
            }
        },
    );
}

/// A row's plots, their own plants, and the plants in the other plots of their groups.
struct Row<P> {
    /// Any unknown plant is 10 here.
    plots: P,
    own: P,
    in_row: P,
    in_column: P,
    in_bed: P,
}

impl<P: Pair> Row<P> {
    /// `flag` for each plot whose plant is among the `others`.
    #[inline(always)]
    fn flag(&self, others: P, flag: u8) -> P {
        self.own.and(others).min(P::all(flag))
    }
}

/// Visits the rows in order. Lanes 9 to 15 hold nothing of use.
#[inline(always)]
fn rows<P: Pair>(plots: &Plan, [low, high]: [Table; 2], mut visit: impl FnMut(usize, Row<P>)) {
    const PREVIOUS: [u8; 16] = nine([2, 0, 1, 5, 3, 4, 8, 6, 7]);
    let (plots, bits) = (plots.as_flattened(), P::join([Vector::new(&low), Vector::new(&high)]));
    let mut bytes = [load::<P>(plots, 65).lookup(P::new(&ALIGN)); 9];
    for (index, row) in bytes.iter_mut().enumerate().take(8) {
        *row = load(plots, 9 * index);
    }
    let (mut own, mut bands) = (bytes, [P::all(0); 3]);
    for index in 0..9 {
        bytes[index] = bytes[index].min(P::all(10));
        own[index] = bits.lookup(bytes[index]);
        bands[index / 3] = bands[index / 3].or(own[index]);
    }
    // Written out because the compiler would keep a loop, and with it the rows in memory.
    macro_rules! visit {
        ($($index:literal)+) => {$(
            let band = $index / 3;
            let in_strip = own[3 * band + ($index + 1) % 3].or(own[3 * band + ($index + 2) % 3]);
            let other_bands = bands[(band + 1) % 3].or(bands[(band + 2) % 3]);
            let beside = bands[band].lookup(P::new(&NEXT)).or(bands[band].lookup(P::new(&PREVIOUS)));
            visit($index, Row {
                plots: bytes[$index],
                own: own[$index],
                in_row: rest_of_ring(Bits(own[$index]), 9).0,
                in_column: in_strip.or(other_bands),
                in_bed: in_strip.or(beside),
            });
        )+};
    }
    visit!(0 1 2 3 4 5 6 7 8);
}
