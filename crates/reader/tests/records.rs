//! Every record of a table or of JSON Lines ends as a plan, an error or missing.

mod common;

use common::{forms, outcome_with, pick};
use fastrand::Rng;
use serde_json::{Value, json};
use std::io::Cursor;
use valid_plan_core::Layout;
use valid_plan_reader::Alphabet;

/// What the records of a file were written to give.
#[derive(Debug, Default, PartialEq)]
struct Counts {
    plots: Vec<u8>,
    errors: usize,
    missing: u64,
}

/// Text for a field that is not the plans'.
fn other_field(rng: &mut Rng) -> String {
    let pieces = [
        "[",
        "]",
        "{",
        "}",
        "(",
        ")",
        "#",
        "# ",
        "//",
        "\"",
        "'",
        ",",
        ";",
        "\t",
        "\n",
        "\r\n",
        "\n\n",
        " ",
        "['hard']",
        "[]",
        "{\"a\": 1}",
        "easy",
        "a b",
        "answer",
        "7",
        "-",
        "x = ",
    ];
    (0..rng.usize(..4)).map(|_| pick(rng, &pieces)).collect()
}

fn answer(rng: &mut Rng, must_be_plan: bool, counts: &mut Counts) -> String {
    match rng.u8(..if must_be_plan { 2 } else { 4 }) {
        2 => {
            counts.errors += 1;
            pick(rng, &["gave up", "Sorry, I cannot", "#### no", "['?']", "no\nidea"]).into()
        }
        3 => {
            counts.missing += 1;
            pick(rng, &["", "null", "N/A"]).into()
        }
        _ => {
            let mut plots = forms::plan(rng, (3, 3));
            plots[rng.usize(..81)] = rng.u8(..10);
            counts.plots.extend(&plots);
            let digits: String = plots.iter().map(u8::to_string).collect();
            let rows: Vec<&[u8]> = plots.chunks(9).collect();
            match rng.u8(..5) {
                0 => format!("#### {digits}"),
                1 => format!("Answer: {rows:?}"),
                2 => (0..81).step_by(9).map(|at| format!("{}\n", &digits[at..at + 9])).collect(),
                _ => digits,
            }
        }
    }
}

#[track_caller]
fn assert_counts(text: &str, wanted: &[String], written: &Counts) {
    let read = outcome_with(
        Cursor::new(text.to_owned()),
        &Alphabet::new(Layout::STANDARD, &[], &[]),
        wanted,
    );
    let counts = Counts { plots: read.plots, errors: read.faults.len(), missing: read.missing };
    assert!(counts == *written, "{wanted:?}\n{text}\n{:?}\n{counts:?}\n{written:?}", read.faults);
}

/// With no `--field`, a line that starts with a word is no record below numbered ones, or below one
/// with nothing in it. So there each record `has_id`.
fn table(rng: &mut Rng, has_id: bool, name: &str) -> (String, Counts) {
    let mut builder = csv::WriterBuilder::new();
    builder.delimiter(pick(rng, b",;\t"));
    builder.terminator(pick(rng, &[csv::Terminator::CRLF, csv::Terminator::Any(b'\n')]));
    builder.quote_style(pick(rng, &[csv::QuoteStyle::Necessary, csv::QuoteStyle::Always]));
    let (mut writer, mut counts) = (builder.from_writer(Vec::new()), Counts::default());
    let mut header = vec!["tags", "note", "model", "why"];
    header.truncate(rng.usize(usize::from(has_id)..=4));
    let column = rng.usize(..=header.len());
    header.insert(column, name);
    writer.write_record(&header).unwrap();
    let records = rng.usize(1..8);
    let with_plan = rng.usize(..records);
    for record in 0..records {
        let mut fields: Vec<String> = header.iter().map(|_| other_field(rng)).collect();
        match (has_id, column) {
            (false, _) => {}
            (true, 0) => fields[1] = format!("r{record}"),
            (true, _) => fields[0] += &format!("r{record}"),
        }
        fields[column] = answer(rng, record == with_plan, &mut counts);
        writer.write_record(&fields).unwrap();
    }
    (String::from_utf8(writer.into_inner().unwrap()).unwrap(), counts)
}

#[test]
fn a_table_with_a_wanted_column() {
    for rng in &mut (0..10_000).map(Rng::with_seed).collect::<Vec<_>>() {
        let name = pick(rng, &["answer", "Answer", " ANSWER "]);
        let (text, counts) = table(rng, false, name);
        assert_counts(&text, &["answer".into()], &counts);
    }
}

#[test]
fn a_table_with_a_column_of_plans() {
    for seed in 0..10_000 {
        let (text, counts) = table(&mut Rng::with_seed(seed), true, "answer");
        assert_counts(&text, &[], &counts);
    }
}

#[test]
fn json_records_in_lines_in_a_list_or_keyed_by_id() {
    for rng in &mut (0..3000).map(Rng::with_seed).collect::<Vec<_>>() {
        let (mut counts, is_selected, count) = (Counts::default(), rng.bool(), rng.usize(2..8));
        let with_plan = rng.usize(..count);
        let mut record = |at: usize| {
            let mut record = json!({"a": other_field(rng), "z": [{"b": other_field(rng)}, {}]});
            if at == with_plan || rng.u8(..5) > 0 {
                record["answer"] = answer(rng, at == with_plan, &mut counts).into();
            } else if is_selected {
                counts.missing += 1;
            } else {
                counts.errors += 1;
            }
            record
        };
        let records: Vec<Value> = (0..count).map(&mut record).collect();
        let keyed: Value = records
            .iter()
            .enumerate()
            .map(|(at, record)| (format!("r{at}"), record.clone()))
            .collect();
        let lines = records.iter().map(|record| format!("{record}\n")).collect();
        let wanted = if is_selected { vec!["answer".into()] } else { Vec::new() };
        for text in [
            lines,
            json!(records).to_string(),
            format!("{keyed:#}"),
            format!("{:#}", json!({"n": 1, "all": keyed})),
        ] {
            assert_counts(&text, &wanted, &counts);
        }
    }
}
