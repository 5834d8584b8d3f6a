//! The races in other gardens, and with lists of groups.
#![allow(unsafe_code)]
#![allow(clippy::undocumented_unsafe_blocks, reason = "each has the same reason, given here")]
// SAFETY: every plan has the area of its garden or its list, and so has every buffer for answers.
// The tables of beds and of members outlive the races, and every place is inside its garden.

use crate::calls::{self, *};
use crate::common::oracle::Oracle;
use crate::race::{Races, each, whole};
use fastrand::Rng;
use std::ptr::{null, null_mut};
use valid_plan_core::Layout;

const END: u16 = u16::MAX;

pub fn all(races: &mut Races, rng: &mut Rng) {
    for (name, rows, columns) in
        [("6x6", 2, 3), ("9x9, mapped", 0, 9), ("16x16", 4, 4), ("25x25", 5, 5)]
    {
        garden(races, rng, name, rows, columns);
    }
    let falling = (0..9).map(|row| row * 10).chain([END]);
    let diagonals = Vec::from_iter(falling.chain((1..=9).map(|row| row * 8)).chain([END]));
    let window = |corner: u16| (0..9).map(move |at| corner + at / 3 * 9 + at % 3).chain([END]);
    let windows = Vec::from_iter([10, 14, 46, 50].into_iter().flat_map(window));
    let is_a_move = |&[a, b, _]: &[u16; 3]| (a / 9).abs_diff(b / 9) * (a % 9).abs_diff(b % 9) == 2;
    let pairs = (0..81).flat_map(|a| (a..81).map(move |b| [a, b, END]));
    let knight = Vec::from_iter(pairs.filter(is_a_move).flatten());

    batch_with_list(races, rng, "diagonals", Layout::STANDARD.with_diagonals(true), &diagonals);
    for (name, members) in [("windows", &windows), ("a knight's move", &knight)] {
        batch_with_list(races, rng, name, Layout::STANDARD.with_groups(members).unwrap(), members);
        list(races, rng, name, members);
    }
}

/// Valid plans, packed, and about 35% planted.
fn workload(rng: &mut Rng, layout: Layout) -> Vec<u8> {
    let (side, area) = (layout.side(), layout.side().pow(2));
    let mut bytes = vec![0; crate::PLOTS / area * area];
    for plots in bytes.chunks_mut(area) {
        for at in (0..area).filter(|_| rng.u8(..100) < 35).collect::<Vec<_>>() {
            let fit = layout.candidates(plots, at / side, at % side).unwrap();
            plots[at] = rng
                .choice(Vec::from_iter((1..=side as u8).filter(|plant| fit >> plant & 1 == 1)))
                .unwrap_or(0);
        }
    }
    bytes
}

/// The same plans, each with two plots overwritten.
fn disturbed(rng: &mut Rng, bytes: &[u8], side: usize) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for plots in bytes.chunks_mut(side * side) {
        (0..2).for_each(|_| plots[rng.usize(..side * side)] = rng.u8(1..=side as u8));
    }
    bytes
}

/// The rivals are right only about the candidates of empty plots, so only those count.
fn if_empty(plots: &[u8], at: usize, mask: u64) -> u64 {
    mask * u64::from(plots[at] == 0)
}

