//! What stands around plans in ordinary files, drawn at random, and the properties that use it.

use super::forms::{plan, write, written_with_accident};
use super::{Outcome, outcome, pick};
use fastrand::Rng;
use serde_json::{Value, json};
use std::io::Cursor;

fn time(rng: &mut Rng) -> String {
    let (month, day, hour, minute) = (rng.u8(1..13), rng.u8(1..29), rng.u8(..24), rng.u8(..60));
    format!("2026-{month:02}-{day:02} {hour:02}:{minute:02}:{:02}", rng.u8(..60))
}

fn footer(rng: &mut Rng) -> String {
    let most = pick(rng, &[10, 1000, 10_000_000, 2_000_000_000_000]);
    let (number, small) = (rng.u64(1..most), rng.u8(1..10));
    match rng.u8(..10) {
        0 => format!("Total: {number}"),
        1 => format!("Rating {small}.{}", rng.u8(..10)),
        2 => format!("Generated {}", time(rng)),
        3 => format!("level: {small}"),
        4 => format!("{small} checked, seed {number}"),
        5 => format!("Page {small} of {number}."),
        6 => format!("version {}.{small}.{}", rng.u8(..3), rng.u8(..20)),
        7 => format!("Sent Thu, {small} Mar {} +0{small}00", time(rng).replace('-', " ")),
        8 => format!("See ticket #0{number}"),
        _ => format!("Solved in {number} ms (try {small})"),
    }
}

fn prose(rng: &mut Rng) -> String {
    let [a, b, c] = [(); 3].map(|()| rng.u8(1..10));
    match rng.u8(..8) {
        0 => "Hello, here it is".into(),
        1 => "Thanks, and see you on the work day".into(),
        2 => format!("Bed {a} is wet, so plant {b} should move to row {c}."),
        3 => format!("Row {a} lacks 1 3 4 5 6 7 8. Try 1 2 3 4 5 6 7 8 9."),
        4 => format!("moves: [[{a}, {b}], [{b}, {c}], [{c}, {a}]]"),
        5 => format!("Cage {a} has ({a}, {b}), ({b}, {c}) and ({c}, {a}); its sum is 1{c}"),
        6 => format!("Row {a} has {b}, {c} and 7, so 4 fits at r{a}c{b}."),
        _ => format!("Candidates for r{a}c{b}: 1, 4, 7"),
    }
}

fn log_line(rng: &mut Rng) -> String {
    let id = rng.u64(..) >> pick(rng, &[0, 20, 40]);
    let what = pick(rng, &["solved", "start", "retry 2 of 3", "request"]);
    format!("{},{:03} INFO {what} id={id}", time(rng), rng.u16(..1000))
}

fn other_table(rng: &mut Rng) -> String {
    let width = pick(rng, &[2, 3, 4, 6]);
    let header = ["level", "count", "best", "mean", "worst", "year"][..width].join(",");
    let record = |rng: &mut Rng| {
        let numbers = (1..width).map(|at| format!(",{}", rng.u16(..100) + u16::from(at == 1) * 10));
        numbers.collect::<String>().replacen("", "easy", 1)
    };
    (0..rng.usize(1..12)).fold(header, |table, _| table + "\n" + &record(rng))
}

fn paragraph(rng: &mut Rng) -> String {
    let line: fn(&mut Rng) -> String = pick(rng, &[footer, prose, log_line, other_table]);
    (0..rng.usize(1..5)).map(|_| line(rng)).collect::<Vec<_>>().join("\n")
}

fn other_key(rng: &mut Rng) -> Value {
    let count = rng.usize(1..40);
    let list = |rng: &mut Rng, count: usize, item: fn(&mut Rng) -> Value| {
        (0..count).map(|_| item(rng)).collect()
    };
    match rng.u8(..10) {
        0 => list(rng, count, |rng| json!([rng.u8(..9), rng.u8(..9)])),
        1 => list(rng, count.min(16), |rng| json!([rng.u8(..9), rng.u8(..9), rng.u8(1..10)])),
        2 => list(
            rng,
            count,
            |rng| json!({"sum": rng.u8(3..18), "cells": [[rng.u8(..9), 0], [rng.u8(..9), 1]]}),
        ),
        3 => list(rng, count, |rng| json!({"row": rng.u8(..9), "col": rng.u8(..9)})),
        4 => list(rng, count, |rng| json!(rng.u8(3..6))),
        5 => list(rng, 81, |rng| (1..10).filter(|_| rng.u8(..3) == 0).collect()),
        6 => list(rng, 9, |rng| (0..9).map(|_| rng.bool()).collect()),
        7 => json!(rng.u64(..)),
        8 => json!({"at": time(rng), "tags": ["easy", "north"], "size": [9, 9]}),
        _ => json!(paragraph(rng)),
    }
}

