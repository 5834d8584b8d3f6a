//! The instruction sets. Each has a file, and a target compiles just one `Simd`.

use super::{Pair, TRAY, Tray, Verdicts};
use crate::Plan;

/// A call and its arguments, which can be carried out with any instruction set's vectors.
pub trait Job {
    type Answer;
    /// Must be `#[inline(always)]`, to be compiled for the instruction set that runs it.
    #[allow(dead_code, reason = "most targets have no vectors")]
    fn run<P: Pair, T: Tray>(self) -> Self::Answer;
}

/// To hold a value of such a type is to know that this CPU has the instructions.
pub trait InstructionSet: Copy + core::fmt::Debug {
    /// The best that this CPU has.
    fn best() -> Option<Self>;

    fn next_best(self) -> Option<Self> {
        None
    }

    /// Lends the job this set's vector types. No other code can name them.
    fn run<J: Job>(self, job: J) -> J::Answer;

    /// The verdict on a 9x9 plan, if this set has a better algorithm than the common one.
    fn own_verdict(self, _plots: &Plan) -> Option<bool> {
        None
    }

    /// The same for a tray.
    fn own_tray(self, _plans: &[Plan; TRAY], _verdicts: &mut Verdicts) -> Option<()> {
        None
    }
}

/// Defines `all`, and methods that take two vectors. Each is one intrinsic.
///
/// The type must be private to its file, and leave it only through [`InstructionSet::run`].
#[allow(unused_macros, reason = "most targets have no vectors")]
macro_rules! intrinsics {
    (all = $all:expr, $($method:ident = $intrinsic:expr),+ $(,)?) => {
        #[inline(always)]
        fn all(byte: u8) -> Self {
            // SAFETY: the CPU has the instruction, as said above, and it touches no memory.
            Self(unsafe { $all(byte as _) })
        }
        $(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            // SAFETY: the CPU has the instruction, as said above, and it touches no memory.
            Self(unsafe { $intrinsic(self.0, other.0) })
        }
        )+
    };
}

#[cfg(target_arch = "avr")]
pub mod avr;

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod x86_64;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
pub use x86_64::Simd;

#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
pub use neon::Neon as Simd;

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub use simd128::Simd128 as Simd;

#[cfg(not(any(
    all(target_arch = "x86_64", target_feature = "sse2"),
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
    all(target_arch = "wasm32", target_feature = "simd128"),
)))]
pub use core::convert::Infallible as Simd;

/// A target with no vectors has no value of its `Simd`.
impl InstructionSet for core::convert::Infallible {
    fn best() -> Option<Self> {
        None
    }

    fn run<J: Job>(self, _: J) -> J::Answer {
        match self {}
    }
}
