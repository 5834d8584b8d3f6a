//! The WebAssembly module. Only `js/index.js` calls it, so none of this is public.
//!
//! JavaScript writes plans and a bed map into the buffers, and then asks. In each function,
//! `rows` and `columns` are the size of a bed, or else 0 and the side of the map.
#![cfg(target_arch = "wasm32")]
#![no_std]
#![allow(unsafe_code)]

use valid_plan_core::{Error, Group, Layout, Plan, as_plan, valid_plan};

/// Room for the largest plan, or for 128 of the usual ones. js/index.js has the same number.
const ROOM: usize = 128 * 81;

#[unsafe(no_mangle)]
static mut PLOTS: [u8; ROOM] = [0; ROOM];
#[unsafe(no_mangle)]
static mut BEDS: [u8; ROOM] = [0; ROOM];
#[unsafe(no_mangle)]
static mut VERDICTS: [bool; ROOM] = [false; ROOM];

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn on_repeat(plant: u8, group: u32, index: usize);
    safe fn on_plot(row: usize, column: usize);
}

fn bytes(buffer: *const [u8; ROOM], length: usize) -> &'static [u8] {
    // SAFETY: JavaScript writes to the buffers only between calls, and no slice outlives a call.
    unsafe { &*buffer }.get(..length).unwrap_or_default()
}

fn layout(rows: usize, columns: usize) -> Result<Layout<'static>, Error> {
    match rows {
        0 => Layout::mapped(columns, bytes(&raw const BEDS, columns * columns)),
        _ => Layout::rectangles(rows, columns),
    }
}

/// The layout, and the first `count` plans.
fn layout_and_plans(
    rows: usize,
    columns: usize,
    diagonals: bool,
    count: usize,
) -> (Layout<'static>, &'static [u8]) {
    let layout = layout(rows, columns).expect("JavaScript calls `refusal` first");
    (
        layout.with_diagonals(diagonals),
        bytes(&raw const PLOTS, count * layout.side() * layout.side()),
    )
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
    as_plan(bytes(&raw const PLOTS, 81)).is_ok_and(valid_plan)
}

/// Turns the 81 characters at byte `at` of `PLOTS` into their plan, if they are one.
#[unsafe(no_mangle)]
extern "C" fn parse(at: usize) -> bool {
    let text = bytes(&raw const PLOTS, at + 81).get(at..).unwrap_or_default();
    // SAFETY: the plan replaces its own text, which is no longer borrowed.
    let store = |plots: Plan| unsafe { (&raw mut PLOTS).byte_add(at).cast::<Plan>().write(plots) };
    valid_plan_core::parse(text).map(store).is_some()
}

/// Fills `VERDICTS`.
#[unsafe(no_mangle)]
extern "C" fn valid(rows: usize, columns: usize, diagonals: bool, count: usize) {
    let (layout, plots) = layout_and_plans(rows, columns, diagonals, count);
    // SAFETY: the module has one thread, and there are no more plans than bytes in a buffer.
    let verdict =
        |index: usize, valid| unsafe { (&raw mut VERDICTS).cast::<bool>().add(index).write(valid) };
    layout.valid_batch(plots, verdict).expect("whole plans");
}

#[unsafe(no_mangle)]
#[deny(clippy::wildcard_enum_match_arm)]
extern "C" fn repeats(rows: usize, columns: usize, diagonals: bool) {
    let (layout, plots) = layout_and_plans(rows, columns, diagonals, 1);
    let Ok(repeats) = layout.repeats(plots) else { return };
    repeats.for_each(|repeat| {
        let group = match repeat.group() {
            Group::Row => 0,
            Group::Column => 1,
            Group::Bed => 2,
            Group::Diagonal => 3,
            _ => unreachable!("the lint on this function names any group that is missing here"),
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
    row: usize,
    column: usize,
) -> u64 {
    let (layout, plots) = layout_and_plans(rows, columns, diagonals, 1);
    layout.candidates(plots, row, column).unwrap_or(0)
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    core::arch::wasm32::unreachable()
}
