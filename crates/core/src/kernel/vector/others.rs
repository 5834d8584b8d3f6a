//! Conflicts and all candidates, from the plants in the *other* plots of each plot's groups.
//!
//! A vector holds a row, with a plot in each of nine lanes. It does so twice, since nine plants
//! need the bits of two bytes.

use super::{ALIGN, NEXT, Single, Vector, load, nine};
use crate::{Plan, flag};

/// Two runs of 16 bytes, which get the same treatment.
pub trait Pair: Vector {
    type Half: Single;
    fn join(halves: [Self::Half; 2]) -> Self;
    fn split(self) -> [Self::Half; 2];
}

/// What each byte becomes: an empty plot, plants 1 to 9, and in place 10 any unknown plant.
type Table = [u8; 16];

const fn table([a, b, c, d, e, f, g, h, i]: [u8; 9], unknown: u8) -> Table {
    [0, a, b, c, d, e, f, g, h, i, unknown, 0, 0, 0, 0, 0]
}

#[inline(always)]
pub fn conflicts<P: Pair>(plots: &Plan, flags: &mut [[u8; 9]; 9]) -> u8 {
    // No bit is below a group's flag, so `min` turns any of them into that flag.
    const BITS: [Table; 2] =
        [table([4, 8, 16, 32, 64, 128, 0, 0, 0], 0), table([0, 0, 0, 0, 0, 0, 4, 8, 16], 0)];
    const UNKNOWN: Table = table([0; 9], flag::UNKNOWN_PLANT);
    let mut all = P::Half::new(&[0; 16]);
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
    all.or(rest_of_row(all)).bytes()[0]
}

#[inline(always)]
pub fn all_candidates<P: Pair>(plots: &Plan, masks: &mut [[u16; 9]; 9]) {
    // The low and the high byte of each plant's bit in a mask.
    const BITS: [Table; 2] =
        [table([2, 4, 8, 16, 32, 64, 128, 0, 0], 0), table([0, 0, 0, 0, 0, 0, 0, 1, 2], 0)];
    let every_plant = P::join([Vector::new(&[0xfe; 16]), Vector::new(&[0x03; 16])]);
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
        self.own.and(others).min(P::new(&[flag; 16]))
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
    let (mut own, mut bands) = (bytes, [P::new(&[0; 16]); 3]);
    for index in 0..9 {
        bytes[index] = bytes[index].min(P::new(&[10; 16]));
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
                in_row: rest_of_row(own[$index]),
                in_column: in_strip.or(other_bands),
                in_bed: in_strip.or(beside),
            });
        )+};
    }
    visit!(0 1 2 3 4 5 6 7 8);
}

/// In each of nine lanes, the union of the other eight. Each step doubles the lanes that it covers.
#[inline(always)]
fn rest_of_row<V: Vector>(row: V) -> V {
    let one = row.lookup(V::new(&const { turn(1) }));
    let two = one.or(row.lookup(V::new(&const { turn(2) })));
    let four = two.or(two.lookup(V::new(&const { turn(2) })));
    four.or(four.lookup(V::new(&const { turn(4) })))
}

/// Indices that bring each of nine lanes the one that is `steps` further round.
const fn turn(steps: u8) -> [u8; 16] {
    let (mut lanes, mut lane) = ([0; 9], 0);
    while lane < 9 {
        lanes[lane as usize] = (lane + steps) % 9;
        lane += 1;
    }
    nine(lanes)
}

/// Where vectors have only 16 bytes, a pair is two of them.
impl<V: Single> Pair for [V; 2] {
    type Half = V;
    #[inline(always)]
    fn join(halves: Self) -> Self {
        halves
    }
    #[inline(always)]
    fn split(self) -> Self {
        self
    }
}

macro_rules! on_both_halves {
    ($($method:ident)+) => {$(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            [self[0].$method(other[0]), self[1].$method(other[1])]
        }
    )+};
}

impl<V: Single> Vector for [V; 2] {
    #[inline(always)]
    fn new(bytes: &[u8; 16]) -> Self {
        [V::new(bytes); 2]
    }
    on_both_halves!(or and xor max min saturating_sub lookup zip_low zip_high);
}
