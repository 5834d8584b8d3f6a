//! No stray line makes the reader drop a record, and no wrapping hides a plan.

mod common;

use common::{Outcome, forms, outcome, outcome_with, pick};
use fastrand::Rng;
use std::io::Cursor;
use valid_plan_core::Layout;
use valid_plan_reader::Alphabet;

/// A plan that may well have a repeat.
fn any_plan(rng: &mut Rng) -> Vec<u8> {
    let mut plots = forms::plan(rng, (3, 3));
    plots[rng.usize(1..80)] = rng.u8(1..10);
    plots
}

fn joined(plots: &[u8], between: &str) -> String {
    plots.iter().map(u8::to_string).collect::<Vec<_>>().join(between)
}

/// Each `~` in a kind of line becomes any separator.
fn stray_line(rng: &mut Rng) -> String {
    let kinds: [&[&str]; 6] = [
        &["", " ", "~", "~~"],
        &[
            "Back garden",
            "Back garden~",
            "north~east~west",
            "Part 2~~",
            "bonus~gave up",
            "[Spring]",
        ],
        &["Subtotal~", "average~", "Total~2", "Total~2~3.5", "Summe~2", "~Mean~3.5"],
        &["Rate limit hit~ retrying", "WARN~slow~3", "12:30:45~123 WARNING disk (90%~ \"full"],
        &[
            "{",
            "[",
            "{\"id\":",
            "{\"id\": 1~",
            "[1,",
            "{\"plan\": \"",
            "{\"plan\": [",
            "{'a'~}",
            "}",
        ],
        &["# checked", "# checked~ twice", "// a~b~c", "#~", "# \"open~"],
    ];
    let kind = pick(rng, &kinds);
    let parts = pick(rng, kind).split('~').map(String::from);
    parts.reduce(|line, part| line + pick(rng, &[",", ";", "\t", " ", "|"]) + &part).unwrap()
}

/// A header if the form has one, and a record for each plan; and whether `--field` can name them.
fn records(rng: &mut Rng, plans: &[Vec<u8>]) -> (Option<String>, Vec<String>, bool) {
    let (between, form) = (pick(rng, &[",", ";", "\t"]), rng.u8(..7));
    let ids = pick(rng, &[["1", "2", "3"], ["north", "south", "east"], ["a1", "b2", "c3"]]);
    let names = (0..81).map(|at| format!("c{at}")).collect::<Vec<_>>().join(between);
    let header = match form {
        0 | 1 => Some(["site", "plan"].join(between)),
        2 => Some(["plan", "site", "note"].join(between)),
        3 => Some(["site", &names].join(between)),
        _ => None,
    };
    let record = |(plots, id): (&Vec<u8>, &str)| match (form, joined(plots, "")) {
        (0, plan) => [id, &plan].join(between),
        (1, _) => format!("\"{id}\"{between}\"[{}]\"", joined(plots, ", ")),
        (2, plan) => [&plan, id, "sown"].join(between),
        (3, _) => [id, &joined(plots, between)].join(between),
        (4, plan) => format!("{{\"id\": \"{id}\", \"plan\": \"{plan}\"}}"),
        (5, _) => format!("{{\"plan\": {:?}, \"id\": \"{id}\"}}", Vec::from_iter(plots.chunks(9))),
        (_, plan) => format!("[10:00:02] step 100 of {id}: {{\"plan\": \"{plan}\"}}"),
    };
    (header, plans.iter().zip(ids).map(record).collect(), form != 3)
}

#[test]
fn a_stray_line_at_any_place_costs_no_record_its_verdict() {
    for rng in &mut (0..5000).map(Rng::with_seed).collect::<Vec<_>>() {
        let plans = [(); 3].map(|()| any_plan(rng));
        let ((header, records, has_field), stray) = (records(rng, &plans), stray_line(rng));
        let fields = [Vec::new(), vec!["plan".to_string()]];
        for wanted in &fields[..1 + usize::from(has_field)] {
            for place in (0..=records.len()).map(|at| at + usize::from(header.is_some())) {
                let mut lines: Vec<&str> = header.iter().chain(&records).map(|s| &**s).collect();
                lines.insert(place, &stray);
                let (text, alphabet) =
                    (lines.join("\n") + "\n", Alphabet::new(Layout::STANDARD, &[], &[]));
                let read = outcome_with(Cursor::new(text.clone()), &alphabet, wanted);
                assert!(read.plots == plans.concat(), "{wanted:?}\n{text}\n{:?}", read.faults);
            }
        }
    }
}

/// Text for each plot, in which `@` stands for the plot, and `#`, `R` and `C` for its place.
fn wrapping(rng: &mut Rng) -> String {
    let word = pick(rng, &["cell", "td", "plot", "v", "h1", "Wert"]);
    let known = [
        format!("<{word}>@</{word}>"),
        format!("<{word} class=\"c1\">@</{word}>"),
        format!("<{word} id=\"#\" value=\"@\"/>"),
        format!("<{word} row=\"R\" col=\"C\" value=\"@\" fixed=\"0\"/>"),
        format!("<{word}>\n  @\n</{word}>"),
        format!("- {word}: @"),
        format!("{word}#=@"),
        format!("{word}[#] = @;"),
        "plot # holds @".into(),
        "RC:@".into(),
    ];
    let signs = |rng: &mut Rng| {
        String::from_iter((0..rng.usize(..3)).map(|_| pick(rng, b"-*>([{:=~%@$ ") as char))
    };
    let (before, after) = (signs(rng).replace('@', word), signs(rng).replace('@', word));
    if rng.bool() { known[rng.usize(..known.len())].clone() } else { format!("{before} @ {after}") }
}

