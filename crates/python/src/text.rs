//! Reads plans that are written as text, with no need for the interpreter.

/// Beyond this side, spaced plots could be numbers of two digits.
const LARGEST_SPACED_SIDE: usize = 9;

/// The number that a character stands for.
pub fn number(character: char) -> Option<usize> {
    if character == '.' { Some(0) } else { character.to_digit(36).map(|digit| digit as usize) }
}

pub fn count_lines(trimmed: &str) -> usize {
    1 + trimmed.bytes().filter(|&byte| byte == b'\n').count()
}

/// The rows of a text that has a line for each.
pub fn rows(trimmed: &str, side: usize) -> impl Iterator<Item = String> {
    let row =
        move |line: &str| if side <= LARGEST_SPACED_SIDE { unspaced(line) } else { line.into() };
    trimmed.split('\n').map(str::trim).map(row)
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
    match count_lines(text) {
        1 => read_run(text, side, plots),
        lines if lines != side => None,
        _ => rows(text, side)
            .zip(plots.chunks_mut(side))
            .try_for_each(|(row, plots)| read_run(&row, side, plots)),
    }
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
