//! Any garden, a plot at a time. One pass tallies every group, and a second reads the answers out.

use super::lists::bit;
use crate::flag;
use crate::kernel::MICROCONTROLLER;
use crate::kernel::garden::{Beds, Garden, MAX_SIDE, all_plants};
use crate::kernel::tally::Sets;
use core::ops::{Shl, Shr, Sub};
use core::{iter::zip, num::NonZeroUsize};

/// A group's tally in one word. The low half has bit p for each plant p that the group holds, and
/// the high half for each that it holds twice. Bit 0 may gather empty plots, and is never read.
trait Word: Sets + Eq + From<u8> + Into<u128> + Sub<Output = Self> + Shifts {
    const HALF: usize = 4 * size_of::<Self>();

    /// The tally of one plot, whose byte is at most the side.
    #[inline(always)]
    fn of(plot: usize) -> Self {
        Self::from(1) << (plot % Self::HALF)
    }

    /// Counts one more plot.
    #[inline(always)]
    fn with(self, own: Self) -> Self {
        self | own | (self & own) << Self::HALF
    }

    #[inline(always)]
    fn every_plant(side: usize) -> Self {
        (Self::of(side) << 1) - Self::from(2)
    }
}

trait Shifts: Shl<usize, Output = Self> + Shr<usize, Output = Self> + Sized {}
impl<T: Shl<usize, Output = T> + Shr<usize, Output = T>> Shifts for T {}

impl Word for u32 {}
impl Word for u64 {}
impl Word for u128 {
    /// A 128-bit shift would need the C compiler's library on some CPUs.
    #[inline(always)]
    fn of(plot: usize) -> Self {
        (1_u64 << (plot % Self::HALF)).into()
    }
}

/// Calls a function with the narrowest word that holds the garden's plants, and with room for as
/// many groups. Each has its own frame, so a small garden needs little stack.
macro_rules! by_side {
    ($function:ident($garden:ident $(, $argument:ident)+)) => {
        match $garden.side {
            ..=15 => $function::<u32, 15>($garden $(, $argument)+),
            16..=31 => $function::<u64, 31>($garden $(, $argument)+),
            32.. => $function::<u128, 63>($garden $(, $argument)+),
        }
    };
}

/// Whether to treat a plot as a plant. A small chip skips an empty plot. A host could not predict
/// which are empty, and does better to give them bit 0.
#[inline(always)]
fn counts(plot: usize, side: usize) -> bool {
    if MICROCONTROLLER { plot.wrapping_sub(1) < side } else { plot <= side }
}

struct Tallies<W, const ROOM: usize> {
    beds: [W; ROOM],
    columns: [W; ROOM],
    rows: [W; ROOM],
}

impl<W: Word, const ROOM: usize> Tallies<W, ROOM> {
    #[inline(always)]
    fn new() -> Self {
        let none = || [W::default(); ROOM];
        Self { beds: none(), columns: none(), rows: none() }
    }

    /// Returns whether there is an unknown plant. A plot that a malformed garden hides counts as one.
    #[inline(always)]
    fn count(&mut self, garden: &Garden, mut plots: &[u8]) -> bool {
        let mut has_unknown = false;
        let whole = garden.each_row::<ROOM>(|row, beds| {
            let (side, mut in_row) = (beds.len(), W::default());
            for (column, (&plot, in_column)) in
                plots.split_off(..side)?.iter().zip(self.columns.get_mut(..side)?).enumerate()
            {
                if counts(plot.into(), side) {
                    let (own, in_bed) =
                        (W::of(plot.into()), self.beds.get_mut(usize::from(beds[column]))?);
                    (in_row, *in_bed) = (in_row.with(own), in_bed.with(own));
                    *in_column = in_column.with(own);
                } else if plot != 0 {
                    has_unknown = true;
                }
            }
            *self.rows.get_mut(row)? = in_row;
            Some(())
        });
        has_unknown || whole.is_none()
    }

    /// Makes each plot's answer from its byte, and the tallies of its row, column and bed.
    #[inline(always)]
    fn read_out<T>(
        &self,
        garden: &Garden,
        mut plots: &[u8],
        mut answers: &mut [T],
        answer: impl Fn(usize, [W; 3]) -> T,
    ) {
        garden.each_row::<ROOM>(|row, beds| {
            let (plots, answers) =
                (plots.split_off(..beds.len())?, answers.split_off_mut(..beds.len())?);
            let (in_row, columns) = (*self.rows.get(row)?, self.columns.get(..beds.len())?);
            for column in 0..beds.len() {
                let in_bed = *self.beds.get(usize::from(beds[column]))?;
                answers[column] = answer(plots[column].into(), [in_row, columns[column], in_bed]);
            }
            Some(())
        });
    }
}

/// The flags of those groups in which one of these `plants` repeats.
#[inline(always)]
fn flags_of<W: Word>(plants: W, [row, column, bed]: [W; 3]) -> u8 {
    let repeats = |group: W| group >> W::HALF & plants & !W::of(0) != W::default();
    let flag = |group, flag| if repeats(group) { flag } else { 0 };
    flag(row, flag::ROW) | flag(column, flag::COLUMN) | flag(bed, flag::BED)
}

