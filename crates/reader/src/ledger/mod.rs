//! Accounts for what no plan has claimed. That is an error only if a plan belongs in its place
//! (`field`, `table`), or if it has a plan's shape (`shape`, `strays`). Anything else is skipped.

mod field;
mod selection;
pub mod shape;
pub mod strays;
mod table;

pub use {field::Field, selection::Selection, strays::Strays, table::Claim, table::Table};
