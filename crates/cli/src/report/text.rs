//! Output for people. Rows, columns and beds count from 1.

use super::{Counts, Finding};
use crate::setup::Setup;
use anstyle::{AnsiColor, Style};
use std::io::{self, Write};
use valid_plan_core::{Group, Repeat};
use valid_plan_reader::{Place, wording::escape, wording::plural, wording::quote};

const CLASH: Style = AnsiColor::Red.on_default().bold();

pub fn plan(out: &mut impl Write, setup: &Setup, finding: &Finding) -> io::Result<()> {
    let Finding { file, line, place, plots, repeats, empty } = finding;
    write!(out, "{}:{line}: invalid plan", escape(file))?;
    match place {
        Some(Place::Field(name)) => writeln!(out, " in {}", quote(name))?,
        _ => writeln!(out)?,
    }
    let mut clashes = vec![false; plots.len()];
    for (row, column) in repeats.iter().flat_map(Repeat::plots) {
        clashes[row * setup.side() + column] = true;
    }
    draw(out, setup, plots, &clashes)?;
    for repeat in repeats {
        let group = match (repeat.group(), repeat.index()) {
            (Group::Diagonal, 0) => "the diagonal from the top left".into(),
            (Group::Diagonal, _) => "the diagonal from the top right".into(),
            (Group::Extra, index) => setup.group_names[index].clone(),
            (group, index) => format!("{group} {}", index + 1),
        };
        let plot = |(row, column)| format!("row {} column {}", row + 1, column + 1);
        let plots = repeat.plots().map(plot).collect::<Vec<_>>().join(" and ");
        let name = &setup.names[usize::from(repeat.plant())];
        write!(out, "Plant {name} repeats in {group}, at {plots}")?;
        if let Some(Place::Cells(rows, columns)) = place {
            let cell = |(r, c): (usize, usize)| format!("{}{}", letters(columns[c]), rows[r]);
            write!(out, " (cells {})", repeat.plots().map(cell).collect::<Vec<_>>().join(" and "))?;
        }
        writeln!(out, ".")?;
    }
    if *empty > 0 {
        writeln!(out, "It is not complete: it has {}.", plural(empty, "empty plot"))?;
    }
    writeln!(out)
}

/// A spreadsheet's name for a column: A to Z, then AA.
fn letters(column: usize) -> String {
    let before = if column < 26 { String::new() } else { letters(column / 26 - 1) };
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}

fn draw(out: &mut impl Write, setup: &Setup, plots: &[u8], clashes: &[bool]) -> io::Result<()> {
    let (side, (height, width)) = (setup.side(), setup.frame);
    let digits = side.to_string().len();
    let room = setup.names.iter().map(|name| name.chars().count()).fold(digits, usize::max);
    let beds = format!("{}+", "-".repeat(width * (room + 2))).repeat(side / width);
    let rule = format!("{:digits$} +{beds}", "");

    let mut heading = " ".repeat(digits + 1);
    for column in 0..side {
        heading += &format!("{} {:room$} ", if column % width == 0 { " " } else { "" }, column + 1);
    }
    writeln!(out, "{}", heading.trim_end())?;
    for row in 0..side {
        if row % height == 0 {
            writeln!(out, "{rule}")?;
        }
        write!(out, "{:digits$} |", row + 1)?;
        for at in row * side..(row + 1) * side {
            let name = &setup.names[usize::from(plots[at])];
            match clashes[at] {
                false => write!(out, " {name:>room$} ")?,
                true => write!(out, "{CLASH}[{name:>room$}]{CLASH:#}")?,
            }
            if (at + 1) % width == 0 {
                write!(out, "|")?;
            }
        }
        writeln!(out)?;
    }
    writeln!(out, "{rule}")
}

pub fn summary(out: &mut impl Write, counts: &Counts) -> io::Result<()> {
    let &Counts { valid, invalid, faults, missing } = counts;
    write!(out, "{}: {valid} valid, {invalid} invalid", plural(valid + invalid, "plan"))?;
    if missing > 0 {
        write!(out, "; {missing} missing")?;
    }
    if faults > 0 {
        write!(out, "; {}", plural(faults, "error"))?;
    }
    writeln!(out)
}
