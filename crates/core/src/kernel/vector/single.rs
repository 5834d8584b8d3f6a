//! Checks one plan, with a strip in each lane of five 16-byte vectors.

use super::{ALIGN, Bits, NEXT, NONE, Set, Single, Top, Vector, load, wrong};
use crate::Plan;

/// A band's nine strips across are numbered in reading order. The front vector has strips 0 to 4
/// of all three bands, and the back vector strips 4 to 8, both interleaved by band.
const FRONT: Half = Half { first_strip: 0, first_lane: 0 };
const BACK: Half = Half { first_strip: 4, first_lane: 1 };

// Each strip meets one partner in either vector, which covers all 18 pairs in a row or a bed.
const FRONT_FRONT: [u8; 16] = FRONT.partners(FRONT, &[(0, 1), (1, 2), (2, 0), (3, 0), (4, 3)]);
const FRONT_BACK: [u8; 16] = FRONT.partners(BACK, &[(0, 6), (1, 7), (2, 8), (3, 5), (4, 7)]);
const BACK_FRONT: [u8; 16] = BACK.partners(FRONT, &[(4, 1), (5, 2), (6, 3)]);
const BACK_BACK: [u8; 16] = BACK.partners(BACK, &[(4, 5), (5, 8), (6, 7), (7, 8), (8, 6)]);

#[derive(Clone, Copy)]
struct Half {
    first_strip: usize,
    first_lane: usize,
}

impl Half {
    const fn lane(self, band: usize, strip: usize) -> usize {
        self.first_lane + 3 * (strip - self.first_strip) + band
    }

    /// The indices that bring each pair's second strip, from `other`, to the lane of its first.
    const fn partners(self, other: Self, pairs: &[(usize, usize)]) -> [u8; 16] {
        let mut indices = [NONE; 16];
        let mut step = 0;
        while step < 3 * pairs.len() {
            let (band, (strip, partner)) = (step % 3, pairs[step / 3]);
            indices[self.lane(band, strip)] = other.lane(band, partner) as u8;
            step += 1;
        }
        indices
    }

    /// The first, second and third plots of this half's strips. The spare lane holds other plots.
    #[inline(always)]
    fn gather<V: Single>(self, plots: &[u8]) -> [V; 3] {
        [self.plots_at(plots, 0), self.plots_at(plots, 1), self.plots_at(plots, 2)]
    }

    #[inline(always)]
    fn plots_at<V: Single>(self, plots: &[u8], place: usize) -> V {
        const THIRDS: &[u8; 18] =
            &[255, 0, 0, 255, 0, 0, 255, 0, 0, 255, 0, 0, 255, 0, 0, 255, 0, 0];
        let lane = |band| self.lane(band, self.first_strip);
        let start = |band| 27 * band + 3 * self.first_strip + place - lane(band);
        let skip = |band| (3 - lane(band)) % 3;
        load::<V>(plots, start(0))
            .blend(load(plots, start(1)), load(THIRDS, skip(1)))
            .blend(load(plots, start(2)), load(THIRDS, skip(2)))
    }
}

#[inline(always)]
pub fn verdict<V: Single>(plots: &Plan) -> bool {
    let plots = plots.as_flattened();
    let (a, a_top) = strips::<V>(FRONT.gather(plots));
    let (b, b_top) = strips::<V>(BACK.gather(plots));
    let (c, c_top) = strips::<V>([load(plots, 0), load(plots, 9), load(plots, 18)]);
    let (d, d_top) = strips::<V>([load(plots, 27), load(plots, 36), load(plots, 45)]);
    let (e, e_top) = strips::<V>([load(plots, 47), load(plots, 56), load(plots, 65)]);
    let top = repeated([a_top, b_top, c_top, d_top, e_top]);
    wrong(repeated([a, b, c, d, e]), top, a_top.union(b_top)).is_zero()
}

/// The union, lane by lane, of three vectors of plots.
#[inline(always)]
fn strips<V: Vector>([a, b, c]: [V; 3]) -> (Bits<V>, Top<V>) {
    (Bits::of(a).union(Bits::of(b)).union(Bits::of(c)), Top(a).union(Top(b)).union(Top(c)))
}

/// Compares the strips across, in their two halves, and the strips down, in their three bands.
///
/// Lanes 9 to 15 of the upper two bands hold rows 1 to 3 and rows 4 to 6 of the same columns.
/// Whatever those have in common is a true repeat, so they need no mask.
#[inline(always)]
fn repeated<S: Set>([front, back, upper, middle, lower]: [S; 5]) -> S {
    let lower = lower.pick(&ALIGN);
    (front.common(front.pick(&FRONT_FRONT).union(back.pick(&FRONT_BACK))))
        .union(back.common(front.pick(&BACK_FRONT).union(back.pick(&BACK_BACK))))
        .union(upper.common(upper.pick(&NEXT).union(middle)))
        .union(middle.common(middle.pick(&NEXT).union(lower)))
        .union(lower.common(lower.pick(&NEXT).union(upper)))
}
