//! A vector of 32 bytes in two halves, which AVX2 has and the others make of two vectors.

use super::{Single, Vector, load};
use core::mem::MaybeUninit;

/// Two runs of 16 bytes, which get the same treatment.
pub trait Pair: Vector {
    type Half: Single;
    fn join(halves: [Self::Half; 2]) -> Self;
    fn split(self) -> [Self::Half; 2];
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
    #[inline(always)]
    fn all(byte: u8) -> Self {
        [V::all(byte); 2]
    }
    on_both_halves!(or and xor equal wrapping_add wrapping_sub max min saturating_sub lookup zip_low zip_high);
}

/// Writes all of `plots`, in three steps that overlap. Returns whether all are digits or dots.
#[inline(always)]
pub fn parse_in_pairs<P: Pair>(text: &[u8; 81], plots: &mut [MaybeUninit<u8>; 81]) -> bool {
    let mut largest = P::all(0);
    for start in [0, 32, 81 - 32] {
        let characters = P::join([load(text, start), load(text, start + 16)]);
        let digits = characters.wrapping_sub(P::all(b'0')).without(characters.equal(P::all(b'.')));
        let [low, high] = digits.split();
        let bytes = [low.bytes().map(MaybeUninit::new), high.bytes().map(MaybeUninit::new)];
        plots[start..start + 32].copy_from_slice(bytes.as_flattened());
        largest = largest.max(digits);
    }
    let [low, high] = largest.saturating_sub(P::all(9)).split();
    low.or(high).is_zero()
}
