//! The kernels, and the choice between them. docs/design.md explains each one.
//!
//! A **strip** is three plots in a line inside a bed. Two different plots of a group always lie in
//! different, parallel strips of that group. So a plan has a repeat exactly when two such strips
//! have a plant in common. Except on 8-bit chips, no 9x9 kernel branches on a plan's content.
#![allow(missing_docs, reason = "this module is no part of the API")]

#[allow(unsafe_code)]
mod arch;
pub(crate) mod garden;
#[allow(unsafe_code)]
mod room;
pub(crate) mod tally;
mod vector;
pub(crate) mod words;

use crate::Plan;
use arch::{InstructionSet, Job, Simd};
use core::mem::MaybeUninit;
use vector::{Pair, Tray, garden_tray, list_tray, nine_rows, single, square, tray};
use {room::Room, words::any_garden, words::strips};

pub use {garden::Garden, garden_tray::WIDEST_IN_A_TRAY, words::bytes, words::compact};

#[cfg(target_arch = "avr")]
use arch::avr::verdict_by_plant as small_verdict;
#[cfg(not(target_arch = "avr"))]
use words::compact as small_verdict;

/// Small chips get small code with no tables.
pub(crate) const MICROCONTROLLER: bool =
    cfg!(any(target_pointer_width = "16", all(target_os = "none", target_pointer_width = "32")));

/// An 8-bit chip would take many steps for each 32-bit word, so it has 9x9 kernels of its own.
pub(crate) const EIGHT_BIT: bool = cfg!(target_arch = "avr");

/// A **tray** is the plans that a kernel checks at once: one for each byte of its vectors.
pub const TRAY: usize = if cfg!(target_arch = "x86_64") { 32 } else { 16 };
pub type Verdicts = [bool; TRAY];
type Lists<'a> = [&'a [u16]; 2];

/// An instruction set that this CPU has, or else portable code.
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

    /// The verdict on a 9x9 plan.
    #[inline(always)]
    pub fn valid(self, plots: &Plan) -> bool {
        let own = self.0.and_then(|simd| simd.own_verdict(plots));
        own.unwrap_or_else(|| self.common_verdict(plots))
    }

    /// Writes the verdicts on a tray of 9x9 plans. Declines if one plan at a time is as fast.
    #[inline(always)]
    pub fn tray(self, plans: &[Plan; TRAY], verdicts: &mut Verdicts) -> Option<()> {
        self.0?.own_tray(plans, verdicts).or_else(|| self.common_tray(plans, verdicts))
    }

    /// Like [`Self::parse`], into a plan of its own.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub fn parsed(self, text: &[u8; 81]) -> Option<Plan> {
        let mut plots = [MaybeUninit::uninit(); 81];
        // SAFETY: `parse` has written all 81 bytes, and any 81 bytes are a `Plan`.
        self.parse(text, &mut plots).then(|| unsafe { core::mem::transmute(plots) })
    }

    /// Like [`Self::garden_tray`], for two lists of groups.
    #[inline(always)]
    pub fn list_tray(self, side: u8, lists: Lists, plans: &[u8], to: &mut Verdicts) -> Option<()> {
        room::lend(usize::from(side).pow(2), &mut |room| self.in_room(room, side, lists, plans, to))
    }
}

/// Makes each of these a method of [`Kernel`], and a [`Job`] for its instruction set.
///
/// `vectors` may use the types `P` and `T`, and declines with None. `words` then runs instead, as it
/// does where there are no vectors.
macro_rules! jobs {
    ($($(#[$doc:meta])* fn $name:ident($($argument:ident: $type:ty),+) -> $answer:ty {
        vectors: $vectors:expr,
        words: $words:expr,
    })+) => {impl Kernel {$(
        $(#[$doc])*
        #[inline(always)]
        pub fn $name<'a>(self, $($argument: $type),+) -> $answer {
            struct Call<'a>($($type),+);
            impl Job for Call<'_> {
                type Answer = $answer;
                #[inline(always)]
                fn run<P: Pair, T: Tray>(self) -> $answer {
                    let Self($($argument),+) = self;
                    $vectors.unwrap_or_else(|| $words)
                }
            }
            if let Some(simd) = self.0 { simd.run(Call($($argument),+)) } else { $words }
        }
    )+}};
}

