//! The SIMD algorithms, in safe code, for any instruction set that implements their traits.
//!
//! Nine plants do not fit the bits of a byte, so a set of plants is two bytes. The 9x9 verdicts
//! check one after the other: [`Bits`] for plants 1 to 8 and [`Top`] for plant 9. The other calls
//! keep both in a [`Pair`], which has room for 16 plants.
//!
//! Whatever handles vectors, closures too, must be `#[inline(always)]`. Left as a function, it is
//! compiled without AVX2 and calls each intrinsic, which is several times slower.
#![forbid(unsafe_code)]

pub mod garden_tray;
mod lanes;
pub mod list_tray;
pub mod nine_rows;
mod pair;
pub mod single;
pub mod square;
pub mod tray;

use core::ops::{BitAnd, BitOr, Not};
pub use {pair::Pair, pair::parse_in_pairs, tray::Tray};

/// A vector of unsigned bytes.
///
/// These methods are safe, though each is an instruction that a CPU may lack. That is sound because
/// a vector type is private to its instruction set's file, which lends it only to a job that it runs.
pub trait Vector: Copy {
    /// These bytes, in each run of 16 lanes.
    fn new(bytes: &[u8; 16]) -> Self;
    fn all(byte: u8) -> Self;
    fn or(self, other: Self) -> Self;
    fn and(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// 255 in the lanes that are equal, and 0 in the others.
    fn equal(self, other: Self) -> Self;
    fn wrapping_add(self, other: Self) -> Self;
    fn wrapping_sub(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn saturating_sub(self, other: Self) -> Self;
    /// The lanes of `self` at `indices`. Index 128 gives 0; others above 15 may give anything.
    fn lookup(self, indices: Self) -> Self;
    /// Interleaves the first eight lanes of each run of the two vectors.
    fn zip_low(self, other: Self) -> Self;
    /// Interleaves the last eight lanes of each run of the two vectors.
    fn zip_high(self, other: Self) -> Self;
    /// The bits of `self` that `other` lacks.
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.and(other.xor(Self::all(255)))
    }
}

/// A vector of exactly 16 bytes.
pub trait Single: Vector {
    /// `other` in the lanes where `mask` is 255, and `self` where it is 0.
    fn blend(self, other: Self, mask: Self) -> Self;
    fn is_zero(self) -> bool;
    fn bytes(self) -> [u8; 16];
}

/// An index at which `lookup` gives 0.
const NONE: u8 = 128;
/// For each of nine columns, the next one of the same bed.
const NEXT: [u8; 16] = nine([1, 2, 0, 4, 5, 3, 7, 8, 6]);
/// The last row is loaded seven bytes early, to stay inside the plan. This moves it into place.
const ALIGN: [u8; 16] = nine([7, 8, 9, 10, 11, 12, 13, 14, 15]);

/// Indices that fill the first nine lanes, and clear the rest.
const fn nine([a, b, c, d, e, f, g, h, i]: [u8; 9]) -> [u8; 16] {
    [a, b, c, d, e, f, g, h, i, NONE, NONE, NONE, NONE, NONE, NONE, NONE]
}

/// Every `start` is a constant, so the bounds checks compile away.
#[inline(always)]
fn load<V: Vector>(bytes: &[u8], start: usize) -> V {
    V::new(&bytes[start..].as_chunks().0[0])
}

/// A set of plants in each lane.
trait Set: Copy {
    type Vector: Vector;
    fn empty() -> Self;
    fn union(self, other: Self) -> Self;
    fn common(self, other: Self) -> Self;
    /// The sets that hold one plot each.
    fn of(plots: Self::Vector) -> Self;
    /// The sets in the lanes at `indices`.
    fn pick(self, indices: &[u8; 16]) -> Self;
}

/// One bit for each of the plants 1 to 8.
#[derive(Clone, Copy)]
struct Bits<V>(V);

/// The largest byte. The set holds plant 9 when that is 9, and an unknown plant when it is more.
#[derive(Clone, Copy)]
struct Top<V>(V);

/// Not zero in each lane where a plant repeats or an unknown one is planted.
#[inline(always)]
fn wrong<V: Vector>(repeated_bits: Bits<V>, repeated_top: Top<V>, planted: Top<V>) -> V {
    let nine = repeated_top.0.saturating_sub(V::all(8));
    let unknown = planted.0.saturating_sub(V::all(9));
    repeated_bits.0.or(nine).or(unknown)
}

macro_rules! set {
    ($set:ident, union: $union:ident, common: $common:ident, of: $plots:ident => $of:expr) => {
        impl<V: Vector> Set for $set<V> {
            type Vector = V;
            #[inline(always)]
            fn empty() -> Self {
                Self(V::all(0))
            }
            #[inline(always)]
            fn union(self, other: Self) -> Self {
                Self(self.0.$union(other.0))
            }
            #[inline(always)]
            fn common(self, other: Self) -> Self {
                Self(self.0.$common(other.0))
            }
            #[inline(always)]
            fn of($plots: V) -> Self {
                Self($of)
            }
            #[inline(always)]
            fn pick(self, indices: &[u8; 16]) -> Self {
                Self(self.0.lookup(V::new(indices)))
            }
        }
    };
}

pub const BIT_OF_PLANT: [u8; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0];
set!(Bits, union: or, common: and, of: plots => V::new(&BIT_OF_PLANT).lookup(plots));
set!(Top, union: max, common: min, of: plots => plots);

impl<V: Vector> Default for Bits<V> {
    #[inline(always)]
    fn default() -> Self {
        Self::empty()
    }
}

macro_rules! operator {
    ($trait:ident, $name:ident($left:ident $(, $right:ident)?) = $vector:expr) => {
        impl<V: Vector> $trait for Bits<V> {
            type Output = Self;
            #[inline(always)]
            fn $name($left $(, $right: Self)?) -> Self {
                Self($vector)
            }
        }
    };
}

// With these, vectors can be tallied like words.
operator!(BitOr, bitor(self, other) = self.0.or(other.0));
operator!(BitAnd, bitand(self, other) = self.0.and(other.0));
operator!(Not, not(self) = self.0.xor(V::all(255)));
