//! Turns a stream of bytes into plans and faults, for the `valid-plan` command. Nothing here is a
//! public API. docs/command.md gives the rules, and docs/design.md the stages.
#![allow(missing_docs, reason = "the crate is private")]

// Each stage uses only those above it. tests/stages.rs reads this list.
mod message;

mod input;

mod plots;

mod output;

mod scan;

mod block;

mod ledger;

mod page;

mod json;

mod line;

mod text;

mod map;

pub use map::Map;
pub use message::{fault::Fault, wording};
pub use output::{Batch, Place};
pub use plots::Alphabet;
pub use text::read;
