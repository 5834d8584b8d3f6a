//! Reads line after line, and makes sure that what it skips is not a damaged plan.

use super::block::{Block, Row};
use super::cell::{self, Cell, plot};
use super::fault::{other_side, wrong_length};
use super::line::{self, Form, Line, Splitter};
use super::{Batch, Fault, quote};
use std::mem;

pub struct Text {
    pub side: usize,
    block: Block,
    splitter: Splitter,
    /// Which of `-`, `_`, `*` and `x` have stood for empty plots so far.
    marks: String,
    /// Lines that are rules or empty rows, until the next line tells.
    undecided: Vec<(u64, char)>,
    /// The first of a run of skipped lines that hold something like a row, and each one's plots.
    strays: (u64, Vec<usize>),
    follows_plan_line: bool,
}

impl Text {
    pub fn new(side: usize) -> Self {
        Self {
            side,
            block: Block::new(side),
            splitter: Splitter::default(),
            marks: String::new(),
            undecided: Vec::new(),
            strays: (0, Vec::new()),
            follows_plan_line: false,
        }
    }

    /// Whether a whole plan came last, so that no rows are waiting.
    pub fn follows_plan_line(&self) -> bool {
        self.follows_plan_line && self.undecided.is_empty()
    }

    pub fn line(&mut self, number: u64, text: &str, batch: &mut Batch) {
        let text = text.trim_start_matches('\u{feff}');
        if line::is_comment(text) {
            return self.close(batch);
        }
        let plans = line::plans(text, self.side, &self.marks);
        if !plans.is_empty() {
            self.close(batch);
            self.follows_plan_line = true;
            self.note_marks(text, 9);
            for plan in plans {
                batch.push(number, plan.map_err(|message| Fault::at(number, message)));
            }
            return;
        }
        match line::classify(text, self.side, &mut self.splitter) {
            Line::Row(cells, form) => {
                self.note_marks(text, 1);
                self.row(Row::new(number, cells, form), batch);
            }
            Line::RuleOrRow(sign) => {
                self.undecided.push((number, sign));
                if self.undecided.len() > self.side {
                    self.decide(batch);
                }
            }
            kind @ (Line::Blank | Line::Rule) => {
                self.decide(batch);
                self.block.gap(matches!(kind, Line::Rule));
            }
            Line::Short(plots) => self.skip(number, text, Some(plots), batch),
            Line::Title => self.skip(number, text, None, batch),
        }
    }

    pub fn row(&mut self, mut row: Row, batch: &mut Batch) {
        let side = self.side;
        // A line with a cell for each plot may also have a name or a rating at either end.
        let other = |cell: &&Cell| matches!(cell, Cell::Other(_));
        let before = row.cells.iter().take_while(other).count();
        if before + side * side + row.cells.iter().rev().take_while(other).count()
            == row.cells.len()
        {
            row.cells = row.cells[before..][..side * side].to_vec();
        }
        let plots = row.cells.len();
        let is_plan = plots == side * side;
        if is_plan || plots > side + 1 && plots > side * side / 2 && plots > 32 {
            self.close(batch);
            let plan = match is_plan {
                true => cell::plan(row.cells.iter(), side).map_err(|(_, message)| message),
                false => Err(wrong_length(plots, side)),
            };
            return batch.push(row.line, plan.map_err(|message| Fault::at(row.line, message)));
        }
        self.follows_plan_line = false;
        self.end_strays(batch);
        self.decide(batch);
        self.block.row(row, batch);
    }

    /// Ends whatever plan is under way.
    pub fn close(&mut self, batch: &mut Batch) {
        self.end_strays(batch);
        self.decide(batch);
        self.block.close(batch);
    }

    /// Notes each mark that the line has at least `least` of. Fewer may be part of a date or a name.
    fn note_marks(&mut self, text: &str, least: usize) {
        for mark in *b"-_*x" {
            let often = memchr::memchr_iter(mark, text.as_bytes()).nth(least - 1).is_some();
            if often && !self.marks.contains(char::from(mark)) {
                self.marks.push(mark.into());
            }
        }
    }

    fn decide(&mut self, batch: &mut Batch) {
        for (number, sign) in self.undecided.drain(..) {
            if self.marks.contains(sign) {
                self.follows_plan_line = false;
                self.block
                    .row(Row::new(number, vec![Cell::Mark(sign); self.side], Form::Packed), batch);
            } else {
                self.block.gap(true);
            }
        }
    }

    /// Skips a title, or a line with only these few `plots`, unless it looks like part of a plan.
    fn skip(&mut self, number: u64, text: &str, plots: Option<usize>, batch: &mut Batch) {
        let side = self.side;
        let is_run =
            |word: &&str| word.chars().all(|c| plot(c, side).is_some()) && !line::is_decimal(word);
        let lengths = || line::words(text).filter(is_run).map(|word| word.chars().count());
        // A date has ten characters, and the times in XML have thirteen.
        let longest = if text.trim_start().starts_with('<') { 13 } else { 10 };
        let is_scrap = plots >= Some(4) || lengths().any(|length| length > longest.max(side));
        if self.follows_plan_line && is_scrap {
            let message = format!("{} looks like part of a plan", quote(text.trim()));
            return batch.fault(Fault::at(number, message));
        }
        self.follows_plan_line = false;
        self.decide(batch);
        self.block.close(batch);
        let has_row = lengths().any(|length| length == side)
            || lengths().count() >= side
            || plots.is_some() && text.matches(line::is_bar).count() > 1;
        match plots.filter(|&plots| plots >= 4).or(has_row.then_some(0)) {
            Some(plots) => {
                if self.strays.1.is_empty() {
                    self.strays.0 = number;
                }
                self.strays.1.push(plots);
            }
            None => self.end_strays(batch),
        }
    }

    fn end_strays(&mut self, batch: &mut Batch) {
        let (first, lines) = mem::take(&mut self.strays);
        if let [width, _, _, _, ..] = lines[..] {
            let (count, side) = (lines.len(), self.side);
            let message = if count.is_multiple_of(width)
                && lines.iter().all(|&plots| plots == width)
            {
                other_side(width)
            } else {
                format!(
                    "{count} lines look like a plan, but are not rows of just {side} plots, with . or 0 for an empty one"
                )
            };
            batch.fault(Fault::at(first, message));
        }
    }
}
