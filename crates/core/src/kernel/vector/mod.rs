//! The two SIMD algorithms, in safe code, for any instruction set that implements their traits.
//!
//! Nine plants do not fit the bits of a byte, so a set of plants is two bytes, checked one after
//! the other by the same code: [`Bits`] for plants 1 to 8 and [`Top`] for plant 9.
//!
//! Whatever handles vectors, closures too, must be `#[inline(always)]`. Left as a function, it is
//! compiled without AVX2 and calls each intrinsic, which is several times slower.

pub mod block;
pub mod single;

/// A vector of unsigned bytes.
pub trait Vector: Copy {
    /// These bytes, in each run of 16 lanes.
    fn new(bytes: &[u8; 16]) -> Self;
    fn or(self, other: Self) -> Self;
    fn and(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn saturating_sub(self, other: Self) -> Self;
    /// The lanes of `self` at `indices`. Index 128 gives 0; others above 15 may give anything.
    fn lookup(self, indices: Self) -> Self;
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
fn faults<V: Vector>(repeated_bits: Bits<V>, repeated_top: Top<V>, planted: Top<V>) -> V {
    let nine = repeated_top.0.saturating_sub(V::new(&[8; 16]));
    let unknown = planted.0.saturating_sub(V::new(&[9; 16]));
    repeated_bits.0.or(nine).or(unknown)
}

macro_rules! set {
    ($set:ident, union: $union:ident, common: $common:ident, of: $plots:ident => $of:expr) => {
        impl<V: Vector> Set for $set<V> {
            type Vector = V;
            #[inline(always)]
            fn empty() -> Self {
                Self(V::new(&[0; 16]))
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

const BIT_OF_PLANT: [u8; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0];
set!(Bits, union: or, common: and, of: plots => V::new(&BIT_OF_PLANT).lookup(plots));
set!(Top, union: max, common: min, of: plots => plots);

/// Defines methods that take two vectors and are one intrinsic each.
///
/// The type's file must guarantee that the CPU has those instructions wherever the type is used.
#[allow(unused_macros, reason = "unused on targets without SIMD")]
macro_rules! intrinsics {
    ($($method:ident = $intrinsic:expr),+ $(,)?) => {$(
        #[inline(always)]
        #[allow(unused_unsafe, reason = "WebAssembly's intrinsics are safe")]
        fn $method(self, other: Self) -> Self {
            // SAFETY: the CPU has the instruction, as said above, and it touches no memory.
            Self(unsafe { $intrinsic(self.0, other.0) })
        }
    )+};
}
#[allow(unused_imports, reason = "unused on targets without SIMD")]
pub(super) use intrinsics;
