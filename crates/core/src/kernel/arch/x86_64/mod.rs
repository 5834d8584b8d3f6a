//! x86-64, which finds out on the first call what the CPU and its system support.

mod avx2;
mod avx512;

use super::{InstructionSet, Job};
use crate::{Plan, kernel::TRAY, kernel::Verdicts};
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// Its field is private, so only `best` can make one.
#[derive(Clone, Copy, Debug)]
pub struct Simd(Level);

/// AVX-512 has code of its own for verdicts on 9x9 plans only, and otherwise runs that of AVX2.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Level {
    Avx2 = 1,
    Avx512 = 2,
}

cpufeatures::new!(has_avx2, "avx2");
cpufeatures::new!(has_avx512, "avx2", "avx512f", "avx512bw", "avx512vbmi");

/// The number of the best `Level`, or 0 for none. Threads that race all store the same.
static BEST: AtomicU8 = AtomicU8::new(NOT_YET_KNOWN);
const NOT_YET_KNOWN: u8 = u8::MAX;

#[cold]
#[inline(never)]
fn detect() -> Option<Level> {
    let best = has_avx2::get().then(|| if has_avx512::get() { Level::Avx512 } else { Level::Avx2 });
    BEST.store(best.map_or(0, |level| level as u8), Relaxed);
    best
}

impl InstructionSet for Simd {
    #[inline(always)]
    fn best() -> Option<Self> {
        match BEST.load(Relaxed) {
            2 => Some(Self(Level::Avx512)),
            1 => Some(Self(Level::Avx2)),
            0 => None,
            _ => detect().map(Self),
        }
    }

    fn next_best(self) -> Option<Self> {
        (self.0 == Level::Avx512).then_some(Self(Level::Avx2))
    }

    #[inline(always)]
    fn run<J: Job>(self, job: J) -> J::Answer {
        // SAFETY: `detect` has found AVX2, at either level.
        unsafe { avx2::run(job) }
    }

    #[inline(always)]
    fn own_verdict(self, plots: &Plan) -> Option<bool> {
        // SAFETY: `detect` has found these instructions.
        (self.0 == Level::Avx512).then(|| unsafe { avx512::valid(plots) })
    }

    #[inline(always)]
    fn own_tray(self, plans: &[Plan; TRAY], verdicts: &mut Verdicts) -> Option<()> {
        // SAFETY: `detect` has found these instructions.
        (self.0 == Level::Avx512).then(|| unsafe { avx512::one_by_one(plans, verdicts) })
    }
}
