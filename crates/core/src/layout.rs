//! The shape of a garden.

use crate::Error;
use core::{num::NonZeroU8, ops::Range};

/// A garden's side n, its beds and its extra rules. Its plans are n * n bytes, row by row, with
/// plants 1 to n.
///
/// ```
/// use valid_plan_core::{Layout, flag};
///
/// let mut plots = [0; 36];
/// (plots[0], plots[8]) = (1, 1); // (0, 0) and (1, 2)
/// assert_eq!(Layout::rectangles(2, 3)?.conflicts(&plots, None)?, flag::BED);
/// assert_eq!(Layout::rectangles(3, 2)?.conflicts(&plots, None)?, 0);
/// # Ok::<(), valid_plan_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout<'a> {
    side: u8,
    pub(crate) beds: Beds<'a>,
    pub(crate) diagonals: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Beds<'a> {
    /// Rows, then columns. Being non-zero, they divide without a panic path.
    Rectangles(NonZeroU8, NonZeroU8),
    Map(&'a [u8]),
}

/// The largest side whose plants are bits 1 to n of a `u64`.
pub(crate) const MAX_SIDE: usize = 63;

impl<'a> Layout<'a> {
    /// The 9x9 garden with 3x3 beds.
    pub const STANDARD: Self = match Self::rectangles(3, 3) {
        Ok(layout) => layout,
        Err(_) => unreachable!(),
    };

    /// A garden of beds `bed_rows` high and `bed_columns` wide, numbered row by row. Its side is
    /// their product. Beds of 1 by n give a Latin square.
    ///
    /// # Errors
    /// [`Error::Side`].
    #[inline]
    pub const fn rectangles(bed_rows: usize, bed_columns: usize) -> Result<Self, Error> {
        let side = bed_rows.saturating_mul(bed_columns);
        match (side, NonZeroU8::new(bed_rows as u8), NonZeroU8::new(bed_columns as u8)) {
            (..=MAX_SIDE, Some(rows), Some(columns)) => Ok(Self {
                side: side as u8,
                beds: Beds::Rectangles(rows, columns),
                diagonals: false,
            }),
            _ => Err(Error::Side(side)),
        }
    }

    /// A garden in which `beds` holds each plot's bed number, from 0 to `side - 1`, row by row.
    /// Each bed has `side` plots, which need not touch.
    ///
    /// # Errors
    /// [`Error::Side`], [`Error::Length`], [`Error::BedNumber`] or [`Error::BedSize`].
    pub fn mapped(side: usize, beds: &'a [u8]) -> Result<Self, Error> {
        let layout = Self { beds: Beds::Map(beds), ..Self::rectangles(1, side)? };
        layout.fits(beds)?;
        let mut sizes = [0_u16; MAX_SIDE];
        for ((row, column), &bed) in layout.places().zip(beds) {
            let size = sizes.iter_mut().take(side).nth(bed.into());
            *size.ok_or(Error::BedNumber { row, column })? += 1;
        }
        let mut sizes = sizes.iter().map(|&size| usize::from(size)).take(side).enumerate();
        match sizes.find(|&(_, plots)| plots != side) {
            Some((bed, plots)) => Err(Error::BedSize { bed, plots }),
            None => Ok(layout),
        }
    }

    /// This layout with or without the rule that no plant repeats on either main diagonal.
    #[must_use]
    pub const fn with_diagonals(self, diagonals: bool) -> Self {
        Self { diagonals, ..self }
    }

    /// The number of rows, of columns, of beds and of plants.
    #[must_use]
    pub const fn side(&self) -> usize {
        self.side as usize
    }

    /// Checks that there is one byte for each plot.
    pub(crate) fn fits(&self, bytes: &[u8]) -> Result<(), Error> {
        let (expected, found) = (self.side() * self.side(), bytes.len());
        if expected == found { Ok(()) } else { Err(Error::Length { expected, found }) }
    }

    /// The row and column of each plot.
    pub(crate) fn places(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        walk(0..self.side(), 0..self.side())
    }

    /// The bit of a plant. Empty plots and unknown plants have none.
    pub(crate) fn bit(&self, plant: u8) -> u64 {
        if plant <= self.side { 1 << plant & !1 } else { 0 }
    }
}

/// The places in a box that is not empty, in reading order. Far smaller than a `flat_map`.
pub(crate) fn walk(
    rows: Range<usize>,
    columns: Range<usize>,
) -> impl Iterator<Item = (usize, usize)> {
    let (mut row, mut column) = (rows.start, columns.start);
    core::iter::from_fn(move || {
        if column == columns.end {
            (row, column) = (row + 1, columns.start);
        }
        column += 1;
        (row < rows.end).then_some((row, column - 1))
    })
}
