//! The microcontroller kernel: no table, no division, and few enough values for eight registers.
//!
//! A word holds three strips in fields of ten bits. Bit p of a field is plant p, and bit 0 means
//! "an empty plot".

use crate::Plan;

const PLANTS: u32 = 0x3fe * (1 << 20 | 1 << 10 | 1);

pub fn plan(plots: &Plan) -> bool {
    let mut stacks = [0; 3];
    let mut faults = 0;
    for band in plots.as_chunks::<3>().0 {
        let mut rows = 0;
        for (stack, columns) in stacks.iter_mut().enumerate() {
            let (mut across, mut down) = (0_u32, 0);
            for row in band {
                let [a, b, c] = row.as_chunks::<3>().0[stack].map(u32::from);
                let (x, y, z) = (1_u32.rotate_left(a), 1_u32.rotate_left(b), 1_u32.rotate_left(c));
                faults |= ((a | b | c) >> 4 | (x | y | z) >> 10) << 1;
                across = across << 10 | x | y | z;
                down |= (x << 10 | y) << 10 | z;
            }
            faults |= lay(across, &mut rows) | lay(down, columns);
        }
    }
    faults & PLANTS == 0
}

/// What three parallel strips of a bed have in common with each other or with their lines so far.
fn lay(strips: u32, lines: &mut u32) -> u32 {
    let repeated = strips & (*lines | strips >> 10 | strips >> 20);
    *lines |= strips;
    repeated
}
