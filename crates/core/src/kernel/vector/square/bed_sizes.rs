//! Checks a map of beds.

use super::Square;
use crate::kernel::vector::{Pair, Single, Vector, lanes::down, lanes::lanes, lanes::to_end};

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
