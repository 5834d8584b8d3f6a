//! Finds the plants that appear twice in a group.

use crate::group::Family;
use crate::layout::MAX_SIDE;
use crate::{Error, Group, Layout, Plan, valid_plan};
use core::fmt;

/// A plant that appears more than once in a group.
///
/// It displays as `plant 2 repeats in bed 0, at (0, 1) and (2, 0)`. Two repeats are equal when they
/// have the same plant, group, index and plots, whichever plans they come from.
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
        let Self { layout, plots, family, index, plant } = *self;
        let members = layout.members(family, index);
        members.filter(move |(row, column)| plots.get(row * layout.side() + column) == Some(&plant))
    }
}

impl fmt::Debug for Repeat<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "plant {} in {} {} at ", self.plant, self.group(), self.index)?;
        f.debug_list().entries(self.plots()).finish()
    }
}

impl fmt::Display for Repeat<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "plant {} repeats in {} {},", self.plant, self.group(), self.index)?;
        self.plots().enumerate().try_for_each(|(number, (row, column))| {
            write!(f, " {} ({row}, {column})", if number == 0 { "at" } else { "and" })
        })
    }
}

impl PartialEq for Repeat<'_> {
    fn eq(&self, other: &Self) -> bool {
        let name = |repeat: &Self| (repeat.plant, repeat.group(), repeat.index);
        name(self) == name(other) && self.plots().eq(other.plots())
    }
}

/// Every repeat in a plan: rows, then columns, then beds, each by index and then by plant.
///
/// A byte above 9 is never a repeat, so a plan with no repeats can still be invalid.
pub fn repeats(plots: &Plan) -> impl Iterator<Item = Repeat<'_>> {
    Layout::STANDARD.repeats_within::<9>(plots.as_flattened(), valid_plan(plots))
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
        Ok(self.repeats_within::<MAX_SIDE>(plots, self.valid(plots)?))
    }

    /// `SIDE` is at least the layout's side; it is a parameter so that the 9x9 function needs
    /// little stack.
    fn repeats_within<const SIDE: usize>(
        self,
        plots: &'a [u8],
        valid: bool,
    ) -> impl Iterator<Item = Repeat<'a>> {
        let mut families = if valid { &[] } else { self.families() }.iter();
        // Repeats that are found but not yet given out: the plants' bits, group by group.
        let (mut family, mut index, mut repeated) = (Family::Rows, SIDE, [0_u64; SIDE]);
        core::iter::from_fn(move || {
            loop {
                match repeated.get_mut(index) {
                    None => {
                        (family, index) = (*families.next()?, 0);
                        self.find_repeated(plots, family, &mut repeated);
                    }
                    Some(0) => index += 1,
                    Some(plants) => {
                        let plant = plants.trailing_zeros() as u8;
                        *plants &= *plants - 1;
                        return Some(Repeat { layout: self, plots, family, index, plant });
                    }
                }
            }
        })
    }

    /// Adds the bits of the plants that repeat in each group of a family.
    fn find_repeated<const SIDE: usize>(
        &self,
        plots: &[u8],
        family: Family,
        repeated: &mut [u64; SIDE],
    ) {
        let (mut seen, side) = ([0; SIDE], self.side());
        for row in 0..side {
            for column in 0..side {
                if let Some(index) = self.group_of(family, (row, column)).filter(|&at| at < SIDE) {
                    let own = self.bit_at(plots, row * side + column);
                    repeated[index] |= seen[index] & own;
                    seen[index] |= own;
                }
            }
        }
    }
}
