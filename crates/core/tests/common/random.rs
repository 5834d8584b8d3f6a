//! Seeded plans, for the tests and the benchmarks.

use fastrand::Rng;

/// A full valid plan with beds of `rows` by `columns`.
pub fn full(rng: &mut Rng, rows: usize, columns: usize) -> Vec<u8> {
    let side = rows * columns;
    let plant = |row, column| (row % rows * columns + row / rows + column) % side + 1;
    let plots: Vec<u8> = (0..side * side).map(|at| plant(at / side, at % side) as u8).collect();
    shuffled(rng, &plots, rows, columns)
}

/// A valid plan in which about `percent` of the plots are planted.
pub fn partial(rng: &mut Rng, rows: usize, columns: usize, percent: u8) -> Vec<u8> {
    let plots = full(rng, rows, columns);
    plots.into_iter().map(|plant| if rng.u8(..100) < percent { plant } else { 0 }).collect()
}

/// A plan with the same verdict: plants renamed, and lines, bands and stacks in another order.
pub fn shuffled(rng: &mut Rng, plots: &[u8], rows: usize, columns: usize) -> Vec<u8> {
    let side = rows * columns;
    let mut order = |length| {
        let mut order: Vec<usize> = (0..length).collect();
        rng.shuffle(&mut order);
        order
    };
    let names = order(side);
    let mut lines = |size| -> Vec<usize> {
        let runs = order(side / size).into_iter();
        runs.flat_map(|run| order(size).into_iter().map(move |line| run * size + line)).collect()
    };
    let (rows, columns) = (lines(rows), lines(columns));
    let rename = |plant: u8| match names.get(usize::from(plant).wrapping_sub(1)) {
        Some(&name) => name as u8 + 1,
        None => plant,
    };
    (0..side * side).map(|at| rename(plots[rows[at / side] * side + columns[at % side]])).collect()
}

/// Overwrites up to two plots, now and then with any byte.
pub fn disturb(rng: &mut Rng, plots: &mut [u8]) {
    for _ in 0..rng.u8(..3) {
        let last = if rng.u8(..10) == 0 { 255 } else { plots.len().isqrt() as u8 };
        plots[rng.usize(..plots.len())] = rng.u8(..=last);
    }
}
