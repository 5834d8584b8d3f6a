//! The two portable kernels. Both keep three strips in a word, in fields ten bits apart, and
//! differ in how they turn a plot into a bit.

use crate::Plan;

/// For hosts: looks each plot up in a table.
#[inline(never)] // Inlined, its register saves would slow the path to the SIMD kernel.
pub fn scalar(plots: &Plan) -> bool {
    static BITS: [u16; 256] = {
        // An unknown plant has a bit in the next field too, so it repeats with itself.
        let mut bits = [1 << 10 | 1; 256];
        let mut plant = 0;
        while plant <= 9 {
            bits[plant] = 1 << plant & !1;
            plant += 1;
        }
        bits
    };
    repeated(plots, |plot| BITS[usize::from(plot)].into()) == 0
}

/// For microcontrollers: no table and no division.
#[inline]
pub fn compact(plots: &Plan) -> bool {
    // Leaves out bit 10 of each field, which stands for an empty plot.
    const PLANTS: u32 = 0x3fe * (1 << 20 | 1 << 10 | 1);
    let mut codes = 0;
    let repeated = repeated(plots, |plot| {
        let code = u32::from(plot) + 246; // Past 255 exactly when the plant is unknown.
        codes |= code;
        1_u32.rotate_right(code) // Bit 10 - plot. Unlike a shift, a rotation needs no mask.
    });
    (codes >> 8) | (repeated & PLANTS) == 0
}

/// The bits that parallel strips of a group have in common.
#[inline(always)]
fn repeated(plots: &Plan, mut bit: impl FnMut(u8) -> u32) -> u32 {
    let (mut repeated, mut stacks) = (0, [0; 3]);
    for band in plots.as_chunks::<3>().0 {
        let mut rows = 0;
        for (stack, columns) in stacks.iter_mut().enumerate() {
            let (mut across, mut down) = (0, 0);
            for row in band {
                let [a, b, c] = row.as_chunks::<3>().0[stack];
                let (a, b, c) = (bit(a), bit(b), bit(c));
                across = across << 10 | a | b | c;
                down |= (a << 10 | b) << 10 | c;
            }
            repeated |= lay(across, &mut rows) | lay(down, columns);
        }
    }
    repeated
}

/// Compares three parallel strips of a bed with each other and with their lines so far.
fn lay(strips: u32, lines: &mut u32) -> u32 {
    let repeated = strips & (*lines | strips >> 10 | strips >> 20);
    *lines |= strips;
    repeated
}
