//! The microcontroller kernel: no table, no division, and few values to keep in registers.
//!
//! A word holds three strips, in fields of ten bits from bit 1 up. A field has plants 9 to 1 in
//! its lower nine bits, and "an empty plot" in its highest.

use crate::Plan;

const PLANTS: u32 = 0x1ff * (1 << 21 | 1 << 11 | 1 << 1);

#[inline]
pub fn plan(plots: &Plan) -> bool {
    let mut stacks = [0; 3];
    let (mut repeated, mut codes) = (0, 0);
    for band in plots.as_chunks::<3>().0 {
        let mut rows = 0;
        for (stack, columns) in stacks.iter_mut().enumerate() {
            let (mut across, mut down) = (0, 0);
            for row in band {
                let [a, b, c] = row.as_chunks::<3>().0[stack];
                let (a, b, c) = (code(a), code(b), code(c));
                codes |= a | b | c;
                let (a, b, c) = (bit(a), bit(b), bit(c));
                across = across << 10 | a | b | c;
                down |= (a << 10 | b) << 10 | c;
            }
            repeated |= lay(across, &mut rows) | lay(down, columns);
        }
    }
    (codes >> 8) | (repeated & PLANTS) == 0
}

/// Passes 255 exactly when the plant is unknown.
fn code(plot: u8) -> u32 {
    u32::from(plot) + 246
}

/// Bit `10 - plot`. Unlike a shift, a rotation takes any amount without a mask.
fn bit(code: u32) -> u32 {
    1_u32.rotate_right(code)
}

/// What three parallel strips of a bed have in common with each other or with their lines so far.
fn lay(strips: u32, lines: &mut u32) -> u32 {
    let repeated = strips & (*lines | strips >> 10 | strips >> 20);
    *lines |= strips;
    repeated
}
