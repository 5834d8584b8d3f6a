//! Accounts for what no plan has claimed, wherever that could be a plan or the start of a cut one.

use super::alphabet::{Alphabet, Cell, is_label, is_nothing, is_plot, sign};
use super::fault::{Fault, other_plants, other_side};
use super::{batch::Output, fields::Fields, words::is_date};
use crate::wording::quote;
use std::{mem, rc::Rc};

/// The side of the smallest garden in use. Fewer stray lines, or plots, are no plan.
pub const SMALLEST_SIDE: usize = 4;
/// More than the largest bed map has.
const MOST_STRAY_CELLS: usize = 64 * 64;
/// The longest number that prose may end in: a year.
const MOST_PROSE_DIGITS: usize = 4;

/// A CSV column, a JSON key or a list. If it holds a plan anywhere, it must hold one everywhere.
#[derive(Default)]
pub struct Field {
    pub name: Option<Rc<str>>,
    pub holds_plans: bool,
    /// What it held instead, so far: empty values, other values, and the first of those.
    empty: u64,
    others: u64,
    first: Option<(u64, String)>,
}

impl Field {
    pub fn named(name: &str) -> Self {
        Self { name: Some(name.into()), ..Self::default() }
    }

    /// Whether one more plan, or else one more note, would change nothing.
    #[inline]
    pub fn is_used_to(&self, plan: bool) -> bool {
        if plan { self.holds_plans } else { !self.holds_plans && self.others > 1 }
    }

    #[inline]
    pub fn plan(&mut self, out: &mut Output) {
        if !mem::replace(&mut self.holds_plans, true) {
            self.settle(out);
        }
    }

    #[inline]
    pub fn no_plan(&mut self, line: u64, text: &str, out: &mut Output) {
        if is_nothing(text) {
            self.empty += 1;
        } else {
            self.others += 1;
            self.first.get_or_insert_with(|| (line, quote(text)));
        }
        if self.holds_plans {
            self.settle(out);
        }
    }

    fn settle(&mut self, out: &mut Output) {
        out.batch.missing += mem::take(&mut self.empty);
        if let (Some((line, text)), others) = (self.first.take(), mem::take(&mut self.others)) {
            let more = if others > 1 { " or in later ones" } else { "" };
            let name = self.name.as_deref().map_or("its like".into(), quote);
            out.fault(Fault::at(
                line,
                format!("no plan found in {text}{more}, though {name} holds plans elsewhere"),
            ));
        }
    }
}

/// Lines with the same separator and as many fields.
#[derive(Default)]
pub struct Table {
    pub separator: u8,
    pub columns: Vec<Field>,
    /// The most plans in one line so far.
    pub most: usize,
    /// Whether the last line was a title in prose, or padded, and so is not the header after all.
    may_be_title: bool,
}

impl Table {
    #[inline]
    pub fn fits(&self, fields: &Fields) -> bool {
        (self.separator, self.columns.len()) == (fields.separator, fields.spans.len())
    }

    /// Accounts for a line. `claimed` are its fields that held a plan or a damaged one.
    #[inline]
    pub fn record(
        &mut self,
        number: u64,
        line: &str,
        fields: &Fields,
        claimed: &[usize],
        out: &mut Output,
    ) {
        let texts = || fields.spans.iter().map(|span| line[span.clone()].trim());
        if !self.fits(fields) || mem::take(&mut self.may_be_title) && claimed.is_empty() {
            if fields.separator == 0
                || claimed.is_empty() && self.most > 0 && texts().any(|text| text.contains(' '))
            {
                return; // A title does not end the table.
            }
            // pandas numbers the columns that have no name.
            let is_value = |(at, text): (usize, &str)| {
                text.parse::<f64>().is_ok_and(|n| n != at as f64 && n + 1.0 != at as f64)
            };
            let is_header = claimed.is_empty() && !texts().enumerate().any(is_value);
            let field = |text: &str| {
                if is_header && !text.is_empty() { Field::named(text) } else { Field::default() }
            };
            let columns = texts().map(field).collect();
            let may_be_title =
                is_header && (line.contains(", ") || texts().next_back() == Some(""));
            *self = Self { separator: fields.separator, columns, most: 0, may_be_title };
            if is_header {
                return;
            }
        }
        claimed.iter().for_each(|&at| self.columns[at].plan(out));
        // A line with all its plans, though in other columns, has lost none.
        let is_short = claimed.len() < self.most;
        self.most = self.most.max(claimed.len());
        for (at, (column, span)) in self.columns.iter_mut().zip(&fields.spans).enumerate() {
            let is_watched = (is_short || !column.holds_plans) && !claimed.contains(&at);
            if is_watched && column.name.as_deref() != Some(line[span.clone()].trim()) {
                column.no_plan(number, &line[span.clone()], out);
            }
        }
    }
}

/// Skipped lines in a row, each something like a row.
#[derive(Default)]
pub struct Strays {
    first_line: u64,
    pub lines: usize,
    widest: usize,
    plots: usize,
    /// Their first cells, to tell a bed map and to give advice.
    cells: Vec<Cell>,
}

impl Strays {
    pub fn add(&mut self, line: u64, plots: usize, cells: &[Cell]) {
        if self.lines == 0 {
            self.first_line = line;
        }
        (self.lines, self.widest, self.plots) =
            (self.lines + 1, self.widest.max(plots), self.plots + plots);
        self.cells.extend(cells.iter().take(MOST_STRAY_CELLS - self.cells.len()));
    }

    #[inline]
    pub fn close(&mut self, alphabet: &Alphabet, out: &mut Output) {
        if self.lines == 0 {
            return;
        }
        let (Self { first_line, lines, widest, plots, cells }, side) =
            (mem::take(self), alphabet.side);
        let is_map = !cells.is_empty() && cells == alphabet.map;
        if lines < SMALLEST_SIDE || plots < SMALLEST_SIDE.pow(2) || is_map {
            return;
        }
        let cause =
            format!("{lines} lines look like a plan, but are not rows of just {side} plots");
        let is_square = plots == lines * widest && lines.is_multiple_of(widest);
        let message = match cells.iter().find(|&&cell| is_label(cell)) {
            _ if is_square && widest != side && widest >= SMALLEST_SIDE => other_side(widest, side),
            Some(&cell) => {
                let text = sign(cell).map(String::from).unwrap_or_default();
                format!("{cause}; {}", other_plants(&text, side))
            }
            None => format!("{cause}, with . or 0 for an empty one"),
        };
        out.fault(Fault::at(first_line, message));
    }
}

/// Whether a last line, with no line break and no plan, ends in plots, as a cut plan would.
/// Prose may end in a date or a small number, though not where a plan was `expected`.
pub fn ends_in_plots(line: &str, expected: bool, alphabet: &Alphabet) -> bool {
    let line = line.trim_end_matches([' ', ',', ';', '\t', '|']);
    let before =
        line.trim_end_matches(|c: char| !c.is_whitespace() && is_plot(alphabet.of_char(c)));
    let last = &line[before.len()..];
    let digits = last.strip_suffix('.').unwrap_or(last);
    let is_small = digits.len() <= MOST_PROSE_DIGITS && digits.parse::<u16>().is_ok();
    let is_word = |word: &str| word.trim_end_matches(':').chars().all(char::is_alphabetic);
    let is_prose =
        before.strip_suffix(' ').and_then(|text| text.rsplit(' ').next()).is_some_and(is_word);
    let ends_word = before.ends_with(char::is_alphabetic);
    let is_exempt =
        ends_word || is_date(last) || is_prose && is_small && !last.starts_with('0') && !expected;
    !last.is_empty() && !is_exempt
}
