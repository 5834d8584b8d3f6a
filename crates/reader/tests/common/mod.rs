//! The properties that the tests and the fuzzer ask of the reader.
#![allow(dead_code, reason = "each test file uses its own part")]

pub mod extras;
pub mod forms;

use fastrand::Rng;
use std::io::Read;
use valid_plan_core::Layout;
use valid_plan_reader::{Alphabet, Place};

#[derive(Debug, Default, PartialEq)]
pub struct Outcome {
    pub plots: Vec<u8>,
    pub lines: Vec<u64>,
    pub fields: Vec<(usize, String)>,
    pub faults: Vec<(Option<u64>, String)>,
    pub missing: u64,
}

pub fn outcome(source: impl Read + 'static, side: usize) -> Outcome {
    outcome_with(source, &Alphabet::new(Layout::rectangles(1, side).unwrap(), &[], &[]), &[])
}

pub fn outcome_with(
    source: impl Read + 'static,
    alphabet: &Alphabet,
    wanted: &[String],
) -> Outcome {
    let mut all = Outcome::default();
    valid_plan_reader::read(source, alphabet, wanted, &mut |batch| {
        for (at, place) in &batch.places {
            if let Place::Field(name) = place {
                all.fields.push((all.lines.len() + at, name.to_string()));
            }
        }
        all.missing += batch.missing;
        all.plots.extend(&batch.plots);
        all.lines.extend(&batch.lines);
        all.faults
            .extend(batch.faults.iter().map(|(_, fault)| (fault.line, fault.message.clone())));
        true
    });
    all.faults.sort(); // A late fault goes back only as far as its batch reaches.
    all
}

pub fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}
