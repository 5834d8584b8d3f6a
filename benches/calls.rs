//! The archive's calls and their rivals in rivals.c, as C declares them.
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

#[link(name = "rivals", kind = "static")]
unsafe extern "C" {
    pub safe fn baseline(plots: &Plan) -> bool;
    pub fn read_floor(bytes: *const Plan, length: usize) -> u8;
    pub safe fn rival_parse(text: &[u8; 81], plots: &mut Plan) -> bool;
    pub safe fn rival_9x9_conflicts(plots: &Plan, flags: &mut Plan) -> u8;
    pub fn rival_9x9_candidates(plots: &Plan, row: usize, column: usize) -> u16;
    pub safe fn rival_9x9_all_candidates(plots: &Plan, masks: &mut [[u16; 9]; 9]);
    pub fn rival_verdict(of: &Garden, plots: In) -> bool;
    pub fn rival_conflicts(of: &Garden, plots: In, flags: Out) -> u32;
    pub fn rival_candidates(of: &Garden, plots: In, row: usize, column: usize) -> u32;
    pub fn rival_all_candidates(of: &Garden, plots: In, masks: *mut u64);
    pub fn rival_list_verdict(of: &Groups, plots: In) -> bool;
    pub fn rival_list_conflicts(of: &Groups, plots: In, area: usize, flags: Out) -> u32;
    pub fn rival_list_candidates(of: &Groups, plots: In, area: usize, masks: *mut u64);
}
