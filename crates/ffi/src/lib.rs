//! The C library: pointer checks and exports. The comments here become `include/valid_plan.h`.
#![no_std]
#![allow(unsafe_code)]
#![allow(clippy::missing_safety_doc, reason = "each comment says, for C, what a pointer must hold")]

#[cfg(target_pointer_width = "64")]
mod marks;
#[cfg(all(target_os = "none", not(feature = "builtins")))]
mod memory;
mod runtime;

use core::ptr::{self, slice_from_raw_parts, slice_from_raw_parts_mut};
use core::{ffi::c_char, mem::MaybeUninit, slice};
use valid_plan_core::{self as rule, Groups, Layout, Plan, flag, kernel::Kernel};

/// This header's version: `major << 16 | minor << 8 | patch`.
pub const VALID_PLAN_VERSION: u32 = 0x01_04_00;

/// The number of plots, and so of bytes, in a plan.
pub const VALID_PLAN_PLOTS: usize = 81;

/// Flag: the plot's plant repeats in its row.
pub const VALID_PLAN_ROW: u8 = 1;
/// Flag: the plot's plant repeats in its column.
pub const VALID_PLAN_COLUMN: u8 = 2;
/// Flag: the plot's plant repeats in its bed.
pub const VALID_PLAN_BED: u8 = 4;
/// Flag: the plot's plant repeats on a main diagonal. Also the layout rule that forbids this.
pub const VALID_PLAN_DIAGONAL: u8 = 8;
/// Flag: the plot's plant repeats in one of a list's groups. Since 1.2.0.
pub const VALID_PLAN_EXTRA: u8 = 16;
/// Flag: the plot's byte is above the last plant. It never also counts as a repeat.
pub const VALID_PLAN_UNKNOWN_PLANT: u8 = 64;
/// Result: an argument was refused, and nothing was written.
pub const VALID_PLAN_BAD_ARGUMENT: u8 = 128;

/// Follows the last plot of each group in a list. Since 1.2.0.
pub const VALID_PLAN_END_OF_GROUP: u16 = 65535;

/// All its bits are set, so one comparison with it checks several numbers.
const MAX_SIDE: u32 = 63;

// cbindgen needs the numbers spelled out.
const _: () = {
    assert!(VALID_PLAN_ROW == flag::ROW && VALID_PLAN_COLUMN == flag::COLUMN);
    assert!(VALID_PLAN_BED == flag::BED && VALID_PLAN_DIAGONAL == flag::DIAGONAL);
    assert!(VALID_PLAN_UNKNOWN_PLANT == flag::UNKNOWN_PLANT && VALID_PLAN_EXTRA == flag::EXTRA);
};

/// Whether the 81 bytes at `plots` are a valid plan. False if `plots` is null.
///
/// To ask for a complete plan too: `valid_plan(p) && !memchr(p, 0, VALID_PLAN_PLOTS)`.
///
/// Since 1.0.0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn valid_plan(plots: *const u8) -> bool {
    // SAFETY: the caller passes null or 81 readable bytes, and a plan needs no alignment.
    unsafe { plots.cast::<Plan>().as_ref() }.is_some_and(rule::valid_plan)
}

/// How many of the `count` plans at `plans`, 81 bytes each with no gap, are valid.
///
/// Also writes `count` verdicts, unless `verdicts` is null.
/// Returns 0 and writes nothing if `plans` is null or `count * 81` is past `PTRDIFF_MAX`.
///
/// Since 1.0.0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn valid_plan_batch(
    plans: *const u8,
    count: usize,
    verdicts: *mut bool,
) -> usize {
    if plans.is_null() || count > isize::MAX as usize / size_of::<Plan>() {
        return 0;
    }
    // SAFETY: the caller passes `count` readable plans, and their size fits an `isize`.
    let plans = unsafe { slice::from_raw_parts(plans.cast::<Plan>(), count) };
    // SAFETY: the caller passes null or room for a verdict on each plan.
    rule::valid_plan_batch(plans, unsafe { writer(verdicts) })
}

/// Reads a plan from the `length` characters at `text`, into the 81 bytes at `plots`.
///
/// Returns whether `text` is exactly 81 characters, each a digit or `.` for an empty plot. It
/// needs no NUL, and says nothing about repeats. False if either pointer is null.
/// After false, `plots` holds no plan: it is filled with unknown plants, and so is never valid.
///
/// Since 1.1.0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn valid_plan_parse(
    text: *const c_char,
    length: usize,
    plots: *mut u8,
) -> bool {
    // SAFETY: the caller passes null or 81 writable bytes, apart from the text.
    let plots = unsafe { plots.cast::<[MaybeUninit<u8>; VALID_PLAN_PLOTS]>().as_mut() };
    let Some(plots) = plots else { return false };
    let text = if length == VALID_PLAN_PLOTS { text } else { ptr::null() };
    // SAFETY: the caller passes null or `length` readable bytes.
    let text = unsafe { text.cast::<[u8; VALID_PLAN_PLOTS]>().as_ref() };
    let is_plan = text.is_some_and(|text| Kernel::best().parse(text, plots));
    if !is_plan {
        plots.fill(MaybeUninit::new(u8::MAX));
    }
    is_plan
}

