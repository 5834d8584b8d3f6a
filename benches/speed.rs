//! Times each call of the archive that users link, beside its rival. Run by `make bench`.

mod calls;
#[path = "../crates/core/tests/common/mod.rs"]
mod common;
mod gardens;
mod race;
mod standard;

use criterion::Criterion;
use std::time::Duration;

/// The plots in a workload: those of 15,000 9x9 plans. That is too many for the branch predictor to
/// learn, and few enough to stay in the cache.
const PLOTS: usize = 15_000 * 81;

fn main() {
    let criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2));
    let races =
        &mut race::Races { criterion: criterion.configure_from_args(), figures: String::new() };
    let rng = &mut fastrand::Rng::with_seed(1);
    standard::all(races, rng);
    gardens::all(races, rng);
    races.criterion.final_summary();
    std::fs::write(concat!(env!("CARGO_TARGET_TMPDIR"), "/races.tsv"), &races.figures).unwrap();
}
