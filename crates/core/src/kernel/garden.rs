//! The rows, columns and beds of a garden. This is all that a kernel knows of a layout.

use core::num::NonZeroU8;

/// The largest side whose plants are bits 1 to n of a `u64`.
pub const MAX_SIDE: usize = 63;

/// Only `Layout` makes one, and checks it. A malformed one gives wrong answers, but is safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Garden<'a> {
    pub(crate) side: u8,
    pub(crate) beds: Beds<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Beds<'a> {
    /// Being non-zero, these divide without a panic path.
    Rectangles { height: NonZeroU8, width: NonZeroU8 },
    /// The bed of each plot.
    Map(&'a [u8]),
}

impl Garden<'_> {
    /// The 9x9 garden with 3x3 beds.
    pub const STANDARD: Self = {
        let three = NonZeroU8::new(3).unwrap();
        Self { side: 9, beds: Beds::Rectangles { height: three, width: three } }
    };

    #[inline(always)]
    pub(crate) fn side(&self) -> usize {
        self.side.into()
    }

    /// The number of plots.
    #[inline(always)]
    pub(crate) fn area(&self) -> usize {
        self.side() * self.side()
    }

    #[inline(always)]
    pub(crate) fn is_standard(&self) -> bool {
        matches!(self.beds, Beds::Rectangles { height, width } if height.get() == 3 && width.get() == 3)
    }

    /// Visits each row's number and the beds of its plots, until `visit` gives None.
    ///
    /// `ROOM` must be at least the side. Rectangles are counted out, since small chips cannot divide.
    #[inline(always)]
    pub(crate) fn each_row<const ROOM: usize>(
        &self,
        mut visit: impl FnMut(usize, &[u8]) -> Option<()>,
    ) -> Option<()> {
        if self.side() > ROOM {
            return None;
        }
        let (band, mut beds, mut next_band) = (&mut [0; ROOM][..self.side()], self.beds, 0);
        if let Beds::Rectangles { height, width } = beds {
            let width = usize::from(width.get());
            for column in width..band.len() {
                band[column] = band.get(column - width)? + 1;
            }
            next_band = height.get().into();
        }
        for row in 0..band.len() {
            let row_beds: &[u8] = match &mut beds {
                Beds::Map(map) => map.split_off(..band.len())?,
                Beds::Rectangles { height, .. } => {
                    if row == next_band {
                        // A band of rows has as many beds as rows.
                        band.iter_mut().for_each(|bed| *bed += height.get());
                        next_band += usize::from(height.get());
                    }
                    band
                }
            };
            visit(row, row_beds)?;
        }
        Some(())
    }
}

/// The bits of plants 1 to `last`, which is at most 63.
#[inline(always)]
pub(crate) fn all_plants(last: u8) -> u64 {
    2_u64.wrapping_shl(last.into()).wrapping_sub(2)
}
