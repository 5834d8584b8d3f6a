//! 64-bit Arm with NEON. This file is compiled only when the target guarantees it.

use super::vector::{Single, Vector, layouts, others, single, tray};
use super::{TRAY, intrinsics::intrinsics};
use crate::{Layout, Plan};
use core::arch::aarch64::*;
use core::mem::transmute;

pub fn valid(plots: &Plan) -> bool {
    single::valid::<Neon>(plots)
}

pub fn tray(plans: &[Plan; TRAY], verdicts: &mut [bool; TRAY]) -> bool {
    *verdicts = tray::tray::<Neon>(plans);
    true
}

pub fn layout_tray(layout: &Layout, plans: &[u8], verdicts: &mut [bool; TRAY]) -> bool {
    layouts::tray::<Neon>(layout, plans).map(|found| *verdicts = found).is_some()
}

pub fn conflicts(plots: &Plan, flags: &mut [[u8; 9]; 9]) -> u8 {
    others::conflicts::<[Neon; 2]>(plots, flags)
}

pub fn all_candidates(plots: &Plan, masks: &mut [[u16; 9]; 9]) {
    others::all_candidates::<[Neon; 2]>(plots, masks);
}

#[derive(Clone, Copy)]
struct Neon(uint8x16_t);

impl Vector for Neon {
    #[inline(always)]
    fn new(bytes: &[u8; 16]) -> Self {
        // SAFETY: any 16 bytes are a vector.
        Self(unsafe { transmute::<[u8; 16], uint8x16_t>(*bytes) })
    }
    intrinsics! {
        or = vorrq_u8,
        and = vandq_u8,
        xor = veorq_u8,
        max = vmaxq_u8,
        min = vminq_u8,
        saturating_sub = vqsubq_u8,
        lookup = vqtbl1q_u8,
        zip_low = vzip1q_u8,
        zip_high = vzip2q_u8,
    }
}

impl Single for Neon {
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

impl tray::Tray for Neon {
    #[inline(always)]
    fn from_runs<'a>(run: impl Fn(usize) -> &'a [u8; 16]) -> Self {
        Self::new(run(0))
    }
    #[inline(always)]
    fn lanes(self) -> [u8; TRAY] {
        self.bytes()
    }
}