/// What is wrong with the plan at `plots`: the OR of all its plots' flags, so 0 means valid.
///
/// Also writes each plot's flags to the 81 bytes at `flags`, unless that is null. Every plot
/// that takes part in a repeat is flagged, the first one too.
/// Returns `VALID_PLAN_BAD_ARGUMENT` and writes nothing if `plots` is null.
///
/// Since 1.0.0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn valid_plan_conflicts(plots: *const u8, flags: *mut u8) -> u32 {
    // SAFETY: the caller passes null or 81 readable bytes.
    let Some(plots) = (unsafe { plots.cast::<Plan>().as_ref() }) else {
        return VALID_PLAN_BAD_ARGUMENT.into();
    };
    // SAFETY: the caller passes null or 81 writable bytes, apart from the plan.
    let flags = unsafe { cleared(flags, size_of::<Plan>()).cast::<Plan>().as_mut() };
    rule::conflicts(plots, flags).into()
}

/// The plants that fit a plot: bit p is set when no other plot in its groups holds plant p.
///
/// Bit 0 is never set. The plot's own value, bytes above 9 and repeats elsewhere don't matter.
/// To check a move: `valid_plan_candidates(plots, row, column) >> plant & 1`.
/// Returns 0 if `plots` is null, or `row` or `column` is above 8.
///
/// Since 1.0.0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn valid_plan_candidates(plots: *const u8, row: usize, column: usize) -> u16 {
    // SAFETY: the caller passes null or 81 readable bytes.
    unsafe { plots.cast::<Plan>().as_ref() }.map_or(0, |plots| rule::candidates(plots, row, column))
}

/// Writes `valid_plan_candidates` of each plot to the 81 masks at `masks`: a game's pencil marks.
///
/// A solver should ask this once for each step, and not `valid_plan_candidates` for each plot.
/// Returns true, or false and writes nothing if either pointer is null.
///
/// Since 1.1.0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn valid_plan_all_candidates(plots: *const u8, masks: *mut u16) -> bool {
    // SAFETY: the caller passes null or 81 readable bytes.
    unsafe { plots.cast::<Plan>().as_ref() }.is_some_and(|plots| {
        // SAFETY: the caller passes null or 81 writable masks, apart from the plan.
        let masks = unsafe { cleared(masks, VALID_PLAN_PLOTS).cast::<[[u16; 9]; 9]>().as_mut() };
        masks.map(|masks| rule::all_candidates(plots, masks)).is_some()
    })
}

/// The linked library's version, in the form of `VALID_PLAN_VERSION`.
///
/// Since 1.0.0.
#[unsafe(no_mangle)]
pub extern "C" fn valid_plan_version() -> u32 {
    VALID_PLAN_VERSION
}

/// A garden's shape. Give either `bed_rows` and `bed_columns`, or `beds`, and leave the rest 0:
///
/// `valid_plan_layout six = { .side = 6, .bed_rows = 2, .bed_columns = 3 };`
///
/// `valid_plan_layout jigsaw = { .side = 9, .beds = map, .rules = VALID_PLAN_DIAGONAL };`
#[repr(C)]
pub struct CLayout {
    /// From 1 to 63. A plan is `side * side` bytes, row by row, with plants 1 to `side`.
    pub side: u32,
    /// The height of rectangular beds. Beds of 1 by `side` give a Latin square.
    pub bed_rows: u32,
    /// The width of rectangular beds. Height times width is `side`.
    pub bed_columns: u32,
    /// Each plot's bed, from 0 to `side - 1`: `side * side` bytes. Each bed has `side` plots.
    pub beds: *const u8,
    /// 0, or `VALID_PLAN_DIAGONAL`. Any other bit is refused.
    pub rules: u32,
}

/// Like `valid_plan_conflicts`, for the `length` bytes at `plots` and at `flags`.
///
/// Returns `VALID_PLAN_BAD_ARGUMENT` and writes nothing if `layout` is null or malformed,
/// `plots` is null, or `length` is not `side * side`.
///
/// Since 1.0.0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn valid_plan_layout_conflicts(
    layout: *const CLayout,
    plots: *const u8,
    length: usize,
    flags: *mut u8,
) -> u32 {
    // SAFETY: the caller's pointers are as `layout_and_plan` requires.
    let all = unsafe { layout_and_plan(layout, plots, length) }.and_then(|(layout, plots)| {
        // SAFETY: the caller passes null or `length` writable bytes, apart from the inputs.
        let flags = unsafe { slice_from_raw_parts_mut(cleared(flags, length), length).as_mut() };
        layout.conflicts(plots, flags).ok()
    });
    all.unwrap_or(VALID_PLAN_BAD_ARGUMENT).into()
}