/// With no `rows`, the beds are scattered, and `columns` is the side.
fn garden(races: &mut Races, rng: &mut Rng, name: &str, rows: usize, columns: usize) {
    let Oracle { side, mut beds, .. } = Oracle::rectangles(rows.max(1), columns);
    let (width, area) = (if rows == 0 { 0 } else { columns }, side * side);
    if rows == 0 {
        rng.shuffle(&mut beds);
    }
    let map = if rows == 0 { beds.as_ptr() } else { null() };
    let ours = &calls::Layout {
        side: side as u32,
        bed_rows: rows as u32,
        bed_columns: width as u32,
        beds: map,
        rules: 0,
    };
    let garden = &Garden { side, height: rows, width, beds: beds.as_ptr() };
    let bytes = workload(rng, Layout::mapped(side, &beds).unwrap());
    let plans: &[&[u8]] = &Vec::from_iter(bytes.chunks(area));
    let (mut flags, mut masks, mut verdicts) =
        (vec![0; area], vec![0; area], vec![false; plans.len()]);
    let (flags, masks, verdicts) = (flags.as_mut_ptr(), masks.as_mut_ptr(), verdicts.as_mut_ptr());

    let theirs = rivals(|(name, rival)| {
        each(name, plans, move |plots, _| unsafe { (rival.verdict)(garden, plots.as_ptr()) })
    });
    let one = each("library", plans, |plots, _| unsafe {
        valid_plan_layout_conflicts(ours, plots.as_ptr(), area, null_mut()) == 0
    });
    let batch = whole("batch", || unsafe {
        valid_plan_layout_batch(ours, bytes.as_ptr(), bytes.len(), verdicts)
    });
    races.run(&format!("{name}: verdict"), plans.len(), theirs, [one, batch]);

    // The plot changes from plan to plan, among the first four rows and columns.
    let place = |number: usize| (number % 4, number / 4 % 4, number % 4 * side + number / 4 % 4);
    let theirs = rivals(|(name, rival)| {
        each(name, plans, move |plots, number| {
            let (row, column, at) = place(number);
            if_empty(
                plots,
                at,
                unsafe { (rival.candidates)(garden, plots.as_ptr(), row, column) }.into(),
            )
        })
    });
    let one = each("library", plans, |plots, number| {
        let (row, column, at) = place(number);
        if_empty(plots, at, unsafe {
            valid_plan_layout_candidates(ours, plots.as_ptr(), area, row, column)
        })
    });
    races.run(&format!("{name}: candidates"), plans.len(), theirs, [one]);

    let theirs = rivals(|(name, rival)| {
        each(name, plans, move |plots, _| unsafe {
            (rival.all_candidates)(garden, plots.as_ptr(), masks);
            if_empty(plots, 0, *masks)
        })
    });
    let one = each("library", plans, |plots, _| unsafe {
        valid_plan_layout_all_candidates(ours, plots.as_ptr(), area, masks);
        if_empty(plots, 0, *masks)
    });
    races.run(&format!("{name}: all candidates"), plans.len(), theirs, [one]);

    let bytes = disturbed(rng, &bytes, side);
    let plans: &[&[u8]] = &Vec::from_iter(bytes.chunks(area));
    let theirs = rivals(|(name, rival)| {
        each(name, plans, move |plots, _| unsafe {
            (rival.conflicts)(garden, plots.as_ptr(), flags)
        })
    });
    let one = each("library", plans, |plots, _| unsafe {
        valid_plan_layout_conflicts(ours, plots.as_ptr(), area, flags)
    });
    races.run(&format!("{name}: conflicts"), plans.len(), theirs, [one]);
}

/// C has no batch with a list, so this is Rust's call, on which the bindings and the command stand.
fn batch_with_list(races: &mut Races, rng: &mut Rng, name: &str, layout: Layout, members: &[u16]) {
    let groups = &Groups { plants: 9, members: members.as_ptr(), count: members.len() };
    let bytes = workload(rng, layout);
    let plans = valid_plan_core::as_plans(&bytes).unwrap();
    let mut verdicts = vec![false; plans.len()];
    let theirs = rivals(|(name, rival)| {
        each(name, plans, move |plan, _| {
            (rival.verdict_9x9)(plan)
                && unsafe { (rival.list_verdict)(groups, plan.as_ptr().cast()) }
        })
    });
    let batch =
        whole("batch", || layout.valid_batch(&bytes, |at, valid| verdicts[at] = valid).unwrap());
    races.run(&format!("{name}: batch"), plans.len(), theirs, [batch]);
}

fn list(races: &mut Races, rng: &mut Rng, name: &str, members: &[u16]) {
    let groups = &Groups { plants: 9, members: members.as_ptr(), count: members.len() };
    let bytes = workload(rng, Layout::STANDARD.with_groups(members).unwrap());
    let plans: &[[u8; 81]] = bytes.as_chunks().0;
    let (mut flags, mut masks) = ([0; 81], [0; 81]);
    let (flags, masks) = (flags.as_mut_ptr(), masks.as_mut_ptr());

    let theirs = rivals(|(name, rival)| {
        each(name, plans, move |plots, _| unsafe { (rival.list_verdict)(groups, plots.as_ptr()) })
    });
    let ours = each("library", plans, |plots, _| unsafe {
        valid_plan_groups_conflicts(groups, plots.as_ptr(), 81, null_mut()) == 0
    });
    races.run(&format!("{name}: verdict"), plans.len(), theirs, [ours]);

    let theirs = rivals(|(name, rival)| {
        each(name, plans, move |plots, _| unsafe {
            (rival.list_candidates)(groups, plots.as_ptr(), 81, masks);
            if_empty(plots, 10, *masks.add(10))
        })
    });
    let ours = each("library", plans, |plots, _| unsafe {
        valid_plan_groups_all_candidates(groups, plots.as_ptr(), 81, masks);
        if_empty(plots, 10, *masks.add(10))
    });
    races.run(&format!("{name}: all candidates"), plans.len(), theirs, [ours]);

    let bytes = disturbed(rng, &bytes, 9);
    let plans: &[[u8; 81]] = bytes.as_chunks().0;
    let theirs = rivals(|(name, rival)| {
        each(name, plans, move |plots, _| unsafe {
            (rival.list_conflicts)(groups, plots.as_ptr(), 81, flags)
        })
    });
    let ours = each("library", plans, |plots, _| unsafe {
        valid_plan_groups_conflicts(groups, plots.as_ptr(), 81, flags)
    });
    races.run(&format!("{name}: conflicts"), plans.len(), theirs, [ours]);
}
