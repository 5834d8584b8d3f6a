//! Output for people. Rows, columns and beds count from 1.

use super::Counts;
use crate::garden::Garden;
use crate::read::plural;
use anstyle::{AnsiColor, Style};
use std::io::{self, Write};
use valid_plan_core::{Group, Repeat};

const CLASH: Style = AnsiColor::Red.on_default().bold();

pub fn plan(
    out: &mut impl Write,
    garden: &Garden,
    plots: &[u8],
    repeats: &[Repeat],
) -> io::Result<()> {
    let mut clashes = vec![false; plots.len()];
    for (row, column) in repeats.iter().flat_map(Repeat::plots) {
        clashes[row * garden.side() + column] = true;
    }
    draw(out, garden, plots, &clashes)?;
    for repeat in repeats {
        let group = match (repeat.group(), repeat.index()) {
            (Group::Diagonal, 0) => "the diagonal from the top left".into(),
            (Group::Diagonal, _) => "the diagonal from the top right".into(),
            (group, index) => format!("{group} {}", index + 1),
        };
        let place = |(row, column)| format!("row {} column {}", row + 1, column + 1);
        let places = repeat.plots().map(place).collect::<Vec<_>>().join(" and ");
        writeln!(out, "Plant {} repeats in {group}, at {places}.", repeat.plant())?;
    }
    writeln!(out)
}

fn draw(out: &mut impl Write, garden: &Garden, plots: &[u8], clashes: &[bool]) -> io::Result<()> {
    let (side, (height, width)) = (garden.side(), garden.frame);
    let digits = side.to_string().len();
    let beds = format!("{}+", "-".repeat(width * (digits + 2))).repeat(side / width);
    let rule = format!("{:digits$} +{beds}", "");

    let mut heading = " ".repeat(digits + 1);
    for column in 0..side {
        heading +=
            &format!("{} {:digits$} ", if column % width == 0 { " " } else { "" }, column + 1);
    }
    writeln!(out, "{}", heading.trim_end())?;
    for row in 0..side {
        if row % height == 0 {
            writeln!(out, "{rule}")?;
        }
        write!(out, "{:digits$} |", row + 1)?;
        for at in row * side..(row + 1) * side {
            match (plots[at], clashes[at]) {
                (0, _) => write!(out, " {:>digits$} ", ".")?,
                (plant, false) => write!(out, " {plant:digits$} ")?,
                (plant, true) => write!(out, "{CLASH}[{plant:digits$}]{CLASH:#}")?,
            }
            if (at + 1) % width == 0 {
                write!(out, "|")?;
            }
        }
        writeln!(out)?;
    }
    writeln!(out, "{rule}")
}

pub fn summary(
    out: &mut impl Write,
    &Counts { valid, invalid, faults }: &Counts,
) -> io::Result<()> {
    write!(out, "{}: {valid} valid, {invalid} invalid", plural(valid + invalid, "plan"))?;
    if faults > 0 {
        write!(out, "; {}", plural(faults, "error"))?;
    }
    writeln!(out)
}
