//! Conflicts and all candidates up to side 16, from the plants in the *other* plots of each group.
//!
//! Each function gives None, and writes nothing, for a garden that is no [`Square`].

use super::{Square, WIDEST_SQUARE};
use crate::kernel::vector::lanes::{down, lanes, rest_of_ring, to_end, union};
use crate::kernel::vector::{Bits, Pair, Single, Vector};
use crate::{flag, kernel::garden::Beds, kernel::garden::Garden, kernel::tally::Tally};

/// The OR of all flags. The rows are first laid on top of each other, and flagged as one.
#[inline(always)]
pub fn or_of_flags<P: Pair>(garden: Garden, plots: &[u8]) -> Option<u8> {
    let (plots, mut largest) = (Square::new(garden.side, plots)?, P::Half::all(0));
    let mut repeats = [Bits::default(); 3];
    with_others::<P>(
        garden,
        plots,
        #[inline(always)]
        |start, own, [row, column, bed]| {
            repeats = [repeats[0] | own & row, repeats[1] | own & column, repeats[2] | own & bed];
            largest = largest.max(plots.at(start));
        },
    )?;
    Some(union(flags_in_lanes(repeats, largest, garden.side), garden.side))
}

/// Overwrites `flags`, and returns their OR.
#[inline(always)]
pub fn flag_square<P: Pair>(garden: Garden, plots: &[u8], flags: &mut [u8]) -> Option<u8> {
    let (plots, side) = (Square::new(garden.side, plots)?, garden.side());
    let (mut all, mut latest) = (P::Half::all(0), P::Half::all(0));
    with_others::<P>(
        garden,
        plots,
        #[inline(always)]
        |start, own, [row, column, bed]| {
            let found =
                flags_in_lanes([own & row, own & column, own & bed], plots.at(start), garden.side);
            all = all.or(found);
            // The spare lanes spill into the next rows, which then overwrite them. The last rows
            // have no room for that, and are stored together.
            if let Some(flags) = flags.get_mut(start..start + 16) {
                flags.copy_from_slice(&found.bytes());
            }
            latest = down(latest, side).or(to_end(found, side));
        },
    )?;
    *flags.last_chunk_mut()? = latest.bytes();
    Some(union(all, garden.side))
}

/// A row's flags, from its `plots` and from their plants that repeat in each kind of group.
#[inline(always)]
fn flags_in_lanes<P: Pair>([row, column, bed]: [Bits<P>; 3], plots: P::Half, side: u8) -> P::Half {
    let [low, high] = (P::all(flag::ROW).without(row.0.equal(P::all(0))))
        .or(P::all(flag::COLUMN).without(column.0.equal(P::all(0))))
        .or(P::all(flag::BED).without(bed.0.equal(P::all(0))))
        .split();
    let is_known = plots.min(Vector::all(side)).equal(plots);
    low.or(high).or(P::Half::all(flag::UNKNOWN_PLANT).without(is_known))
}

#[inline(always)]
pub fn mask_square<P: Pair>(garden: Garden, plots: &[u8], masks: &mut [u64]) -> Option<()> {
    // Plant 1 is bit 0 of these. Each row's spare lanes spill into the next.
    let mut narrow = [[0; 2]; WIDEST_SQUARE * WIDEST_SQUARE];
    let plots = Square::new(garden.side, plots)?;
    with_others::<P>(
        garden,
        plots,
        #[inline(always)]
        |start, _, [row, column, bed]| {
            let [low, high] = plots.every_plant::<P>().xor((row | column | bed).0).split();
            let bytes = [low.zip_low(high).bytes(), low.zip_high(high).bytes()];
            let narrow = &mut narrow[start.min(WIDEST_SQUARE * WIDEST_SQUARE - 16)..][..16];
            narrow.as_flattened_mut().copy_from_slice(bytes.as_flattened());
        },
    )?;
    for (mask, &bytes) in masks.iter_mut().zip(&narrow) {
        *mask = u64::from(u16::from_le_bytes(bytes)) << 1;
    }
    Some(())
}

/// Visits each row in order. `visit` gets the number of its first plot, its plots' own plants, and
/// the plants in the other plots of their rows, columns and beds.
#[inline(always)]
fn with_others<P: Pair>(
    garden: Garden,
    plots: Square,
    mut visit: impl FnMut(usize, Bits<P>, [Bits<P>; 3]),
) -> Option<()> {
    let side = garden.side().min(WIDEST_SQUARE);
    let [mut own, mut in_bed] = [[Bits::<P>::default(); WIDEST_SQUARE]; 2];
    let (own, in_bed, mut columns) = (&mut own[..side], &mut in_bed[..side], Tally::default());
    for (index, own) in own.iter_mut().enumerate() {
        *own = Bits(plots.plants(index * side));
        columns = columns.with(*own);
    }
    match garden.beds {
        Beds::Rectangles { height, width } => {
            in_rectangles(height.get().into(), width.get(), own, in_bed)
        }
        Beds::Map(map) => in_mapped_beds(Square::new(garden.side, map)?, own, in_bed),
    }
    for (index, (&own, &in_bed)) in own.iter().zip(&*in_bed).enumerate() {
        visit(index * side, own, [rest_of_ring(own, garden.side), columns.others(own), in_bed]);
    }
    Some(())
}

/// A bed's other plots are above or below a plot in its band, or else in the lanes beside it.
#[inline(always)]
fn in_rectangles<P: Pair>(height: usize, width: u8, mut own: &[Bits<P>], in_bed: &mut [Bits<P>]) {
    let mut in_bed = in_bed.iter_mut();
    while let Some((rows, rest)) = own.split_at_checked(height) {
        let band = Tally::of(rows.iter().copied());
        let band = band.with_twice(rest_of_ring(band.once, width));
        for (&own, in_bed) in rows.iter().zip(&mut in_bed) {
            *in_bed = band.others(own);
        }
        own = rest;
    }
}

/// Tallies each bed into the lane of its number. Each row of the map then looks its beds up.
#[inline(always)]
fn in_mapped_beds<P: Pair>(map: Square, own: &[Bits<P>], in_bed: &mut [Bits<P>]) {
    let (side, mut beds) = (own.len() as u8, Tally::<Bits<P>>::default());
    let row_beds = in_bed; // Until its plants are known, each row of this holds the row's beds.
    for (index, row) in row_beds.iter_mut().enumerate() {
        row.0 = map.at(index * own.len());
    }
    for bed in 0..side {
        let mut columns = Tally::default();
        for (&own, row) in own.iter().zip(&*row_beds) {
            columns = columns.with(own & Bits(row.0.equal(P::all(bed))));
        }
        let Tally { once, twice } = columns.with(rest_of_ring(columns.once, side));
        let lane = Bits(lanes::<P>().equal(P::all(bed)));
        beds.once = beds.once | lane & once;
        beds.twice = beds.twice | lane & (twice | rest_of_ring(twice, side));
    }
    for (&own, row) in own.iter().zip(row_beds) {
        let (once, twice) = (beds.once.0.lookup(row.0), beds.twice.0.lookup(row.0));
        *row = Tally { once: Bits(once), twice: Bits(twice) }.others(own);
    }
}
