//! A garden up to side 16, with a row in each vector and a plot in each lane.
//!
//! The lanes past the side hold other plots. Nothing is ever brought from them to the row's lanes.

use super::{BIT_OF_PLANT, Bits, NONE, Pair, Single, Vector, load};
use crate::kernel::garden::{Beds, Garden, all_plants};

pub const MAX_SIDE: usize = 16;

/// Sixteen `NONE`, the lanes' own numbers, and sixteen `NONE` again.
const SLIDE: [u8; 48] = {
    let (mut indices, mut lane) = ([NONE; 48], 0);
    while lane < 16 {
        indices[16 + lane] = lane as u8;
        lane += 1;
    }
    indices
};

/// Each lane's number.
#[inline(always)]
pub fn lanes<V: Vector>() -> V {
    load(&SLIDE, 16)
}

/// Moves the bytes down by at most 16 lanes. Zeros come in.
#[inline(always)]
pub fn down<V: Vector>(bytes: V, steps: usize) -> V {
    bytes.lookup(load(&SLIDE, 16 + steps.min(16)))
}

/// Moves the first `count` bytes, at most 16, to the last lanes. Zeros come in.
#[inline(always)]
pub fn to_end<V: Vector>(bytes: V, count: usize) -> V {
    bytes.lookup(load(&SLIDE, count.min(16)))
}

/// A plan or a map, of a size that suits these vectors.
#[derive(Clone, Copy)]
pub struct Square<'a> {
    bytes: &'a [u8],
    last: &'a [u8; 16],
    side: u8,
}

impl<'a> Square<'a> {
    /// None if a row is longer than a vector, or the whole square is shorter.
    #[inline(always)]
    pub fn new(side: u8, bytes: &'a [u8]) -> Option<Self> {
        let last = bytes.last_chunk().filter(|_| usize::from(side) <= MAX_SIDE)?;
        Some(Self { bytes, last, side })
    }

    /// Sixteen bytes from `start` on. The last are loaded early and moved down, to stay in bounds.
    #[inline(always)]
    pub fn at<V: Vector>(self, start: usize) -> V {
        match self.bytes.get(start..start + 16).and_then(<[u8]>::first_chunk) {
            Some(bytes) => V::new(bytes),
            None => down(V::new(self.last), (start + 16).wrapping_sub(self.bytes.len())),
        }
    }

    /// The plants from `start` on: 1 to 8 in the first half, and 9 to 16 in the second.
    #[inline(always)]
    pub fn plants<P: Pair>(self, start: usize) -> P {
        let skipped = P::join([Vector::all(0), Vector::all(8)]);
        let table = P::new(&BIT_OF_PLANT).and(self.every_plant());
        table.lookup(self.at::<P>(start).saturating_sub(skipped).min(P::all(9)))
    }

    #[inline(always)]
    pub fn every_plant<P: Pair>(self) -> P {
        let [low, high] = ((all_plants(self.side) >> 1) as u16).to_le_bytes();
        P::join([Vector::all(low), Vector::all(high)])
    }
}

/// The lanes are cut into rings of `size`. Gives each lane the union of the rest of its ring.
#[inline(always)]
pub(super) fn rest_of_ring<V: Vector>(Bits(bits): Bits<V>, size: u8) -> Bits<V> {
    let [first, doublings @ ..] = &TURNS[usize::from(size).wrapping_sub(1) % MAX_SIDE];
    let mut rest = bits.lookup(V::new(first));
    for turn in doublings {
        rest = rest.or(rest.lookup(V::new(turn)));
    }
    Bits(rest)
}

/// The union of a row's lanes.
#[inline(always)]
pub fn union<V: Single>(row: V, side: u8) -> u8 {
    row.or(rest_of_ring(Bits(row), side).0).bytes()[0]
}

/// For rings of 1 to 16 lanes. The first turn brings each lane the next one. Each later turn doubles
/// the lanes that are covered, or adds what is left: a ring of 7 turns by 1, and by 1, 2, 2 and 0.
static TURNS: [[[u8; 16]; 5]; MAX_SIDE] = {
    let (mut all, mut size) = ([[[NONE; 16]; 5]; MAX_SIDE], 2);
    while size <= MAX_SIDE {
        let (mut turn, mut covered, mut steps) = (0, 0, 1);
        while turn < 5 {
            let mut lane = 0;
            while lane < 16 {
                let from = lane / size * size + (lane + steps) % size;
                all[size - 1][turn][lane] = if from < 16 { from as u8 } else { NONE };
                lane += 1;
            }
            covered += steps;
            steps = if 2 * covered < size { covered } else { size - 1 - covered };
            turn += 1;
        }
        size += 1;
    }
    all
};

