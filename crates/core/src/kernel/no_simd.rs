//! Stands in for an instruction set's file, on targets that have no vectors for us.

use crate::Plan;

pub const TRAY: usize = 16;

#[derive(Clone, Copy, Debug)]
pub enum Simd {}

/// The vector code is dropped unseen.
macro_rules! choose {
    ($kernel:ident, try $vectors:expr, $words:expr) => {
        $words
    };
    ($kernel:ident, $vectors:expr, $words:expr) => {
        $words
    };
}

impl Simd {
    pub fn best() -> Option<Self> {
        None
    }

    pub fn next_best(self) -> Option<Self> {
        match self {}
    }

    pub fn valid(self, _: &Plan) -> bool {
        match self {}
    }

    pub fn tray(self, _: &[Plan; TRAY], _: &mut [bool; TRAY]) {}
}
