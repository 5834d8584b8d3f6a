//! WebAssembly with simd128. This file is compiled only when that feature is on.

use super::vector::{Single, Vector, tray};
use core::arch::wasm32::*;
use core::mem::transmute;

only_instruction_set!(Simd128);

#[derive(Clone, Copy)]
pub struct Simd128(v128);

impl Vector for Simd128 {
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

impl Single for Simd128 {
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

impl tray::Tray for Simd128 {
    #[inline(always)]
    fn from_runs<'a>(run: impl Fn(usize) -> &'a [u8; 16]) -> Self {
        Self::new(run(0))
    }
    #[inline(always)]
    fn lanes(self) -> [u8; TRAY] {
        self.bytes()
    }
}
