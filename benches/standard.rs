//! The races on 9x9 plans.
#![allow(unsafe_code)]

use crate::calls::*;
use crate::common::{oracle::Oracle, random};
use crate::race::{Contender, READ_FLOOR, Races, each, whole};
use fastrand::Rng;
use sudoku_variants::{Sudoku, SudokuGrid, constraint::DefaultConstraint};
use valid_plan_core::{Plan, as_plan};

const PLANS: usize = crate::PLOTS / 81;
/// So many copies of a workload are 340 MB: far past every cache.
const LARGE_COPIES: usize = 280;

fn workload(mut make: impl FnMut() -> Vec<u8>) -> Vec<Plan> {
    (0..PLANS).map(|_| *as_plan(&make()).unwrap()).collect()
}

pub fn all(races: &mut Races, rng: &mut Rng) {
    let (mut partial, oracle) =
        (workload(|| random::partial(rng, 3, 3, 35)), Oracle::rectangles(3, 3));
    verdicts(races, "partly filled", &partial);
    let half_invalid = workload(|| {
        let (mut plots, is_invalid) = (random::partial(rng, 3, 3, 35), rng.bool());
        while is_invalid && oracle.valid(&plots) {
            plots[rng.usize(..81)] = rng.u8(1..=9);
        }
        plots
    });
    verdicts(races, "half invalid", &half_invalid);
    let mut full = workload(|| random::full(rng, 3, 3));
    verdicts(races, "full", &full);
    full.iter_mut().for_each(|plan| plan[0][1] = plan[0][0]); // The rival's best case.
    verdicts(races, "early repeat", &full);

    let sizes = [("1", 1), ("8", 8), ("31", 31), ("32", 32), ("64", 64), ("1,000", 1000)];
    let single = each("single calls", &partial, |plan, _| valid_plan(plan));
    races.run(
        "batch size",
        PLANS,
        [single],
        sizes.map(|(name, size)| batches(name, &partial, size)),
    );
    let large = partial.repeat(LARGE_COPIES);
    let floors = rivals(|(_, rival)| floor(rival, &large)).into_iter().take(2);
    races.run("340 MB", large.len(), floors, [batches("batch", &large, large.len())]);

    parse(races, &partial);
    candidates(races, &partial);
    conflicts(races, "conflicts, valid", &partial);
    for plan in &mut partial {
        (0..2).for_each(|_| plan[rng.usize(..9)][rng.usize(..9)] = rng.u8(1..=9));
    }
    conflicts(races, "conflicts, disturbed", &partial);
}

fn batches<'a>(name: &'a str, plans: &'a [Plan], size: usize) -> Contender<'a> {
    let mut verdicts = vec![false; size];
    // SAFETY: there is room for a verdict on each plan of a batch.
    let mut batch = move |plans: &[Plan]| unsafe {
        valid_plan_batch(plans.as_ptr(), plans.len(), verdicts.as_mut_ptr())
    };
    whole(name, move || plans.chunks(size).map(&mut batch).sum())
}

fn floor<'a>(rival: &'a Rivals, plans: &'a [Plan]) -> Contender<'a> {
    // SAFETY: the pointer and the length are those of one slice.
    whole(READ_FLOOR, || unsafe { (rival.read_floor)(plans.as_ptr(), size_of_val(plans)) }.into())
}

/// Each peer gets its own type of board ready-made, outside the timing.
fn verdicts(races: &mut Races, name: &str, plans: &[Plan]) {
    let boards: Vec<_> = plans.iter().map(|&plan| rustoku_lib::core::Board::new(plan)).collect();
    let sudoku = |plan: &Plan| {
        let mut grid = SudokuGrid::new(3, 3).unwrap();
        for (at, &plant) in plan.as_flattened().iter().enumerate().filter(|(_, plant)| **plant > 0)
        {
            grid.set_cell(at % 9, at / 9, plant.into()).unwrap();
        }
        Sudoku::new_with_grid(grid, DefaultConstraint)
    };
    let sudokus: Vec<_> = plans.iter().map(sudoku).collect();
    let contenders = [
        each("valid_plan", plans, |plan, _| valid_plan(plan)),
        batches("valid_plan_batch", plans, PLANS),
        floor(rivals(|(_, rival)| rival)[0], plans),
        each("rustoku-lib", &boards, |&board, _| rustoku_lib::Rustoku::new(board).is_ok()),
        each("sudoku-variants", &sudokus, |sudoku, _| sudoku.is_valid()),
    ];
    let theirs =
        rivals(|(name, rival)| each(name, plans, move |plan, _| (rival.verdict_9x9)(plan)));
    races.run(name, PLANS, theirs, contenders);
}

fn parse(races: &mut Races, plans: &[Plan]) {
    let text =
        |plan: &Plan| std::array::from_fn(|at| b".123456789"[usize::from(plan[at / 9][at % 9])]);
    let (texts, mut plots): (Vec<[u8; 81]>, _) = (plans.iter().map(text).collect(), [[0; 9]; 9]);
    let theirs = rivals(|(name, rival)| {
        each(name, &texts, move |text, _| u8::from((rival.parse)(text, &mut plots)) * plots[4][4])
    });
    let ours = each("library", &texts, move |text, _| {
        // SAFETY: the text has that length.
        u8::from(unsafe { valid_plan_parse(text.as_ptr(), 81, &mut plots) }) * plots[4][4]
    });
    // Rust's own call is the portable code, inlined. C's has vector code, and this shows its gain.
    let portable = each("portable", &texts, |text, _| {
        std::hint::black_box(valid_plan_core::parse(text)).map_or(0, |plots| plots[4][4])
    });
    races.run("parse", PLANS, theirs, [ours, portable]);
}

/// A place that changes from plan to plan.
fn place(number: usize) -> (usize, usize) {
    (number / 9 % 9, number % 9)
}

/// The rivals are right only about empty plots, so only those count.
fn if_empty(plan: &Plan, number: usize, mask: impl FnOnce(usize, usize) -> u16) -> u16 {
    let (row, column) = place(number);
    mask(row, column) * u16::from(plan[row][column] == 0)
}

fn candidates(races: &mut Races, plans: &[Plan]) {
    let theirs = rivals(|(name, rival)| {
        each(name, plans, move |plan, at| {
            // SAFETY: every place is inside the garden.
            if_empty(plan, at, |row, column| unsafe { (rival.candidates_9x9)(plan, row, column) })
        })
    });
    let ours = each("library", plans, |plan, at| {
        if_empty(plan, at, |row, column| valid_plan_candidates(plan, row, column))
    });
    races.run("candidates", PLANS, theirs, [ours]);

    let mut masks = [[0; 9]; 9];
    let theirs = rivals(|(name, rival)| {
        each(name, plans, move |plan, at| {
            (rival.all_candidates_9x9)(plan, &mut masks);
            if_empty(plan, at, |row, column| masks[row][column])
        })
    });
    let ours = each("library", plans, move |plan, at| {
        valid_plan_all_candidates(plan, &mut masks);
        if_empty(plan, at, |row, column| masks[row][column])
    });
    races.run("all candidates", PLANS, theirs, [ours]);
}

fn conflicts(races: &mut Races, name: &str, plans: &[Plan]) {
    let mut flags = [[0; 9]; 9];
    let theirs = rivals(|(name, rival)| {
        each(name, plans, move |plan, _| (rival.conflicts_9x9)(plan, &mut flags) + flags[4][4])
    });
    let ours = each("library", plans, move |plan, _| {
        valid_plan_conflicts(plan, &mut flags) + u32::from(flags[4][4])
    });
    races.run(name, PLANS, theirs, [ours]);
}
