//! Finds the plants that appear twice in a group.

use crate::group::Family;
use crate::layout::MAX_SIDE;
use crate::{Error, Group, Layout, Plan};
use core::fmt;

/// A plant that appears more than once in a group.
#[derive(Clone, Copy)]
pub struct Repeat<'a> {
    layout: Layout<'a>,
    plots: &'a [u8],
    family: Family,
    index: usize,
    plant: u8,
}

impl<'a> Repeat<'a> {
    /// The repeated plant.
    #[must_use]
    pub fn plant(&self) -> u8 {
        self.plant
    }

    /// The kind of group.
    #[must_use]
    pub fn group(&self) -> Group {
        self.family.group()
    }

    /// Which row, column, bed or diagonal, counted from 0.
    #[must_use]
    pub fn index(&self) -> usize {
        self.index
    }

    /// The row and column of each plot of the group that holds the plant, in reading order.
    ///
    /// This walks the group; for a mapped bed or a diagonal, it walks the garden.
    pub fn plots(&self) -> impl Iterator<Item = (usize, usize)> + use<'a> {
        let plant = self.plant;
        let members = self.layout.members(self.plots, self.family, self.index);
        members.filter_map(move |(place, byte)| (byte == plant).then_some(place))
    }
}

impl fmt::Debug for Repeat<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "plant {} in {} {} at ", self.plant, self.group(), self.index)?;
        f.debug_list().entries(self.plots()).finish()
    }
}

/// Every repeat in a plan: rows, then columns, then beds, each by index and then by plant.
///
/// A byte above 9 is never a repeat, so a plan with no repeats can still be invalid.
pub fn repeats(plots: &Plan) -> impl Iterator<Item = Repeat<'_>> {
    Layout::STANDARD.repeats_within::<9>(plots.as_flattened())
}

impl<'a> Layout<'a> {
    /// Like [`repeats`], with the diagonals last.
    ///
    /// # Errors
    /// [`Error::Length`].
    pub fn repeats(
        &self,
        plots: &'a [u8],
    ) -> Result<impl Iterator<Item = Repeat<'a>> + use<'a>, Error> {
        self.fits(plots)?;
        Ok(self.repeats_within::<MAX_SIDE>(plots))
    }

    fn repeats_within<const SIDE: usize>(
        self,
        plots: &'a [u8],
    ) -> impl Iterator<Item = Repeat<'a>> {
        self.families().flat_map(move |family| {
            let mut repeated = [0; SIDE];
            self.find_repeated(plots, family, &mut repeated);
            repeated.into_iter().enumerate().flat_map(move |(index, plants)| {
                (1..=self.side() as u8)
                    .filter(move |&plant| plants & self.bit(plant) != 0)
                    .map(move |plant| Repeat { layout: self, plots, family, index, plant })
            })
        })
    }

    /// Sets the bits of the plants that repeat in each group of a family. `SIDE` is at least the
    /// layout's side; it is a parameter so that the 9x9 functions need little stack.
    pub(crate) fn find_repeated<const SIDE: usize>(
        &self,
        plots: &[u8],
        family: Family,
        repeated: &mut [u64; SIDE],
    ) {
        let mut seen = [0; SIDE];
        for (place, &plant) in self.places().zip(plots) {
            if let Some(index) = self.group_of(family, place)
                && index < SIDE
            {
                repeated[index] |= seen[index] & self.bit(plant);
                seen[index] |= self.bit(plant);
            }
        }
    }
}
