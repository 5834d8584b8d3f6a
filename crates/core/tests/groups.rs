//! Lists of groups, alone and on a layout, against the rule said for a pair of plots.

mod common;

use common::{oracle::Oracle, random};
use fastrand::Rng;
use valid_plan_core::{self as rule, Error, Group, Groups, Layout, as_plan, flag};

const END: u16 = u16::MAX;

fn list(groups: &[Vec<u16>]) -> Vec<u16> {
    groups.iter().flat_map(|group| group.iter().copied().chain([END])).collect()
}

fn random_groups(rng: &mut Rng, length: usize) -> Vec<Vec<u16>> {
    let group = |rng: &mut Rng| {
        let most = rng.choice([0, 2, 2, 9, 70]).unwrap();
        let mut group: Vec<_> = (0..most).map(|_| rng.u16(..length as u16)).collect();
        group.sort();
        group.dedup();
        group
    };
    (0..rng.usize(..12)).map(|_| group(rng)).collect()
}

fn random_plan(rng: &mut Rng, length: usize, plants: usize) -> Vec<u8> {
    let (last, one_in) = (plants as u8, rng.usize(1..8));
    let plot = |rng: &mut Rng| match rng.usize(..50 * one_in) {
        0 => rng.u8(..),
        1..50 => [rng.u8(1..=last), last][rng.usize(..2)],
        _ => 0,
    };
    (0..length).map(|_| plot(rng)).collect()
}

fn oracle(groups: &[Vec<u16>], plants: usize, plots: &[u8]) -> (Vec<u8>, Vec<u64>) {
    let is_plant = |plot: u8| (1..=plants).contains(&plot.into());
    let mut flags: Vec<u8> = plots.iter().map(|&p| 64 * u8::from(p != 0 && !is_plant(p))).collect();
    let mut masks = vec![(1..=plants).map(|plant| 1 << plant).sum::<u64>(); plots.len()];
    for group in groups {
        for (&a, &b) in group.iter().flat_map(|a| group.iter().map(move |b| (a, b))) {
            let (own, other) = (plots[usize::from(a)], plots[usize::from(b)]);
            if a != b && is_plant(other) {
                masks[usize::from(a)] &= !(1 << other);
                flags[usize::from(a)] |= 16 * u8::from(own == other);
            }
        }
    }
    (flags, masks)
}

fn union(flags: &[u8]) -> u8 {
    flags.iter().fold(0, |all, flags| all | flags)
}

fn answers(groups: Groups, plots: &[u8]) -> (Vec<u8>, Vec<u64>) {
    let (mut flags, mut masks) = (vec![255; plots.len()], vec![1; plots.len()]);
    assert_eq!(groups.conflicts(plots, Some(&mut flags)), Ok(union(&flags)));
    assert_eq!(groups.conflicts(plots, None), Ok(union(&flags)));
    groups.all_candidates(plots, &mut masks).unwrap();
    (flags, masks)
}

#[test]
fn random_lists() {
    let (mut rng, mut valid) = (Rng::with_seed(1), 0);
    for round in 0..3000 {
        let length = if round < 3 { 65_535 } else { rng.usize(1..200) };
        let (plants, mut groups) = (rng.usize(1..64), random_groups(&mut rng, length));
        groups.extend((round < 3).then(|| vec![0, 65_534]));
        let (plots, members) = (random_plan(&mut rng, length, plants), list(&groups));
        let found = answers(Groups::new(plants, length, &members).unwrap(), &plots);
        assert_eq!(found, oracle(&groups, plants, &plots), "{groups:?} {plots:?}");
        valid += usize::from(union(&found.0) == 0);
    }
    assert!((300..2700).contains(&valid), "{valid}");
}

