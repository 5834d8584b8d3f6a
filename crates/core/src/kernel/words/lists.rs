//! Groups that are given by the numbers of their plots, as the diagonals and a user's own are.

use crate::kernel::{MICROCONTROLLER, garden::all_plants, tally::Tally};

/// One group after another. Each is ended by a number that is no plot's.
pub trait List: ExactSizeIterator<Item = usize> + DoubleEndedIterator + Clone {}
impl<T: ExactSizeIterator<Item = usize> + DoubleEndedIterator + Clone> List for T {}

#[inline(always)]
pub fn listed(members: &[u16]) -> impl List {
    members.iter().map(|&member| member.into())
}

/// The first plot of a diagonal, and the step to the next. Diagonal 0 starts at the top left, and 1
/// at the top right.
#[inline(always)]
pub fn diagonal(side: usize, index: usize) -> (usize, usize) {
    if index == 0 { (0, side + 1) } else { (side - 1, side - 1) }
}

#[inline(always)]
pub fn diagonals(side: u8) -> impl List {
    (0..2 * side + 2).map(move |item| {
        let (item, side) = (usize::from(item), usize::from(side));
        let plot = |(first, step): (usize, usize), row| first + row * step;
        match item.checked_sub(side + 1) {
            None if item < side => plot(diagonal(side, 0), item),
            Some(row) if row < side => plot(diagonal(side, 1), row),
            _ => usize::MAX,
        }
    })
}

/// An unknown plant may have a bit too, so a result must be masked.
#[inline(always)]
pub fn bit(plot: u8) -> u64 {
    static BITS: [u64; 256] = {
        let (mut bits, mut plant) = ([0; 256], 1);
        while plant < 64 {
            bits[plant] = 1 << plant;
            plant += 1;
        }
        bits
    };
    // The table is faster, but too large for a small chip or a WebAssembly module.
    if usize::BITS == 64 { BITS[usize::from(plot)] } else { 1_u64.unbounded_shl(plot.into()) & !1 }
}

/// Takes one group from `members`.
#[inline(always)]
pub fn tally(plots: &[u8], members: impl Iterator<Item = usize>) -> Tally<u64> {
    Tally::of(members.map_while(|at| plots.get(at).copied().map(bit)))
}

/// `FLAG` if a plant up to `last_plant` repeats, and else 0. Adds that to any `flags` of its plots.
pub fn flag_list<const FLAG: u8>(
    plots: &[u8],
    last_plant: u8,
    mut list: impl List,
    flags: &mut [u8],
) -> u8 {
    let (plants, mut all) = (all_plants(last_plant), 0);
    if !MICROCONTROLLER {
        let has_repeat = repeated_in_list(plots, list.clone()) & plants != 0;
        if !has_repeat || flags.is_empty() {
            return if has_repeat { FLAG } else { 0 };
        }
    }
    while list.len() > 0 {
        let group = list.clone();
        let repeated = tally(plots, &mut list).twice & plants;
        if repeated != 0 {
            all = FLAG;
            for at in group {
                let (Some(&plot), Some(flags)) = (plots.get(at), flags.get_mut(at)) else { break };
                *flags |= if bit(plot) & repeated == 0 { 0 } else { FLAG };
            }
        }
    }
    all
}

/// The bits that repeat in any group. It takes half the steps of a tally. It has no early exit,
/// which would make it five times slower on some Intel CPUs.
#[inline(always)]
fn repeated_in_list(plots: &[u8], list: impl List) -> u64 {
    let (mut repeated, mut seen) = (0, 0);
    for at in list {
        match plots.get(at).map(|&plot| bit(plot)) {
            Some(own) => (repeated, seen) = (repeated | seen & own, seen | own),
            None => seen = 0,
        }
    }
    repeated
}

/// Takes the plants of a group's other plots out of the mask of each: on the way along the list those
/// before the plot, and on the way back those after it.
#[inline(never)]
pub fn exclude(plots: &[u8], mut list: impl List, masks: &mut [u64]) {
    let Some(masks) = masks.get_mut(..plots.len()) else { return };
    // Rules such as a knight's move are all pairs, which need no way back.
    let mut rest = list.clone();
    while let (Some(one), Some(other), Some(end)) = (rest.next(), rest.next(), rest.next())
        && !MICROCONTROLLER
        && one.max(other) < plots.len()
        && end >= plots.len()
    {
        masks[one] &= !bit(plots[other]);
        masks[other] &= !bit(plots[one]);
        list = rest.clone();
    }
    let mut seen = 0;
    let mut visit = |at: usize| match plots.get(at) {
        Some(&plot) => (masks[at], seen) = (masks[at] & !seen, seen | bit(plot)),
        None => seen = 0,
    };
    list.clone().for_each(&mut visit);
    list.rev().for_each(visit);
}

/// The plants in the other plots of the groups that hold plot number `own`.
#[inline(never)]
pub fn others(plots: &[u8], list: impl List, own: usize) -> u64 {
    let (mut all, mut in_group, mut has_own) = (0, 0, false);
    for at in list {
        match plots.get(at) {
            Some(_) if at == own => has_own = true,
            Some(&plot) => in_group |= bit(plot),
            None => (all, in_group, has_own) = (all | if has_own { in_group } else { 0 }, 0, false),
        }
    }
    all
}
