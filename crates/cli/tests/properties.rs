//! What holds for every form of a plan. The reader runs in this process, so its plots are seen.

#[path = "common/forms.rs"]
mod forms;
#[allow(dead_code, unused_imports, reason = "the rest of the command is not here")]
#[path = "../src/read/mod.rs"]
mod read;
#[path = "../src/wording.rs"]
mod wording;

use fastrand::Rng;

#[test]
fn intact_plans_come_back_exactly() {
    (0..10_000).for_each(|seed| forms::intact(&mut Rng::with_seed(seed)));
}

#[test]
fn a_plan_with_a_repeat_never_passes() {
    (0..50_000).for_each(|seed| forms::never_valid(&mut Rng::with_seed(seed)));
}