/// Plans in any form come back exactly, with no error, whatever ordinary things stand around them.
pub fn among_extras(rng: &mut Rng) {
    let plans: Vec<_> = (0..rng.usize(1..4)).map(|_| plan(rng, (3, 3))).collect();
    let digits = |plots: &Vec<u8>| plots.iter().map(u8::to_string).collect::<String>();
    let (form, between) = (rng.u64(..), pick(rng, &[",", ";", "\t"]));
    let mut parts: Vec<String> = match rng.u8(..6) {
        0 => {
            let record =
                |plots| json!({"a": other_key(rng), "grid": digits(plots), "z": other_key(rng)});
            vec![plans.iter().map(record).map(|record| record.to_string() + "\n").collect()]
        }
        1 => {
            let more = pick(rng, &[0, 1, 6, 45]);
            let line = |first: &str, plan: &str, cell: &mut dyn FnMut(usize) -> String| {
                [first.into(), plan.into()]
                    .into_iter()
                    .chain((0..more).map(cell))
                    .collect::<Vec<_>>()
                    .join(between)
                    + "\n"
            };
            let mut table = line("id", "plan", &mut |at| format!("note{at}"));
            let missing = pick(rng, &["", "NULL", "N/A", "none", "false", "[]"]);
            for plan in plans.iter().flat_map(|plots| [digits(plots), missing.into()]) {
                table += &line(&rng.u16(..).to_string(), &plan, &mut |_| rng.u8(..12).to_string());
            }
            vec![table + &line("Total", "3", &mut |_| "40".into())]
        }
        2 => plans
            .iter()
            .map(|plots| {
                format!("{0},123 INFO puzzle {1}\n{0},456 INFO solved\n", time(rng), digits(plots))
            })
            .collect(),
        3 => plans
            .iter()
            .map(|plots| format!("Hello, here it is: {}\nThanks, and bye\n", digits(plots)))
            .collect(),
        _ => plans.iter().map(|plots| write(form, plots, (3, 3))).collect(),
    };
    for _ in 0..rng.usize(..4) {
        parts.insert(rng.usize(..=parts.len()), paragraph(rng) + "\n");
    }
    let mut text = parts.join("\n");
    match rng.u8(..3) {
        0 => text += &footer(rng),
        1 => text.truncate(text.trim_end_matches('\n').len()),
        _ => {}
    }
    let read = outcome(Cursor::new(text.clone()), 9);
    assert!(read.faults.is_empty() && read.plots == plans.concat(), "{text}\n{:?}", read.faults);
}

/// What is read of a text in a JSON string, and in a quoted CSV field.
pub fn in_values(text: &str) -> [Outcome; 2] {
    let csv = format!("id,text\n1,\"{}\"\n", text.replace('"', "\"\""));
    [json!({"id": 1, "text": text}).to_string(), csv].map(|file| outcome(Cursor::new(file), 9))
}

/// Any text has the same plans in a file, in a JSON string and in a quoted CSV field. Only where
/// the file has errors may a value give more plans, and then it has no error. A value has no
/// comments, though, so it may give more plans where the file could have one.
pub fn same_wherever_it_lies(text: &str) {
    let in_file = outcome(Cursor::new(format!("{text}\n")), 9);
    let [in_json, in_csv] = in_values(text);
    assert_eq!(in_json.plots, in_csv.plots, "{text}");
    let mends_every_error = !in_file.faults.is_empty()
        && in_json.faults.is_empty()
        && in_json.lines.len() > in_file.lines.len();
    let may_have_comments = text.contains('#') || text.contains("//");
    let loses_none = in_json.lines.len() >= in_file.lines.len() || !in_json.faults.is_empty();
    assert!(
        in_json.plots == in_file.plots || mends_every_error || may_have_comments && loses_none,
        "{text}"
    );
}

/// Plans, whole or not, among extras.
pub fn any_text(rng: &mut Rng) -> String {
    let part = |rng: &mut Rng| match rng.u8(..3) {
        0 => paragraph(rng) + "\n",
        1 => written_with_accident(rng).0,
        _ => write(rng.u64(..), &plan(rng, (3, 3)), (3, 3)),
    };
    (0..rng.usize(1..4)).map(|_| part(rng)).collect()
}
