//! Accounts for what no plan has claimed. That is an error only if a plan belongs in its place
//! (`field`, `table`), or if it has a plan's shape (`strays`). Anything else is skipped.

mod field;
mod selection;
mod skipped;
mod strays;
mod table;

pub use field::{Field, KeySet, is_missing};
pub use {selection::Selection, strays::Strays, strays::Way, table::Claim, table::Table};
