//! x86-64 with AVX2, detected at run time.
//!
//! The vector types are private, and used only behind that detection.

use super::vector::block::{self, Block};
use super::vector::single::{self, Single};
use super::vector::{Vector, intrinsics};
use crate::Plan;
use core::arch::x86_64::*;
use core::mem::{MaybeUninit, transmute};

pub const NAME: &str = "avx2";
pub const WIDTH: usize = 32;

cpufeatures::new!(avx2, "avx2");

#[inline]
pub fn plan(plots: &Plan) -> Option<bool> {
    #[target_feature(enable = "avx2")]
    fn kernel(plots: &Plan) -> bool {
        single::plan::<Narrow>(plots)
    }
    // SAFETY: the CPU has AVX2.
    avx2::get().then(|| unsafe { kernel(plots) })
}

#[inline]
pub fn block(plans: &[Plan; WIDTH], verdicts: &mut [bool; WIDTH]) -> Option<()> {
    #[target_feature(enable = "avx2")]
    fn kernel(plans: &[Plan; WIDTH], verdicts: &mut [bool; WIDTH]) {
        // An aligned local makes the compiler align its spills too, which would split cache lines.
        core::hint::black_box(&mut MaybeUninit::<Wide>::uninit());
        block::block::<Wide, WIDTH>(plans, verdicts);
    }
    // SAFETY: the CPU has AVX2.
    avx2::get().then(|| unsafe { kernel(plans, verdicts) })
}

#[derive(Clone, Copy)]
struct Narrow(__m128i);

impl Vector for Narrow {
    #[inline(always)]
    fn new(bytes: &[u8; 16]) -> Self {
        // SAFETY: any 16 bytes are a vector.
        Self(unsafe { transmute::<[u8; 16], __m128i>(*bytes) })
    }
    intrinsics! {
        or = _mm_or_si128,
        and = _mm_and_si128,
        max = _mm_max_epu8,
        min = _mm_min_epu8,
        saturating_sub = _mm_subs_epu8,
        lookup = _mm_shuffle_epi8,
    }
}

impl Single for Narrow {
    #[inline(always)]
    fn blend(self, other: Self, mask: Self) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe { _mm_blendv_epi8(self.0, other.0, mask.0) })
    }
    #[inline(always)]
    fn is_zero(self) -> bool {
        // SAFETY: the CPU has AVX2.
        unsafe { _mm_testz_si128(self.0, self.0) != 0 }
    }
}

#[derive(Clone, Copy)]
struct Wide(__m256i);

impl Vector for Wide {
    #[inline(always)]
    fn new(bytes: &[u8; 16]) -> Self {
        Self::from_runs(|_| bytes)
    }
    intrinsics! {
        or = _mm256_or_si256,
        and = _mm256_and_si256,
        max = _mm256_max_epu8,
        min = _mm256_min_epu8,
        saturating_sub = _mm256_subs_epu8,
        lookup = _mm256_shuffle_epi8,
    }
}

impl Block<WIDTH> for Wide {
    #[inline(always)]
    fn from_runs<'a>(run: impl Fn(usize) -> &'a [u8; 16]) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe { _mm256_set_m128i(Narrow::new(run(1)).0, Narrow::new(run(0)).0) })
    }
    intrinsics! { zip_low = _mm256_unpacklo_epi8, zip_high = _mm256_unpackhi_epi8 }
    #[inline(always)]
    fn bytes(self) -> [u8; WIDTH] {
        // SAFETY: a vector is 32 plain bytes.
        unsafe { transmute(self.0) }
    }
    #[inline(always)]
    fn prefetch(address: *const u8) {
        // SAFETY: a prefetch never faults, whatever the address.
        unsafe { _mm_prefetch(address.cast(), _MM_HINT_T0) }
    }
}
