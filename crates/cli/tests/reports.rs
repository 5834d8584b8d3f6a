//! The command reports each clash at the plot where it was written, in gardens of several sizes.

mod common;
#[path = "../../core/tests/common/mod.rs"]
mod plans;

use common::run;
use fastrand::Rng;
use plans::{oracle::Oracle, random};
use serde_json::json;
use std::{collections::BTreeSet, iter::repeat_with};

/// Writes `plots` in one of the forms, all of which suit any side.
fn write(form: usize, plots: &[u8], side: usize) -> String {
    let letter =
        |plot: u8, empty| char::from_digit(plot.into(), 36).filter(|_| plot > 0).unwrap_or(empty);
    let packed =
        |plots: &[u8], empty| plots.iter().map(|&plot| letter(plot, empty)).collect::<String>();
    let cells = |between: &str, empty: &str, before: &str, after: &str| -> String {
        let cell = |&plot: &u8| if plot == 0 { empty.into() } else { plot.to_string() };
        let row = |row: &[u8]| row.iter().map(cell).collect::<Vec<_>>().join(between);
        plots.chunks(side).map(|plots| format!("{before}{}{after}\n", row(plots))).collect()
    };
    match form {
        0 => packed(plots, '.') + "\n",
        1 => packed(plots, '0') + "\r\n",
        2 => format!("<game note='x' data='{}'/>\n", packed(plots, '0').to_uppercase()),
        3 => {
            plots.chunks(side).fold("Grid 01\n".into(), |text, row| text + &packed(row, '.') + "\n")
        }
        4 => cells(" ", "·", "│ ", " │") + "└───────┘\n",
        5 => cells(" ", "0", " [", "]") + "\n",
        6 => "Garden\n".to_owned() + &cells(",", "", "", ""),
        7 => "Garden\n".to_owned() + &cells("\";\"", "", "\"", "\"\r"),
        8 => "Garden\n".to_owned() + &cells("\t", "", "", ""),
        9 => cells(" | ", " ", "| ", " |") + "\n",
        10 => format!("{}\n", json!(plots)),
        11 => format!("{:#}\n", json!({"plots": plots.chunks(side).collect::<Vec<_>>()})),
        12 => format!("plots = [\n{}]\n", cells(", ", "None", "    [", "],")),
        _ => cells(",", "0", "", ",").replace('\n', "").trim_end_matches(',').to_owned() + "\n",
    }
}

#[test]
fn random_plans_come_back_from_every_form() {
    let mut rng = Rng::with_seed(1);
    for (height, width) in [(3, 3), (2, 2), (2, 3), (3, 4), (4, 4)] {
        let (side, oracle) = (height * width, Oracle::rectangles(height, width));
        for form in 0..14 {
            // With many repeats, the report shows where nearly every plant was read.
            let make = || match rng.u8(..3) {
                0 => (0..side * side).map(|_| rng.u8(..=side as u8)).collect(),
                kind => random::partial(&mut rng, height, width, [15, 100][usize::from(kind - 1)]),
            };
            // In a sheet, a first row or column that counts up may be a header.
            let counts = |plots: &[u8], step| {
                plots.iter().step_by(step).take(side).copied().eq(1..=side as u8)
            };
            let is_plain =
                |plots: &Vec<u8>| !plots.contains(&0) || !counts(plots, 1) && !counts(plots, side);
            let plans: Vec<Vec<u8>> = repeat_with(make).filter(is_plain).take(60).collect();
            let text: String = plans.iter().map(|plots| write(form, plots, side)).collect();
            let bytes = match (form + side) % 3 {
                0 => text.into_bytes(),
                1 => format!("\u{feff}{text}").into_bytes(),
                _ => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
            };
            let run = run(&format!("--format jsonl --beds {height}x{width}"), bytes);
            assert_eq!((&*run.err, run.objects().len()), ("", 60), "form {form}, side {side}");
            for (object, plots) in run.objects().iter().zip(&plans) {
                let flags = oracle.flags(plots);
                let clash = |at: usize| json!([plots[at], oracle.place(at)]).to_string();
                let expected: BTreeSet<_> =
                    (0..plots.len()).filter(|&at| flags[at] > 0).map(clash).collect();
                let mut reported = BTreeSet::new();
                for repeat in object["repeats"].as_array().unwrap() {
                    let places = repeat["plots"].as_array().unwrap().iter();
                    reported
                        .extend(places.map(|place| json!([repeat["plant"], place]).to_string()));
                }
                assert_eq!(reported, expected, "form {form}, side {side}");
                assert_eq!(object["valid"], expected.is_empty());
            }
        }
    }
}
