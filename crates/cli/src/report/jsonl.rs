//! Output for programs. Rows, columns and groups count from 0, like the APIs.

use super::{Counts, Finding};
use serde_json::json;
use std::io::{Result, Write};
use valid_plan_reader::{Fault, Place};

/// The keys that plans and errors share.
fn start(out: &mut impl Write, file: &str, line: Option<u64>, field: Option<&str>) -> Result<()> {
    write!(out, r#"{{"file":{},"line":{}"#, json!(file), json!(line))?;
    field.map_or(Ok(()), |field| write!(out, r#","field":{}"#, json!(field)))
}

pub fn plan(out: &mut impl Write, finding: &Finding) -> Result<()> {
    let Finding { file, line, place, repeats, empty, .. } = finding;
    let field = if let Some(Place::Field(name)) = place { Some(&**name) } else { None };
    start(out, file, Some(*line), field)?;
    write!(out, r#","valid":{},"repeats":["#, repeats.is_empty() && *empty == 0)?;
    for (at, repeat) in repeats.iter().enumerate() {
        let (plant, group, index) = (repeat.plant(), repeat.group(), repeat.index());
        let (comma, plots) = (if at > 0 { "," } else { "" }, json!(Vec::from_iter(repeat.plots())));
        write!(out, r#"{comma}{{"plant":{plant},"group":"{group}","index":{index},"#)?;
        write!(out, r#""plots":{plots}}}"#)?;
    }
    if *empty > 0 { writeln!(out, r#"],"empty":{empty}}}"#) } else { writeln!(out, "]}}") }
}

pub fn summary(out: &mut impl Write, counts: &Counts) -> Result<()> {
    let Counts { valid, invalid, faults, missing } = counts;
    write!(out, r#"{{"plans":{},"valid":{valid},"invalid":{invalid},"#, valid + invalid)?;
    writeln!(out, r#""errors":{faults},"missing":{missing}}}"#)
}

pub fn fault(out: &mut impl Write, file: &str, fault: &Fault) -> Result<()> {
    start(out, file, fault.line, fault.field.as_deref())?;
    writeln!(out, r#","error":{}}}"#, json!(fault.message))
}
