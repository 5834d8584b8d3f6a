//! Tells what one line of text is.

mod plans;
mod row;

pub use plans::{is_decimal, plans, words};
pub use row::{Form, Splitter};

use super::cell::{Cell, plot};

pub enum Line {
    Blank,
    /// Part of a frame.
    Rule,
    /// Nothing but a row's worth of this sign, which may be a rule or a row of empty plots.
    RuleOrRow(char),
    Row(Vec<Cell>, Form),
    /// Too few plots for a row: a number that serves as a title, or a scrap of a plan.
    Short(usize),
    Title,
}

/// Whether a line starts with # or //. A line such as `#12 PLAN` is numbered, not a comment.
pub fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    let first = line.split_whitespace().next().unwrap_or("").trim_end_matches([':', '.']);
    let numbered = |number: &str| number.len() < 9 && number.parse::<u32>().is_ok();
    line.starts_with("//")
        || first.strip_prefix('#').is_some_and(|rest| !numbered(rest) && !rest.starts_with("NAME?"))
}

pub fn is_bar(c: char) -> bool {
    matches!(c, '|' | '!' | '│' | '┃' | '║' | '┆' | '┊' | '╎')
}

/// For a line that is no comment, and holds no whole plan.
pub fn classify(line: &str, side: usize, splitter: &mut Splitter) -> Line {
    let trimmed = line.trim();
    let signs = || trimmed.chars().filter(|&c| !c.is_whitespace() && !is_bar(c));
    let drawn = |c| matches!(c, '-' | '=' | '_' | '*' | '+' | '~' | '\u{2500}'..='\u{257f}');
    if signs().any(drawn) && !signs().any(|c| c.is_alphanumeric() || c == ',' || c == ';') {
        return match signs().next() {
            Some(sign) if signs().eq(vec![sign; side]) && plot(sign, side).is_some() => {
                Line::RuleOrRow(sign)
            }
            _ => Line::Rule,
        };
    }
    // Such as "--- 1 ---".
    let is_banner = matches!(trimmed.split(' ').collect::<Vec<_>>()[..], [left, title, right]
        if left == right && left.chars().all(drawn) && title.parse::<u32>().is_ok());
    if (is_banner || is_date(trimmed)) && signs().count() != side {
        return Line::Title;
    }
    let is_count = !trimmed.starts_with('0') && trimmed.parse::<u32>().is_ok();
    let is_short = |plots: usize| plots * 9 < side * 7 || plots < side && is_count;
    match splitter.row(line, side) {
        None => Line::Title,
        Some((cells, _)) if cells.is_empty() && trimmed.is_empty() => Line::Blank,
        Some((cells, _)) if cells.is_empty() => Line::Rule,
        Some((cells, Form::Packed | Form::Spaced)) if is_short(cells.len()) => {
            Line::Short(cells.len())
        }
        Some((cells, form)) => Line::Row(cells, form),
    }
}

fn is_date(text: &str) -> bool {
    let day = text.split([' ', 'T', ',', ';', '\t']).next().unwrap_or("");
    let digits = |part: &str| part.bytes().all(|b| b.is_ascii_digit()).then_some(part.len());
    let lengths: Option<Vec<_>> = day.splitn(4, ['-', '.', '/']).map(digits).collect();
    matches!(lengths.as_deref(), Some([4, 1..=2, 1..=2] | [1..=2, 1..=2, 4]))
}
