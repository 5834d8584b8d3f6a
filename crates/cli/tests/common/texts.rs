//! Writes plans as text, and checks what the command makes of it.

use super::run;

/// Expects these verdicts, and `message` on standard error. It is empty only if there is no error.
#[track_caller]
pub fn reads(input: impl AsRef<[u8]>, verdicts: &str, message: &str) {
    reads_with("", input, verdicts, message);
}

#[track_caller]
pub fn reads_with(flags: &str, input: impl AsRef<[u8]>, verdicts: &str, message: &str) {
    let run = run(&format!("--format jsonl {flags}"), &input);
    assert_eq!(verdicts.contains('E'), !message.is_empty(), "say which error is expected");
    assert_eq!(run.verdicts(), verdicts, "{}", run.err);
    assert!(run.err.contains(message), "{}", run.err);
    assert_eq!(run.status, if verdicts.contains('E') { 2 } else { verdicts.contains('X').into() });
}

/// Some rows of a plan, with `between` between plots and `empty` for an empty one.
pub fn rows(plan: &str, rows: std::ops::Range<usize>, between: &str, empty: &str) -> String {
    let plot = |c: char| if c == '.' { empty.into() } else { c.to_string() };
    let row = |row: usize| plan[row * 9..][..9].chars().map(plot).collect::<Vec<_>>().join(between);
    rows.map(|index| row(index) + "\n").collect()
}

pub fn block(plan: &str, range: std::ops::Range<usize>) -> String {
    rows(plan, range, "", ".")
}

pub fn sheet(plan: &str) -> String {
    rows(plan, 0..9, ",", "")
}

pub fn each_line(text: &str, change: impl Fn(usize, &str) -> String) -> String {
    text.lines().enumerate().map(|(index, line)| change(index, line) + "\n").collect()
}

pub const FULL: &str =
    "123456789456789123789123456234567891567891234891234567345678912678912345912345678";
