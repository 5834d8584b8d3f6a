//! Plans written in forms drawn at random, intact or after an accident.

use super::{outcome, pick};
use fastrand::Rng;
use std::io::Cursor;
use valid_plan_core::Layout;

/// A valid plan with at least 17 plants or a third of its plots, the first and last plot among them.
pub fn plan(rng: &mut Rng, (rows, columns): (usize, usize)) -> Vec<u8> {
    let (side, area) = (rows * columns, (rows * columns).pow(2));
    let mut names: Vec<u8> = (1..=side as u8).collect();
    rng.shuffle(&mut names);
    let plant = |at: usize| names[(at / side % rows * columns + at / side / rows + at) % side];
    let mut kept: Vec<usize> = (0..area).collect();
    rng.shuffle(&mut kept);
    kept.truncate(pick(rng, &[17.min(area / 2), area / 3, area * 3 / 4, area]));
    // Without its last plant, a plan may seem to count from 0.
    kept.extend([0, area - 1, (0..area).find(|&at| plant(at) == side as u8).unwrap()]);
    // In a small garden an empty row of dashes or spaces may have only full rows to tell it by.
    kept.extend((0..area).step_by(side).filter(|_| side < 9));
    (0..area).map(|at| if kept.contains(&at) { plant(at) } else { 0 }).collect()
}

/// Writes plans in one form. The same seed gives the same form.
pub fn write(seed: u64, plots: &[u8], (height, width): (usize, usize)) -> String {
    let (rng, side) = (&mut Rng::with_seed(seed), height * width);
    let sign = pick(rng, &["0", ".", ".", "_", "*", "?", "·", "-", "x"]);
    let letter = |plot: u8| char::from_digit(plot.into(), 36).unwrap().to_string();
    let packed = |plots: &[u8], empty: &str| -> String {
        plots.iter().map(|&plot| if plot == 0 { empty.into() } else { letter(plot) }).collect()
    };
    let cells = |plots: &[u8], empty: &str, between: &str| {
        let cell = |&plot: &u8| if plot == 0 { empty.into() } else { plot.to_string() };
        plots.iter().map(cell).collect::<Vec<_>>().join(between)
    };
    let rows = |row: &dyn Fn(usize, &[u8]) -> String, between: &str| {
        plots
            .chunks(side)
            .enumerate()
            .map(|(at, plots)| row(at, plots))
            .collect::<Vec<_>>()
            .join(between)
    };
    let (null, comma) = (pick(rng, &["0", "0", "null", "None", "-1"]), pick(rng, &[",", ", "]));
    let list = |plots: &[u8]| format!("[{}]", cells(plots, null, comma));
    let nested = format!("[{}]", rows(&|_, row| list(row), comma));

    match rng.u8(..8) {
        0 | 1 => {
            let value = match rng.u8(..7) {
                0 => format!("\"{nested}\""),
                1 => list(plots),
                2 => format!("\"{}\"", rows(&|_, row| packed(row, "0"), pick(rng, &["/", " "]))),
                3 if side == 9 && packed(plots, " ").contains("  ") => {
                    return format!("7,{},easy\n", packed(plots, " "));
                }
                _ => packed(plots, sign),
            };
            let (before, after) = pick(
                rng,
                &[
                    ("", ""),
                    ("00ab12cd34ef ", "  7.2"),
                    ("#2,", ""),
                    ("#N/A,", ",easy"),
                    ("#12 ", ""),
                    ("2024-05-01 12:00:00 plan = ", ""),
                    ("\"Bed #2\";", ";2,5"),
                    ("north\t", "\t1\t2\t3"),
                    ("<game data=", " />"),
                    ("The answer is ", " and no other."),
                    ("a: 1, ", " # rated 3"),
                ],
            );
            format!("{before}{value}{after}\n")
        }
        2 => {
            let (empty, between) =
                pick(rng, &[("0", ","), ("", ","), ("", ";"), (".", " "), ("", "\t")]);
            let name = pick(rng, &["", "north", "\"a;b;c;d;e #2\""]);
            format!(
                "{name}{}{}\n",
                if name.is_empty() { "" } else { between },
                cells(plots, empty, between)
            )
        }
        3 => {
            let (between, before, after) = pick(
                rng,
                &[
                    ("", "", ""),
                    (" ", "", ""),
                    (" ", " [", "]"),
                    (" ", "│ ", " │"),
                    ("", "  \"", "\","),
                ],
            );
            let row = |_, row: &[u8]| {
                if between.is_empty() { packed(row, sign) } else { cells(row, sign, between) }
            };
            let title = pick(rng, &["", "Grid 01\n", "# ours\n", "[Puzzle]\n"]);
            format!(
                "{title}{}\n\n",
                rows(&|at, plots| format!("{before}{}{after}", row(at, plots)), "\n")
            )
        }
        4 => {
            let (empty, rule) =
                (pick(rng, &[".", " ", "0"]), format!("+{}\n", "-----+".repeat(height)));
            let row = |at: usize, row: &[u8]| {
                let beds = row.chunks(width).map(|bed| {
                    bed.iter().map(|&plot| packed(&[plot], empty) + " ").collect::<String>()
                });
                format!(
                    "{}| {}|\n",
                    if at.is_multiple_of(height) { &rule } else { "" },
                    beds.collect::<Vec<_>>().join("| ")
                )
            };
            format!("{}{rule}\n", rows(&row, ""))
        }
        5 => {
            let (empty, between) = (pick(rng, &["", "", "0", "."]), pick(rng, &[",", ";", "\t"]));
            let (labels, notes) = (rng.bool(), rng.bool());
            let row = |at: usize, row: &[u8]| {
                let label = if labels { format!("R{}{between}", at + 1) } else { String::new() };
                let note = if notes {
                    format!("{between}{}", ["", "shade"][at % 2])
                } else {
                    String::new()
                };
                format!("{label}{}{note}\n", cells(row, empty, between))
            };
            format!("Garden\n{}", rows(&row, ""))
        }
        6 => {
            let (head, before, after, tail) = pick(
                rng,
                &[
                    ("plots:\n", "  - [", "]", ""),
                    ("", "[", "],", "\n"),
                    ("int plots[] = {\n", "  {", "},", "};\n"),
                    ("plots = [|\n", "", "|", "];\n"),
                    ("plots = [\n", "    [", "],", "]\n"),
                ],
            );
            format!(
                "{head}{}{tail}",
                rows(&|_, row| format!("{before}{}{after}\n", cells(row, "0", comma)), "")
            )
        }
        _ => {
            let value = match rng.u8(..5) {
                0 => list(plots),
                1 => format!("\"{}\"", packed(plots, ".")),
                2 => format!("[{}]", rows(&|_, row| format!("\"{}\"", packed(row, ".")), comma)),
                3 => nested.replace(',', ",\n  "),
                _ => nested,
            };
            let (before, after) = pick(
                rng,
                &[
                    ("{\"id\": 7, \"plots\": ", "}"),
                    ("[", "]"),
                    ("{'a': {'b': ", "}, 'size': [9, 9]}"),
                ],
            );
            format!("{before}{value}{after}\n")
        }
    }
}

