//! x86-64 with AVX2, detected at run time.

use crate::kernel::vector::{Pair, Single, Tray, Vector};
use crate::kernel::{TRAY, arch::Job};
use core::{arch::x86_64::*, mem::transmute};

/// The job is inlined here, and so becomes AVX2 code.
#[target_feature(enable = "avx2")]
pub fn run<J: Job>(job: J) -> J::Answer {
    job.run::<Wide, Wide>()
}

#[inline(always)]
pub fn prefetch(address: *const u8) {
    // SAFETY: a prefetch never traps, whatever the address.
    unsafe { _mm_prefetch(address.cast(), _MM_HINT_T0) }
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
        all = _mm_set1_epi8,
        or = _mm_or_si128,
        and = _mm_and_si128,
        xor = _mm_xor_si128,
        equal = _mm_cmpeq_epi8,
        wrapping_add = _mm_add_epi8,
        wrapping_sub = _mm_sub_epi8,
        max = _mm_max_epu8,
        min = _mm_min_epu8,
        saturating_sub = _mm_subs_epu8,
        lookup = _mm_shuffle_epi8,
        zip_low = _mm_unpacklo_epi8,
        zip_high = _mm_unpackhi_epi8,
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
    #[inline(always)]
    fn bytes(self) -> [u8; 16] {
        // SAFETY: a vector is 16 plain bytes.
        unsafe { transmute(self.0) }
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
        all = _mm256_set1_epi8,
        or = _mm256_or_si256,
        and = _mm256_and_si256,
        xor = _mm256_xor_si256,
        equal = _mm256_cmpeq_epi8,
        wrapping_add = _mm256_add_epi8,
        wrapping_sub = _mm256_sub_epi8,
        max = _mm256_max_epu8,
        min = _mm256_min_epu8,
        saturating_sub = _mm256_subs_epu8,
        lookup = _mm256_shuffle_epi8,
        zip_low = _mm256_unpacklo_epi8,
        zip_high = _mm256_unpackhi_epi8,
    }
}

impl Tray for Wide {
    #[inline(always)]
    fn from_runs<'a>(run: impl Fn(usize) -> &'a [u8; 16]) -> Self {
        Self::join([Narrow::new(run(0)), Narrow::new(run(1))])
    }
    #[inline(always)]
    fn lanes(self) -> [u8; TRAY] {
        // SAFETY: a vector is 32 plain bytes.
        unsafe { transmute(self.0) }
    }
    #[inline(always)]
    fn prefetch(address: *const u8) {
        prefetch(address);
    }
}

impl Pair for Wide {
    type Half = Narrow;
    #[inline(always)]
    fn join([low, high]: [Narrow; 2]) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe { _mm256_set_m128i(high.0, low.0) })
    }
    #[inline(always)]
    fn split(self) -> [Narrow; 2] {
        // SAFETY: the CPU has AVX2.
        unsafe {
            [Narrow(_mm256_castsi256_si128(self.0)), Narrow(_mm256_extracti128_si256::<1>(self.0))]
        }
    }
}