#[test]
fn the_27_usual_groups_agree_with_the_9x9_calls() {
    let group_of: [fn(u16) -> u16; 3] = [|at| at / 9, |at| at % 9, |at| at / 27 * 3 + at % 9 / 3];
    let group = |kind: usize, index| (0..81).filter(|&at| group_of[kind](at) == index).collect();
    let members = list(&(0..27).map(|n| group(n / 9, n as u16 % 9)).collect::<Vec<_>>());
    let (groups, mut rng) = (Groups::new(9, 81, &members).unwrap(), Rng::with_seed(2));
    for round in 0..3000 {
        let mut plots = random::partial(&mut rng, 3, 3, [20, 50, 100][round % 3]);
        random::disturb(&mut rng, &mut plots);
        let (mut flags, mut masks) = ([[0; 9]; 9], [[0; 9]; 9]);
        rule::conflicts(as_plan(&plots).unwrap(), Some(&mut flags));
        rule::all_candidates(as_plan(&plots).unwrap(), &mut masks);
        let as_extra = |&flags: &u8| if flags & 7 == 0 { flags } else { flag::EXTRA };
        let flags = flags.as_flattened().iter().map(as_extra).collect();
        let masks = masks.as_flattened().iter().map(|&mask| mask.into()).collect();
        assert_eq!(answers(groups, &plots), (flags, masks), "{plots:?}");
    }
}

#[test]
fn on_a_layout_they_hold_in_every_call() {
    let (mut rng, mut only_extra) = (Rng::with_seed(3), 0);
    for round in 0..1500 {
        let (rows, columns) = [(3, 3), (2, 3), (1, 1), (1, 3), (4, 4), (3, 6)][round % 6];
        let garden = Oracle { diagonals: rng.bool(), ..Oracle::rectangles(rows, columns) };
        let (side, area) = (garden.side, garden.beds.len());
        let groups = random_groups(&mut rng, area);
        let mut plots = random::partial(&mut rng, rows, columns, 15);
        random::disturb(&mut rng, &mut plots);
        let (mut flags, mut masks) = garden.flags_and_candidates(&plots);
        let extra = oracle(&groups, side, &plots);
        (0..area).for_each(|at| {
            (flags[at], masks[at]) = (flags[at] | extra.0[at], masks[at] & extra.1[at])
        });
        only_extra += usize::from(union(&flags) == flag::EXTRA);

        let (members, plain) = (list(&groups), Layout::rectangles(rows, columns).unwrap());
        let plain = plain.with_diagonals(garden.diagonals);
        let layout = plain.with_groups(&members).unwrap();
        let (mut its_flags, mut its_masks) = (vec![255; area], vec![1; area]);
        assert_eq!(layout.conflicts(&plots, Some(&mut its_flags)), Ok(union(&flags)));
        layout.all_candidates(&plots, &mut its_masks).unwrap();
        assert_eq!((&its_flags, &its_masks), (&flags, &masks));
        assert!(
            (0..area).all(|at| layout.candidates(&plots, at / side, at % side) == Ok(masks[at]))
        );
        let valid = union(&flags) == 0;
        assert_eq!(layout.valid(&plots), Ok(valid));
        assert_eq!(layout.valid_batch(&plots.repeat(33), |_, _| ()), Ok(33 * usize::from(valid)));

        let said =
            |r: rule::Repeat| (r.group(), r.index(), r.plant(), r.plots().collect::<Vec<_>>());
        let mut expected: Vec<_> = plain.repeats(&plots).unwrap().map(said).collect();
        for (index, group) in groups.iter().enumerate() {
            for plant in 1..=side as u8 {
                let holders =
                    group.iter().map(|&at| usize::from(at)).filter(|&at| plots[at] == plant);
                let places: Vec<_> = holders.map(|at| garden.place(at)).collect();
                expected.extend((places.len() > 1).then_some((Group::Extra, index, plant, places)));
            }
        }
        assert_eq!(layout.repeats(&plots).unwrap().map(said).collect::<Vec<_>>(), expected);
    }
    assert!(only_extra > 50, "{only_extra}");
}

#[test]
fn every_short_list_is_judged_by_the_definition() {
    const ITEMS: [u16; 6] = [0, 1, 2, 3, END - 1, END];
    for (count, code) in
        (0..=5).flat_map(|count| (0..6_usize.pow(count)).map(move |code| (count, code)))
    {
        let members: Vec<u16> = (0..count).map(|at| ITEMS[code / 6_usize.pow(at) % 6]).collect();
        let rises = |at: usize| at == 0 || members[at - 1] == END || members[at - 1] < members[at];
        let misfit =
            (0..members.len()).find(|&at| members[at] != END && (members[at] >= 3 || !rises(at)));
        let index = misfit.or(members.last().filter(|&&last| last != END).map(|_| members.len()));
        assert_eq!(Groups::new(9, 3, &members).err(), index.map(|index| Error::Member { index }));
    }
}

