//! Finds out, on the first call, which instructions an x86-64 CPU and its system support.

use super::Instructions::{self, Avx2, Avx512, Portable};
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

cpufeatures::new!(avx2, "avx2");
cpufeatures::new!(avx512, "avx2", "avx512f", "avx512bw", "avx512vbmi");

/// The answer, or at first a byte that is none. Threads that race all store the same.
static BEST: AtomicU8 = AtomicU8::new(u8::MAX);

#[inline(always)]
pub(super) fn best() -> Instructions {
    let best = BEST.load(Relaxed);
    [Avx512, Avx2, Portable].into_iter().find(|&known| known as u8 == best).unwrap_or_else(detect)
}

#[cold]
#[inline(never)]
fn detect() -> Instructions {
    let best = match (avx512::get(), avx2::get()) {
        (true, _) => Avx512,
        (false, true) => Avx2,
        (false, false) => Portable,
    };
    BEST.store(best as u8, Relaxed);
    best
}
