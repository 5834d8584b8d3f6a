//! Tells what one line of text is.

mod plans;
mod row;

pub use plans::{plans, words};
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
    line.starts_with("//") || first.strip_prefix('#').is_some_and(|rest| !numbered(rest))
}

fn is_bar(c: char) -> bool {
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
    if is_date(trimmed) && trimmed.len() != side {
        return Line::Title;
    }
    match splitter.row(line, side) {
        None => Line::Title,
        Some((cells, _)) if cells.is_empty() && trimmed.is_empty() => Line::Blank,
        Some((cells, _)) if cells.is_empty() => Line::Rule,
        Some((cells, form)) if cells.len() + 2 < side && form != Form::Sheet => {
            Line::Short(cells.len())
        }
        Some((cells, form)) => Line::Row(cells, form),
    }
}

fn is_date(text: &str) -> bool {
    let day = text.split([' ', 'T']).next().unwrap_or("");
    let digits = |part: &str| part.bytes().all(|b| b.is_ascii_digit()).then_some(part.len());
    let lengths: Option<Vec<_>> = day.splitn(4, ['-', '.', '/']).map(digits).collect();
    matches!(lengths.as_deref(), Some([4, 1..=2, 1..=2] | [1..=2, 1..=2, 4]))
}
