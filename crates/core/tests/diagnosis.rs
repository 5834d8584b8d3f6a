//! Conflicts, repeats and candidates, in the 9x9 garden and in others, against the oracle.

mod common;

use common::{oracle::Oracle, random};
use fastrand::Rng;
use std::collections::BTreeSet;
use valid_plan_core::{
    self as rule, Error, Group, Layout, Repeat, as_plan, as_plans, kernel::Kernel,
};

/// Checks that each repeat is whole and listed once, in order. Returns the flags that they imply.
fn flags_of<'a>(
    repeats: impl Iterator<Item = Repeat<'a>>,
    oracle: &Oracle,
    plots: &[u8],
) -> Vec<u8> {
    let mut flags: Vec<u8> = oracle.flags(plots).iter().map(|flags| flags & 64).collect();
    let mut last = None;
    for repeat in repeats {
        let inside = |plot: usize| match (repeat.group(), oracle.place(plot)) {
            (Group::Row, (row, _)) => (1, row == repeat.index()),
            (Group::Column, (_, column)) => (2, column == repeat.index()),
            (Group::Bed, _) => (4, usize::from(oracle.beds[plot]) == repeat.index()),
            (_, (row, column)) => (8, row == [column, oracle.side - 1 - column][repeat.index()]),
        };
        let found: Vec<_> =
            (0..plots.len()).filter(|&at| plots[at] == repeat.plant() && inside(at).1).collect();
        assert!(found.len() > 1 && repeat.plots().eq(found.iter().map(|&at| oracle.place(at))));
        found.iter().for_each(|&at| flags[at] |= inside(at).0);
        let key = Some((inside(0).0, repeat.index(), repeat.plant()));
        assert!(last < key);
        last = key;
    }
    flags
}

/// Returns the OR of the flags.
fn check(layout: Layout, oracle: &Oracle, plots: &[u8], probe: usize) -> u8 {
    let expected = oracle.flags(plots);
    let all = expected.iter().fold(0, |all, flags| all | flags);
    let ((row, column), free) = (oracle.place(probe), oracle.candidates(plots, probe));

    let mut flags = vec![255; plots.len()];
    assert_eq!(layout.conflicts(plots, Some(&mut flags)), Ok(all), "{layout:?} {plots:?}");
    assert_eq!(layout.conflicts(plots, None), Ok(all));
    assert_eq!(flags, expected);
    assert_eq!(flags_of(layout.repeats(plots).unwrap(), oracle, plots), expected);
    assert_eq!(layout.candidates(plots, row, column), Ok(free));
    assert_eq!(layout.valid(plots), Ok(all == 0));
    assert_eq!(layout.valid_batch(&plots.repeat(33), |_, _| ()), Ok(if all == 0 { 33 } else { 0 }));
    let mut masks = vec![!0; plots.len()];
    assert_eq!(layout.all_candidates(plots, &mut masks), Ok(()));
    for (at, &mask) in masks.iter().enumerate() {
        assert_eq!(layout.candidates(plots, at / oracle.side, at % oracle.side), Ok(mask));
    }

    if layout == Layout::STANDARD {
        let (plan, mut flags) = (as_plan(plots).unwrap(), [[255; 9]; 9]);
        assert_eq!(rule::conflicts(plan, Some(&mut flags)), all);
        assert_eq!(rule::conflicts(plan, None), all);
        assert_eq!(flags.as_flattened(), expected);
        assert_eq!(flags_of(rule::repeats(plan), oracle, plots), expected);
        assert_eq!(u64::from(rule::candidates(plan, row, column)), free);
        assert_eq!(rule::valid_plan(plan), all == 0);
        let mut narrow = [[!0; 9]; 9];
        rule::all_candidates(plan, &mut narrow);
        assert!(narrow.as_flattened().iter().map(|&mask| u64::from(mask)).eq(masks));
        for kernel in Kernel::available() {
            let (mut its_flags, mut its_masks) = ([[255; 9]; 9], [[!0; 9]; 9]);
            kernel.standard_masks(plan, &mut its_masks);
            assert_eq!(
                (kernel.valid(plan), kernel.standard_flags(plan, &mut its_flags)),
                (all == 0, all)
            );
            assert_eq!((its_flags, its_masks), (flags, narrow));
        }
    }
    all
}

