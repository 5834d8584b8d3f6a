//! Which plots form a group.

use crate::diagonals::{FALLING, RISING};
use crate::layout::{Beds, Layout, walk};
use core::fmt;

/// A kind of group in which a plant may appear only once. It displays as `row`, `column`, `bed`
/// or `diagonal`.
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
}

impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Bed => "bed",
            Self::Diagonal => "diagonal",
        })
    }
}

/// Groups that share no plot. The diagonals may share one, so each is a family of its own.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Family {
    Rows,
    Columns,
    Beds,
    Falling,
    Rising,
}

impl Family {
    pub(crate) fn group(self) -> Group {
        match self {
            Self::Rows => Group::Row,
            Self::Columns => Group::Column,
            Self::Beds => Group::Bed,
            Self::Falling | Self::Rising => Group::Diagonal,
        }
    }
}

impl<'a> Layout<'a> {
    pub(crate) fn families(&self) -> &'static [Family] {
        use Family::{Beds, Columns, Falling, Rising, Rows};
        if self.diagonals {
            &[Rows, Columns, Beds, Falling, Rising]
        } else {
            &[Rows, Columns, Beds]
        }
    }

    /// The index of the group of `family` that holds a plot, if one does.
    #[inline]
    pub(crate) fn group_of(&self, family: Family, (row, column): (usize, usize)) -> Option<usize> {
        match family {
            Family::Rows => Some(row),
            Family::Columns => Some(column),
            Family::Beds => Some(self.bed_of(row, column)),
            Family::Falling => (row == column).then_some(FALLING),
            Family::Rising => (row + column + 1 == self.side()).then_some(RISING),
        }
    }

    #[inline]
    pub(crate) fn bed_of(&self, row: usize, column: usize) -> usize {
        match self.beds {
            Beds::Rectangles(rows, columns) => {
                (row as u8 / rows * rows.get() + column as u8 / columns).into()
            }
            Beds::Map(map) => map.get(row * self.side() + column).map_or(0, |&bed| bed.into()),
        }
    }

    /// The places of a group's plots, in reading order.
    #[inline]
    pub(crate) fn members(
        self,
        family: Family,
        index: usize,
    ) -> impl Iterator<Item = (usize, usize)> + use<'a> {
        let side = self.side();
        // Search only the smallest box that is known to hold the group.
        let (top, left, height, width) = match (family, self.beds) {
            (Family::Rows, _) => (index, 0, 1, side),
            (Family::Columns, _) => (0, index, side, 1),
            (Family::Beds, Beds::Rectangles(rows, columns)) => {
                let (band, stack) = (index as u8 / rows, index as u8 % rows);
                let (height, width) = (rows.get().into(), columns.get().into());
                (usize::from(band) * height, usize::from(stack) * width, height, width)
            }
            _ => (0, 0, side, side),
        };
        // A bed's box holds only that bed, and to ask would cost divisions.
        let fills_box = matches!((family, self.beds), (Family::Beds, Beds::Rectangles(..)));
        walk(top..top + height, left..left + width)
            .filter(move |&place| fills_box || self.group_of(family, place) == Some(index))
    }
}
