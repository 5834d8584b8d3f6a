//! 64-bit Arm with NEON. This file is compiled only when the target guarantees it.

use super::{InstructionSet, Job};
use crate::kernel::vector::{Single, Vector};
use core::arch::aarch64::*;
use core::mem::transmute;

#[derive(Clone, Copy, Debug)]
pub struct Neon;

impl InstructionSet for Neon {
    fn best() -> Option<Self> {
        Some(Self)
    }

    #[inline(never)] // One copy of each kernel is enough.
    fn run<J: Job>(self, job: J) -> J::Answer {
        job.run::<[Bytes; 2], Bytes>()
    }
}

#[derive(Clone, Copy)]
struct Bytes(uint8x16_t);

impl Vector for Bytes {
    #[inline(always)]
    fn new(bytes: &[u8; 16]) -> Self {
        // SAFETY: any 16 bytes are a vector.
        Self(unsafe { transmute::<[u8; 16], uint8x16_t>(*bytes) })
    }
    intrinsics! {
        all = vdupq_n_u8,
        or = vorrq_u8,
        and = vandq_u8,
        xor = veorq_u8,
        equal = vceqq_u8,
        wrapping_add = vaddq_u8,
        wrapping_sub = vsubq_u8,
        max = vmaxq_u8,
        min = vminq_u8,
        saturating_sub = vqsubq_u8,
        lookup = vqtbl1q_u8,
        zip_low = vzip1q_u8,
        zip_high = vzip2q_u8,
    }
}

impl Single for Bytes {
    #[inline(always)]
    fn blend(self, other: Self, mask: Self) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe { vbslq_u8(mask.0, other.0, self.0) })
    }
    #[inline(always)]
    fn is_zero(self) -> bool {
        // SAFETY: the target has NEON.
        unsafe { vmaxvq_u32(vreinterpretq_u32_u8(self.0)) == 0 }
    }
    #[inline(always)]
    fn bytes(self) -> [u8; 16] {
        // SAFETY: a vector is 16 plain bytes.
        unsafe { transmute(self.0) }
    }
}
