//! Accounts for what no plan has claimed. That is an error only if a plan belongs in its place
//! (`field`, `table`), or if it has a plan's shape (`strays`). Anything else is skipped.

mod field;
mod selection;
mod strays;
mod table;

pub use table::{Claim, Table};
pub use {field::Field, selection::Selection, strays::Strays, strays::Way};
