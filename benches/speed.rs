//! Times each kernel beside the baseline and the peers. Every contender's answers are checked.

mod calls;
#[path = "../crates/core/tests/common/mod.rs"]
mod common;

use common::{oracle::Oracle, random};
use criterion::{BenchmarkGroup, Criterion, Throughput, measurement::WallTime};
use fastrand::Rng;
use std::{hint::black_box, time::Duration};
use sudoku_variants::{Sudoku, SudokuGrid, constraint::DefaultConstraint};
use valid_plan_core::{
    Plan, as_plans,
    kernel::{self, Kernel},
    valid_plan_batch,
};

/// Too many for the branch predictor to learn, and few enough to stay in the cache.
const PLANS: usize = 15_000;
/// 340 MB: far past every cache.
const LARGE: usize = 280 * PLANS;

#[allow(unsafe_code)]
unsafe extern "C" {
    safe fn baseline(plots: &Plan) -> bool;
    fn read_floor(bytes: *const u8, length: usize) -> u8;
}

type Group<'a> = BenchmarkGroup<'a, WallTime>;

fn group<'a>(criterion: &'a mut Criterion, name: &str, elements: usize) -> Group<'a> {
    let mut group = criterion.benchmark_group(name);
    group.throughput(Throughput::Elements(elements as u64));
    group
}

fn contend<T>(
    group: &mut Group,
    name: &str,
    plans: &[T],
    valid: &[bool],
    check: impl Fn(&T) -> bool,
) {
    assert!(plans.iter().map(&check).eq(valid.iter().copied()), "{name} is wrong");
    group.bench_function(name, |b| {
        b.iter(|| black_box(plans).iter().map(|plan| usize::from(check(plan))).sum::<usize>());
    });
}

/// Stores the verdicts as the C function does, with no bounds check.
#[allow(unsafe_code)]
fn batch(group: &mut Group, name: &str, plans: &[Plan], valid: &[bool], size: usize) {
    let run = |verdicts: &mut [bool]| {
        for first in (0..plans.len()).step_by(size) {
            let range = first..plans.len().min(first + size);
            let (plans, out) = (&plans[range.clone()], verdicts[range].as_mut_ptr());
            // SAFETY: `out` has room for as many verdicts as there are plans.
            black_box(valid_plan_batch(plans, move |at, valid| unsafe {
                out.add(at).write(valid)
            }));
        }
    };
    let mut verdicts = vec![false; plans.len()];
    run(&mut verdicts);
    assert!(verdicts == valid, "{name} is wrong");
    group.bench_function(name, |b| b.iter(|| run(black_box(&mut verdicts))));
}

#[allow(unsafe_code)]
fn floor(group: &mut Group, plans: &[Plan]) {
    // SAFETY: the pointer and the length are those of one slice.
    let read = || unsafe { read_floor(plans.as_ptr().cast(), size_of_val(plans)) };
    group.bench_function("read floor", |b| b.iter(read));
}

/// Each peer gets its own board type ready-made, outside the timing.
fn peers(group: &mut Group, plans: &[Plan], valid: &[bool]) {
    let boards: Vec<_> = plans.iter().map(|&plan| rustoku_lib::core::Board::new(plan)).collect();
    contend(group, "rustoku-lib", &boards, valid, |&board| {
        rustoku_lib::Rustoku::new(board).is_ok()
    });

    let sudoku = |plan: &Plan| {
        let mut grid = SudokuGrid::new(3, 3).unwrap();
        for (at, &plant) in plan.as_flattened().iter().enumerate().filter(|(_, plant)| **plant > 0)
        {
            grid.set_cell(at % 9, at / 9, plant.into()).unwrap();
        }
        Sudoku::new_with_grid(grid, DefaultConstraint)
    };
    let sudokus: Vec<_> = plans.iter().map(sudoku).collect();
    contend(group, "sudoku-variants", &sudokus, valid, Sudoku::is_valid);
}

fn workload(criterion: &mut Criterion, name: &str, mut make: impl FnMut() -> Vec<u8>) -> Vec<Plan> {
    let bytes: Vec<u8> = (0..PLANS).flat_map(|_| make()).collect();
    let (plans, oracle) = (as_plans(&bytes).unwrap(), Oracle::rectangles(3, 3));
    let valid: Vec<_> = bytes.chunks(81).map(|plots| oracle.valid(plots)).collect();
    let group = &mut group(criterion, name, PLANS);
    floor(group, plans);
    batch(group, "batch", plans, &valid, PLANS);
    for kernel in Kernel::available() {
        let name = format!("{:?}", kernel.name());
        contend(group, &name, plans, &valid, |plan| kernel.valid(plan));
        let mut verdicts = [false; kernel::TRAY];
        let mut tray = |plans| kernel.tray(plans, black_box(&mut verdicts));
        if tray(plans.first_chunk().unwrap()) {
            let trays = plans.as_chunks().0;
            group.bench_function(format!("{name} trays"), |b| {
                b.iter(|| trays.iter().all(&mut tray))
            });
        }
    }
    contend(group, "compact", plans, &valid, kernel::compact);
    contend(group, "baseline", plans, &valid, |plan| baseline(plan));
    peers(group, plans, &valid);
    plans.to_vec()
}

fn batch_sizes(criterion: &mut Criterion, valid_plans: &[Plan]) {
    let mut small = group(criterion, "batch size", PLANS);
    contend(&mut small, "single calls", valid_plans, &[true; PLANS], valid_plan_core::valid_plan);
    for size in [1, 8, 31, 32, 33, 1000] {
        batch(&mut small, &size.to_string(), valid_plans, &[true; PLANS], size);
    }
    small.finish();

    let (plans, large) = (valid_plans.repeat(LARGE / PLANS), &mut group(criterion, "large", LARGE));
    floor(large, &plans);
    batch(large, "batch", &plans, &vec![true; LARGE], LARGE);
}

fn main() {
    let criterion = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2));
    let (criterion, rng) = (&mut criterion.configure_from_args(), &mut Rng::with_seed(1));

    let partial = workload(criterion, "partly filled", || random::partial(rng, 3, 3, 35));
    workload(criterion, "full", || random::full(rng, 3, 3));
    workload(criterion, "half invalid", || {
        let mut plots = random::partial(rng, 3, 3, 35);
        let (oracle, invalid) = (Oracle::rectangles(3, 3), rng.bool());
        while invalid && oracle.valid(&plots) {
            plots[rng.usize(..81)] = rng.u8(1..=9);
        }
        plots
    });
    // The baseline's best case: it stops at the second plot.
    workload(criterion, "early repeat", || {
        let mut plots = random::full(rng, 3, 3);
        plots[1] = plots[0];
        plots
    });
    batch_sizes(criterion, &partial);
    calls::all(criterion, rng);
    criterion.final_summary();
}
