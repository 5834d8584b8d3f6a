//! Every kernel, called directly, against the oracle.

mod common;
#[path = "common/fence.rs"]
mod fence;

use common::{oracle, oracle::Oracle, random};
use fastrand::Rng;
use std::array::from_fn;
use valid_plan_core::kernel::{self, Kernel, TRAY};
use valid_plan_core::{Layout, Plan, as_plan, as_plans, candidates, valid_plan, valid_plan_batch};

fn batch(plans: &[Plan]) -> Vec<bool> {
    let mut verdicts = Vec::new();
    let count = valid_plan_batch(plans, |index, valid| {
        assert_eq!(index, verdicts.len());
        verdicts.push(valid);
    });
    assert_eq!(count, verdicts.iter().filter(|&&valid| valid).count());
    verdicts
}

/// Checks every answer of every kernel on packed plans. Returns the oracle's verdicts.
fn check(bytes: &[u8]) -> Vec<bool> {
    let (oracle, plans) = (Oracle::rectangles(3, 3), as_plans(bytes).unwrap());
    let shared: [[u8; 81]; 81] = from_fn(|a| from_fn(|b| oracle.shared(a, b)));
    let mut expected = Vec::new();
    for (index, plan) in plans.iter().enumerate() {
        let (flags, masks) =
            oracle::flags_and_candidates(9, plan.as_flattened(), |a, b| shared[a][b]);
        let masks: [u16; 81] = from_fn(|at| masks[at] as u16);
        let all = flags.iter().fold(0, |all, flags| all | flags);
        assert_eq!((valid_plan(plan), kernel::compact(plan)), (all == 0, all == 0), "{plan:?}");
        for kernel in Kernel::available() {
            let (mut its_flags, mut its_masks) = ([[255; 9]; 9], [[!0; 9]; 9]);
            assert_eq!(kernel.valid(plan), all == 0, "{kernel:?}: {plan:?}");
            assert_eq!(kernel.standard_flags(plan, &mut its_flags), all, "{kernel:?}: {plan:?}");
            kernel.standard_masks(plan, &mut its_masks);
            assert_eq!(its_flags.as_flattened(), flags, "{kernel:?}: {plan:?}");
            assert_eq!(its_masks.as_flattened(), masks, "{kernel:?}: {plan:?}");
        }
        let (row, column) = (index / 9 % 9, index % 9);
        assert_eq!(candidates(plan, row, column), masks[index % 81], "{plan:?}");

        let (mut its_flags, mut its_masks) = ([[255; 9]; 9], [[!0; 9]; 9]);
        assert_eq!(kernel::bytes::flag_by_last_seen(plan, &mut its_flags), all, "{plan:?}");
        kernel::bytes::mask_by_passes(plan, &mut its_masks);
        assert_eq!(its_flags.as_flattened(), flags, "{plan:?}");
        assert_eq!(its_masks.as_flattened(), masks, "{plan:?}");
        assert_eq!(kernel::bytes::mask_by_counts(plan, row, column), masks[index % 81], "{plan:?}");
        expected.push(all == 0);
    }
    assert_eq!(batch(plans), expected);
    for (plans, expected) in plans.chunks(TRAY).zip(expected.chunks(TRAY)) {
        let mut padded = [[[0; 9]; 9]; TRAY];
        padded[..plans.len()].copy_from_slice(plans);
        for (kernel, verdicts) in trays(&padded) {
            assert_eq!(&verdicts[..plans.len()], expected, "{kernel:?}: {plans:?}");
        }
    }
    expected
}

