//! The bits that [`conflicts`](crate::conflicts) reports.

/// The plot's plant repeats in its row.
pub const ROW: u8 = 1;
/// The plot's plant repeats in its column.
pub const COLUMN: u8 = 2;
/// The plot's plant repeats in its bed.
pub const BED: u8 = 4;
/// The plot's plant repeats on a main diagonal, in a layout with that rule.
pub const DIAGONAL: u8 = 8;
/// The plot's plant repeats in one of a list's groups.
pub const EXTRA: u8 = 16;
/// The plot's byte is above the last plant. It never also counts as a repeat.
pub const UNKNOWN_PLANT: u8 = 64;
