//! Finds plans that are written as one word, whole or damaged.

use super::is_date;
use crate::read::cell::{self, Cell, plot};
use crate::read::fault::{quote, wrong_length};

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
    let (mut counted, mut column, mut loose) = (0, 1, 0);
    for word in words(line) {
        if word.len() < 24 && is_rounded(word) {
            let cause = "a spreadsheet took a plan for a number or a formula. Store it as text";
            found.push(Err(format!("{} is what is left when {cause}", quote(word))));
            continue;
        }
        if word.len() < shortest {
            let is_plots = word.chars().all(|c| plot(c, side).is_some());
            loose += if is_plots && word.len() <= side { word.len() } else { 0 };
            continue;
        }
        // After a plan that writes 0 for empty plots, a full stop ends a sentence.
        let bare = word.strip_suffix('.').filter(|bare| bare.contains('0') && !bare.contains('.'));
        let word = bare.filter(|_| word != line).unwrap_or(word);

        let length = word.chars().count();
        let mut plots = Vec::with_capacity(area);
        plots.extend(word.chars().filter_map(|c| plot(c, side)));
        let is_rule = !word.chars().any(|c| c.is_numeric() || plot(c, side) > Some(0))
            && !word.chars().all(|c| c == '.' || c == '·' || length == area && marks.contains(c));
        let near = length.abs_diff(area) <= area / 40 && plots.len() * 8 >= length;
        let larger = length > area && length.isqrt().pow(2) == length && plots.len() * 3 >= length;
        let mostly_plots = length >= shortest && plots.len() * 4 >= length * 3;
        let is_other =
            || is_hash(word, side) || is_decimal(word) || word.get(..10).is_some_and(is_date);
        if is_rule || !(near || larger || mostly_plots && !is_other()) {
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
    if found.iter().any(Result::is_ok) && loose >= (area * 3 / 4).max(40) {
        let advice = "Give that plan a line of its own, or write it as one word";
        found.push(Err(format!("{loose} more plots stand beside a plan. {advice}")));
    }
    found
}

/// The likes of 5.3007E+80 and #NAME?.
fn is_rounded(word: &str) -> bool {
    let exponent = word.split_once(['E', 'e']).and_then(|(_, rest)| rest.strip_prefix('+'));
    word == "NAME?"
        || exponent.is_some_and(|e| e.parse::<u8>().is_ok_and(|e| e > 40))
            && word.parse::<f64>().is_ok()
}

fn is_hash(word: &str, side: usize) -> bool {
    let letters = word.bytes().filter(u8::is_ascii_alphabetic).count();
    let longest = if side > 9 { 64 } else { 128 };
    word.len() <= longest && letters > 1 && word.bytes().all(|b| b.is_ascii_hexdigit() || b == b'-')
}

pub fn is_decimal(word: &str) -> bool {
    word.len() < 30 && word.find('.') == Some(1) && word.parse::<f64>().is_ok()
}
