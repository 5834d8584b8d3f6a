//! Every kernel's calls for one plan in any garden, against the oracle.

mod common;
#[path = "common/fence.rs"]
mod fence;

use common::{oracle::Oracle, random};
use fastrand::Rng;
use valid_plan_core::{Layout, kernel::Kernel};

/// Every side that has vectors, one more, and both ends of each portable word.
fn sides() -> impl Iterator<Item = usize> {
    (1..=17).chain([31, 32, 63])
}

/// Visits each shape of bed, and a random map.
fn each_shape(side: usize, rng: &mut Rng, mut visit: impl FnMut(Layout, &Oracle, &mut Rng)) {
    for rows in (1..=side).filter(|&rows| side.is_multiple_of(rows)) {
        let layout = Layout::rectangles(rows, side / rows).unwrap();
        visit(layout, &Oracle::rectangles(rows, side / rows), rng);
    }
    let mut oracle = Oracle::rectangles(1, side);
    rng.shuffle(&mut oracle.beds);
    visit(Layout::mapped(side, &oracle.beds).unwrap(), &oracle, rng);
}

fn check(layout: Layout, oracle: &Oracle, plots: &[u8], probe: usize) {
    let (garden, (flags, masks)) = (layout.garden(), oracle.flags_and_candidates(plots));
    let (all, (row, column)) =
        (flags.iter().fold(0, |all, flags| all | flags), oracle.place(probe));
    for kernel in Kernel::available() {
        let (mut its_flags, mut its_masks) = (vec![255; plots.len()], vec![!0; plots.len()]);
        kernel.garden_masks(garden, plots, &mut its_masks);
        let found = (
            kernel.garden_flags(garden, plots, &mut its_flags),
            kernel.garden_verdict(garden, plots),
            kernel.garden_mask_at(garden, plots, row as u8, column as u8),
        );
        let is_right =
            found == (all, all, masks[probe]) && its_flags == flags && its_masks == masks;
        assert!(is_right, "{kernel:?} {layout:?}, at {probe} of {plots:?}");
    }
}

#[test]
fn a_repeat_in_each_plot_with_each_plant() {
    for side in sides().filter(|&side| side > 1) {
        each_shape(side, &mut Rng::with_seed(1), |layout, oracle, rng| {
            let area = side * side;
            for a in (0..area).step_by(if side > 17 { area / 20 } else { 1 }) {
                let peers: Vec<_> =
                    (0..area).filter(|&b| b != a && oracle.shared(a, b) != 0).collect();
                let (mut plots, b) = (vec![0; area], rng.choice(peers).unwrap());
                let plant = (1 + a % side) as u8;
                (plots[a], plots[b], plots[rng.usize(..area)]) = (plant, plant, plant);
                check(layout, oracle, &plots, a);
            }
        });
    }
}

#[test]
fn every_pair_of_plots_in_small_gardens() {
    for side in 2..=7 {
        each_shape(side, &mut Rng::with_seed(2), |layout, oracle, rng| {
            for (a, b) in (0..side * side).flat_map(|a| (0..a).map(move |b| (a, b))) {
                let (mut plots, plant) = (vec![0; side * side], rng.u8(1..=side as u8));
                (plots[a], plots[b]) = (plant, plant);
                check(layout, oracle, &plots, b);
            }
        });
    }
}

#[test]
fn every_byte_twice_in_a_row() {
    for side in sides().filter(|&side| side > 1) {
        let (layout, oracle) = (Layout::rectangles(side, 1).unwrap(), Oracle::rectangles(side, 1));
        for byte in 0..=255 {
            let (mut plots, at) = (vec![0; side * side], usize::from(byte) % side * side);
            plots[at..at + 2].fill(byte);
            check(layout, &oracle, &plots, at);
        }
    }
}

#[test]
fn dense_plans() {
    for side in 1..=17 {
        each_shape(side, &mut Rng::with_seed(3), |layout, oracle, rng| {
            let rows = oracle.beds.iter().step_by(side).filter(|&&bed| bed == 0).count();
            let rows = if rows > 0 && side.is_multiple_of(rows) { rows } else { 1 };
            for percent in [35, 70, 100, 100] {
                let mut plots = random::partial(rng, rows, side / rows, percent);
                random::disturb(rng, &mut plots);
                check(layout, oracle, &plots, rng.usize(..side * side));
            }
            check(layout, oracle, &vec![side as u8; side * side], 0);
        });
    }
}

#[test]
fn a_map_with_any_one_byte_changed_is_refused() {
    for (side, kernel) in sides().flat_map(|side| Kernel::available().map(move |k| (side, k))) {
        let mut map = Oracle::rectangles(side, 1).beds;
        assert_eq!(kernel.uneven_bed(side as u8, &map), None);
        Rng::with_seed(4).shuffle(&mut map);
        assert_eq!(kernel.uneven_bed(side as u8, &map), None);
        for at in (0..map.len()).step_by(if side > 17 { 97 } else { 1 }) {
            let bed = map[at];
            for other in
                (0..=side as u8).chain([16, 64, 128 + bed, 255]).filter(|&other| other != bed)
            {
                map[at] = other;
                assert!(kernel.uneven_bed(side as u8, &map).is_some(), "{kernel:?}: {map:?}");
            }
            map[at] = bed;
        }
        for bed in (0..side as u8).filter(|_| side > 1) {
            assert!(kernel.uneven_bed(side as u8, &vec![bed; side * side]).is_some());
        }
    }
}

#[test]
#[cfg(any(unix, target_arch = "wasm32"))]
fn plans_maps_and_answers_against_dead_pages() {
    for (side, kernel) in sides().flat_map(|side| Kernel::available().map(move |k| (side, k))) {
        each_shape(side, &mut Rng::with_seed(5), |layout, oracle, _| {
            let (area, last) = (side * side, side as u8 - 1);
            let mut plots = vec![0; area];
            plots[area - side..].fill(1);
            let (flags, masks) = oracle.flags_and_candidates(&plots);
            let all = flags.iter().fold(0, |all, flags| all | flags);
            let (its_flags, its_masks) = (&mut vec![0; area], &mut vec![0; area]);
            let mut reads = |layout: Layout, plots: &[u8]| {
                let garden = layout.garden();
                assert_eq!(kernel.garden_verdict(garden, plots), all);
                assert_eq!(kernel.garden_flags(garden, plots, its_flags), all);
                assert_eq!(kernel.garden_mask_at(garden, plots, last, last), masks[area - 1]);
                assert_eq!(kernel.garden_mask_at(garden, plots, 0, 0), masks[0]);
                kernel.garden_masks(garden, plots, its_masks);
            };
            fence::around(&plots, 0, |plots| reads(layout, plots));
            fence::around(&oracle.beds, 0, |map| reads(Layout::mapped(side, map).unwrap(), &plots));
            fence::around(&vec![0_u8; area], 0, |its_flags| {
                kernel.garden_flags(layout.garden(), &plots, its_flags);
                assert_eq!(its_flags, flags);
            });
            fence::around(&vec![0_u64; area], 0, |its_masks| {
                kernel.garden_masks(layout.garden(), &plots, its_masks);
                assert_eq!(its_masks, masks);
            });
        });
    }
}