/// Like `valid_plan_candidates`, for the `length` bytes at `plots`.
///
/// Returns 0 for whatever `valid_plan_layout_conflicts` refuses, and if `row` or `column` is not
/// below `side`.
///
/// Since 1.0.0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn valid_plan_layout_candidates(
    layout: *const CLayout,
    plots: *const u8,
    length: usize,
    row: usize,
    column: usize,
) -> u64 {
    // SAFETY: the caller's pointers are as `layout_and_plan` requires.
    unsafe { layout_and_plan(layout, plots, length) }
        .and_then(|(layout, plots)| layout.candidates(plots, row, column).ok())
        .unwrap_or(0)
}

/// Like `valid_plan_batch`, for the plans that are packed in the `length` bytes at `plans`.
///
/// The layout is checked once. Returns 0 and writes nothing if it is null or malformed, `plans`
/// is null, or `length` is no multiple of `side * side` or is past `PTRDIFF_MAX`.
///
/// Since 1.1.0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn valid_plan_layout_batch(
    layout: *const CLayout,
    plans: *const u8,
    length: usize,
    verdicts: *mut bool,
) -> usize {
    // SAFETY: the caller passes null or a readable layout.
    let Some(layout) = (unsafe { checked(layout) }) else { return 0 };
    let whole_plans = length.checked_rem(layout.side() * layout.side()) == Some(0);
    if plans.is_null() || !whole_plans || length > isize::MAX as usize {
        return 0;
    }
    // SAFETY: the caller passes `length` readable bytes, and null or room for each plan's verdict.
    unsafe { layout.valid_batch(slice::from_raw_parts(plans, length), writer(verdicts)) }
        .unwrap_or(0)
}

/// Like `valid_plan_all_candidates`, for the `length` bytes at `plots` and `length` masks.
///
/// Returns false and writes nothing for whatever `valid_plan_layout_conflicts` refuses, and if
/// `masks` is null.
///
/// Since 1.1.0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn valid_plan_layout_all_candidates(
    layout: *const CLayout,
    plots: *const u8,
    length: usize,
    masks: *mut u64,
) -> bool {
    // SAFETY: the caller's pointers are as `layout_and_plan` requires.
    unsafe { layout_and_plan(layout, plots, length) }.is_some_and(|(layout, plots)| {
        // SAFETY: the caller passes null or `length` writable masks, apart from the inputs.
        let masks = unsafe { slice_from_raw_parts_mut(cleared(masks, length), length).as_mut() };
        masks.is_some_and(|masks| layout.all_candidates(plots, masks).is_ok())
    })
}

/// Any no-repeat rule, on a plan of 1 to 65,535 plots: windows, cages, or a board of any shape.
///
/// Each group names its plots by their numbers, in rising order, and then has
/// `VALID_PLAN_END_OF_GROUP`. A plot may be in any number of groups, or in none. The list or a
/// group may be empty. Since 1.2.0.
///
/// `static const uint16_t corners[] = {0, 8, 72, 80, VALID_PLAN_END_OF_GROUP};`
///
/// `valid_plan_groups groups = { .plants = 9, .members = corners, .count = 5 };`
#[repr(C)]
pub struct CGroups {
    /// The last plant, from 1 to 63.
    pub plants: u32,
    /// The groups, one after another. It may be null if `count` is 0.
    pub members: *const u16,
    /// How many numbers `members` has, with the ends.
    pub count: usize,
}

/// Like `valid_plan_layout_conflicts`, for the listed groups only: it knows no rows, columns or
/// beds. The flags are `VALID_PLAN_EXTRA` and `VALID_PLAN_UNKNOWN_PLANT`.
///
/// Returns `VALID_PLAN_BAD_ARGUMENT` and writes nothing if `groups` or `plots` is null, `plants`
/// or `length` is out of range, or the list is malformed: a number is not below `length` or does
/// not rise, or the last group has no end.
///
/// Since 1.2.0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn valid_plan_groups_conflicts(
    groups: *const CGroups,
    plots: *const u8,
    length: usize,
    flags: *mut u8,
) -> u32 {
    // SAFETY: the caller's pointers are as `groups_and_plan` requires.
    let all = unsafe { groups_and_plan(groups, plots, length) }.and_then(|(groups, plots)| {
        // SAFETY: the caller passes null or `length` writable bytes, apart from the inputs.
        let flags = unsafe { slice_from_raw_parts_mut(cleared(flags, length), length).as_mut() };
        groups.conflicts(plots, flags).ok()
    });
    all.unwrap_or(VALID_PLAN_BAD_ARGUMENT).into()
}