#[test]
fn the_named_vectors() {
    let lines = include_str!("vectors.txt").lines();
    let cases: Vec<_> = lines.filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
    assert!(cases.len() > 20);
    for case in cases {
        let numbers = |field| -> Vec<u8> {
            let words = case.split('|').nth(field).unwrap().split(|c: char| !c.is_ascii_digit());
            words.filter_map(|word| word.parse().ok()).collect()
        };
        let (shape, probe) = (numbers(1), numbers(3));
        let (&[side, rows, columns, rules], map) =
            shape.split_first_chunk().unwrap_or((&[9, 3, 3, 0], &[]));
        let (side, rows, columns) = (side.into(), rows.into(), columns.into());
        let (layout, oracle) = match map {
            [] => (Layout::rectangles(rows, columns), Oracle::rectangles(rows, columns)),
            _ => (Layout::mapped(side, map), Oracle { side, beds: map.into(), diagonals: false }),
        };
        let oracle = Oracle { diagonals: rules != 0, ..oracle };
        let at = |place: &[u8]| usize::from(place[0]) * side + usize::from(place[1]);
        let (mut plots, mut flags) = (vec![0; side * side], vec![0; side * side]);
        for plot in numbers(2).chunks(4) {
            (plots[at(plot)], flags[at(plot)]) = (plot[2], plot[3]);
        }
        assert_eq!(oracle.flags(&plots), flags, "{case}");
        let free = probe[2..].iter().map(|plant| 1 << plant).sum();
        assert_eq!(oracle.candidates(&plots, at(&probe)), free, "{case}");
        check(layout.unwrap().with_diagonals(rules != 0), &oracle, &plots, at(&probe));
    }
}

#[test]
fn the_standard_layout_agrees_with_the_9x9_functions() {
    let (mut rng, oracle) = (Rng::with_seed(1), Oracle::rectangles(3, 3));
    let mut seen = BTreeSet::new();
    for index in 0..3000 {
        let mut plots = random::partial(&mut rng, 3, 3, [20, 50, 100][index / 1000]);
        random::disturb(&mut rng, &mut plots);
        seen.insert(check(Layout::STANDARD, &oracle, &plots, index % 81));
    }
    assert!((0..8).chain([64]).all(|flags| seen.contains(&flags)), "{seen:?}");
}

#[test]
fn diagonals_on_top_of_the_9x9_kernels() {
    let (mut rng, mut seen) = (Rng::with_seed(4), BTreeSet::new());
    let oracle = Oracle { diagonals: true, ..Oracle::rectangles(3, 3) };
    for index in 0..1000 {
        let mut plots = random::partial(&mut rng, 3, 3, 30);
        random::disturb(&mut rng, &mut plots);
        seen.insert(check(Layout::STANDARD.with_diagonals(true), &oracle, &plots, index % 81));
    }
    assert!([0, 1, 8, 9, 64].iter().all(|flags| seen.contains(flags)), "{seen:?}");
}

#[test]
fn every_rectangle_shape() {
    let mut rng = Rng::with_seed(2);
    for (rows, columns) in (1..=63).flat_map(|rows| (1..=63 / rows).map(move |n| (rows, n))) {
        let (layout, side) = (Layout::rectangles(rows, columns).unwrap(), rows * columns);
        assert_eq!(layout.conflicts(&random::full(&mut rng, rows, columns), None), Ok(0));
        let oracle = Oracle { diagonals: rng.bool(), ..Oracle::rectangles(rows, columns) };
        let mut plots = random::partial(&mut rng, rows, columns, if side < 16 { 60 } else { 4 });
        for plant in [1, side, side, side, side + 1] {
            plots[rng.usize(..side * side)] = plant as u8;
        }
        check(layout.with_diagonals(oracle.diagonals), &oracle, &plots, rng.usize(..side * side));
    }
}

#[test]
fn irregular_maps() {
    let mut rng = Rng::with_seed(3);
    for side in (1..=63).chain((0..500).map(|index| 2 + index % 9)) {
        let mut oracle = Oracle { diagonals: rng.bool(), ..Oracle::rectangles(1, side) };
        rng.shuffle(&mut oracle.beds);
        let mut plots = vec![0; side * side];
        for _ in 0..rng.usize(..3 * side) {
            plots[rng.usize(..side * side)] = rng.u8(1..=side as u8);
        }
        random::disturb(&mut rng, &mut plots);
        let layout = Layout::mapped(side, &oracle.beds).unwrap().with_diagonals(oracle.diagonals);
        check(layout, &oracle, &plots, rng.usize(..side * side));
    }
}

