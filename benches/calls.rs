//! Times every call but the 9x9 verdict beside its rival in `rivals.c`, which is its baseline.

use crate::common::{oracle::Oracle, random};
use crate::{Group, PLANS, group};
use criterion::Criterion;
use fastrand::Rng;
use std::hint::black_box;
use valid_plan_core::{self as rule, Layout, Plan, as_plan, kernel::Kernel};

#[allow(unsafe_code)]
unsafe extern "C" {
    safe fn rival_parse(text: &[u8; 81], plots: &mut Plan) -> bool;
    safe fn rival_conflicts(plots: &Plan, flags: &mut Plan) -> u8;
    fn rival_candidates(plots: &Plan, row: usize, column: usize) -> u16;
    safe fn rival_all_candidates(plots: &Plan, masks: &mut [[u16; 9]; 9]);
    fn rival_layout(plots: *const u8, beds: *const u8, side: usize, diagonals: bool) -> bool;
}

/// The contenders for one job, whose answers must add up to the same sum.
struct Race<'a> {
    group: Group<'a>,
    sum: Option<usize>,
}

impl<'a> Race<'a> {
    fn new(criterion: &'a mut Criterion, name: &str, plans: usize) -> Self {
        Self { group: group(criterion, name, plans), sum: None }
    }

    fn whole(&mut self, name: &str, mut run: impl FnMut() -> usize) {
        let sum = run();
        assert_eq!(sum, *self.sum.get_or_insert(sum), "{name} is wrong");
        self.group.bench_function(name, |b| b.iter(&mut run));
    }

    /// `run` gets each plan, and a place that changes from plan to plan.
    fn each<T>(
        &mut self,
        name: &str,
        plans: &[T],
        mut run: impl FnMut(&T, (usize, usize)) -> usize,
    ) {
        let place = |index: usize| (index / 9 % 9, index % 9);
        self.whole(name, || {
            black_box(plans).iter().zip(0..).map(|(plan, index)| run(plan, place(index))).sum()
        });
    }
}

pub fn all(criterion: &mut Criterion, rng: &mut Rng) {
    let mut plans: Vec<Plan> =
        (0..PLANS).map(|_| *as_plan(&random::partial(rng, 3, 3, 35)).unwrap()).collect();
    parse(Race::new(criterion, "parse", PLANS), &plans);
    candidates(Race::new(criterion, "candidates", PLANS), &plans);
    all_candidates(Race::new(criterion, "all candidates", PLANS), &plans);
    conflicts(Race::new(criterion, "conflicts, valid", PLANS), &plans);
    for plan in &mut plans {
        (0..2).for_each(|_| plan[rng.usize(..9)][rng.usize(..9)] = rng.u8(1..=9));
    }
    conflicts(Race::new(criterion, "conflicts, disturbed", PLANS), &plans);

    for (rows, columns, diagonals) in
        [(3, 3, false), (3, 3, true), (2, 3, false), (4, 4, false), (5, 5, false), (7, 7, false)]
    {
        let name =
            format!("beds of {rows}x{columns}{}", if diagonals { ", diagonals" } else { "" });
        let layout = Layout::rectangles(rows, columns).unwrap().with_diagonals(diagonals);
        layouts(
            criterion,
            rng,
            &name,
            layout,
            &Oracle { diagonals, ..Oracle::rectangles(rows, columns) },
        );
    }
    let mut jigsaw = Oracle::rectangles(3, 3);
    rng.shuffle(&mut jigsaw.beds);
    layouts(criterion, rng, "mapped beds", Layout::mapped(9, &jigsaw.beds).unwrap(), &jigsaw);
}

fn parse(mut race: Race, plans: &[Plan]) {
    let text =
        |plan: &Plan| std::array::from_fn(|at| b".123456789"[usize::from(plan[at / 9][at % 9])]);
    let (texts, mut plots): (Vec<[u8; 81]>, _) = (plans.iter().map(text).collect(), [[0; 9]; 9]);
    race.each("baseline", &texts, |text, _| {
        usize::from(rival_parse(text, &mut plots)) * usize::from(plots[4][4])
    });
    race.each("library", &texts, |text, _| {
        plots = rule::parse(text).unwrap();
        black_box(&mut plots)[4][4].into()
    });
}

/// The rivals are right only about empty plots, so only those count.
fn if_empty(plan: &Plan, (row, column): (usize, usize), mask: u16) -> usize {
    usize::from(mask) * usize::from(plan[row][column] == 0)
}

#[allow(unsafe_code)]
fn candidates(mut race: Race, plans: &[Plan]) {
    race.each("baseline", plans, |plan, at| {
        // SAFETY: every place is inside the garden.
        if_empty(plan, at, unsafe { rival_candidates(plan, at.0, at.1) })
    });
    race.each("library", plans, |plan, at| if_empty(plan, at, rule::candidates(plan, at.0, at.1)));
}

fn all_candidates(mut race: Race, plans: &[Plan]) {
    let mut masks = [[0; 9]; 9];
    race.each("baseline", plans, |plan, at| {
        rival_all_candidates(plan, &mut masks);
        if_empty(plan, at, masks[at.0][at.1])
    });
    for kernel in Kernel::available() {
        race.each(&format!("{:?}", kernel.name()), plans, |plan, at| {
            kernel.all_candidates(plan, &mut masks);
            if_empty(plan, at, masks[at.0][at.1])
        });
    }
}

fn conflicts(mut race: Race, plans: &[Plan]) {
    let mut flags = [[0; 9]; 9];
    race.each("baseline", plans, |plan, at| {
        (rival_conflicts(plan, &mut flags) + flags[at.0][at.1]).into()
    });
    race.each("library", plans, |plan, at| {
        (rule::conflicts(plan, Some(&mut flags)) + flags[at.0][at.1]).into()
    });
    for kernel in Kernel::available() {
        race.each(&format!("{:?}", kernel.name()), plans, |plan, at| {
            (kernel.conflicts(plan, &mut flags) + flags[at.0][at.1]).into()
        });
    }
}

/// Valid plans, about 35% planted, in as many bytes as the 9x9 workloads have.
#[allow(unsafe_code)]
fn layouts(criterion: &mut Criterion, rng: &mut Rng, name: &str, layout: Layout, oracle: &Oracle) {
    let (side, area) = (oracle.side, oracle.beds.len());
    let mut bytes = vec![0; PLANS * 81 / area * area];
    for plots in bytes.chunks_mut(area) {
        for at in 0..area {
            if rng.u8(..100) < 35 {
                let fit = layout.candidates(plots, at / side, at % side).unwrap();
                let plants: Vec<u8> = (1..64).filter(|plant| fit >> plant & 1 == 1).collect();
                plots[at] = rng.choice(plants).unwrap_or(0);
            }
        }
    }
    let plans: Vec<_> = bytes.chunks(area).collect();
    let mut race = Race::new(criterion, name, plans.len());
    race.each("baseline", &plans, |plots, _| {
        // SAFETY: the plan and the beds each have `side * side` bytes, and each bed is below `side`.
        unsafe { rival_layout(plots.as_ptr(), oracle.beds.as_ptr(), side, oracle.diagonals) }.into()
    });
    race.each("one plan", &plans, |plots, _| black_box(&layout).valid(plots).unwrap().into());
    race.whole("batch", || layout.valid_batch(black_box(&bytes), |_, _| ()).unwrap());
}
