//! The yes-or-no kernels, and the choice between them. docs/design.md explains each one.
//!
//! All rest on one idea. A **strip** is three plots in a line inside a bed. Two different plots of
//! a group always lie in different, parallel strips of that group. So a plan has a repeat exactly
//! when two such strips have a plant in common. No kernel branches on a plan's content.

mod words;

#[cfg_attr(all(target_arch = "x86_64", target_feature = "sse2"), path = "avx2.rs")]
#[cfg_attr(
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
    path = "neon.rs"
)]
#[cfg_attr(all(target_arch = "wasm32", target_feature = "simd128"), path = "simd128.rs")]
#[allow(unsafe_code)]
mod simd;

#[allow(dead_code, reason = "unused on targets without SIMD")]
mod vector;

use crate::Plan;

const MICROCONTROLLER: bool =
    cfg!(any(target_pointer_width = "16", all(target_os = "none", target_pointer_width = "32")));

#[inline]
pub(crate) fn plan(plots: &Plan) -> bool {
    let portable = if MICROCONTROLLER { words::compact } else { words::scalar };
    simd::plan(plots).unwrap_or_else(|| portable(plots))
}

#[inline]
pub(crate) fn batch(plans: &[Plan], mut verdict: impl FnMut(usize, bool)) -> usize {
    // Beside one SIMD call, even setting up the loops would show.
    if let ([plots], 2..) = (plans, simd::WIDTH) {
        let valid = plan(plots);
        verdict(0, valid);
        return valid.into();
    }
    many(plans, verdict)
}

#[inline(never)]
fn many(plans: &[Plan], mut verdict: impl FnMut(usize, bool)) -> usize {
    let (mut rest, mut valid) = (plans, 0);
    let mut verdicts = [false; simd::WIDTH];
    while let Some((block, after)) = rest.split_first_chunk()
        && simd::block(block, &mut verdicts).is_some()
    {
        // Summed apart from the calls, and in a byte, so that both loops are vectorised.
        valid += usize::from(verdicts.iter().map(|&valid| u8::from(valid)).sum::<u8>());
        for (index, &valid) in verdicts.iter().enumerate() {
            verdict(plans.len() - rest.len() + index, valid);
        }
        rest = after;
    }
    for (index, plots) in plans.iter().enumerate().skip(plans.len() - rest.len()) {
        let is_valid = plan(plots);
        valid += usize::from(is_valid);
        verdict(index, is_valid);
    }
    valid
}

/// A name, and a function that checks one plan.
pub type Kernel = (&'static str, fn(&Plan) -> bool);

/// Every single-plan kernel that this machine can run. A SIMD one implies its block kernel.
pub fn available() -> impl Iterator<Item = Kernel> {
    let portable: [Kernel; 2] = [("compact", words::compact), ("scalar", words::scalar)];
    let simd: Kernel = (simd::NAME, |plots| simd::plan(plots) == Some(true));
    let plans = [[[0; 9]; 9]; simd::WIDTH];
    let runs = simd::block(&plans, &mut [false; simd::WIDTH]).and(simd::plan(&plans[0]));
    portable.into_iter().chain(runs.and(Some(simd)))
}
