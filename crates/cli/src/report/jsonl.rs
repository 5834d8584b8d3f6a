//! Output for programs. Rows, columns and groups count from 0, like the APIs.

use crate::read::Fault;
use serde::Serialize;
use std::io::{self, Write};
use valid_plan_core::Repeat;

#[derive(Serialize)]
struct PlanObject<'a> {
    file: &'a str,
    line: u64,
    valid: bool,
    repeats: Vec<RepeatObject>,
}

#[derive(Serialize)]
struct RepeatObject {
    plant: u8,
    group: String,
    index: usize,
    plots: Vec<(usize, usize)>,
}

#[derive(Serialize)]
struct FaultObject<'a> {
    file: &'a str,
    line: Option<u64>,
    error: &'a str,
}

pub fn plan(out: &mut impl Write, file: &str, line: u64, repeats: &[Repeat]) -> io::Result<()> {
    let object = |repeat: &Repeat| RepeatObject {
        plant: repeat.plant(),
        group: repeat.group().to_string(),
        index: repeat.index(),
        plots: repeat.plots().collect(),
    };
    let repeats: Vec<_> = repeats.iter().map(object).collect();
    write(out, &PlanObject { file, line, valid: repeats.is_empty(), repeats })
}

pub fn fault(out: &mut impl Write, file: &str, fault: &Fault) -> io::Result<()> {
    write(out, &FaultObject { file, line: fault.line, error: &fault.message })
}

fn write(out: &mut impl Write, object: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, object)?;
    writeln!(out)
}