fn encode(rng: &mut Rng, text: &str) -> Cursor<Vec<u8>> {
    Cursor::new(match rng.u8(..6) {
        0 => format!("\u{feff}{text}").into_bytes(),
        1 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        2 => text.replace('\n', "\r\n").into_bytes(),
        _ => text.into(),
    })
}

/// Intact plans come back as exactly the plots that were written.
pub fn intact(rng: &mut Rng) {
    let (beds, form) =
        (pick(rng, &[(3, 3), (3, 3), (3, 3), (2, 2), (2, 3), (3, 4), (4, 4)]), rng.u64(..));
    let plans: Vec<_> = (0..3).map(|_| plan(rng, beds)).collect();
    let text: String = plans.iter().map(|plots| write(form, plots, beds)).collect();
    let read = outcome(encode(rng, &text), beds.0 * beds.1);
    assert!(read.faults.is_empty() && read.plots == plans.concat(), "{text}\n{:?}", read.faults);
}

fn plots_in(text: &[char]) -> usize {
    text.iter().filter(|c| c.is_ascii_digit() || "._*?·-x".contains(**c)).count()
}

/// A valid plan, and one with repeats that an accident may have hit; and whether it cut the text short.
pub fn written_with_accident(rng: &mut Rng) -> (String, bool) {
    let mut plots = plan(rng, (3, 3));
    // Two repeats, since an accident may take one away and leave a whole plan.
    (plots[rng.usize(1..9)], plots[rng.usize(72..80)]) = (plots[0], plots[80]);
    let (form, is_last) = (rng.u64(..), rng.bool());
    let other_form = if rng.bool() { form } else { rng.u64(..) };
    let valid = write(other_form, &plan(rng, (3, 3)), (3, 3));
    let mut text: Vec<char> = write(form, &plots, (3, 3)).chars().collect();

    // The plan's text starts where a change to its first plot shows.
    let mut changed = plots.clone();
    changed[0] = changed[0] % 9 + 1;
    let first =
        write(form, &changed, (3, 3)).chars().zip(&text).take_while(|(a, b)| a == *b).count();
    let at = rng.usize(first..text.len());
    let line = text[..at].iter().rposition(|&c| c == '\n').map_or(0, |end| end + 1)
        ..at + text[at..].iter().position(|&c| c == '\n').unwrap() + 1;
    let mut is_cut = false;
    match rng.u8(..8) {
        // With no plan of the same form before it, so short a start may be any number.
        0 | 1
            if is_last
                && (form != other_form
                    || !valid.starts_with(&String::from_iter(&text[..first])))
                && plots_in(&text[first..=at]) <= 21 => {}
        0 | 1 if is_last => {
            text.truncate(at + 1);
            is_cut = true;
        }
        2 => drop(text.remove(at)),
        3 => text.insert(at, pick(rng, &[text[at], ' ', '\n'])),
        4 if text[at].is_ascii_digit() => text[at] = pick(rng, &['O', 'l', 'é']),
        5 if line.len() < 60 => drop(text.drain(line)),
        6 if !is_last => text.truncate(text.iter().rposition(|&c| c != '\n').unwrap() + 1),
        _ => {}
    }
    let text: String = text.into_iter().collect();
    (if is_last { valid + &text } else { text + &valid }, is_cut)
}

/// Such a text never passes as a file. Nor does it as a value, unless it is cut short: a value may
/// end in a row or two.
pub fn never_valid(rng: &mut Rng) {
    let (text, is_cut) = written_with_accident(rng);
    let in_values = (!is_cut).then(|| super::extras::in_values(&text)).into_iter().flatten();
    for read in in_values.chain([outcome(encode(rng, &text), 9)]) {
        let valid = Layout::STANDARD.valid_batch(&read.plots, |_, _| ());
        assert!(!read.faults.is_empty() || valid != Ok(read.lines.len()), "{text}");
    }
}