#[test]
fn bad_arguments_name_their_cause_and_nothing_is_written() {
    let message =
        |plants, length, members| Groups::new(plants, length, members).unwrap_err().to_string();
    assert_eq!(message(0, 4, &[]), "groups have 1 to 63 plants, not 0");
    assert_eq!(message(64, 4, &[]), "groups have 1 to 63 plants, not 64");
    assert_eq!(message(9, 0, &[]), "groups are for 1 to 65535 plots, not 0");
    assert_eq!(message(9, 65_536, &[]), "groups are for 1 to 65535 plots, not 65536");
    assert_eq!(
        message(9, 4, &[1, 1, END]),
        "item 1 of the groups must be a later plot, or end its group"
    );
    assert_eq!(Layout::STANDARD.with_groups(&[80, 81, END]), Err(Error::Member { index: 1 }));

    let (groups, mut flags, mut masks) = (Groups::new(9, 2, &[]).unwrap(), [7; 3], [7; 3]);
    let too_long = Error::Length { expected: 2, found: 3 };
    assert_eq!(groups.conflicts(&[0; 3], Some(&mut flags[..2])), Err(too_long));
    assert_eq!(groups.conflicts(&[0; 2], Some(&mut flags)), Err(too_long));
    assert_eq!(groups.all_candidates(&[0; 3], &mut masks[..2]), Err(too_long));
    assert_eq!(groups.all_candidates(&[0; 2], &mut masks), Err(too_long));
    assert_eq!((flags, masks), ([7; 3], [7; 3]));
}

#[test]
fn a_batch_gives_each_plan_its_own_verdict_at_every_side_and_count() {
    let (mut rng, mut only_extra) = (Rng::with_seed(4), 0);
    let sides = (3..=33).map(|side| (1, side, 67)).chain((0..=130).map(|count| (3, 3, count)));
    for (rows, columns, count) in sides {
        let garden = Oracle { diagonals: rng.bool(), ..Oracle::rectangles(rows, columns) };
        let (side, area) = (garden.side, garden.beds.len());
        let mut groups = random_groups(&mut rng, area);
        groups.push(vec![0, area as u16 - 1]);
        let (mut plans, mut expected) = (Vec::new(), Vec::new());
        for plant in (1..=side as u8 + 1).cycle().take(count) {
            // Two plots of one group, with the same plant, or else with plants that share a bit.
            let group =
                rng.choice(Vec::from_iter(groups.iter().filter(|group| group.len() > 1))).unwrap();
            let mut plots = vec![0; area];
            for plant in [plant, rng.choice([plant, plant, plant % 8, plant % 16]).unwrap()] {
                plots[usize::from(group[rng.usize(..group.len())])] = plant;
            }
            let has_repeat = union(&oracle(&groups, side, &plots).0) != 0;
            only_extra += usize::from(has_repeat && garden.valid(&plots));
            expected.push(!has_repeat && garden.valid(&plots));
            plans.extend(plots);
        }
        let (members, mut verdicts) = (list(&groups), Vec::new());
        let layout = Layout::rectangles(rows, columns).unwrap().with_diagonals(garden.diagonals);
        layout
            .with_groups(&members)
            .unwrap()
            .valid_batch(&plans, |_, valid| verdicts.push(valid))
            .unwrap();
        assert_eq!(verdicts, expected, "{side} {groups:?}");
    }
    assert!(only_extra > 1000, "{only_extra}");
}

#[test]
fn a_batch_with_a_list_and_any_byte_in_each_plot() {
    let members = list(&[(0..81).collect()]);
    let layout = Layout::STANDARD.with_diagonals(true).with_groups(&members).unwrap();
    let mut plans = vec![0; 81 * 81 * 256];
    plans.chunks_mut(81).enumerate().for_each(|(index, plan)| plan[index / 256] = index as u8);
    let count = layout.valid_batch(&plans, |index, valid| assert_eq!(valid, index % 256 <= 9));
    assert_eq!(count, Ok(81 * 10));
}
