//! Every kernel, called directly, against the oracle.

mod common;

use common::{oracle::Garden, random};
use fastrand::Rng;
use valid_plan_core::{Plan, as_plan, as_plans, kernel, valid_plan, valid_plan_batch};

fn batch(plans: &[Plan]) -> Vec<bool> {
    let mut verdicts = Vec::new();
    let count = valid_plan_batch(plans, |index, valid| {
        assert_eq!(index, verdicts.len());
        verdicts.push(valid);
    });
    assert_eq!(count, verdicts.iter().filter(|&&valid| valid).count());
    verdicts
}

/// Checks packed plans with each kernel and as a batch. Returns the oracle's verdicts.
fn check(bytes: &[u8]) -> Vec<bool> {
    let (garden, plans) = (Garden::rectangles(3, 3), as_plans(bytes).unwrap());
    let expected: Vec<bool> = plans.iter().map(|plan| garden.valid(plan.as_flattened())).collect();
    for (name, kernel) in kernel::available().chain([("valid_plan", valid_plan as _)]) {
        for (plan, &valid) in plans.iter().zip(&expected) {
            assert_eq!(kernel(plan), valid, "{name}: {plan:?}");
        }
    }
    // The padding puts the last plans in a whole block too.
    let padded = [plans, &[[[0; 9]; 9]; 31]].concat();
    for verdicts in [batch(plans), batch(&padded)] {
        assert!(verdicts.len() >= plans.len());
        for ((plan, &valid), verdict) in plans.iter().zip(&expected).zip(verdicts) {
            assert_eq!(verdict, valid, "batch: {plan:?}");
        }
    }
    expected
}

fn count_valid(bytes: &[u8]) -> usize {
    check(bytes).into_iter().filter(|&valid| valid).count()
}

fn plan_with(plots: impl IntoIterator<Item = (usize, u8)>) -> [u8; 81] {
    let mut plan = [0; 81];
    plots.into_iter().for_each(|(plot, byte)| plan[plot] = byte);
    plan
}

#[test]
fn no_kernel_for_this_architecture_goes_untested() {
    let mut expected = vec!["compact", "scalar"];
    expected.extend(cfg!(target_arch = "x86_64").then_some("avx2"));
    expected.extend(cfg!(target_arch = "aarch64").then_some("neon"));
    let names: Vec<_> = kernel::available().map(|(name, _)| name).collect();
    assert_eq!(names, expected, "this CPU cannot run every kernel");
}

#[test]
fn every_plan_with_two_plants() {
    let mut plans = Vec::new();
    for (a, b) in (0..81).flat_map(|a| (0..a).map(move |b| (a, b))) {
        for (p, q) in (1..=9).flat_map(|p| (1..=9).map(move |q| (p, q))) {
            plans.extend(plan_with([(a, p), (b, q)]));
        }
    }
    // Each plot shares a group with 20 others: 810 pairs, for each of nine plants.
    assert_eq!(count_valid(&plans), 262_440 - 810 * 9);
}

#[test]
fn every_byte_in_every_plot() {
    let full = random::full(&mut Rng::with_seed(1), 3, 3);
    for (base, valid_bytes) in [(vec![0; 81], 10), (full, 2)] {
        let mut plans = base.repeat(81 * 256);
        for (index, plan) in plans.chunks_mut(81).enumerate() {
            plan[index / 256] = index as u8;
        }
        assert_eq!(count_valid(&plans), 81 * valid_bytes);
    }
}

#[test]
fn every_multiset_in_a_row_a_column_and_a_bed() {
    let mut multisets = vec![vec![]];
    for _ in 0..9 {
        let grow =
            |set: Vec<u8>| (*set.last().unwrap_or(&0)..=9).map(move |p| [&set, &[p][..]].concat());
        multisets = multisets.into_iter().flat_map(grow).collect();
    }
    assert_eq!(multisets.len(), 48_620);
    let groups: [fn(usize, usize) -> usize; 3] = [
        |row, at| row * 9 + at,
        |column, at| at * 9 + column,
        |bed, at| bed / 3 * 27 + bed % 3 * 3 + at / 3 * 9 + at % 3,
    ];
    let mut rng = Rng::with_seed(2);
    for plot in groups {
        let mut plans = Vec::new();
        for (index, set) in multisets.iter_mut().enumerate() {
            plans.extend(plan_with((0..9).map(|at| (plot(index % 9, at), set[at]))));
            rng.shuffle(set);
        }
        assert_eq!(count_valid(&plans), 1 << 9);
    }
}

#[test]
fn dense_plans_and_their_symmetries() {
    let mut rng = Rng::with_seed(3);
    let (mut plans, mut shuffled, mut transposed) = (Vec::new(), Vec::new(), Vec::new());
    for index in 0..12_000 {
        let mut plan = random::partial(&mut rng, 3, 3, [35, 70, 100][index % 3]);
        random::disturb(&mut rng, &mut plan);
        shuffled.extend(random::shuffled(&mut rng, &plan, 3, 3));
        transposed.extend((0..81).map(|plot| plan[plot % 9 * 9 + plot / 9]));
        plans.extend(plan);
    }
    assert!((4000..8000).contains(&count_valid(&plans)));
    let verdicts = check(&plans);
    assert_eq!(check(&shuffled), verdicts);
    assert_eq!(check(&transposed), verdicts);
}

#[test]
fn every_batch_length_with_a_fault_in_each_lane() {
    let mut rng = Rng::with_seed(4);
    let full: Vec<Plan> =
        (0..130).map(|_| *as_plan(&random::full(&mut rng, 3, 3)).unwrap()).collect();
    for length in 0..=130 {
        assert_eq!(batch(&full[..length]), vec![true; length]);
        for faulty in 0..length {
            let mut plans = full[..length].to_vec();
            // In a full plan, any other plant is a repeat, and so is invalid like an unknown one.
            let plot = &mut plans[faulty][rng.usize(..9)][rng.usize(..9)];
            *plot = if rng.bool() { *plot % 9 + 1 } else { rng.u8(10..) };
            assert!(batch(&plans).into_iter().eq((0..length).map(|lane| lane != faulty)));
        }
    }
}

#[test]
#[cfg(unix)]
#[allow(unsafe_code)]
fn plans_against_unreadable_pages() {
    const SPAN: usize = 1 << 16; // A multiple of every page size.
    // SAFETY: a fresh mapping, of which only the readable middle becomes a slice.
    let pages = unsafe {
        let flags = libc::MAP_PRIVATE | libc::MAP_ANON;
        let start = libc::mmap(std::ptr::null_mut(), 3 * SPAN, libc::PROT_NONE, flags, -1, 0);
        assert_ne!(start, libc::MAP_FAILED);
        assert_eq!(libc::mprotect(start.add(SPAN), SPAN, libc::PROT_READ | libc::PROT_WRITE), 0);
        std::slice::from_raw_parts_mut(start.add(SPAN).cast::<u8>(), SPAN)
    };
    let mut rng = Rng::with_seed(5);
    let plans: Vec<u8> = (0..130).flat_map(|_| random::full(&mut rng, 3, 3)).collect();
    let lengths = (0..=130).map(|count| (count, 0));
    let alignments = (0..64).flat_map(|gap| [(1, gap), (32, gap)]);
    for (count, gap) in lengths.chain(alignments) {
        for start in [gap, SPAN - gap - 81 * count] {
            pages.fill(255); // A neighbouring byte that leaked into a verdict would spoil it.
            let bytes = &mut pages[start..][..81 * count];
            bytes.copy_from_slice(&plans[..81 * count]);
            assert_eq!(count_valid(bytes), count);
        }
    }
}
