//! Reads plans that are written as text, with no need for the interpreter.

/// Beyond this side, spaced plots could be numbers of two digits.
const LARGEST_SPACED_SIDE: usize = 9;

/// The number that a character stands for.
pub fn number(character: char) -> Option<usize> {
    if character == '.' { Some(0) } else { character.to_digit(36).map(|digit| digit as usize) }
}

/// The rows of a text that has a line for each. None if it has only one line.
pub fn rows(text: &str) -> Option<Vec<String>> {
    let lines: Vec<_> = text.trim().split('\n').map(str::trim).collect();
    let may_be_spaced = lines.len() <= LARGEST_SPACED_SIDE;
    let row = |line: &&str| if may_be_spaced { unspaced(line) } else { line.to_string() };
    (lines.len() > 1).then(|| lines.iter().map(row).collect())
}

/// A row's plots, from "5 3 . . 7 ." or "53. .7.". Unevenly spaced text, such as "5 10 3", stays.
fn unspaced(line: &str) -> String {
    let first = line.find(' ').unwrap_or(line.len());
    let is_even = line.split(' ').all(|run| run.len() == first);
    if is_even { line.replace(' ', "") } else { line.into() }
}

/// Fills `plots` from UTF-8, if that is a plan. `convert::plan` says why it is not.
#[inline]
pub fn read(text: &[u8], side: usize, plots: &mut [u8]) -> bool {
    parse(text, plots) || read_loosely(text, side, plots).is_some()
}

#[inline]
fn parse(text: &[u8], plots: &mut [u8]) -> bool {
    let Ok(plots) = <&mut [u8; 81]>::try_from(plots) else { return false };
    valid_plan_core::parse(text).map(|plan| plots.copy_from_slice(plan.as_flattened())).is_some()
}

fn read_loosely(text: &[u8], side: usize, plots: &mut [u8]) -> Option<()> {
    if parse(text.trim_ascii(), plots) {
        return Some(());
    }
    let text = str::from_utf8(text).ok()?.trim();
    if !text.contains('\n') {
        return read_run(text, side, plots);
    }
    let rows = rows(text).filter(|rows| rows.len() == side)?;
    rows.iter().zip(plots.chunks_mut(side)).try_for_each(|(row, plots)| read_run(row, side, plots))
}

fn read_run(run: &str, side: usize, plots: &mut [u8]) -> Option<()> {
    if run.len() != plots.len() {
        return None;
    }
    for (plot, byte) in plots.iter_mut().zip(run.bytes()) {
        *plot = number(byte.into()).filter(|&plant| plant <= side)? as u8;
    }
    Some(())
}
