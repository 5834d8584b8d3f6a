//! x86-64, which finds out on the first call what the CPU and its system support.

mod avx2;
mod avx512;

use crate::Plan;
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

pub use avx2::{Wide as PairVector, Wide as TrayVector};

/// AVX-512 can also take two trays at once.
pub const TRAY: usize = 32;

/// AVX-512 has code of its own for verdicts on 9x9 plans only, and otherwise runs that of AVX2.
#[derive(Clone, Copy, Debug)]
pub enum Simd {
    Avx2 = 1,
    Avx512 = 2,
}

cpufeatures::new!(has_avx2, "avx2");
cpufeatures::new!(has_avx512, "avx2", "avx512f", "avx512bw", "avx512vbmi");

/// The number of the best `Simd`, or 0 for none. Threads that race all store the same.
static BEST: AtomicU8 = AtomicU8::new(NOT_YET_KNOWN);
const NOT_YET_KNOWN: u8 = u8::MAX;

impl Simd {
    #[inline(always)]
    pub fn best() -> Option<Self> {
        match BEST.load(Relaxed) {
            2 => Some(Self::Avx512),
            1 => Some(Self::Avx2),
            0 => None,
            _ => Self::detect(),
        }
    }

    #[cold]
    #[inline(never)]
    fn detect() -> Option<Self> {
        let best =
            has_avx512::get().then_some(Self::Avx512).or(has_avx2::get().then_some(Self::Avx2));
        BEST.store(best.map_or(0, |simd| simd as u8), Relaxed);
        best
    }

    pub fn next_best(self) -> Option<Self> {
        matches!(self, Self::Avx512).then_some(Self::Avx2)
    }

    /// Runs code that uses [`PairVector`] or [`TrayVector`], and is marked to be inlined.
    #[inline(always)]
    pub fn run<Answer>(self, code: impl FnOnce() -> Answer) -> Answer {
        // SAFETY: either kind of CPU has AVX2.
        unsafe { avx2::run(code) }
    }

    #[inline(always)]
    pub fn valid(self, plots: &Plan) -> bool {
        // SAFETY: `detect` has found these instructions.
        unsafe {
            match self {
                Self::Avx2 => avx2::valid(plots),
                Self::Avx512 => avx512::valid(plots),
            }
        }
    }

    #[inline(always)]
    pub fn tray(self, plans: &[Plan; TRAY], verdicts: &mut [bool; TRAY]) {
        // SAFETY: `detect` has found these instructions.
        unsafe {
            match self {
                Self::Avx2 => avx2::tray(plans, verdicts),
                Self::Avx512 => avx512::tray(plans, verdicts),
            }
        }
    }

    #[inline(always)]
    pub fn two_trays(self, plans: &[Plan; 2 * TRAY], verdicts: &mut [bool; 2 * TRAY]) -> bool {
        // SAFETY: `detect` has found these instructions.
        matches!(self, Self::Avx512).then(|| unsafe { avx512::two_trays(plans, verdicts) }).is_some()
    }
}
