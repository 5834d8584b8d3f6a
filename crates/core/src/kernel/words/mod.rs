//! The portable kernels. In those for 9x9, a 32-bit word holds three sets of plants, in fields ten bits apart.
#![forbid(unsafe_code)]

pub mod any_garden;
pub mod bytes;
pub mod lists;
pub mod strips;
mod verdict;

pub use verdict::{compact, repeats_on_a_diagonal, scalar};

use super::MICROCONTROLLER;
use core::mem::MaybeUninit;

/// Bits 1 to 9, which stand for the plants in a field.
const PLANTS: u32 = 0x3fe;
/// Multiplying by this copies a field into all three.
const FIELDS: u32 = 1 << 20 | 1 << 10 | 1;

/// Each plant's bit. An unknown one has bit 0 of two fields, so that it repeats with itself.
static BITS: [u16; 256] = {
    let mut bits = [1 << 10 | 1; 256];
    let mut plant = 0;
    while plant <= 9 {
        bits[plant] = 1 << plant & !1;
        plant += 1;
    }
    bits
};

/// A plant's bit. Any other byte gives at most bits 0 and 10, which are not among the [`PLANTS`].
#[inline(always)]
fn bit(plot: u8) -> u32 {
    match MICROCONTROLLER {
        true => known(plot).wrapping_shl(plot.into()),
        false => BITS[usize::from(plot)].into(),
    }
}

/// 1 for a byte up to 9, and else 0. On small chips, a comparison would become a branch.
#[inline(always)]
fn known(plot: u8) -> u32 {
    u32::from(plot).wrapping_sub(10) >> 31
}

/// Writes all of `plots`. Returns whether all characters are digits or dots.
#[inline(always)]
pub fn parse_bytes(text: &[u8; 81], plots: &mut [MaybeUninit<u8>; 81]) -> bool {
    // Two ways to notice a character that is no digit, of which a target keeps one. A host can
    // vectorise the largest byte. A small chip would branch for that, but not for the OR of the sums.
    let (mut largest, mut sums) = (0, 0);
    for (plot, &character) in plots.iter_mut().zip(text) {
        // Of the bytes that differ from '0' in their last four bits only, the first ten are digits.
        let digit = if character == b'.' { 0 } else { character ^ b'0' };
        sums |= u16::from(digit) + 246; // Past 255 exactly when it is no digit.
        largest = digit.max(largest);
        plot.write(digit);
    }
    if MICROCONTROLLER { sums <= 255 } else { largest <= 9 }
}
