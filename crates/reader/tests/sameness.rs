//! Changes to a file that must not matter, each over all the forms.

mod common;

use common::{Outcome, extras, forms, outcome, outcome_with, pick};
use fastrand::Rng;
use std::io::Cursor;
use valid_plan_core::Layout;
use valid_plan_reader::{Alphabet, Map};

const NAMES: [&str; 9] =
    ["Tomato", "Basil", "Bean", "Carrot", "Squash", "Kale", "Onion", "Pea", "Sweet corn"];

fn seeded(count: u64, property: impl Fn(&mut Rng)) {
    (0..count).for_each(|seed| property(&mut Rng::with_seed(seed)));
}

fn read(text: &str) -> Outcome {
    outcome(Cursor::new(text.to_owned()), 9)
}

fn joined(plots: &[u8], between: &str) -> String {
    plots.iter().map(u8::to_string).collect::<Vec<_>>().join(between)
}

/// A plan in any form that is read, or in nine rows of a form that is not.
fn written(rng: &mut Rng, plots: &[u8]) -> String {
    let (before, between, after) = pick(
        rng,
        &[
            ("", " & ", " \\\\"),
            ("<tr><td>", "</td><td>", "</td></tr>"),
            ("next row ", "", ""),
            ("", " ", " is next"),
        ],
    );
    let row = |row: &[u8]| format!("{before}{}{after}\n", joined(row, between));
    if rng.bool() {
        forms::write(rng.u64(..), plots, (3, 3))
    } else {
        plots.chunks(9).map(row).collect()
    }
}

/// Some forms have a line for each plot.
fn lines_per_row(text: &str) -> usize {
    if text.lines().count() > 80 { 9 } else { 1 }
}

/// Below a valid plan, the text gives another plan or an error, in a file and in a value.
#[track_caller]
fn assert_noticed(rng: &mut Rng, text: &str) {
    let text = format!("{}\n\n{text}", joined(&forms::plan(rng, (3, 3)), ""));
    for read in extras::in_values(&text).into_iter().chain([read(&text)]) {
        assert!(read.lines.len() + read.faults.len() > 1, "{text}");
    }
}

#[test]
fn other_plants_do_not_hide_a_plan() {
    seeded(5000, |rng| {
        let highest = rng.u8(1..10);
        let mut plots = forms::plan(rng, (3, 3));
        plots.iter_mut().filter(|plot| **plot > 0).for_each(|plot| *plot = rng.u8(1..=highest));
        let text = written(rng, &plots);
        assert_noticed(rng, &text);
    });
}

#[test]
fn lines_above_a_plan_or_between_its_rows_do_not_hide_it() {
    seeded(10_000, |rng| {
        let plots = forms::plan(rng, (3, 3));
        let extra = pick(
            rng,
            &["\\hline\n", "\n**Row 2:**\n", "6 6\n", "9 9\n", "and then\nthe next\n", "---\n"],
        );
        let text = written(rng, &plots);
        let every = pick(rng, &[1, 3, 100]) * lines_per_row(&text);
        let line = |(at, line): (usize, &str)| {
            format!("{}{line}\n", if at % every == 0 { extra } else { "" })
        };
        let text: String = text.lines().enumerate().map(line).collect();
        assert_noticed(rng, &text);
    });
}

#[test]
fn a_string_or_a_field_has_no_comments() {
    seeded(5000, |rng| {
        let (plots, sign) = (forms::plan(rng, (3, 3)), pick(rng, &["#### ", "# ", "// "]));
        let text = written(rng, &plots);
        let text = if lines_per_row(&text) > 1 {
            format!("{sign}{text}")
        } else {
            text.lines().map(|line| format!("{sign}{line}\n")).collect()
        };
        for read in extras::in_values(&format!("Puzzle: {}\n{text}", joined(&plots, ""))) {
            assert!(read.lines.len() + read.faults.len() > 1, "{text}");
        }
    });
}

#[test]
fn an_earlier_error_hides_no_later_one() {
    seeded(10_000, |rng| {
        let [earlier, later] = [(); 2].map(|()| forms::written_with_accident(rng).0);
        let earlier =
            format!("{}\n\nThe next file\n\n", pick(rng, &[&earlier, "{\"a\": [1,\n2 3]}"]));
        let is_later =
            |(line, _): &(Option<u64>, String)| *line > Some(earlier.lines().count() as u64);
        let (alone, together) = (read(&later), read(&(earlier.clone() + &later)));
        assert!(
            alone.faults.is_empty() || together.faults.iter().any(is_later),
            "{earlier}{later}"
        );
    });
}

