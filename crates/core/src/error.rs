//! Why an argument was refused.

use core::fmt;

/// A bad argument. A repeat or an unknown plant is a result, never an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A layout's side is not from 1 to 63.
    Side(usize),
    /// A slice does not have one item for each plot.
    Length {
        /// The number of plots.
        expected: usize,
        /// The number of items.
        found: usize,
    },
    /// A map has a bed number that is not below the side.
    BedNumber {
        /// The plot's row.
        row: usize,
        /// The plot's column.
        column: usize,
    },
    /// A bed of a map does not have as many plots as a row.
    BedSize {
        /// The bed's number.
        bed: usize,
        /// How many plots it has.
        plots: usize,
    },
    /// A plot lies outside the garden.
    Outside {
        /// The row asked for.
        row: usize,
        /// The column asked for.
        column: usize,
    },
    /// The number of plants for a list of groups is not from 1 to 63.
    Plants(usize),
    /// The number of plots for a list of groups is not from 1 to 65,535.
    Plots(usize),
    /// In a list of groups, a number is no plot's or does not rise, or the last group has no end.
    Member {
        /// The number's place in the list, or the list's length for a missing end.
        index: usize,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Side(side) => write!(f, "a garden's side is 1 to 63, not {side}"),
            Self::Length { expected, found } => {
                write!(f, "expected {expected} plots, found {found}")
            }
            Self::BedNumber { row, column } => {
                write!(f, "the bed number of plot ({row}, {column}) is not below the side")
            }
            Self::BedSize { bed, plots } => {
                write!(f, "bed {bed} has {plots} plots, but needs as many as a row")
            }
            Self::Outside { row, column } => {
                write!(f, "plot ({row}, {column}) is outside the garden")
            }
            Self::Plants(plants) => write!(f, "groups have 1 to 63 plants, not {plants}"),
            Self::Plots(plots) => write!(f, "groups are for 1 to 65535 plots, not {plots}"),
            Self::Member { index } => {
                write!(f, "item {index} of the groups must be a later plot, or end its group")
            }
        }
    }
}

impl core::error::Error for Error {}

/// Checks that there is one item for each plot.
#[inline(always)]
pub(crate) fn fits<T>(items: &[T], plots: usize) -> Result<(), Error> {
    let found = items.len();
    if found == plots { Ok(()) } else { Err(Error::Length { expected: plots, found }) }
}
