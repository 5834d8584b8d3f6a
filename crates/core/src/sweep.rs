//! The general path: one walk over the rows, columns and beds of any layout.

use crate::layout::{Beds, Layout};
use core::ops::BitOr;

/// A plot's *other* plots are those that one sweep or the other meets before it.
#[derive(Clone, Copy)]
pub(crate) enum Direction {
    Forward,
    Backward,
}

/// The plants that a sweep has met in a plot's groups, when it comes to that plot.
pub(crate) struct Earlier<S> {
    pub row: S,
    pub column: S,
    pub bed: S,
}

impl Layout<'_> {
    /// Calls `visit` with the index of each plot. It returns the set of that plot's own plant.
    ///
    /// `ROOM` is at least the side. As a power of two, it makes every index safe at little cost.
    #[inline(always)]
    pub(crate) fn sweep<S: Copy + BitOr<Output = S>, const ROOM: usize>(
        &self,
        direction: Direction,
        empty: S,
        mut visit: impl FnMut(usize, Earlier<S>) -> S,
    ) {
        let side = self.side();
        let line = |step| match direction {
            Direction::Forward => step,
            Direction::Backward => side - 1 - step,
        };
        let (mut columns, mut beds) = ([empty; ROOM], [empty; ROOM]);
        let mut top_beds = [0; ROOM];
        for column in 0..side {
            top_beds[column % ROOM] = self.bed_of(0, column) as u8;
        }
        for row in (0..side).map(line) {
            // Rectangles repeat the top row's beds, so that no plot costs a division.
            let (first_bed, row_beds) = match self.beds {
                Beds::Rectangles(..) => (self.bed_of(row, 0), &top_beds[..]),
                Beds::Map(map) => (0, map.get(row * side..).unwrap_or_default()),
            };
            let mut in_row = empty;
            for column in (0..side).map(line) {
                let bed = first_bed + row_beds.get(column).map_or(0, |&bed| usize::from(bed));
                let in_column = &mut columns[column % ROOM];
                let in_bed = &mut beds[bed % ROOM];
                let earlier = Earlier { row: in_row, column: *in_column, bed: *in_bed };
                let own = visit(row * side + column, earlier);
                (in_row, *in_column, *in_bed) = (in_row | own, *in_column | own, *in_bed | own);
            }
        }
    }

    /// Sweeps one plan. `visit` gets each plot's index, and the bit of its plant.
    #[inline(always)]
    pub(crate) fn sweep_plan(
        &self,
        plots: &[u8],
        direction: Direction,
        mut visit: impl FnMut(usize, u64, Earlier<u64>),
    ) {
        self.sweep::<_, { u64::BITS as usize }>(direction, 0, |at, earlier| {
            let own = self.bit_at(plots, at);
            visit(at, own, earlier);
            own
        });
    }
}
