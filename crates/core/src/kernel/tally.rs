//! Counts a group's plants, as far as two.

use core::ops::{BitAnd, BitOr, Not};

/// The bits of the plants that appear at least once, and at least twice.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally<Bits> {
    pub once: Bits,
    pub twice: Bits,
}

/// A word or a vector that holds sets of plants.
pub(crate) trait Sets:
    Copy + Default + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
}

impl<T: Copy + Default + BitAnd<Output = T> + BitOr<Output = T> + Not<Output = T>> Sets for T {}

impl<Bits: Sets> Tally<Bits> {
    #[inline(always)]
    pub fn of(plots: impl Iterator<Item = Bits>) -> Self {
        // Not a `fold`: small builds would leave that out of line, and with it its bounds checks.
        let mut tally = Self::default();
        for own in plots {
            tally = tally.with(own);
        }
        tally
    }

    /// Counts one more plot.
    #[inline(always)]
    pub fn with(self, own: Bits) -> Self {
        Self { once: self.once | own, twice: self.twice | self.once & own }
    }

    /// Adds plants that are in other plots, for any plot that is asked about.
    #[inline(always)]
    pub fn with_twice(self, plants: Bits) -> Self {
        Self { twice: self.twice | plants, ..self }
    }

    /// The plants in all plots but one, which holds `own`.
    #[inline(always)]
    pub fn others(self, own: Bits) -> Bits {
        self.once & !own | self.twice
    }
}