/// A gardener's sheet. `name` writes a plant in the plan and in a list of the plants.
fn sheet(rng: &mut Rng, plots: &[u8], name: fn(u8) -> String) -> String {
    let (has_header, has_labels, extra) = (rng.bool(), rng.bool(), rng.u8(..7));
    let entry = |plant: u8, is_flipped: bool| {
        let mut entry = vec![plant.to_string(), NAMES[usize::from(plant) - 1].into()];
        entry.rotate_left(is_flipped.into());
        entry
    };
    let mut rows = vec![vec!["Garden".into()]];
    let corner = || has_labels.then(String::new).into_iter();
    rows.extend(has_header.then(|| corner().chain((1..=9).map(|n| n.to_string())).collect()));
    for (number, row) in (1..).zip(plots.chunks(9)) {
        let cells = row.iter().map(|&plot| if plot == 0 { String::new() } else { name(plot) });
        let key = if extra == 0 {
            [vec![String::new()], entry(number, false)].concat()
        } else {
            Vec::new()
        };
        rows.push(
            has_labels.then(|| number.to_string()).into_iter().chain(cells).chain(key).collect(),
        );
    }
    match extra {
        1 | 2 => rows.extend(
            [vec!["Key".into()]].into_iter().chain((1..=9).map(|plant| entry(plant, extra == 1))),
        ),
        3 => rows.extend((1..=rng.u8(3..10)).map(|plant| entry(plant, false))),
        4 => rows.extend(
            [vec!["We grow".into()]].into_iter().chain((1..=9).map(|plant| vec![name(plant)])),
        ),
        _ => {}
    }
    let (width, between) = (rows.iter().map(Vec::len).max().unwrap(), pick(rng, &[",", ";", "\t"]));
    rows.iter_mut().for_each(|row| row.resize(width, String::new()));
    rows.iter().map(|row| row.join(between) + "\n").collect()
}

#[test]
fn plants_by_name_read_as_plants_by_number() {
    let by_name = |text: &str, names: &[String]| {
        outcome_with(
            Cursor::new(text.to_owned()),
            &Alphabet::new(Layout::STANDARD, names, &[]),
            &[],
        )
    };
    seeded(5000, |rng| {
        let plots = forms::plan(rng, (3, 3));
        let numbers = sheet(&mut rng.clone(), &plots, |plant| plant.to_string());
        let names = sheet(rng, &plots, |plant| NAMES[usize::from(plant) - 1].into());
        let read_names = by_name(&names, &NAMES.map(String::from));
        assert!(
            read_names.plots == plots && read_names.faults.is_empty(),
            "{names}{:?}",
            read_names.faults
        );
        // Only above a full plan of numbers can a numbered header be its first row.
        assert!(read(&numbers) == read_names || !plots.contains(&0), "{numbers}");
    });
    // In every form, with each plant going by the digit of the one after it.
    seeded(3000, |rng| {
        let plots = forms::plan(rng, (3, 3));
        let shifted: Vec<u8> =
            plots.iter().map(|&plot| if plot == 0 { 0 } else { plot % 9 + 1 }).collect();
        let text = forms::write(rng.u64(..), &shifted, (3, 3));
        let read = by_name(&text, &Vec::from_iter("234567891".chars().map(String::from)));
        assert!(read.plots == plots && read.faults.is_empty(), "{text}{:?}", read.faults);
    });
}

#[test]
fn a_map_may_be_saved_as_a_plan_may() {
    seeded(2000, |rng| {
        let plots = forms::plan(rng, (3, 3));
        let (is_full, style) = (!plots.contains(&0), rng.u8(..3));
        let label = |&plot: &u8| match (plot, style) {
            (0, _) => String::new(),
            (_, 0) => plot.to_string(),
            (_, 1) => char::from(b'J' + plot).into(),
            _ => format!("{}", 100 + u32::from(plot)),
        };
        let labels: Vec<String> = plots.iter().map(label).collect();
        let (between, quote) = (pick(rng, &[",", ";", "\t", " ", ""]), pick(rng, &["", "\""]));
        let is_sheet = !between.trim_matches(' ').is_empty();
        if style == 2 && between.is_empty() {
            return;
        }
        let margin = if is_sheet && rng.bool() { between } else { "" };
        let cell = |label: &String| match is_sheet {
            true => format!("{quote}{label}{quote}"),
            false => format!("{label:.<1}"),
        };
        let row = |row: &[String]| {
            format!("{margin}{}\n", row.iter().map(cell).collect::<Vec<_>>().join(between))
        };
        let padding = if is_sheet { between.repeat(8) } else { String::new() };
        let title = pick(rng, &["", "Windows", "Our garden", "sep=;", "# ours"]);
        let title = if title.is_empty() { String::new() } else { format!("{title}{padding}\n") };
        let text = title + &labels.chunks(9).map(row).collect::<String>();
        let map = Map::read(Cursor::new(text.clone()), (!is_full).then_some(9));
        assert_eq!(
            map.map(|map| map.labels).map_err(|fault| fault.message),
            Ok(labels.clone()),
            "{text}"
        );

        // Among the plans, it is skipped.
        let plan = forms::plan(rng, (3, 3));
        let both = format!("{}\n\n{text}", joined(&plan, ""));
        let read = outcome_with(
            Cursor::new(both.clone()),
            &Alphabet::new(Layout::STANDARD, &[], &[&labels]),
            &[],
        );
        assert!(read.plots == plan && read.faults.is_empty(), "{both}{:?}", read.faults);
    });
}

#[test]
fn any_81_digits_are_a_plan() {
    seeded(5000, |rng| {
        let (lowest, highest) = (rng.u8(..2), rng.u8(1..10));
        let mut plots: Vec<u8> = (0..81).map(|_| rng.u8(lowest..=highest)).collect();
        if rng.bool() {
            plots = forms::plan(rng, (3, 3)).iter().map(|&plot| plot % highest.max(8)).collect();
        }
        let rows: Vec<&[u8]> = plots.chunks(9).collect();
        let lines = |between| rows.iter().map(|row| joined(row, between) + "\n").collect();
        for text in [joined(&plots, ""), lines(""), lines(" "), lines(","), format!("{rows:?}")] {
            let read = read(&text);
            assert!(read.plots == plots && read.faults.is_empty(), "{text}\n{:?}", read.faults);
        }
    });
}