#[test]
fn bad_arguments_name_their_cause() {
    fn refused<T>(result: Result<T, Error>, message: &str) {
        assert_eq!(result.err().expect(message).to_string(), message);
    }
    for (rows, columns, side) in [(0, 3, 0), (3, 0, 0), (8, 8, 64), (259, 3, 777), (256, 0, 0)] {
        assert_eq!(Layout::rectangles(rows, columns), Err(Error::Side(side)));
    }
    assert_eq!(Layout::rectangles(usize::MAX, usize::MAX), Err(Error::Side(usize::MAX)));
    refused(Layout::mapped(0, &[]), "a garden's side is 1 to 63, not 0");
    refused(Layout::mapped(64, &[0; 4096]), "a garden's side is 1 to 63, not 64");
    refused(Layout::mapped(2, &[0, 0, 1]), "expected 4 plots, found 3");
    refused(
        Layout::mapped(2, &[0, 0, 2, 1]),
        "the bed number of plot (1, 0) is not below the side",
    );
    refused(Layout::mapped(2, &[0, 0, 0, 1]), "bed 0 has 3 plots, but needs as many as a row");

    let (layout, mut flags) = (Layout::STANDARD, [7; 82]);
    refused(layout.conflicts(&[0; 80], None), "expected 81 plots, found 80");
    refused(layout.conflicts(&[0; 82], Some(&mut flags[..81])), "expected 81 plots, found 82");
    refused(layout.conflicts(&[0; 81], Some(&mut flags)), "expected 81 plots, found 82");
    assert_eq!(flags, [7; 82]);
    refused(layout.valid(&[0; 162]), "expected 81 plots, found 162");
    refused(layout.valid_batch(&[0; 165], |_, _| panic!()), "expected 81 plots, found 3");
    let mut masks = [7; 82];
    refused(layout.all_candidates(&[0; 81], &mut masks), "expected 81 plots, found 82");
    refused(layout.all_candidates(&[0; 80], &mut masks[..81]), "expected 81 plots, found 80");
    assert_eq!(masks, [7; 82]);
    refused(layout.repeats(&[]), "expected 81 plots, found 0");
    refused(layout.candidates(&[0; 80], 0, 0), "expected 81 plots, found 80");
    refused(layout.candidates(&[0; 81], 0, 9), "plot (0, 9) is outside the garden");
    refused(as_plan(&[0; 162]), "expected 81 plots, found 162");
    refused(as_plans(&[0; 165]), "expected 81 plots, found 3");
    for (row, column) in [(9, 0), (0, 9), (256, 0), (usize::MAX, usize::MAX)] {
        assert_eq!(rule::candidates(&[[0; 9]; 9], row, column), 0);
    }
}

#[test]
fn repeats_print_readably() {
    let layout = Layout::rectangles(1, 2).unwrap().with_diagonals(true);
    let text: Vec<_> = layout.repeats(&[0, 2, 2, 2]).unwrap().map(|r| format!("{r:?}")).collect();
    let expected = [
        "plant 2 in row 1 at [(1, 0), (1, 1)]",
        "plant 2 in column 1 at [(0, 1), (1, 1)]",
        "plant 2 in bed 1 at [(1, 0), (1, 1)]",
        "plant 2 in diagonal 1 at [(0, 1), (1, 0)]",
    ];
    assert_eq!(text, expected);
    let text = rule::repeats(&[[0, 2, 2, 0, 0, 0, 0, 0, 2]; 9]).next().unwrap().to_string();
    assert_eq!(text, "plant 2 repeats in row 0, at (0, 1) and (0, 2) and (0, 8)");
}

#[test]
fn repeats_are_equal_by_what_they_say() {
    let layout = Layout::rectangles(1, 3).unwrap();
    let repeats = |plots| layout.repeats(plots).unwrap().collect::<Vec<_>>();
    let [row, bed] = repeats(&[1, 1, 0, 0, 0, 0, 0, 0, 0])[..] else { panic!() };
    assert_ne!(row, bed);
    assert_eq!(row, repeats(&[1, 1, 2, 0, 0, 0, 0, 0, 3])[0]);
    assert_ne!(row, repeats(&[2, 2, 0, 0, 0, 0, 0, 0, 0])[0]);
    assert_ne!(row, repeats(&[1, 1, 1, 0, 0, 0, 0, 0, 0])[0]);
}
