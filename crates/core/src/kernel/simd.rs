//! Stands in for an instruction set on targets that have none. Its functions always decline.

use crate::Plan;

pub const NAME: &str = "none";
pub const WIDTH: usize = 1;

#[inline]
pub fn plan(_: &Plan) -> Option<bool> {
    None
}

#[inline]
pub fn block(_: &[Plan; WIDTH], _: &mut [bool; WIDTH]) -> Option<()> {
    None
}
