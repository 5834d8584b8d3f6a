//! One plot's candidates.

use super::Square;
use crate::kernel::garden::{Beds, Garden};
use crate::kernel::vector::{Bits, Pair, Single, Vector, lanes::lanes, lanes::rest_of_ring};

/// Each row is loaded as plants, and masked down to the lanes that share a group with the plot: all
/// but its own in its row, its column in the other rows, and its bed's lanes in the rows of that bed.
/// The union of those rows, and then of their lanes, is what the plot cannot hold.
#[inline(always)]
pub fn mask_by_lanes<P: Pair>(garden: Garden, plots: &[u8], row: u8, column: u8) -> Option<u64> {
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