fn plot_by_plot(rng: &mut Rng, plots: &[u8]) -> String {
    let (zero, empty) =
        (pick(rng, &['0', '0', '0', '０', '٠', '०']), pick(rng, &["0", "0", ".", "", "null"]));
    let digit = |plot: u8| char::from_u32(zero as u32 + u32::from(plot)).unwrap().to_string();
    let text =
        |at: usize| if plots[at] == 0 && empty != "0" { empty.into() } else { digit(plots[at]) };
    let value = |at: usize| match text(at) {
        plot if plot == "null" || plot.parse::<u8>().is_ok() => plot,
        plot => format!("\"{plot}\""),
    };
    let list = |items: Vec<String>| format!("[{}]", items.join(", "));
    let (wrapping, key) = (wrapping(rng), pick(rng, &["v", "value", "plant"]));
    let line = |at: usize| {
        let place = wrapping
            .replace('R', &(at / 9 + 1).to_string())
            .replace('C', &(at % 9 + 1).to_string());
        place.replace('#', &at.to_string()).replace('@', &text(at))
    };
    let row = |row: usize| {
        let members =
            ('a'..='i').zip(9 * row..).map(|(key, at)| format!("\"{key}\": {}", value(at)));
        format!("{{{}}}", members.collect::<Vec<_>>().join(", "))
    };
    let object = |at: usize| format!("{{\"{key}\": {}, \"at\": {}}}", value(at), 100 + at);
    let keyed = |at: usize| format!("\"plot_number_{at}\": {}", value(at));
    let (top, bottom) = pick(rng, &[("", ""), ("<tr>\n", "</tr>\n"), ("row:\n", ""), ("", "\n")]);
    let in_json = match rng.u8(..12) {
        0 => list((0..9).map(row).collect()),
        1 => list((0..81).map(object).collect()),
        2 => format!("{{{}}}", (0..81).map(keyed).collect::<Vec<_>>().join(", ")),
        3 if zero == '0' => list((0..81).map(|at| format!("[{}]", value(at))).collect()),
        _ => {
            let row =
                |row: usize| String::from_iter((9 * row..9 * row + 9).map(|at| line(at) + "\n"));
            return String::from_iter((0..9).map(|at| format!("{top}{}{bottom}", row(at))));
        }
    };
    format!("{{\"level\": 3, \"start\": \"{}\", \"answer\": {in_json}}}\n", ".".repeat(81))
}

fn passes(read: &Outcome) -> bool {
    let valid = Layout::STANDARD.valid_batch(&read.plots, |_, _| ());
    read.faults.is_empty() && valid == Ok(read.lines.len())
}

#[test]
fn a_plan_with_a_line_or_a_value_for_each_plot_never_passes() {
    for rng in &mut (0..10_000).map(Rng::with_seed).collect::<Vec<_>>() {
        let mut plots = forms::plan(rng, (3, 3));
        plots[rng.usize(1..9)] = plots[0];
        let (valid, lost) = (joined(&forms::plan(rng, (3, 3)), ""), plot_by_plot(rng, &plots));
        let (title, footer) =
            (pick(rng, &["", "solution:\n", "version: 2\n"]), pick(rng, &["", "level: 3\n"]));
        let text = match rng.bool() {
            true => format!("{valid}\n{title}{lost}{footer}"),
            false => format!("{title}{lost}{footer}{valid}\n"),
        };
        assert!(!passes(&outcome(Cursor::new(text.clone()), 9)), "{text}");
    }
}

/// Lines that each have a small number, and are no plots.
fn harmless_lines(rng: &mut Rng) -> String {
    let (count, form) = (pick(rng, &[61, 70, 80, 81, 82, 100, 162]), rng.u8(..9));
    let mut places: Vec<usize> = (0..count).map(|at| at % 81).collect();
    if rng.bool() {
        rng.shuffle(&mut places);
    }
    let mut line = |(step, at): (usize, &usize)| {
        let (row, column) = (at / 9 + 1, at % 9 + 1);
        let candidates = joined(&Vec::from_iter((1..10).filter(|_| rng.bool())), " ");
        match form {
            0 => format!("({row}, {column})\n"),
            1 => format!("r{row}c{column}\n"),
            2 => format!("row {row} column {column} is wet\n"),
            3 => format!("Candidates for r{row}c{column}: {candidates}\n"),
            4 => format!("<cell>{}</cell>\n", candidates.replace(' ', "")),
            5 => format!("2026-12-25 10:00:{:02} worker {} is done\n", step % 60, rng.u8(1..10)),
            6 => format!("worker {} is done\n", step % 8),
            7 => "attempt 1 has failed\n".into(),
            _ => format!("step {step} has taken {} ms\n", rng.u8(..200)),
        }
    };
    places.iter().enumerate().map(&mut line).collect()
}

#[test]
fn candidates_coordinates_and_logs_are_no_plans() {
    for rng in &mut (0..3000).map(Rng::with_seed).collect::<Vec<_>>() {
        let text = format!("{}\n{}", joined(&forms::plan(rng, (3, 3)), ""), harmless_lines(rng));
        let read = outcome(Cursor::new(text.clone()), 9);
        assert!(passes(&read), "{text}\n{:?}", read.faults);
    }
}
