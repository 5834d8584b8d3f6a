//! x86-64 with AVX-512 VBMI, detected at run time. All 54 strips of a plan fit one vector.
//!
//! Lane `27 * direction + 3 * line + third` holds a strip: across or down, in one of nine rows or
//! columns, in one of that line's three beds. The ten spare lanes copy the first ten.

use super::avx2::prefetch;
use crate::{Plan, kernel::TRAY, kernel::vector::BIT_OF_PLANT};
use core::{arch::x86_64::*, mem::transmute};

/// A plan is loaded as its first 64 bytes and its last 64, which start here.
const TAIL: usize = 81 - 64;
/// How far ahead a batch asks for memory, in bytes: about what it checks during one cache miss.
const AHEAD: usize = 2048;

/// A vector of indices, each computed from the strip in its lane.
macro_rules! indices {
    (|$direction:pat_param, $line:ident, $third:ident| $index:expr) => {{
        let (mut lanes, mut lane) = ([0; 64], 0);
        while lane < 64 {
            let ($direction, $line, $third) = (lane % 54 / 27, lane % 27 / 3, lane % 3);
            lanes[lane] = $index as u8;
            lane += 1;
        }
        // SAFETY: any 64 bytes are a vector.
        unsafe { transmute::<[u8; 64], __m512i>(lanes) }
    }};
}

/// Where the first, second or third plot of each strip lies in the two loads.
const fn plots_at(place: usize) -> __m512i {
    indices!(|direction, line, third| {
        let along = 3 * third + place;
        let plot = if direction == 0 { 9 * line + along } else { 9 * along + line };
        if plot < 64 { plot } else { 64 + plot - TAIL }
    })
}

// Among three strips, "each with the next, in a ring" is every pair.
const NEXT_IN_LINE: __m512i =
    indices!(|direction, line, third| 27 * direction + 3 * line + (third + 1) % 3);
const NEXT_IN_BED: __m512i =
    indices!(|direction, line, third| 27 * direction + 3 * (line / 3 * 3 + (line + 1) % 3) + third);

#[inline]
#[target_feature(enable = "avx512bw,avx512vbmi")]
pub fn valid(plots: &Plan) -> bool {
    let start = plots.as_flattened().as_ptr();
    // SAFETY: both runs of 64 bytes lie inside the plan, and any 16 bytes are a vector.
    let (head, tail, table) = unsafe {
        let table = transmute::<[u8; 16], __m128i>(BIT_OF_PLANT);
        (_mm512_loadu_si512(start.cast()), _mm512_loadu_si512(start.add(TAIL).cast()), table)
    };
    let gather = |indices| _mm512_permutex2var_epi8(head, indices, tail);
    let bit = |plots| _mm512_shuffle_epi8(_mm512_broadcast_i32x4(table), plots);
    let (or, and) = (|a, b| _mm512_or_si512(a, b), |a, b| _mm512_and_si512(a, b));
    let (max, pick) = (|a, b| _mm512_max_epu8(a, b), |at, of| _mm512_permutexvar_epi8(at, of));
    let partners = |strips| or(pick(NEXT_IN_LINE, strips), pick(NEXT_IN_BED, strips));

    let [first, second, third] = const { [plots_at(0), plots_at(1), plots_at(2)] };
    let (a, b, c) = (gather(first), gather(second), gather(third));
    let bits = or(or(bit(a), bit(b)), bit(c));
    // 1 for plant 9. An unknown plant sets a higher bit, which is wrong with any partner.
    let top = _mm512_subs_epu8(max(max(a, b), c), _mm512_set1_epi8(8));
    let wrong = or(and(bits, partners(bits)), and(top, or(partners(top), _mm512_set1_epi8(!1))));
    _mm512_test_epi32_mask(wrong, wrong) == 0
}

/// A tray's verdicts. docs/design.md says why they have no lane each.
#[target_feature(enable = "avx512bw,avx512vbmi")]
pub fn one_by_one(plans: &[Plan; TRAY], verdicts: &mut [bool; TRAY]) {
    for (verdict, plots) in verdicts.iter_mut().zip(plans) {
        // A plan is longer than a cache line, so one hint would miss some lines.
        let ahead = plots.as_ptr().cast::<u8>().wrapping_add(AHEAD);
        prefetch(ahead);
        prefetch(ahead.wrapping_add(64));
        *verdict = valid(plots);
    }
}
