//! The shape of a garden.

use crate::{Error, Plan, as_plan};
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
    #[inline(always)] // Keeps the layout in registers.
    pub fn mapped(side: usize, beds: &'a [u8]) -> Result<Self, Error> {
        let square = Self::rectangles(1, side)?;
        square.fits(beds)?;
        check_map(side, beds)?;
        Ok(Self { beds: Beds::Map(beds), ..square })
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

    /// The number of plots.
    #[inline]
    pub(crate) fn area(&self) -> usize {
        self.side() * self.side()
    }

    /// Whether the 9x9 kernels know this layout's rows, columns and beds.
    #[inline]
    pub(crate) fn has_standard_beds(&self) -> bool {
        matches!(self.beds, Beds::Rectangles(rows, columns) if (rows.get(), columns.get()) == (3, 3))
    }

    /// The plots as a 9x9 plan, if a kernel can do all but the extra rules.
    #[inline]
    pub(crate) fn standard<'p>(&self, plots: &'p [u8]) -> Option<&'p Plan> {
        as_plan(plots).ok().filter(|_| self.has_standard_beds())
    }

    /// Checks that there is one item for each plot.
    #[inline]
    pub(crate) fn fits<T>(&self, items: &[T]) -> Result<(), Error> {
        let (expected, found) = (self.area(), items.len());
        if expected == found { Ok(()) } else { Err(Error::Length { expected, found }) }
    }

    /// The bit of the plant in plot number `at`. Empty plots and unknown plants have none.
    #[inline]
    pub(crate) fn bit_at(&self, plots: &[u8], at: usize) -> u64 {
        plots.get(at).map_or(0, |&plant| 1_u64.unbounded_shl(plant.into())) & self.plants()
    }

    /// The bits of all plants.
    #[inline]
    pub(crate) fn plants(&self) -> u64 {
        u64::MAX >> (MAX_SIDE - self.side()) & !1
    }
}

/// Checks that each of the `side` beds has `side` plots.
fn check_map(side: usize, beds: &[u8]) -> Result<(), Error> {
    let mut sizes = [0_u16; MAX_SIDE];
    let sizes = &mut sizes[..side.min(MAX_SIDE)];
    for ((row, column), &bed) in walk(0..side, 0..side).zip(beds) {
        *sizes.get_mut(usize::from(bed)).ok_or(Error::BedNumber { row, column })? += 1;
    }
    match sizes.iter().map(|&size| usize::from(size)).enumerate().find(|&(_, plots)| plots != side)
    {
        Some((bed, plots)) => Err(Error::BedSize { bed, plots }),
        None => Ok(()),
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
