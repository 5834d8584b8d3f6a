//! Moves bytes between the sixteen lanes of a vector.

use super::{Bits, NONE, Single, Vector, load};

/// Sixteen `NONE`, the lanes' own numbers, and sixteen `NONE` again.
const SLIDE: [u8; 48] = {
    let (mut indices, mut lane) = ([NONE; 48], 0);
    while lane < 16 {
        indices[16 + lane] = lane as u8;
        lane += 1;
    }
    indices
};

/// Each lane's number.
#[inline(always)]
pub fn lanes<V: Vector>() -> V {
    load(&SLIDE, 16)
}

/// Moves the bytes down by at most 16 lanes. Zeros come in.
#[inline(always)]
pub fn down<V: Vector>(bytes: V, steps: usize) -> V {
    bytes.lookup(load(&SLIDE, 16 + steps.min(16)))
}

/// Moves the first `count` bytes, at most 16, to the last lanes. Zeros come in.
#[inline(always)]
pub fn to_end<V: Vector>(bytes: V, count: usize) -> V {
    bytes.lookup(load(&SLIDE, count.min(16)))
}

/// The lanes are cut into rings of `size`. Gives each lane the union of the rest of its ring.
#[inline(always)]
pub(super) fn rest_of_ring<V: Vector>(Bits(bits): Bits<V>, size: u8) -> Bits<V> {
    let [first, doublings @ ..] = &TURNS[usize::from(size).wrapping_sub(1) % 16];
    let mut rest = bits.lookup(V::new(first));
    for turn in doublings {
        rest = rest.or(rest.lookup(V::new(turn)));
    }
    Bits(rest)
}

/// The union of a row's lanes.
#[inline(always)]
pub fn union<V: Single>(row: V, side: u8) -> u8 {
    row.or(rest_of_ring(Bits(row), side).0).bytes()[0]
}

/// For rings of 1 to 16 lanes. The first turn brings each lane the next one. Each later turn doubles
/// the lanes that are covered, or adds what is left: a ring of 7 turns by 1, and by 1, 2, 2 and 0.
static TURNS: [[[u8; 16]; 5]; 16] = {
    let (mut all, mut size) = ([[[NONE; 16]; 5]; 16], 2);
    while size <= 16 {
        let (mut turn, mut covered, mut steps) = (0, 0, 1);
        while turn < 5 {
            let mut lane = 0;
            while lane < 16 {
                let from = lane / size * size + (lane + steps) % size;
                all[size - 1][turn][lane] = if from < 16 { from as u8 } else { NONE };
                lane += 1;
            }
            covered += steps;
            steps = if 2 * covered < size { covered } else { size - 1 - covered };
            turn += 1;
        }
        size += 1;
    }
    all
};