/// Like `valid_plan_layout_all_candidates`, for the listed groups only.
///
/// Returns false and writes nothing for whatever `valid_plan_groups_conflicts` refuses, and if
/// `masks` is null.
///
/// Since 1.2.0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn valid_plan_groups_all_candidates(
    groups: *const CGroups,
    plots: *const u8,
    length: usize,
    masks: *mut u64,
) -> bool {
    // SAFETY: the caller's pointers are as `groups_and_plan` requires.
    unsafe { groups_and_plan(groups, plots, length) }.is_some_and(|(groups, plots)| {
        // SAFETY: the caller passes null or `length` writable masks, apart from the inputs.
        let masks = unsafe { slice_from_raw_parts_mut(cleared(masks, length), length).as_mut() };
        masks.is_some_and(|masks| groups.all_candidates(plots, masks).is_ok())
    })
}

/// Checks a list and its plan. Each pointer is null, or readable as far as the header says.
#[inline(always)]
unsafe fn groups_and_plan<'a>(
    groups: *const CGroups,
    plots: *const u8,
    length: usize,
) -> Option<(Groups<'a>, &'a [u8])> {
    // SAFETY: null or readable.
    let &CGroups { plants, members, count } = unsafe { groups.as_ref() }?;
    let members = match count {
        0 => &[],
        _ if count > isize::MAX as usize / size_of::<u16>() => return None,
        // SAFETY: null or readable, and its size fits an `isize`.
        _ => unsafe { slice_from_raw_parts(members, count).as_ref() }?,
    };
    let groups = Groups::new(plants.try_into().ok()?, length, members).ok()?;
    // SAFETY: null or readable, and the length has been checked.
    Some((groups, unsafe { slice_from_raw_parts(plots, length).as_ref() }?))
}

/// Checks a layout and its plan. Each pointer is null, or readable as far as the header says.
#[inline(always)]
unsafe fn layout_and_plan<'a>(
    layout: *const CLayout,
    plots: *const u8,
    length: usize,
) -> Option<(Layout<'a>, &'a [u8])> {
    // SAFETY: null or readable. The length is checked before any map is read.
    let side = unsafe { layout.as_ref() }?.side;
    if side > MAX_SIDE || length != (side * side) as usize {
        return None;
    }
    // SAFETY: each is null or readable.
    unsafe { Some((checked(layout)?, slice_from_raw_parts(plots, length).as_ref()?)) }
}

/// Checks a layout. It and its map are null, or readable as far as the header says.
#[inline(always)] // Through memory, the layout would cost as much as the verdict.
unsafe fn checked<'a>(layout: *const CLayout) -> Option<Layout<'a>> {
    // SAFETY: null or readable.
    let &CLayout { side, bed_rows, bed_columns, beds, rules } = unsafe { layout.as_ref() }?;
    // Larger numbers might not survive a 16-bit `usize`. No slice is made for a malformed side.
    if side | bed_rows | bed_columns > MAX_SIDE || rules & !u32::from(VALID_PLAN_DIAGONAL) != 0 {
        return None;
    }
    let narrow = |number: u32| usize::from(number as u8);
    let (side, bed_rows, bed_columns) = (narrow(side), narrow(bed_rows), narrow(bed_columns));
    // SAFETY: null, or a readable byte for each plot.
    let map = unsafe { slice_from_raw_parts(beds, side * side).as_ref() };
    let layout = match (map, bed_rows, bed_columns) {
        (Some(map), 0, 0) => Layout::mapped(side, map).ok()?,
        (None, ..) if bed_rows * bed_columns == side => {
            Layout::rectangles(bed_rows, bed_columns).ok()?
        }
        _ => return None,
    };
    Some(layout.with_diagonals(rules != 0))
}

/// Stores verdicts by their index. `verdicts` is null, or has room for every index that will come.
unsafe fn writer(verdicts: *mut bool) -> impl FnMut(usize, bool) {
    move |index, valid| {
        if !verdicts.is_null() {
            // SAFETY: there is room, as said above.
            unsafe { verdicts.add(index).write(valid) }
        }
    }
}

/// Initialises an output of `length` writable numbers, if not null, so that Rust may refer to it.
unsafe fn cleared<T>(output: *mut T, length: usize) -> *mut T {
    if !output.is_null() {
        // SAFETY: writable, and not null.
        unsafe { output.write_bytes(0, length) }
    }
    output
}
