//! The idea behind every kernel. A **strip** is three plots in a line inside a bed.
//!
//! Two different plots of a group always lie in different, parallel strips of that group. So a
//! plan has a repeat exactly when two such strips have a plant in common.

/// A set of plants, or one set in each lane of a vector.
pub trait Set: Copy {
    fn empty() -> Self;
    fn union(self, other: Self) -> Self;
    fn common(self, other: Self) -> Self;
}

/// The plants that repeat in a band of three beds, or between it and the bands above.
///
/// `set` turns a plot into a set. `columns` holds the plants above, and gains the band's.
#[inline(always)]
pub fn band<P: Copy, S: Set>(plots: &[P; 27], set: impl Fn(P) -> S, columns: &mut [S; 9]) -> S {
    let mut repeated = S::empty();
    let mut rows = [S::empty(); 3];
    // Written out because the compiler would keep a loop, and with it the sets in memory.
    bed(plots, &set, 0, &mut rows, columns, &mut repeated);
    bed(plots, &set, 3, &mut rows, columns, &mut repeated);
    bed(plots, &set, 6, &mut rows, columns, &mut repeated);
    repeated
}

#[inline(always)]
fn bed<P: Copy, S: Set>(
    plots: &[P; 27],
    set: &impl Fn(P) -> S,
    left: usize,
    rows: &mut [S; 3],
    columns: &mut [S; 9],
    repeated: &mut S,
) {
    let [a, b, c] = [set(plots[left]), set(plots[left + 1]), set(plots[left + 2])];
    let [d, e, f] = [set(plots[left + 9]), set(plots[left + 10]), set(plots[left + 11])];
    let [g, h, i] = [set(plots[left + 18]), set(plots[left + 19]), set(plots[left + 20])];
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
