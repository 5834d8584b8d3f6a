//! Knows the numbers that stand beside plans, and are none: dates, times, ratings, ids and hashes.

use crate::plots::{Alphabet, has_digits};

/// The digits of a 64-bit id.
pub const LONGEST_ID: usize = 20;
/// Such an id, and the full stop that ends its sentence.
const LONGEST_NUMBER: usize = LONGEST_ID + 1;
/// The lengths of MD5, a UUID, SHA-1 and SHA-256 in hexadecimal.
const HASH_LENGTHS: [usize; 4] = [32, 36, 40, 64];
const SHA_512: usize = 128;
/// More digits than any program prints of a float.
const LONGEST_DECIMAL: usize = 29;
/// A plan that a spreadsheet took for a number has an exponent near 80. No measurement has.
const LARGEST_EXPONENT: u8 = 40;

/// What a spreadsheet leaves of a plan that it took for a number or a formula: 5.3007E+80, #NAME?.
pub fn is_rounded(word: &str) -> bool {
    let is_scientific = matches!(word.as_bytes(), [_, b'.', ..] | [.., b'+', _, _]);
    let exponent = || word.split_once(['E', 'e']).and_then(|(_, rest)| rest.parse::<u8>().ok());
    let is_huge = || exponent() > Some(LARGEST_EXPONENT) && word.parse::<f64>().is_ok();
    word == "NAME?" || is_scientific && is_huge()
}

/// A hash such as d41d8cd9..., or an id with a word in it such as run2024001. Not so `ab` and 21
/// digits, which may be a plan that is glued to an id.
pub fn is_id(word: &str, side: usize) -> bool {
    let is_hex = word.bytes().all(|b| b.is_ascii_hexdigit() || b == b'-');
    let has_letters = word.bytes().filter(u8::is_ascii_alphabetic).count() > 1;
    let is_letter = |c: char| c.is_alphabetic() && c != 'x';
    let has_word = word.split(|c| !is_letter(c)).any(|part| part.len() > 2);
    let has_hash_length = HASH_LENGTHS.contains(&word.len()) || word.len() == SHA_512 && side <= 9;
    let is_glued = word.len() > 64 || word.split(is_letter).any(|plots| plots.len() > LONGEST_ID);
    is_hex && has_letters && (has_hash_length || !is_glued) || has_word && !is_glued
}

/// 7.2 or 0.0001234567, with up to four digits before the point.
pub fn is_decimal(word: &str) -> bool {
    let has_point = || word.find('.').is_some_and(|at| (1..=4).contains(&at));
    word.len() <= LONGEST_DECIMAL && has_point() && word.parse::<f64>().is_ok()
}

/// Whether text starts with a date or a time: 2026-12-25, 25.12.2026, 1/2/2026 or 12:30:45.
pub fn is_date(text: &str) -> bool {
    let day = text.split([' ', 'T', ',', ';', '\t']).next().unwrap_or("");
    let digits = |part: &str| if part.bytes().all(|b| b.is_ascii_digit()) { part.len() } else { 0 };
    let mut lengths = day.split(['-', '.', '/', ':']).map(digits);
    match [(); 4].map(|()| lengths.next()) {
        [Some(4), Some(1..=2), Some(1..=2), None] => true,
        [Some(1..=2), Some(1..=2), Some(4), None] => true,
        [Some(1..=2), Some(2), Some(2), None] => day.matches(':').count() == 2,
        _ => false,
    }
}

/// Whether a date or a time is among a line's first words: `INFO [12:30:45] done`.
pub fn is_log_line(line: &str) -> bool {
    line.len() > "12:30:45".len() && line.split([' ', '[', ']']).take(4).any(is_date)
}

/// The plots in which a line ends, perhaps with a time's colons, if they are a word of their own.
/// Those of `run7`, of the zone `+0100` and of the number `#0042` are not.
pub fn last_plots<'a>(line: &'a str, alphabet: &Alphabet) -> Option<&'a str> {
    let line = line.trim_end_matches([' ', ',', ';', '\t', '|', '/']);
    let before = line.trim_end_matches(|c: char| c == ':' || alphabet.is_visible_plot(c));
    let is_glued = before.ends_with(|c: char| c.is_alphanumeric() || matches!(c, '+' | '#' | ')'));
    let is_own_word = !is_glued || line[before.len()..].starts_with(':');
    Some(line[before.len()..].trim_start_matches(':'))
        .filter(|last| is_own_word && !last.is_empty())
}

/// Whether only a plan would start so: `.2`, `53..7`, `0200` or `34.87.53987251.34651.346`. Prose may
/// well end in `12345`, `7.2`, `0.2.3`, `007` or `...`.
pub fn starts_no_number(plots: &str) -> bool {
    let has_gaps = plots.starts_with('.') || plots.trim_end_matches('.').contains("..");
    let has_leading_zero = plots.starts_with('0') && plots.len() > "007".len();
    let is_all_digits = plots.bytes().all(|byte| byte.is_ascii_digit());
    let is_digit_or_dot = |byte: u8| byte.is_ascii_digit() || byte == b'.';
    let is_long = plots.len() > LONGEST_NUMBER && plots.bytes().all(is_digit_or_dot);
    has_digits(plots) && (has_gaps || is_long) || has_leading_zero && is_all_digits
}
