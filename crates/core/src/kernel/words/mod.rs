//! The portable kernels. A 32-bit word holds three sets of plants, in fields ten bits apart.

mod others;
mod verdict;

pub use others::{all_candidates, candidates, conflicts};
pub use verdict::{compact, repeats_on_a_diagonal, scalar};

use super::MICROCONTROLLER;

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
