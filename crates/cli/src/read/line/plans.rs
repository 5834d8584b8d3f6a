//! Finds plans that are written as one word, whole or damaged.

use crate::read::cell::{self, Cell, plot};
use crate::read::fault::wrong_length;

pub fn words(line: &str) -> impl Iterator<Item = &str> {
    let ends_word = |c: char| {
        matches!(c, ',' | ';' | ':' | '|' | '"' | '\'' | '`' | '<' | '>' | '=' | '#' | '/' | '&')
            || matches!(c, '(' | ')' | '[' | ']' | '{' | '}')
            || c.is_whitespace()
    };
    line.split(ends_word).filter(|word| !word.is_empty())
}

/// Each word of `line` that is a plan or looks like a damaged one, with its plots or its damage.
///
/// A word of one sign only is a rule, unless `marks` says that the file uses it for empty plots.
pub fn plans(line: &str, side: usize, marks: &str) -> Vec<Result<Vec<u8>, String>> {
    let area = side * side;
    // Longer than a row, and than the 20 digits of a 64-bit number.
    let shortest = (area * 3 / 4).clamp(1, 21).max(side + side / 2).min(area);
    let mut found = Vec::new();
    let (mut counted, mut column) = (0, 1);
    for word in words(line).filter(|word| word.len() >= shortest) {
        let length = word.chars().count();
        let mut plots = Vec::with_capacity(area);
        plots.extend(word.chars().filter_map(|c| plot(c, side)));
        let is_rule = !word.chars().any(|c| c.is_numeric() || plot(c, side) > Some(0))
            && !word.chars().all(|c| c == '.' || c == '·' || length == area && marks.contains(c));
        let near = length.abs_diff(area) <= 2 && plots.len() * 8 >= length;
        let larger = length > area && length.isqrt().pow(2) == length && plots.len() * 3 >= length;
        let mostly_plots = length >= shortest && plots.len() * 4 >= length * 3;
        if is_rule || !(near || larger || mostly_plots && !is_hash(word, side) && !is_decimal(word))
        {
            continue;
        }
        if length == area && plots.len() == area && side <= 9 {
            found.push(Ok(plots));
            continue;
        }
        let start = word.as_ptr().addr() - line.as_ptr().addr();
        column += line[counted..start].chars().count();
        counted = start;
        found.push(if length == area {
            let cells: Vec<_> = word.chars().map(|c| Cell::of_char(c, side)).collect();
            let place = |(at, what)| format!("character {}: {what}", column + at);
            cell::plan(cells.iter(), side).map_err(place)
        } else {
            Err(format!("character {column}: {}", wrong_length(length, side)))
        });
    }
    found
}

fn is_hash(word: &str, side: usize) -> bool {
    let letters = word.bytes().filter(u8::is_ascii_alphabetic).count();
    let longest = if side > 9 { 64 } else { 128 };
    word.len() <= longest && letters > 1 && word.bytes().all(|b| b.is_ascii_hexdigit() || b == b'-')
}

fn is_decimal(word: &str) -> bool {
    word.len() < 30 && word.find('.') == Some(1) && word.parse::<f64>().is_ok()
}
