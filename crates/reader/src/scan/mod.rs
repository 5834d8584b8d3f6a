//! Tells what one line or string holds: its fields, its whole plans, or a row. Nothing here writes
//! any output.

pub mod fields;
pub mod notes;
pub mod row;
pub mod words;
