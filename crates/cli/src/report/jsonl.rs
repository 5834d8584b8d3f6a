//! Output for programs. Rows, columns and groups count from 0, like the APIs.

use super::{Counts, Finding};
use serde::Serialize;
use std::io::{self, Write};
use valid_plan_core::Repeat;
use valid_plan_reader::{Fault, Place};

#[derive(Serialize)]
struct PlanObject<'a> {
    file: &'a str,
    line: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<&'a str>,
    valid: bool,
    repeats: Vec<RepeatObject>,
    #[serde(skip_serializing_if = "Option::is_none")]
    empty: Option<usize>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<&'a str>,
    error: &'a str,
}

#[derive(Serialize)]
struct SummaryObject {
    plans: u64,
    valid: u64,
    invalid: u64,
    errors: u64,
    missing: u64,
}

pub fn plan(out: &mut impl Write, finding: &Finding) -> io::Result<()> {
    let object = |repeat: &Repeat| RepeatObject {
        plant: repeat.plant(),
        group: repeat.group().to_string(),
        index: repeat.index(),
        plots: repeat.plots().collect(),
    };
    let &Finding { file, line, empty, .. } = finding;
    let repeats: Vec<_> = finding.repeats.iter().map(object).collect();
    let field = if let Some(Place::Field(name)) = finding.place { Some(&**name) } else { None };
    let (valid, empty) = (repeats.is_empty() && empty == 0, (empty > 0).then_some(empty));
    write(out, &PlanObject { file, line, field, valid, repeats, empty })
}

pub fn summary(
    out: &mut impl Write,
    &Counts { valid, invalid, faults, missing }: &Counts,
) -> io::Result<()> {
    write(out, &SummaryObject { plans: valid + invalid, valid, invalid, errors: faults, missing })
}

pub fn fault(out: &mut impl Write, file: &str, fault: &Fault) -> io::Result<()> {
    write(
        out,
        &FaultObject {
            file,
            line: fault.line,
            field: fault.field.as_deref(),
            error: &fault.message,
        },
    )
}

fn write(out: &mut impl Write, object: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, object)?;
    writeln!(out)
}