/// Overwrites `flags`, unless that is empty, and returns their OR.
#[inline(always)]
pub fn flag_by_tallies(garden: &Garden, plots: &[u8], flags: &mut [u8]) -> u8 {
    #[inline(never)]
    fn with<W: Word, const ROOM: usize>(garden: &Garden, plots: &[u8], flags: &mut [u8]) -> u8 {
        let (side, mut tallies) = (garden.side(), Tallies::<W, ROOM>::new());
        let unknown = if tallies.count(garden, plots) { flag::UNKNOWN_PLANT } else { 0 };
        if !flags.is_empty() {
            tallies.read_out(garden, plots, flags, |plot, groups| match plot {
                _ if counts(plot, side) => flags_of(W::of(plot), groups),
                0 => 0,
                _ => flag::UNKNOWN_PLANT,
            });
        }
        let mut all = [W::default(); 3];
        for at in 0..side.min(ROOM) {
            let [row, column, bed] = all;
            all = [row | tallies.rows[at], column | tallies.columns[at], bed | tallies.beds[at]];
        }
        unknown | flags_of(!W::default(), all)
    }
    by_side!(with(garden, plots, flags))
}

#[inline(always)]
pub fn mask_by_tallies(garden: &Garden, plots: &[u8], masks: &mut [u64]) {
    #[inline(never)]
    fn with<W: Word, const ROOM: usize>(garden: &Garden, plots: &[u8], masks: &mut [u64]) {
        let (side, mut tallies) = (garden.side(), Tallies::<W, ROOM>::new());
        tallies.count(garden, plots);
        tallies.read_out(garden, plots, masks, |plot, [row, column, bed]| {
            let mut taken = row | column | bed;
            if counts(plot, side) {
                // A plot's own plant fits it, unless one of the groups holds that twice.
                taken = taken & !W::of(plot) | taken >> W::HALF;
            }
            (W::every_plant(side) & !taken).into() as u64
        });
    }
    if usize::BITS < 64 || mask_without_repeats(garden, plots, masks).is_none() {
        by_side!(with(garden, plots, masks));
    }
}

/// The same in half the steps, since no group needs a `twice`. Declines if a plant repeats, and past
/// side 31. It is for 64-bit hosts, where [`bit`] is a table.
#[inline(never)]
fn mask_without_repeats(garden: &Garden, plots: &[u8], masks: &mut [u64]) -> Option<()> {
    const ROOM: usize = 32;
    let (side, plants) = (garden.side(), all_plants(garden.side) as u32);
    let ([mut rows, mut columns, mut beds], mut sum) = ([[0; ROOM]; 3], 0);
    let masks = masks.get_mut(..plots.len()).filter(|_| side < ROOM)?;
    garden.each_row::<ROOM>(|row, row_beds| {
        let (plots, mut in_row) = (plots.get(row * side..)?, 0);
        for ((&plot, &bed), column) in zip(plots, row_beds).zip(&mut columns) {
            let own = bit(plot) as u32;
            (in_row, *column, sum) = (in_row | own, *column | own, sum + u64::from(own));
            beds[usize::from(bed) % ROOM] |= own;
        }
        rows.get_mut(row).map(|row| *row = in_row)
    })?;
    // The union of some bits is less than their sum exactly if one of them is there twice.
    let is_whole = |sets: &[u32; ROOM]| sets.iter().map(|&set| u64::from(set)).sum::<u64>() == sum;
    [&rows, &columns, &beds].into_iter().all(is_whole).then_some(())?;
    garden.each_row::<ROOM>(|row, row_beds| {
        let (plots, in_row) = (plots.get(row * side..)?, *rows.get(row)?);
        let groups =
            zip(row_beds, &columns).map(|(&bed, column)| beds[bed as usize % ROOM] | column);
        for ((mask, &plot), taken) in zip(masks.get_mut(row * side..)?, plots).zip(groups) {
            *mask = u64::from(((in_row | taken) ^ bit(plot) as u32 ^ plants) & plants);
        }
        Some(())
    })
}

/// Reads only the plots that share a group with this one.
#[inline(always)]
pub fn mask_by_peers(garden: &Garden, plots: &[u8], row: u8, column: u8) -> u64 {
    #[inline(never)]
    fn with<W: Word>(garden: &Garden, plots: &[u8], row: usize, column: usize) -> u64 {
        let (side, mut taken) = (garden.side(), W::default());
        let (start, own) = (row * side, row * side + column);
        let mut add = |at: usize| {
            if let Some(&plot) = plots.get(at).filter(|&&plot| counts(plot.into(), side)) {
                taken = taken | W::of(plot.into());
            }
        };
        for other in 0..side.saturating_sub(1) {
            add(start + other + usize::from(other >= column));
            add((other + usize::from(other >= row)) * side + column);
        }
        match garden.beds {
            Beds::Map(map) => {
                let own_bed = map.get(own).copied().unwrap_or(0);
                let mut at = 0;
                while let Some(gap) =
                    map.get(at..).and_then(|rest| rest.iter().position(|&bed| bed == own_bed))
                {
                    if at + gap != own {
                        add(at + gap);
                    }
                    at += gap + 1;
                }
            }
            Beds::Rectangles { height, width } => {
                let top = row - row % NonZeroUsize::from(height);
                let left = column - column % NonZeroUsize::from(width);
                for other in (top..top + usize::from(height.get())).filter(|&other| other != row) {
                    (left..left + usize::from(width.get())).for_each(|at| add(other * side + at));
                }
            }
        }
        (W::every_plant(side) & !taken).into() as u64
    }
    match garden.side {
        ..16 => with::<u32>(garden, plots, row.into(), column.into()),
        16.. => with::<u128>(garden, plots, row.into(), column.into()),
    }
}

/// A bed that does not have `side` plots, if there is one.
///
/// A count may wrap. But if each bed seems to have `side` plots, no plot is left for any to have more.
#[inline(never)]
pub fn first_uneven_bed(side: u8, map: &[u8]) -> Option<u8> {
    let mut sizes = [0_u8; MAX_SIDE + 1];
    for &bed in map {
        let Some(size) = sizes.get_mut(usize::from(bed)) else { return Some(bed) };
        *size = size.wrapping_add(1);
    }
    (0..side).find(|&bed| sizes[usize::from(bed) % sizes.len()] != side)
}
