//! Gardens of any size and shape. This file has all the public methods, and those below it the rest.

mod batch;
mod repeats;

pub use repeats::{Group, Repeat};

use crate::kernel::garden::{Beds, Garden, MAX_SIDE};
use crate::kernel::{EIGHT_BIT, Kernel, MICROCONTROLLER, words::lists, words::lists::flag_list};
use crate::{Error, Groups, Plan, as_plan, error, flag, standard};
use core::{iter::zip, num::NonZeroU8};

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
    garden: Garden<'a>,
    diagonals: bool,
    groups: &'a [u16],
}

// The calls that C has are always inlined. Its layouts have no groups, so their code then drops out.
impl<'a> Layout<'a> {
    /// The 9x9 garden with 3x3 beds.
    pub const STANDARD: Self = Self { garden: Garden::STANDARD, diagonals: false, groups: &[] };

    /// A garden of beds `bed_rows` high and `bed_columns` wide, numbered row by row. Its side is
    /// their product. Beds of 1 by n give a Latin square.
    ///
    /// # Errors
    /// [`Error::Side`].
    #[inline]
    pub const fn rectangles(bed_rows: usize, bed_columns: usize) -> Result<Self, Error> {
        let side = bed_rows.saturating_mul(bed_columns);
        match (side, NonZeroU8::new(bed_rows as u8), NonZeroU8::new(bed_columns as u8)) {
            (..=MAX_SIDE, Some(height), Some(width)) => {
                let garden = Garden { side: side as u8, beds: Beds::Rectangles { height, width } };
                Ok(Self { garden, ..Self::STANDARD })
            }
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
        let Some(bed) = Kernel::best().uneven_bed(side as u8, beds) else {
            let garden = Garden { side: side as u8, beds: Beds::Map(beds) };
            return Ok(Self { garden, ..square });
        };
        Err(match beds.iter().position(|&bed| usize::from(bed) >= side) {
            Some(at) => Error::BedNumber { row: at / side, column: at % side },
            None => Error::BedSize {
                bed: bed.into(),
                plots: beds.iter().filter(|&&other| other == bed).count(),
            },
        })
    }

    /// This layout with or without the rule that no plant repeats on either main diagonal.
    #[must_use]
    pub const fn with_diagonals(self, diagonals: bool) -> Self {
        Self { diagonals, ..self }
    }

    /// This layout with a list of [`Groups`] in which no plant may repeat either, in place of any
    /// that it had. The plot in row r and column c has the number `r * side + c`.
    ///
    /// # Errors
    /// [`Error::Member`].
    #[inline]
    pub fn with_groups(self, members: &'a [u16]) -> Result<Self, Error> {
        Groups::new(self.side(), self.garden.area(), members)?;
        Ok(Self { groups: members, ..self })
    }

    /// The number of rows, of columns, of beds and of plants.
    #[must_use]
    pub const fn side(&self) -> usize {
        self.garden.side as usize
    }

    /// Like [`valid_plan`](crate::valid_plan).
    ///
    /// # Errors
    /// [`Error::Length`].
    #[inline]
    pub fn valid(&self, plots: &[u8]) -> Result<bool, Error> {
        self.fits(plots)?;
        Ok(self.check(Kernel::best(), plots))
    }

    /// Like [`valid_plan_batch`](crate::valid_plan_batch), for plans that are packed with no gap.
    ///
    /// # Errors
    /// [`Error::Length`], about the last plan. `verdict` is not called then.
    #[inline(always)]
    pub fn valid_batch(
        &self,
        plans: &[u8],
        verdict: impl FnMut(usize, bool),
    ) -> Result<usize, Error> {
        let expected = self.garden.area();
        match plans.len().checked_rem(expected) {
            Some(found @ 1..) => Err(Error::Length { expected, found }),
            _ => Ok(self.batch(plans, verdict)),
        }
    }

    /// Like [`conflicts`](crate::conflicts).
    ///
    /// # Errors
    /// [`Error::Length`], for `plots` or for `flags`. Nothing is written then.
    #[inline(always)]
    pub fn conflicts(&self, plots: &[u8], flags: Option<&mut [u8]>) -> Result<u8, Error> {
        self.fits(plots)?;
        self.fits(flags.as_deref().unwrap_or(plots))?;
        let flags = flags.unwrap_or_default();
        let mut all = match self.standard_on_a_host(plots) {
            Some(plan) => standard::conflicts(plan, flags.as_chunks_mut().0.try_into().ok()),
            None if flags.is_empty() && self.passes_on_eight_bits(plots) => 0,
            None if flags.is_empty() => Kernel::best().garden_verdict(&self.garden, plots),
            None => Kernel::best().garden_flags(&self.garden, plots, flags),
        };
        let side = self.garden.side;
        if self.diagonals {
            all |= flag_list::<{ flag::DIAGONAL }>(plots, side, lists::diagonals(side), flags);
        }
        if !self.groups.is_empty() {
            all |= flag_list::<{ flag::EXTRA }>(plots, side, lists::listed(self.groups), flags);
        }
        Ok(all)
    }

    /// Like [`repeats`](crate::repeats), and then those of the diagonals and of the extra groups.
    ///
    /// # Errors
    /// [`Error::Length`].
    pub fn repeats(
        &self,
        plots: &'a [u8],
    ) -> Result<impl Iterator<Item = Repeat<'a>> + use<'a>, Error> {
        Ok(self.list_repeats(plots, self.valid(plots)?))
    }

    /// Like [`candidates`](crate::candidates).
    ///
    /// # Errors
    /// [`Error::Length`] or [`Error::Outside`].
    #[inline(always)]
    pub fn candidates(&self, plots: &[u8], row: usize, column: usize) -> Result<u64, Error> {
        self.fits(plots)?;
        if row.max(column) >= self.side() {
            return Err(Error::Outside { row, column });
        }
        let mut free = match self.standard_on_a_host(plots) {
            Some(plan) => standard::candidates(plan, row, column).into(),
            None => Kernel::best().garden_mask_at(&self.garden, plots, row as u8, column as u8),
        };
        let own = row * self.side() + column;
        if self.diagonals {
            free &= !lists::others(plots, lists::diagonals(self.garden.side), own);
        }
        if !self.groups.is_empty() {
            free &= !lists::others(plots, lists::listed(self.groups), own);
        }
        Ok(free)
    }

    /// Like [`all_candidates`](crate::all_candidates). Overwrites `masks`, row by row.
    ///
    /// # Errors
    /// [`Error::Length`], for `plots` or for `masks`. Nothing is written then.
    #[inline(always)]
    pub fn all_candidates(&self, plots: &[u8], masks: &mut [u64]) -> Result<(), Error> {
        self.fits(plots)?;
        self.fits(masks)?;
        if let Some(plan) = self.standard_on_a_host(plots) {
            let mut narrow = [[0; 9]; 9];
            standard::all_candidates(plan, &mut narrow);
            zip(&mut *masks, narrow.as_flattened()).for_each(|(mask, &own)| *mask = own.into());
        } else {
            Kernel::best().garden_masks(&self.garden, plots, masks);
        }
        if self.diagonals {
            lists::exclude(plots, lists::diagonals(self.garden.side), masks);
        }
        if !self.groups.is_empty() {
            lists::exclude(plots, lists::listed(self.groups), masks);
        }
        Ok(())
    }

    /// What this workspace's tests give to each kernel. Not part of the API.
    #[doc(hidden)]
    pub fn garden(&self) -> &Garden<'a> {
        &self.garden
    }

    /// The plots as a 9x9 plan, if its kernels know this layout's rows, columns and beds.
    #[inline(always)]
    fn standard<'p>(&self, plots: &'p [u8]) -> Option<&'p Plan> {
        as_plan(plots).ok().filter(|_| self.garden.is_standard())
    }

    /// A small chip would pay for those kernels in flash and stack, whatever its layout.
    #[inline(always)]
    fn standard_on_a_host<'p>(&self, plots: &'p [u8]) -> Option<&'p Plan> {
        self.standard(plots).filter(|_| !MICROCONTROLLER)
    }

    /// An 8-bit chip's 9x9 verdict is so small and fast that a layout asks it first.
    #[inline(always)]
    fn passes_on_eight_bits(&self, plots: &[u8]) -> bool {
        EIGHT_BIT && self.standard(plots).is_some_and(standard::valid_plan)
    }

    #[inline(always)]
    fn fits<T>(&self, items: &[T]) -> Result<(), Error> {
        error::fits(items, self.garden.area())
    }
}
