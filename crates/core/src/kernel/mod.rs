//! The kernels, and the choice between them. docs/design.md explains each one.
//!
//! A **strip** is three plots in a line inside a bed. Two different plots of a group always lie in
//! different, parallel strips of that group. So a plan has a repeat exactly when two such strips
//! have a plant in common. No kernel branches on a plan's content.
#![allow(unsafe_code)]

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx2;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx512;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod x86_64;

#[allow(unused, reason = "unused on targets without SIMD")]
mod intrinsics;
#[allow(dead_code, reason = "unused on targets without SIMD")]
#[forbid(unsafe_code)]
mod vector;
#[forbid(unsafe_code)]
pub(crate) mod words;

use crate::{Layout, Plan};

pub use words::compact;

/// Small chips get small code with no tables.
const MICROCONTROLLER: bool =
    cfg!(any(target_pointer_width = "16", all(target_os = "none", target_pointer_width = "32")));

/// A **tray** is the plans that a kernel checks at once: one for each byte of its widest vector.
/// AVX-512 takes as many as AVX2.
pub const TRAY: usize = if cfg!(target_arch = "x86_64") { 32 } else { 16 };

/// The code for one instruction set. To hold a `Kernel` is to know that this CPU can run it.
#[derive(Clone, Copy, Debug)]
pub struct Kernel(Instructions);

#[derive(Clone, Copy, Debug)]
enum Instructions {
    Portable,
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    Avx2,
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    Avx512,
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    Neon,
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128,
}

/// Calls the function of that name in the kernel's own module, or else gives the portable answer.
macro_rules! dispatch {
    ($kernel:ident.$function:ident($($argument:expr),+) else $portable:expr) => {
        match $kernel.0 {
            Instructions::Portable => $portable,
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            // SAFETY: `Kernel::best` has found AVX2.
            Instructions::Avx2 => unsafe { avx2::$function($($argument),+) },
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            // SAFETY: `Kernel::best` has found AVX-512, and with it AVX2.
            Instructions::Avx512 => unsafe { avx512::$function($($argument),+) },
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            Instructions::Neon => neon::$function($($argument),+),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Instructions::Simd128 => simd128::$function($($argument),+),
        }
    };
}

impl Kernel {
    /// The fastest kernel that this CPU can run. Only x86-64 has to find out at run time.
    #[inline(always)]
    #[allow(unreachable_code, reason = "some targets always have SIMD")]
    pub fn best() -> Self {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        return Self(x86_64::best());
        #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
        return Self(Instructions::Neon);
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        return Self(Instructions::Simd128);
        Self(Instructions::Portable)
    }

    /// Every kernel that this CPU can run, from the best down.
    pub fn available() -> impl Iterator<Item = Self> {
        core::iter::successors(Some(Self::best()), |kernel| match kernel.0 {
            Instructions::Portable => None,
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            Instructions::Avx512 => Some(Self(Instructions::Avx2)),
            #[allow(unreachable_patterns, reason = "some targets have no SIMD")]
            _ => Some(Self(Instructions::Portable)),
        })
    }

    /// The instruction set, such as `Avx2`.
    pub fn name(self) -> impl core::fmt::Debug {
        self.0
    }

    /// The verdict on a 9x9 plan.
    #[inline(always)]
    pub fn valid(self, plots: &Plan) -> bool {
        let portable = if MICROCONTROLLER { words::compact } else { words::scalar };
        dispatch!(self.valid(plots) else portable(plots))
    }

    /// Writes the verdicts on a tray of 9x9 plans. Returns false if one at a time is as fast.
    #[inline(always)]
    #[allow(unused_variables, reason = "unused on targets without SIMD")]
    pub fn tray(self, plans: &[Plan; TRAY], verdicts: &mut [bool; TRAY]) -> bool {
        dispatch!(self.tray(plans, verdicts) else false)
    }

    /// Like [`Self::tray`], for the rows, columns and beds of packed plans in any layout.
    #[inline(always)]
    #[allow(unused_variables, reason = "unused on targets without SIMD")]
    pub fn layout_tray(self, layout: &Layout, plans: &[u8], verdicts: &mut [bool; TRAY]) -> bool {
        dispatch!(self.layout_tray(layout, plans, verdicts) else false)
    }

    /// Overwrites `flags` with those of a 9x9 plan, and returns their OR.
    #[inline(always)]
    pub fn conflicts(self, plots: &Plan, flags: &mut [[u8; 9]; 9]) -> u8 {
        dispatch!(self.conflicts(plots, flags) else words::conflicts(plots, flags))
    }

    /// Overwrites `masks` with the candidates of a 9x9 plan.
    #[inline(always)]
    pub fn all_candidates(self, plots: &Plan, masks: &mut [[u16; 9]; 9]) {
        dispatch!(self.all_candidates(plots, masks) else words::all_candidates(plots, masks));
    }
}
