//! Finds the plants that appear twice in a group.

use super::Layout;
use crate::groups::END;
use crate::kernel::garden::{Beds, all_plants};
use crate::kernel::words::lists;
use core::fmt;

/// A kind of group in which a plant may appear only once. It displays as `row`, `column`, `bed`,
/// `diagonal` or `extra`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Group {
    /// A row.
    Row,
    /// A column.
    Column,
    /// A bed.
    Bed,
    /// A main diagonal: 0 starts at the top left, and 1 at the top right.
    Diagonal,
    /// One of a layout's [list of groups](Layout::with_groups).
    Extra,
}

impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Bed => "bed",
            Self::Diagonal => "diagonal",
            Self::Extra => "extra",
        })
    }
}

/// A plant that appears more than once in a group.
///
/// It displays as `plant 2 repeats in bed 0, at (0, 1) and (2, 0)`. Two repeats are equal when they
/// have the same plant, group, index and plots, whichever plans they come from.
#[derive(Clone, Copy)]
pub struct Repeat<'a> {
    /// For an extra group, this layout's list starts with that group.
    layout: Layout<'a>,
    plots: &'a [u8],
    group: Group,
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
        self.group
    }

    /// Which row, column, bed, diagonal or extra group, counted from 0.
    #[must_use]
    pub fn index(&self) -> usize {
        self.index
    }

    /// The row and column of each plot of the group that holds the plant, in reading order.
    ///
    /// This walks the group; for a mapped bed, it walks the garden.
    pub fn plots(&self) -> impl Iterator<Item = (usize, usize)> + use<'a> {
        let (Self { plots, plant, .. }, side) = (*self, self.layout.side().max(1));
        let members = self.layout.members(self.group, self.index);
        members
            .filter(move |&at| plots.get(at) == Some(&plant))
            .map(move |at| (at / side, at % side))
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

impl<'a> Layout<'a> {
    /// A plan that is known to be `valid` is not searched.
    pub(crate) fn list_repeats(
        mut self,
        plots: &'a [u8],
        valid: bool,
    ) -> impl Iterator<Item = Repeat<'a>> {
        use Group::{Bed, Column, Diagonal, Extra, Row};
        let mut kinds = if valid { &[][..] } else { &[Row, Column, Bed, Diagonal, Extra] }.iter();
        // The group in hand, and the bits of its repeats that are not yet given out.
        let (mut group, mut indices, mut index, mut repeated) = (Row, 0..0, 0, 0_u64);
        core::iter::from_fn(move || {
            while repeated == 0 {
                if group == Extra {
                    self.groups =
                        self.groups.get(self.groups.iter().position(|&at| at == END)? + 1..)?;
                }
                while indices.is_empty() {
                    group = *kinds.next()?;
                    indices = 0..match group {
                        Row | Column | Bed => self.side(),
                        Diagonal => 2 * usize::from(self.diagonals),
                        Extra => self.groups.iter().filter(|&&member| member == END).count(),
                    };
                }
                index = indices.next()?;
                repeated = lists::tally(plots, self.members(group, index)).twice
                    & all_plants(self.garden.side);
            }
            let plant = repeated.trailing_zeros() as u8;
            repeated &= repeated - 1;
            Some(Repeat { layout: self, plots, group, index, plant })
        })
    }

    /// The numbers of a group's plots, in reading order.
    fn members(self, group: Group, index: usize) -> impl Iterator<Item = usize> + use<'a> {
        let side = self.side();
        let (mut map, mut listed): (&[u8], &[u16]) = (&[], &[]);
        // The group lies in so many runs of `width` plots, whose starts are `step` apart.
        let (mut start, mut runs, width, step) = match (group, self.garden.beds) {
            (Group::Row, _) => (index * side, 1, side, 0),
            (Group::Column, _) => (index, side, 1, side),
            (Group::Diagonal, _) => {
                let (first, step) = lists::diagonal(side, index);
                (first, side, 1, step)
            }
            (Group::Bed, Beds::Rectangles { height, width }) => {
                let (stack, width) = (usize::from(index as u8 % height), usize::from(width.get()));
                ((index - stack) * side + stack * width, height.get().into(), width, side)
            }
            (Group::Bed, Beds::Map(beds)) => {
                map = beds;
                (0, 1, beds.len(), 0)
            }
            (Group::Extra, _) => {
                listed = self.groups;
                (0, 0, 0, 0)
            }
        };
        let mut run = 0..0;
        core::iter::from_fn(move || {
            loop {
                match run.next() {
                    Some(at) if map.get(at).is_none_or(|&bed| bed == index as u8) => {
                        return Some(at);
                    }
                    Some(_) => {}
                    None if runs > 0 => {
                        (run, start, runs) = (start..start + width, start + step, runs - 1)
                    }
                    None if *listed.first()? == END => return None,
                    None => return listed.split_off_first().map(|&at| at.into()),
                }
            }
        })
    }
}
