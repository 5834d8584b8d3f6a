//! The kernels, and the choice between them. docs/design.md explains each one.
//!
//! A **strip** is three plots in a line inside a bed. Two different plots of a group always lie in
//! different, parallel strips of that group. So a plan has a repeat exactly when two such strips
//! have a plant in common. No 9x9 kernel branches on a plan's content.
#![allow(unsafe_code, missing_docs)]
#![allow(unused_variables, reason = "some are unused on targets without SIMD")]

#[allow(unused, reason = "unused on targets without SIMD")]
#[macro_use]
mod macros;

// Each of these files has the same items, for its own target. The first one that fits counts.
#[cfg_attr(all(target_arch = "x86_64", target_feature = "sse2"), path = "x86_64.rs")]
#[cfg_attr(
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
    path = "neon.rs"
)]
#[cfg_attr(all(target_arch = "wasm32", target_feature = "simd128"), path = "simd128.rs")]
#[path = "no_simd.rs"]
#[allow(unused_attributes, reason = "the last path is for all other targets")]
#[macro_use]
mod simd;

#[forbid(unsafe_code)]
pub(crate) mod garden;
#[forbid(unsafe_code)]
pub(crate) mod tally;
#[allow(dead_code, reason = "unused on targets without SIMD")]
#[forbid(unsafe_code)]
mod vector;
#[forbid(unsafe_code)]
pub(crate) mod words;

use crate::Plan;
use core::mem::MaybeUninit;
#[allow(unused_imports, reason = "unused on targets without SIMD")]
use {
    simd::*,
    vector::{gardens, others, rows},
};

pub use {garden::Garden, words::compact};

/// Small chips get small code with no tables.
pub(crate) const MICROCONTROLLER: bool =
    cfg!(any(target_pointer_width = "16", all(target_os = "none", target_pointer_width = "32")));

/// A **tray** is the plans that a kernel checks at once: one for each byte of its widest vector.
pub const TRAY: usize = simd::TRAY;

/// The code for one instruction set. To hold a `Kernel` is to know that this CPU can run it.
#[derive(Clone, Copy, Debug)]
pub struct Kernel(Option<Simd>);

impl Kernel {
    pub const PORTABLE: Self = Self(None);

    /// The fastest kernel that this CPU can run. Only x86-64 has to find out at run time.
    #[inline(always)]
    pub fn best() -> Self {
        Self(Simd::best())
    }

    /// Every kernel that this CPU can run, from the best down.
    pub fn available() -> impl Iterator<Item = Self> {
        core::iter::successors(Some(Self::best()), |kernel| Some(Self(kernel.0?.next_best())))
    }

    /// The instruction set, such as `Avx2`.
    pub fn name(&self) -> &dyn core::fmt::Debug {
        #[derive(Debug)]
        struct Portable;
        self.0.as_ref().map_or(&Portable, |simd| simd)
    }

    /// The verdict on a 9x9 plan.
    #[inline(always)]
    pub fn valid(self, plots: &Plan) -> bool {
        match self.0 {
            Some(simd) => simd.valid(plots),
            None if MICROCONTROLLER => words::compact(plots),
            None => words::scalar(plots),
        }
    }

    /// Writes the verdicts on a tray of 9x9 plans. Returns false if one at a time is as fast.
    #[inline(always)]
    pub fn tray(self, plans: &[Plan; TRAY], verdicts: &mut [bool; TRAY]) -> bool {
        self.0.map(|simd| simd.tray(plans, verdicts)).is_some()
    }

    /// The same for two trays. Returns false unless the kernel has vectors that hold both.
    #[inline(always)]
    pub fn two_trays(self, plans: &[Plan; 2 * TRAY], verdicts: &mut [bool; 2 * TRAY]) -> bool {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        return self.0.is_some_and(|simd| simd.two_trays(plans, verdicts));
        #[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
        false
    }

    /// Overwrites `flags` with those of a 9x9 plan, and returns their OR.
    #[inline(always)]
    pub fn conflicts(self, plots: &Plan, flags: &mut [[u8; 9]; 9]) -> u8 {
        choose!(self, others::conflicts::<PairVector>(plots, flags), words::conflicts(plots, flags))
    }

    /// Overwrites `masks` with the candidates of a 9x9 plan.
    #[inline(always)]
    pub fn all_candidates(self, plots: &Plan, masks: &mut [[u16; 9]; 9]) {
        choose!(
            self,
            others::all_candidates::<PairVector>(plots, masks),
            words::all_candidates(plots, masks)
        );
    }

    /// Writes all of `plots`, and returns whether `text` is only digits and dots.
    #[inline(always)]
    pub fn parse(self, text: &[u8; 81], plots: &mut [MaybeUninit<u8>; 81]) -> bool {
        choose!(self, vector::parse::<PairVector>(text, plots), words::parse(text, plots))
    }

