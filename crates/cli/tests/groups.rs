//! `--groups`.

mod common;

use common::{Run, command, feed};
use serde_json::json;
use std::path::Path;

const WINDOWS: &str = include_str!("../../../examples/maps/windows.txt");

/// Plant 5 stands in two corners of window D, which share no row, column or bed.
fn plan() -> String {
    (0..81).map(|at| if at == 50 || at == 70 { '5' } else { '.' }).chain(['\n']).collect()
}

fn with_maps(flags: &str, test: &str, maps: &[&str]) -> Run {
    let mut command = command(flags);
    for (index, map) in maps.iter().enumerate() {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{test}{index}.txt"));
        std::fs::write(&path, map).unwrap();
        command.arg("--groups").arg(path);
    }
    feed(&mut command, plan().as_bytes())
}

fn cells(between: &str, label: impl Fn(char) -> String) -> String {
    let row = |row: &str| row.chars().map(&label).collect::<Vec<_>>().join(between) + "\n";
    WINDOWS.lines().map(row).collect()
}

#[test]
fn a_map_is_read_as_people_write_it() {
    let numbered = |c: char| if c == '.' { c.into() } else { (c as u32 * 3 - 97).to_string() };
    for map in [
        WINDOWS.into(),
        format!("\u{feff}# windows\r\n{}\r\n", WINDOWS.replace('\n', "\r\n")),
        WINDOWS.replace('\n', ""),
        WINDOWS.replace("AA.BB", "A|A.B|B"),
        cells(" ", String::from),
        cells(" ", numbered),
        cells(",", |c| c.to_string().replace('.', "")),
        cells(";", |c| if c == '.' { String::new() } else { format!("\"window{c}\"") }),
        cells("\t", numbered),
    ] {
        let run = with_maps("--format jsonl", "forms", &[&map]);
        let repeat = json!([{"plant": 5, "group": "extra", "index": 3, "plots": [[5, 5], [7, 7]]}]);
        assert_eq!((run.status, &*run.err), (1, ""), "{map}");
        assert_eq!(run.objects()[0]["repeats"], repeat, "{map}");
    }
}

#[test]
fn groups_are_numbered_file_after_file_and_named_by_their_label() {
    let maps = [&*WINDOWS.replace('D', "."), &".".repeat(81), WINDOWS];
    assert_eq!(with_maps("", "order", &maps[..2]).status, 0);
    let objects = with_maps("--diagonals --format jsonl", "order", &maps).objects();
    let repeats = objects[0]["repeats"].as_array().unwrap();
    let names: Vec<_> = repeats.iter().map(|r| format!("{} {}", r["group"], r["index"])).collect();
    assert_eq!(names, ["\"diagonal\" 0", "\"extra\" 6"]);
    let text = with_maps("", "order", &maps).out;
    assert!(text.contains("Plant 5 repeats in group \"D\" of "), "{text}");
    assert!(text.contains("order2.txt, at row 6 column 6 and row 8 column 8."), "{text}");
}

#[test]
fn a_bad_map_names_its_cause() {
    for (flags, map, message) in [
        ("--beds 2x3", WINDOWS.into(), "a side of 9, and the garden one of 6"),
        ("", WINDOWS.replace('.', " "), "a side of 6, and the garden one of 9; write . for"),
        ("", WINDOWS.replace('.', "0"), "group \"0\" has 45 plots; write . for"),
        (
            "",
            WINDOWS.replacen(".AAA", "AAA", 1),
            "0.txt:2: error: this is no map of 9 by 9 plots: row 2 has 8",
        ),
        ("", WINDOWS[10..].into(), "it has 8 rows, not 9"),
        ("", String::new(), "this is no map of 9 by 9 plots"),
        ("--groups nowhere.txt", WINDOWS.into(), "nowhere.txt: error"),
    ] {
        let run = with_maps(flags, "bad", &[&map]);
        assert!(run.status == 2 && run.out.is_empty() && run.err.contains(message), "{}", run.err);
    }
}

#[test]
fn a_map_may_have_more_groups_than_a_plan_has_plants() {
    let label =
        |at: usize| format!("{}{}", if at == 70 { 50 } else { at } + 1, [" ", "\n"][at % 9 / 8]);
    let run = with_maps("--format jsonl", "many", &[&(0..81).map(label).collect::<String>()]);
    assert_eq!(run.objects()[0]["repeats"][0]["index"], 50, "{}", run.err);
}
