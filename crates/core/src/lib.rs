//! Checks garden plans: no plant may appear twice in a row, a column or a bed.
//!
//! This is the Sudoku rule on a partly filled grid (plot = cell, plant = digit, bed = box).
//! Whether a plan can be completed does not matter. Rows and columns count from 0.
//! Nothing here allocates, panics or needs set-up.
//!
//! ```
//! use valid_plan_core::{Group, candidates, repeats, valid_plan};
//!
//! let mut plots = [[0; 9]; 9];
//! plots[0][1] = 2;
//! assert!(valid_plan(&plots));
//! assert_eq!(candidates(&plots, 2, 0) & 1 << 2, 0); // plant 2 does not fit at (2, 0)
//!
//! plots[2][0] = 2;
//! assert!(!valid_plan(&plots));
//! let repeat = repeats(&plots).next().unwrap();
//! assert_eq!((repeat.plant(), repeat.group(), repeat.index()), (2, Group::Bed, 0));
//! assert!(repeat.plots().eq([(0, 1), (2, 0)]));
//! ```
//!
//! [`Layout`] describes gardens of other sizes and shapes, and [`Groups`] any other no-repeat rule.
#![no_std]
#![cfg_attr(target_arch = "avr", feature(asm_experimental_arch))]

mod error;
pub mod flag;
mod groups;
mod layout;
mod standard;

// Reachable only so that this workspace can test, time and export each kernel. Not part of the API.
#[doc(hidden)]
pub mod kernel;

pub use error::Error;
pub use groups::Groups;
pub use layout::{Group, Layout, Repeat};
pub use standard::{
    Plan, all_candidates, as_plan, as_plans, candidates, conflicts, parse, repeats, valid_plan,
    valid_plan_batch,
};
