//! WebAssembly with simd128. This file is compiled only when that feature is on.
#![allow(unused_unsafe, reason = "WebAssembly's intrinsics are safe")]

use super::{InstructionSet, Job};
use crate::kernel::vector::{Single, Vector};
use core::arch::wasm32::*;
use core::mem::transmute;

#[derive(Clone, Copy, Debug)]
pub struct Simd128;

impl InstructionSet for Simd128 {
    fn best() -> Option<Self> {
        Some(Self)
    }

    #[inline(never)] // One copy of each kernel is enough.
    fn run<J: Job>(self, job: J) -> J::Answer {
        job.run::<[Bytes; 2], Bytes>()
    }
}

#[derive(Clone, Copy)]
struct Bytes(v128);

impl Vector for Bytes {
    #[inline(always)]
    fn new(bytes: &[u8; 16]) -> Self {
        // SAFETY: any 16 bytes are a vector.
        Self(unsafe { transmute::<[u8; 16], v128>(*bytes) })
    }
    intrinsics! {
        all = u8x16_splat,
        or = v128_or,
        and = v128_and,
        xor = v128_xor,
        equal = u8x16_eq,
        wrapping_add = u8x16_add,
        wrapping_sub = u8x16_sub,
        max = u8x16_max,
        min = u8x16_min,
        saturating_sub = u8x16_sub_sat,
        lookup = u8x16_swizzle,
        zip_low = u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>,
        zip_high = u8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>,
    }
}

impl Single for Bytes {
    #[inline(always)]
    fn blend(self, other: Self, mask: Self) -> Self {
        Self(v128_bitselect(other.0, self.0, mask.0))
    }
    #[inline(always)]
    fn is_zero(self) -> bool {
        !v128_any_true(self.0)
    }
    #[inline(always)]
    fn bytes(self) -> [u8; 16] {
        // SAFETY: a vector is 16 plain bytes.
        unsafe { transmute(self.0) }
    }
}
