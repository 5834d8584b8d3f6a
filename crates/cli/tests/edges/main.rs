//! Both sides of each of the reader's rules and thresholds, stage by stage.

mod blocks;
mod cells;
#[path = "../common/mod.rs"]
mod common;
mod json;
mod rows;
mod tables;
mod words;

use common::texts::{FULL, block, each_line, reads, reads_with, rows, sheet};
use common::{REPEAT, VALID, run};

/// Between two plans, these lines are no error.
#[track_caller]
fn skips(lines: impl AsRef<str>) {
    reads(format!("{VALID}\n{}\n{REPEAT}\n", lines.as_ref()), "VX", "");
}

/// Between two plans, these lines are one error.
#[track_caller]
fn refuses(lines: impl AsRef<str>, message: &str) {
    reads(format!("{VALID}\n{}\n{REPEAT}\n", lines.as_ref()), "VEX", message);
}

/// Expects the `field` of each plan or error, with a dash for none.
#[track_caller]
fn names(input: impl AsRef<[u8]>, fields: &str) {
    let objects = run("--format jsonl", input).objects();
    let found: Vec<_> = objects.iter().map(|each| each["field"].as_str().unwrap_or("-")).collect();
    assert_eq!(found.join(" "), fields);
}

/// So many plots, with `between` between them.
fn plots(count: usize, between: &str) -> String {
    FULL.chars().cycle().take(count).map(String::from).collect::<Vec<_>>().join(between)
}

/// `REPEAT` with one row emptied.
fn without_row(row: usize) -> String {
    format!("{}{}{}", &REPEAT[..9 * row], ".".repeat(9), &REPEAT[9 * row + 9..])
}
