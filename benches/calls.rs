//! The archive's calls and their rivals, as C declares them.
#![allow(unsafe_code)]

use valid_plan_core::Plan;

#[repr(C)]
pub struct Layout {
    pub side: u32,
    pub bed_rows: u32,
    pub bed_columns: u32,
    pub beds: *const u8,
    pub rules: u32,
}

#[repr(C)]
pub struct Groups {
    pub plants: u32,
    pub members: *const u16,
    pub count: usize,
}

/// What a rival has in place of a layout.
#[repr(C)]
pub struct Garden {
    pub side: usize,
    pub height: usize,
    pub width: usize,
    pub beds: *const u8,
}

type In = *const u8;
type Out = *mut u8;

#[link(name = "valid_plan", kind = "static")]
unsafe extern "C" {
    pub safe fn valid_plan(plots: &Plan) -> bool;
    pub fn valid_plan_batch(plans: *const Plan, count: usize, verdicts: *mut bool) -> usize;
    pub fn valid_plan_parse(text: In, length: usize, plots: &mut Plan) -> bool;
    pub safe fn valid_plan_conflicts(plots: &Plan, flags: &mut Plan) -> u32;
    pub safe fn valid_plan_candidates(plots: &Plan, row: usize, column: usize) -> u16;
    pub safe fn valid_plan_all_candidates(plots: &Plan, masks: &mut [[u16; 9]; 9]) -> bool;
    pub fn valid_plan_layout_batch(of: &Layout, plans: In, size: usize, to: *mut bool) -> usize;
    pub fn valid_plan_layout_conflicts(of: &Layout, plots: In, area: usize, flags: Out) -> u32;
    pub fn valid_plan_layout_candidates(
        of: &Layout,
        plots: In,
        area: usize,
        row: usize,
        column: usize,
    ) -> u64;
    pub fn valid_plan_layout_all_candidates(
        of: &Layout,
        plots: In,
        area: usize,
        masks: *mut u64,
    ) -> bool;
    pub fn valid_plan_groups_conflicts(of: &Groups, plots: In, area: usize, flags: Out) -> u32;
    pub fn valid_plan_groups_all_candidates(
        of: &Groups,
        plots: In,
        area: usize,
        masks: *mut u64,
    ) -> bool;
}

/// One build of each rival, in the order of table.c.
#[repr(C)]
pub struct Rivals {
    pub read_floor: unsafe extern "C" fn(*const Plan, usize) -> u8,
    pub verdict_9x9: extern "C" fn(&Plan) -> bool,
    pub parse: extern "C" fn(&[u8; 81], &mut Plan) -> bool,
    pub conflicts_9x9: extern "C" fn(&Plan, &mut Plan) -> u8,
    pub candidates_9x9: unsafe extern "C" fn(&Plan, usize, usize) -> u16,
    pub all_candidates_9x9: extern "C" fn(&Plan, &mut [[u16; 9]; 9]),
    pub verdict: unsafe extern "C" fn(&Garden, In) -> bool,
    pub conflicts: unsafe extern "C" fn(&Garden, In, Out) -> u32,
    pub candidates: unsafe extern "C" fn(&Garden, In, usize, usize) -> u32,
    pub all_candidates: unsafe extern "C" fn(&Garden, In, *mut u64),
    pub list_verdict: unsafe extern "C" fn(&Groups, In) -> bool,
    pub list_conflicts: unsafe extern "C" fn(&Groups, In, usize, Out) -> u32,
    pub list_candidates: unsafe extern "C" fn(&Groups, In, usize, *mut u64),
}

#[link(name = "by_gcc", kind = "static")]
unsafe extern "C" {
    safe static GCC: [Rivals; 2];
}

#[link(name = "by_clang", kind = "static")]
unsafe extern "C" {
    safe static CLANG: [Rivals; 2];
}

/// What `enter` makes of each build of the rivals, and of its name.
pub fn rivals<T>(enter: impl FnMut((&'static str, &'static Rivals)) -> T) -> [T; 4] {
    let ([gcc, gcc_branchless], [clang, clang_branchless]) = (&GCC, &CLANG);
    let builds = [
        ("textbook, GCC", gcc),
        ("textbook, clang", clang),
        ("branchless, GCC", gcc_branchless),
        ("branchless, clang", clang_branchless),
    ];
    builds.map(enter)
}
