//! WebAssembly with simd128. This file is compiled only when that feature is on.

use super::vector::block::{self, Block};
use super::vector::single::{self, Single};
use super::vector::{Vector, intrinsics};
use crate::Plan;
use core::arch::wasm32::*;
use core::mem::transmute;

pub const NAME: &str = "simd128";
pub const WIDTH: usize = 16;

#[inline(never)] // One copy keeps the module small.
pub fn plan(plots: &Plan) -> Option<bool> {
    Some(single::plan::<Simd128>(plots))
}

pub fn block(plans: &[Plan; WIDTH], verdicts: &mut [bool; WIDTH]) -> Option<()> {
    block::block::<Simd128, WIDTH>(plans, verdicts);
    Some(())
}

#[derive(Clone, Copy)]
struct Simd128(v128);

impl Vector for Simd128 {
    #[inline(always)]
    fn new(bytes: &[u8; 16]) -> Self {
        // SAFETY: any 16 bytes are a vector.
        Self(unsafe { transmute::<[u8; 16], v128>(*bytes) })
    }
    intrinsics! {
        or = v128_or,
        and = v128_and,
        max = u8x16_max,
        min = u8x16_min,
        saturating_sub = u8x16_sub_sat,
        lookup = u8x16_swizzle,
    }
}

impl Single for Simd128 {
    #[inline(always)]
    fn blend(self, other: Self, mask: Self) -> Self {
        Self(v128_bitselect(other.0, self.0, mask.0))
    }
    #[inline(always)]
    fn is_zero(self) -> bool {
        !v128_any_true(self.0)
    }
}

impl Block<WIDTH> for Simd128 {
    #[inline(always)]
    fn from_runs<'a>(run: impl Fn(usize) -> &'a [u8; 16]) -> Self {
        Self::new(run(0))
    }
    intrinsics! {
        zip_low = u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>,
        zip_high = u8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>,
    }
    #[inline(always)]
    fn bytes(self) -> [u8; 16] {
        // SAFETY: a vector is 16 plain bytes.
        unsafe { transmute(self.0) }
    }
}
