//! Batches in other gardens, where a plan in each lane must give the oracle's verdict.

mod common;

use common::{oracle::Oracle, random};
use fastrand::Rng;
use valid_plan_core::Layout;

/// Returns how many plans are valid.
fn check(layout: Layout, oracle: &Oracle, plans: &[u8]) -> usize {
    let expected: Vec<_> = plans.chunks(oracle.beds.len()).map(|plan| oracle.valid(plan)).collect();
    let mut verdicts = Vec::new();
    let count = layout.with_diagonals(oracle.diagonals).valid_batch(plans, |index, valid| {
        assert_eq!(index, verdicts.len());
        verdicts.push(valid);
    });
    assert_eq!(verdicts, expected, "{layout:?}");
    assert_eq!(count, Ok(expected.iter().filter(|&&valid| valid).count()));
    count.unwrap()
}

#[test]
fn every_pair_of_plots_with_every_plant() {
    for (rows, columns, diagonals) in [(2, 2, false), (2, 3, true), (3, 3, true), (5, 2, false)] {
        let (oracle, side) =
            (Oracle { diagonals, ..Oracle::rectangles(rows, columns) }, rows * columns);
        let mut plans = Vec::new();
        for (a, b) in (0..side * side).flat_map(|a| (0..a).map(move |b| (a, b))) {
            for plant in 1..=side as u8 {
                plans.extend((0..side * side).map(|at| if at == a || at == b { plant } else { 0 }));
            }
        }
        assert!(check(Layout::rectangles(rows, columns).unwrap(), &oracle, &plans) > 0);
    }
}

#[test]
fn every_byte_in_every_plot_of_a_small_garden() {
    let mut plans = vec![0; 36 * 36 * 256];
    for (index, plan) in plans.chunks_mut(36).enumerate() {
        plan[index / 256] = index as u8;
    }
    assert_eq!(check(Layout::rectangles(2, 3).unwrap(), &Oracle::rectangles(2, 3), &plans), 36 * 7);
}

#[test]
fn every_plant_and_every_pair_of_plants_at_every_side() {
    let mut rng = Rng::with_seed(1);
    for side in (2..=34).chain([63]) {
        let rows = (1..=side).find(|rows| side % rows == 0 && rows * rows >= side).unwrap();
        let rectangles = Oracle::rectangles(rows, side / rows);
        let mut mapped = Oracle { diagonals: true, ..Oracle::rectangles(1, side) };
        rng.shuffle(&mut mapped.beds);
        let layouts = [Layout::rectangles(rows, side / rows), Layout::mapped(side, &mapped.beds)];
        for (layout, oracle) in layouts.into_iter().zip([&rectangles, &mapped]) {
            let mut plans = Vec::new();
            for plant in (1..=side as u8 + 1).cycle().take(4 * side.max(16)) {
                let (mut plots, a) = (vec![0; side * side], rng.usize(..side * side));
                let peers = (0..side * side).filter(|&b| b != a && oracle.shared(a, b) != 0);
                let b = rng.choice(peers.collect::<Vec<_>>()).unwrap();
                (plots[a], plots[b]) =
                    (plant, if rng.bool() { plant } else { rng.u8(..=side as u8) });
                plans.extend(plots);
            }
            assert!(check(layout.unwrap(), oracle, &plans) > 0);
        }
        // A full plan holds every pair of plants in every group.
        let full = random::full(&mut rng, rows, side / rows).repeat(33);
        assert_eq!(layouts[0].unwrap().valid_batch(&full, |_, _| ()), Ok(33));
    }
}
