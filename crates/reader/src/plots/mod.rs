//! What a character or a cell says about a plot, and whether a plan's worth of them is a plan.
//! Every plan passes through here, and so `--plants` is known nowhere else.

mod alphabet;
pub mod cell;
pub mod count;
pub mod shape;

pub use alphabet::{Alphabet, Reading};

pub fn has_digits(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}
