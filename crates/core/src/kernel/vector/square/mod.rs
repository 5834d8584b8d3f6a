//! A garden up to side 16, with a row in each vector and a plot in each lane.
//!
//! The lanes past the side hold other plots. Nothing is ever brought from them to the row's lanes.

mod bed_sizes;
mod every_plot;
mod one_plot;

use super::{BIT_OF_PLANT, Pair, Vector, lanes::down};
use crate::kernel::garden::all_plants;
pub use every_plot::{flag_square, mask_square, or_of_flags};
pub use {bed_sizes::has_equal_beds, one_plot::mask_by_lanes};

/// A vector's lanes.
const WIDEST_SQUARE: usize = 16;

/// A plan or a map, of a size that suits these vectors.
#[derive(Clone, Copy)]
struct Square<'a> {
    bytes: &'a [u8],
    last: &'a [u8; 16],
    side: u8,
}

impl<'a> Square<'a> {
    /// None if a row is longer than a vector, or the whole square is shorter.
    #[inline(always)]
    fn new(side: u8, bytes: &'a [u8]) -> Option<Self> {
        let last = bytes.last_chunk().filter(|_| usize::from(side) <= WIDEST_SQUARE)?;
        Some(Self { bytes, last, side })
    }

    /// Sixteen bytes from `start` on. The last are loaded early and moved down, to stay in bounds.
    #[inline(always)]
    fn at<V: Vector>(self, start: usize) -> V {
        match self.bytes.get(start..start + 16).and_then(<[u8]>::first_chunk) {
            Some(bytes) => V::new(bytes),
            None => down(V::new(self.last), (start + 16).wrapping_sub(self.bytes.len())),
        }
    }

    /// The plants from `start` on: 1 to 8 in the first half, and 9 to 16 in the second.
    #[inline(always)]
    fn plants<P: Pair>(self, start: usize) -> P {
        let skipped = P::join([Vector::all(0), Vector::all(8)]);
        let table = P::new(&BIT_OF_PLANT).and(self.every_plant());
        table.lookup(self.at::<P>(start).saturating_sub(skipped).min(P::all(9)))
    }

    #[inline(always)]
    fn every_plant<P: Pair>(self) -> P {
        let [low, high] = ((all_plants(self.side) >> 1) as u16).to_le_bytes();
        P::join([Vector::all(low), Vector::all(high)])
    }
}
