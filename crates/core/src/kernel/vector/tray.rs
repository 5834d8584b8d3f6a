//! Checks a tray of plans at once, with a plan in each lane.

use super::{Bits, Set, Top, Vector, wrong};
use crate::{Plan, kernel::TRAY};

/// A vector of `TRAY` bytes, in runs of 16.
pub trait Tray: Vector {
    /// A vector whose run n holds the bytes `run(n)`.
    fn from_runs<'a>(run: impl Fn(usize) -> &'a [u8; 16]) -> Self;
    fn lanes(self) -> [u8; TRAY];
    /// Hints that the memory at any `address` will soon be read.
    #[inline(always)]
    fn prefetch(_address: *const u8) {}
}

/// Where vectors have only 16 bytes, so has a tray.
#[cfg(not(target_arch = "x86_64"))]
impl<V: super::Single> Tray for V {
    #[inline(always)]
    fn from_runs<'a>(run: impl Fn(usize) -> &'a [u8; 16]) -> Self {
        Self::new(run(0))
    }
    #[inline(always)]
    fn lanes(self) -> [u8; TRAY] {
        self.bytes()
    }
}

#[inline(always)]
pub fn verdicts<V: Tray>(plans: &[Plan; TRAY]) -> [bool; TRAY] {
    if size_of::<V>() > 16 {
        // An aligned local makes the compiler align its spills too, which would split cache lines.
        core::hint::black_box(&mut core::mem::MaybeUninit::<V>::uninit());
    }
    let (mut bits, mut bit_columns) = (Bits::empty(), [Bits::empty(); 9]);
    let (mut top, mut top_columns) = (Top::empty(), [Top::empty(); 9]);
    for index in 0..3 {
        // Transposing jumps about, which defeats the CPU's own prefetcher.
        let ahead = plans.as_ptr().cast::<u8>().wrapping_add((162 + 27 * index) * TRAY);
        for line in 0..(27 * TRAY).div_ceil(64) {
            V::prefetch(ahead.wrapping_add(64 * line));
        }
        let mut plots = [V::all(0); 27];
        let bytes = |plan: usize, start: usize| {
            &plans[plan].as_flattened().as_chunks::<27>().0[index][start..].as_chunks().0[0]
        };
        plots[..16].copy_from_slice(&transpose(|plan| bytes(plan, 0)));
        plots[16..].copy_from_slice(&transpose(|plan| bytes(plan, 11))[5..]);
        top = top.union(band(&plots, &mut top_columns));
        bits = bits.union(band(&plots, &mut bit_columns));
    }
    let mut planted = Top::empty();
    for column in top_columns {
        planted = planted.union(column);
    }
    wrong(bits, top, planted).lanes().map(|wrong| wrong == 0)
}

/// The plants that repeat in a band of three beds, or between it and the bands above.
///
/// `columns` holds the plants above, and gains the band's.
#[inline(always)]
fn band<S: Set>(plots: &[S::Vector; 27], columns: &mut [S; 9]) -> S {
    let mut repeated = S::empty();
    let mut rows = [S::empty(); 3];
    // Written out because the compiler would keep a loop, and with it the sets in memory.
    bed(plots, 0, &mut rows, columns, &mut repeated);
    bed(plots, 3, &mut rows, columns, &mut repeated);
    bed(plots, 6, &mut rows, columns, &mut repeated);
    repeated
}

#[inline(always)]
fn bed<S: Set>(
    plots: &[S::Vector; 27],
    left: usize,
    rows: &mut [S; 3],
    columns: &mut [S; 9],
    repeated: &mut S,
) {
    let [a, b, c] = [S::of(plots[left]), S::of(plots[left + 1]), S::of(plots[left + 2])];
    let [d, e, f] = [S::of(plots[left + 9]), S::of(plots[left + 10]), S::of(plots[left + 11])];
    let [g, h, i] = [S::of(plots[left + 18]), S::of(plots[left + 19]), S::of(plots[left + 20])];
    lay([[a, d, g], [b, e, h], [c, f, i]], &mut columns[left..], repeated);
    lay([[a, b, c], [d, e, f], [g, h, i]], rows, repeated);
}

/// Compares three parallel strips of a bed with each other and with their lines so far.
#[inline(always)]
fn lay<S: Set>(strips: [[S; 3]; 3], lines: &mut [S], repeated: &mut S) {
    let mut bed = S::empty();
    for ([a, b, c], line) in strips.into_iter().zip(lines) {
        let strip = a.union(b).union(c);
        *repeated = repeated.union(strip.common(line.union(bed)));
        *line = line.union(strip);
        bed = bed.union(strip);
    }
}

/// Turns sixteen `bytes` of each plan into a vector for each plot, with a lane for each plan.
#[inline(always)]
pub(super) fn transpose<'a, V: Tray>(bytes: impl Fn(usize) -> &'a [u8; 16]) -> [V; 16] {
    // After the first round the halves are independent, and each fits in eight registers.
    let [mut low, mut high] = [[V::all(0); 8]; 2];
    for plan in 0..8 {
        let a = V::from_runs(|run| bytes(16 * run + plan));
        let b = V::from_runs(|run| bytes(16 * run + plan + 8));
        (low[plan], high[plan]) = (a.zip_low(b), a.zip_high(b));
    }
    let [a, b, c, d, e, f, g, h] = zip(zip(zip(low)));
    let [i, j, k, l, m, n, o, p] = zip(zip(zip(high)));
    [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p]
}

/// A round trades one bit of the vector's number for one bit of the lane's.
#[inline(always)]
#[rustfmt::skip]
fn zip<V: Vector>([a, b, c, d, e, f, g, h]: [V; 8]) -> [V; 8] {
    [
        a.zip_low(e), a.zip_high(e), b.zip_low(f), b.zip_high(f),
        c.zip_low(g), c.zip_high(g), d.zip_low(h), d.zip_high(h),
    ]
}