// In a call for any garden, each slice has an item for each plot, unless it is said otherwise.
jobs! {
    fn common_verdict(plots: &'a Plan) -> bool {
        vectors: Some(single::verdict::<P::Half>(plots)),
        words: if MICROCONTROLLER { small_verdict(plots) } else { words::scalar(plots) },
    }
    fn common_tray(plans: &'a [Plan; TRAY], verdicts: &'a mut Verdicts) -> Option<()> {
        vectors: { *verdicts = tray::verdicts::<T>(plans); Some(Some(())) },
        words: None,
    }
    /// Overwrites `flags` with those of a 9x9 plan, and returns their OR.
    fn standard_flags(plots: &'a Plan, flags: &'a mut [[u8; 9]; 9]) -> u8 {
        vectors: Some(nine_rows::flag_rows::<P>(plots, flags)),
        words: if EIGHT_BIT { bytes::flag_by_last_seen(plots, flags) } else { strips::flag_strips(plots, flags) },
    }
    /// Overwrites `masks` with the candidates of a 9x9 plan.
    fn standard_masks(plots: &'a Plan, masks: &'a mut [[u16; 9]; 9]) -> () {
        vectors: { nine_rows::mask_rows::<P>(plots, masks); Some(()) },
        words: if EIGHT_BIT { bytes::mask_by_passes(plots, masks) } else { strips::mask_strips(plots, masks) },
    }
    /// Writes all of `plots`, and returns whether `text` is only digits and dots.
    fn parse(text: &'a [u8; 81], plots: &'a mut [MaybeUninit<u8>; 81]) -> bool {
        vectors: Some(vector::parse_in_pairs::<P>(text, plots)),
        words: words::parse_bytes(text, plots),
    }
    /// Like [`Self::tray`], for packed plans.
    fn garden_tray(garden: &'a Garden<'a>, plans: &'a [u8], verdicts: &'a mut Verdicts) -> Option<()> {
        vectors: garden_tray::sweep::<T>(garden, plans, verdicts).map(Some),
        words: None,
    }
    fn in_room(room: &'a mut Room, side: u8, lists: Lists<'a>, plans: &'a [u8], to: &'a mut Verdicts) -> Option<()> {
        vectors: { *to = list_tray::walk::<T>(room::transposed::<T>(room, plans)?, side, lists); Some(Some(())) },
        words: None,
    }
    /// The OR of all flags, which is 0 for a valid plan.
    fn garden_verdict(garden: &'a Garden<'a>, plots: &'a [u8]) -> u8 {
        vectors: square::or_of_flags::<P>(*garden, plots),
        words: any_garden::flag_by_tallies(garden, plots, &mut []),
    }
    /// Like [`Self::standard_flags`].
    fn garden_flags(garden: &'a Garden<'a>, plots: &'a [u8], flags: &'a mut [u8]) -> u8 {
        vectors: square::flag_square::<P>(*garden, plots, flags),
        words: any_garden::flag_by_tallies(garden, plots, flags),
    }
    fn garden_masks(garden: &'a Garden<'a>, plots: &'a [u8], masks: &'a mut [u64]) -> () {
        vectors: square::mask_square::<P>(*garden, plots, masks),
        words: any_garden::mask_by_tallies(garden, plots, masks),
    }
    /// The candidates of one plot, whose row and column lie inside the garden.
    fn garden_mask_at(garden: &'a Garden<'a>, plots: &'a [u8], row: u8, column: u8) -> u64 {
        vectors: square::mask_by_lanes::<P>(*garden, plots, row, column),
        words: any_garden::mask_by_peers(garden, plots, row, column),
    }
    /// A bed that does not have `side` plots, or whose number is too high. None for a good map.
    fn uneven_bed(side: u8, map: &'a [u8]) -> Option<u8> {
        // Vectors only tell that all is well. They leave a fault to be found.
        vectors: square::has_equal_beds::<P>(side, map).then_some(None),
        words: any_garden::first_uneven_bed(side, map),
    }
}