    /// Like [`Self::parse`], into a plan of its own.
    #[inline(always)]
    pub fn parsed(self, text: &[u8; 81]) -> Option<Plan> {
        let mut plots = [MaybeUninit::uninit(); 81];
        // SAFETY: `parse` has written all 81 bytes, and any 81 bytes are a `Plan`.
        self.parse(text, &mut plots).then(|| unsafe { core::mem::transmute(plots) })
    }
}

/// The calls for any garden. Each slice has an item for each plot, unless it is said otherwise.
impl Kernel {
    /// Like [`Self::tray`], for packed plans.
    #[inline(always)]
    pub fn garden_tray(self, garden: &Garden, plans: &[u8], verdicts: &mut [bool; TRAY]) -> bool {
        choose!(self, vector::garden_tray::<TrayVector>(garden, plans, verdicts).is_some(), false)
    }

    /// Turns a tray's verdicts false where a diagonal, if they count, or a listed group has a repeat.
    /// Only for a kernel and a side that have trays.
    #[inline(always)]
    pub(crate) fn list_tray(
        self,
        side: u8,
        diagonals: bool,
        members: &[u16],
        plans: &[u8],
        verdicts: &mut [bool; TRAY],
    ) {
        let mut written = [0; 2 * vector::MAX_SIDE + 2];
        let list = words::lists::diagonals(side).take(if diagonals { written.len() } else { 0 });
        let count = written.iter_mut().zip(list).map(|(slot, at)| *slot = at as u16).count();
        let lists = [written.get(..count).unwrap_or_default(), members];
        with_room(usize::from(side).pow(2), &mut |room| {
            let (unwritten, verdicts) = (&mut *room, &mut *verdicts);
            if choose!(self, vector::transpose_plans::<TrayVector>(plans, unwritten), false) {
                // SAFETY: all of `room` has been written. To zero it first would take a sixth longer.
                let plots = unsafe { &*(&raw const *room as *const [[u8; TRAY]]) };
                choose!(self, vector::list_tray::<TrayVector>(plots, side, lists, verdicts), {});
            }
        });
    }

    /// Like [`Self::conflicts`]. `flags` may be empty.
    #[inline(always)]
    pub fn garden_conflicts(self, garden: &Garden, plots: &[u8], flags: &mut [u8]) -> u8 {
        if flags.is_empty() {
            return choose!(self, try gardens::all_flags::<PairVector>(*garden, plots),
                words::gardens::conflicts(garden, plots, &mut []));
        }
        choose!(self, try gardens::conflicts::<PairVector>(*garden, plots, flags),
            words::gardens::conflicts(garden, plots, flags))
    }

    #[inline(always)]
    pub fn garden_all_candidates(self, garden: &Garden, plots: &[u8], masks: &mut [u64]) {
        choose!(self, try gardens::all_candidates::<PairVector>(*garden, plots, masks),
            words::gardens::all_candidates(garden, plots, masks));
    }

    /// The candidates of one plot, whose row and column lie inside the garden.
    #[inline(always)]
    pub fn garden_candidates(self, garden: &Garden, plots: &[u8], row: u8, column: u8) -> u64 {
        choose!(self, try rows::candidates::<PairVector>(*garden, plots, row, column),
            words::gardens::candidates(garden, plots, row, column))
    }

    /// A bed that does not have `side` plots, or whose number is too high. None for a good map.
    #[inline(always)]
    pub fn uneven_bed(self, side: u8, map: &[u8]) -> Option<u8> {
        // Vectors only tell that all is well. They leave a fault to be found.
        let is_sure = choose!(self, rows::has_equal_beds::<PairVector>(side, map), false);
        if is_sure { None } else { words::gardens::uneven_bed(side, map) }
    }
}

/// An item for each plot, with a lane for each plan of a tray.
type Room = [MaybeUninit<[u8; TRAY]>];

/// Lends room for a tray's plots. Each size has its own frame, so a small garden takes little stack.
fn with_room(area: usize, code: &mut dyn FnMut(&mut Room)) {
    #[inline(never)]
    fn of<const AREA: usize>(area: usize, code: &mut dyn FnMut(&mut Room)) {
        #[repr(align(32))] // No vector then straddles two cache lines.
        struct Aligned<T>(T);
        code(&mut Aligned([MaybeUninit::uninit(); AREA]).0[..area.min(AREA)]);
    }
    match area {
        ..=81 => of::<81>(area, code),
        82..=256 => of::<256>(area, code),
        _ => of::<{ vector::MAX_SIDE.pow(2) }>(area, code),
    }
}
