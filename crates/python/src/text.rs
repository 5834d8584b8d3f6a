//! Reads plans that are written as text, with no need for the interpreter.

/// Beyond this side, spaced plots could be numbers of two digits.
const LARGEST_SPACED_SIDE: usize = 9;

/// The most characters in a plan's text, with its space. The largest plan needs about 4,000, and
/// this many still take only milliseconds to read. JavaScript has the same limit.
pub const LONGEST: usize = 1_000_000;

/// The number that a character stands for.
pub fn number(character: char) -> Option<usize> {
    if character == '.' { Some(0) } else { character.to_digit(36).map(|digit| digit as usize) }
}

pub fn count_lines(trimmed: &str) -> usize {
    1 + trimmed.bytes().filter(|&byte| byte == b'\n').count()
}

/// The characters of each row, in a text that has a line for each.
pub fn rows(trimmed: &str, side: usize) -> impl Iterator<Item = impl Iterator<Item = char>> {
    trimmed.split('\n').map(str::trim).map(move |line| {
        let is_spaced = side <= LARGEST_SPACED_SIDE && is_evenly_spaced(line);
        line.chars().filter(move |&character| !(is_spaced && character == ' '))
    })
}

/// "5 3 . . 7 ." and "53. .7." are, and "5 10 3" is not.
fn is_evenly_spaced(line: &str) -> bool {
    let mut lengths = line.as_bytes().split(|&byte| byte == b' ').map(<[u8]>::len);
    let first = lengths.next();
    lengths.all(|length| Some(length) == first)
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
    if text.len() > LONGEST && str::from_utf8(text).ok()?.chars().nth(LONGEST).is_some() {
        return None;
    }
    if parse(text.trim_ascii(), plots) {
        return Some(());
    }
    let text = str::from_utf8(text).ok()?.trim();
    match count_lines(text) {
        1 => read_run(text.chars(), side, plots),
        lines if lines != side => None,
        _ => rows(text, side)
            .zip(plots.chunks_mut(side))
            .try_for_each(|(row, plots)| read_run(row, side, plots)),
    }
}

fn read_run(mut run: impl Iterator<Item = char>, side: usize, plots: &mut [u8]) -> Option<()> {
    for plot in plots {
        *plot = number(run.next()?).filter(|&plant| plant <= side)? as u8;
    }
    run.next().is_none().then_some(())
}
