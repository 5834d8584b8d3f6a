//! The WebAssembly module. Only `js/index.js` calls it, so none of this is public.
//!
//! JavaScript writes plans, a bed map and a list of groups into the buffers, and then asks. In each
//! function, `rows` and `columns` are the size of a bed, or else 0 and the side of the map.
//! `members` is the length of the list.
#![cfg(target_arch = "wasm32")]
#![no_std]
#![allow(unsafe_code)]

use core::arch::wasm32::unreachable;
use valid_plan_core::{Error, Group, Groups, Layout, Plan, as_plan, valid_plan};

/// Room for the largest plan, or for 128 of the usual ones. js/index.js has the same number.
const ROOM: usize = 128 * 81;

/// Room for a knight's and a king's move in the largest garden. js/index.js has the same number.
const MOST_MEMBERS: usize = 1 << 17;

#[unsafe(no_mangle)]
static mut MEMBERS: [u16; MOST_MEMBERS] = [0; MOST_MEMBERS];
#[unsafe(no_mangle)]
static mut PLOTS: [u8; ROOM] = [0; ROOM];
#[unsafe(no_mangle)]
static mut BEDS: [u8; ROOM] = [0; ROOM];
#[unsafe(no_mangle)]
static mut VERDICTS: [bool; ROOM] = [false; ROOM];
#[unsafe(no_mangle)]
static mut MASKS: [u64; ROOM] = [0; ROOM];

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn on_repeat(plant: u8, group: u32, index: usize);
    safe fn on_plot(row: usize, column: usize);
}

fn first<T, const N: usize>(buffer: *const [T; N], length: usize) -> &'static [T] {
    // SAFETY: JavaScript writes to the buffers only between calls, and no slice outlives a call.
    unsafe { &*buffer }.get(..length).unwrap_or_default()
}

fn layout(rows: usize, columns: usize) -> Result<Layout<'static>, Error> {
    match rows {
        0 => Layout::mapped(columns, first(&raw const BEDS, columns * columns)),
        _ => Layout::rectangles(rows, columns),
    }
}

/// The layout, and the first `count` plans.
#[inline(never)] // One copy keeps the module small.
fn layout_and_plans(
    rows: usize,
    columns: usize,
    diagonals: bool,
    members: usize,
    count: usize,
) -> (Layout<'static>, &'static [u8]) {
    let members = first(&raw const MEMBERS, members);
    let Ok(layout) = layout(rows, columns).and_then(|layout| layout.with_groups(members)) else {
        unreachable() // JavaScript calls `refusal` first, and lists groups rightly.
    };
    (layout.with_diagonals(diagonals), first(&raw const PLOTS, count * layout.side().pow(2)))
}

/// -1 for a good layout, -2 for a bad side, or the number of a bed of the wrong size.
#[unsafe(no_mangle)]
extern "C" fn refusal(rows: usize, columns: usize) -> i32 {
    match layout(rows, columns) {
        Ok(_) => -1,
        Err(Error::BedSize { bed, .. }) => bed as i32,
        Err(_) => -2,
    }
}

#[unsafe(no_mangle)]
extern "C" fn valid_standard() -> bool {
    as_plan(first(&raw const PLOTS, 81)).is_ok_and(valid_plan)
}

/// Turns the 81 characters at byte `at` of `PLOTS` into their plan, if they are one.
#[unsafe(no_mangle)]
extern "C" fn parse(at: usize) -> bool {
    let text = first(&raw const PLOTS, at + 81).get(at..).unwrap_or_default();
    // SAFETY: the plan replaces its own text, which is no longer borrowed.
    let store = |plots: Plan| unsafe { (&raw mut PLOTS).byte_add(at).cast::<Plan>().write(plots) };
    valid_plan_core::parse(text).map(store).is_some()
}

/// Fills `VERDICTS`.
#[unsafe(no_mangle)]
extern "C" fn valid(rows: usize, columns: usize, diagonals: bool, members: usize, count: usize) {
    let (layout, plots) = layout_and_plans(rows, columns, diagonals, members, count);
    // SAFETY: the module has one thread, and there are no more plans than bytes in a buffer.
    let verdict =
        |index: usize, valid| unsafe { (&raw mut VERDICTS).cast::<bool>().add(index).write(valid) };
    layout.valid_batch(plots, verdict).unwrap_or_else(|_| unreachable());
}

#[unsafe(no_mangle)]
#[deny(clippy::wildcard_enum_match_arm)]
extern "C" fn repeats(rows: usize, columns: usize, diagonals: bool, members: usize) {
    let (layout, plots) = layout_and_plans(rows, columns, diagonals, members, 1);
    let Ok(repeats) = layout.repeats(plots) else { return };
    repeats.for_each(|repeat| {
        let group = match repeat.group() {
            Group::Row => 0,
            Group::Column => 1,
            Group::Bed => 2,
            Group::Diagonal => 3,
            Group::Extra => 4,
            _ => unreachable(), // The lint on this function names any group that is missing here.
        };
        on_repeat(repeat.plant(), group, repeat.index());
        repeat.plots().for_each(|(row, column)| on_plot(row, column));
    });
}

#[unsafe(no_mangle)]
extern "C" fn candidates(
    rows: usize,
    columns: usize,
    diagonals: bool,
    members: usize,
    row: usize,
    column: usize,
) -> u64 {
    let (layout, plots) = layout_and_plans(rows, columns, diagonals, members, 1);
    layout.candidates(plots, row, column).unwrap_or(0)
}

/// Fills `MASKS` with each plot's candidates under the list of groups alone.
#[unsafe(no_mangle)]
extern "C" fn list_candidates(side: usize, members: usize) {
    let plots = first(&raw const PLOTS, side * side);
    // SAFETY: the module has one thread, nothing else borrows `MASKS`, and it is as long as `PLOTS`.
    let masks = unsafe { core::slice::from_raw_parts_mut((&raw mut MASKS).cast(), plots.len()) };
    Groups::new(side, plots.len(), first(&raw const MEMBERS, members))
        .and_then(|groups| groups.all_candidates(plots, masks))
        .unwrap_or_else(|_| unreachable());
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    unreachable()
}