/// The verdicts of each tray kernel, that for any layout included.
fn trays(plans: &[Plan; TRAY]) -> impl Iterator<Item = (Kernel, [bool; TRAY])> {
    let bytes = plans.as_flattened().as_flattened();
    Kernel::available().flat_map(move |kernel| {
        let [mut nine, mut any] = [[false; TRAY]; 2];
        let nine = kernel.tray(plans, &mut nine).map(|()| nine);
        let any = kernel.garden_tray(Layout::STANDARD.garden(), bytes, &mut any).map(|()| any);
        nine.into_iter().chain(any).map(move |verdicts| (kernel, verdicts))
    })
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
fn every_kernel_that_this_cpu_has_is_tested() {
    let mut expected = Vec::new();
    #[cfg(target_arch = "x86_64")]
    for (name, runs) in [
        ("Avx512", is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vbmi")),
        ("Avx2", is_x86_feature_detected!("avx2")),
    ] {
        use std::io::Write;
        match runs {
            true => expected.push(name),
            // Unlike `eprintln!`, this is shown when the test passes.
            false => writeln!(std::io::stderr(), "NOT TESTED: {name}, on this CPU").unwrap(),
        }
    }
    expected.extend(cfg!(target_arch = "aarch64").then_some("Neon"));
    expected.extend(cfg!(target_arch = "wasm32").then_some("Simd128"));
    assert_eq!(trays(&[[[0; 9]; 9]; TRAY]).count(), 2 * expected.len());
    expected.push("None"); // The portable kernel.
    let kernels: Vec<_> = Kernel::available().map(|kernel| format!("{kernel:?}")).collect();
    assert_eq!(kernels.len(), expected.len());
    assert!(
        kernels.iter().zip(expected).all(|(kernel, name)| kernel.contains(name)),
        "{kernels:?}"
    );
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
fn less_than_a_tray_is_refused() {
    let short = [0; 81 * TRAY - 1];
    for kernel in Kernel::available() {
        assert_eq!(kernel.garden_tray(Layout::STANDARD.garden(), &short, &mut [false; TRAY]), None);
    }
}

#[test]
fn a_list_that_is_not_checked_gives_no_verdicts() {
    // A plan of side 3 is shorter than one load, and one of side 33 is past the largest room.
    let plans = vec![1; 33 * 33 * TRAY];
    for kernel in Kernel::available() {
        let verdicts = |side, plans| {
            let mut verdicts = [true; TRAY];
            kernel
                .list_tray(side, [&[0, 1, u16::MAX], &[]], plans, &mut verdicts)
                .map(|()| verdicts)
        };
        assert_eq!([3, 33].map(|side| verdicts(side, &plans)), [None; 2]);
        assert_eq!(verdicts(9, &plans[..81 * TRAY - 1]), None);
        assert_ne!(verdicts(9, &plans), Some([true; TRAY]));
    }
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
fn every_batch_length_with_an_invalid_plan_in_each_lane() {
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
#[cfg(any(unix, target_arch = "wasm32"))]
fn inputs_against_dead_pages() {
    let mut rng = Rng::with_seed(5);
    let plans: Vec<u8> = (0..130).flat_map(|_| random::full(&mut rng, 3, 3)).collect();
    let lengths = (0..=130).map(|count| (count, 0));
    let alignments = (0..64).flat_map(|gap| [(1, gap), (TRAY, gap)]);
    for (count, gap) in lengths.chain(alignments) {
        fence::around(&plans[..81 * count], gap, |bytes| {
            let plans = as_plans(bytes).unwrap();
            assert_eq!(valid_plan_batch(plans, |_, _| ()), count);
            for (kernel, plan) in
                Kernel::available().flat_map(|k| plans.iter().map(move |p| (k, p)))
            {
                let mut masks = [[0; 9]; 9];
                kernel.standard_masks(plan, &mut masks);
                assert_eq!(masks, plan.map(|row| row.map(|plant| 1 << plant)));
                assert!(kernel.valid(plan) && kernel.standard_flags(plan, &mut [[0; 9]; 9]) == 0);
            }
            let tray = plans.last_chunk().into_iter();
            assert!(tray.flat_map(trays).all(|(_, verdicts)| verdicts == [true; TRAY]));
        });
    }
    for side in 1..=33 {
        let plans = random::full(&mut rng, 1, side).repeat(TRAY);
        let last_row =
            Vec::from_iter((side * (side - 1)..side * side).map(|at| at as u16).chain([u16::MAX]));
        let layout = Layout::rectangles(1, side).unwrap().with_groups(&last_row).unwrap();
        for layout in [layout, layout.with_diagonals(true)] {
            let expected = TRAY * usize::from(layout.valid(&plans[..side * side]).unwrap());
            fence::around(&plans, 0, |plans| {
                assert_eq!(layout.valid_batch(plans, |_, _| ()), Ok(expected))
            });
        }
    }
    for kernel in Kernel::available() {
        let parsed = |text: &[u8]| kernel.parsed(text.try_into().unwrap());
        fence::around(&[b'7'; 81], 0, |text| assert_eq!(parsed(text), Some([[7; 9]; 9])));
    }
}

#[test]
#[cfg(any(unix, target_arch = "wasm32"))]
fn outputs_against_dead_pages() {
    for (kernel, gap) in
        Kernel::available().flat_map(|kernel| (0..32).map(move |gap| (kernel, gap)))
    {
        fence::around(&[0_u8; 81], gap, |flags| {
            kernel.standard_flags(&[[9; 9]; 9], flags.as_chunks_mut().0.try_into().unwrap());
            assert_eq!(flags, [7; 81]);
        });
        fence::around(&[0_u16; 81], gap, |masks| {
            kernel.standard_masks(&[[9; 9]; 9], masks.as_chunks_mut().0.try_into().unwrap());
            assert_eq!(masks, [0x1fe; 81]);
        });
    }
}