/// One plot's candidates.
///
/// Each row is loaded as plants, and masked down to the lanes that share a group with the plot: all
/// but its own in its row, its column in the other rows, and its bed's lanes in the rows of that bed.
/// The union of those rows, and then of their lanes, is what the plot cannot hold.
#[inline(always)]
pub fn candidates<P: Pair>(garden: Garden, plots: &[u8], row: u8, column: u8) -> Option<u64> {
    let (plots, side) = (Square::new(garden.side, plots)?, garden.side());
    let (own_row, in_column) = (usize::from(row) * side, lanes::<P>().equal(P::all(column)));
    let mut taken = plots.plants::<P>(own_row).without(in_column);
    // By arithmetic, since no CPU could predict where the plot's own row is.
    let other_rows = |first: u8, count: u8| {
        (first + 1..first + count)
            .map(move |other| usize::from(other - u8::from(other <= row)) * side)
    };
    match garden.beds {
        Beds::Rectangles { height, width } => {
            let from_left = lanes::<P>().wrapping_sub(P::all(column - column % width));
            let in_bed = from_left.min(P::all(width.get() - 1)).equal(from_left);
            for start in other_rows(0, garden.side) {
                taken = taken.or(plots.plants::<P>(start).and(in_column));
            }
            for start in other_rows(row - row % height, height.get()) {
                taken = taken.or(plots.plants::<P>(start).and(in_bed));
            }
        }
        Beds::Map(map) => {
            let map = Square::new(garden.side, map.get(..plots.bytes.len())?)?;
            let bed = P::all(*map.bytes.get(own_row + usize::from(column))?);
            for start in other_rows(0, garden.side) {
                let lanes = in_column.or(map.at::<P>(start).equal(bed));
                taken = taken.or(plots.plants::<P>(start).and(lanes));
            }
        }
    }
    let free = plots.every_plant::<P>().without(taken.or(rest_of_ring(Bits(taken), garden.side).0));
    let [low, high] = free.split();
    let [low, high, ..] = low.zip_low(high).bytes();
    Some(u64::from(u16::from_le_bytes([low, high])) << 1)
}

/// Whether each bed of a map has `side` plots. False too for a map that is no [`Square`].
///
/// Bed 0 is not counted: if all the others are right, and no number is too high, so is that one.
///
/// A round counts eight beds. It keeps four vectors of counts, whose low halves are for the first
/// four beds and whose high halves are for the next four. Each 16 bytes of the map are compared with
/// the eight bed numbers. An equal lane is 255, so to subtract it adds 1 to that lane's count.
///
/// A bed's size is then the sum of the 16 lanes of its half. Two steps of `zip_sum` fold the four
/// vectors into one, in which every fourth lane belongs to the same bed. Two shifts add those up, and
/// leave the four sizes in the first four lanes. A bed past the last must have size 0.
#[inline(always)]
pub fn has_equal_beds<P: Pair>(side: u8, map: &[u8]) -> bool {
    let Some(Square { last, .. }) = Square::new(side, map) else { return false };
    let (whole, rest) = map.as_chunks::<16>();
    let (last_bed, mut wrong) = (P::all(side.wrapping_sub(1)), P::all(0));
    for round in 0..(side + 6) / 8 {
        let first = P::join([Vector::all(8 * round + 1), Vector::all(8 * round + 5)]);
        let (mut counts, mut whole) = ([P::all(0); 4], whole.iter());
        let mut beds = down(P::new(last), 16 - rest.len());
        loop {
            wrong = wrong.or(beds.saturating_sub(last_bed));
            for (step, count) in (0..).zip(&mut counts) {
                *count = count.wrapping_sub(beds.equal(first.wrapping_add(P::all(step))));
            }
            let Some(bytes) = whole.next() else { break };
            beds = P::new(bytes);
        }
        let ([a, b, c, d], beds) = (counts, first.wrapping_add(lanes()));
        let sizes = zip_sum(zip_sum(a, c), zip_sum(b, d));
        let sizes = sizes.wrapping_add(down(sizes, 8));
        let expected = P::all(side).and(beds.min(last_bed).equal(beds));
        wrong = wrong.or(to_end(sizes.wrapping_add(down(sizes, 4)).xor(expected), 4));
    }
    let [low, high] = wrong.split();
    low.or(high).is_zero()
}

/// Adds lanes that are eight apart. The sums of `a` and of `b` take turns.
#[inline(always)]
fn zip_sum<V: Vector>(a: V, b: V) -> V {
    a.zip_low(b).wrapping_add(a.zip_high(b))
}
