//! Gathers rows into blocks, so that no plan borrows a row from its neighbour.
//!
//! A block is a run of rows with no gap, or a series of short runs (bands) with the same gap
//! between each two. Its rows are held until it ends, since only then can they be counted.

mod grid;

use crate::plots::cell::{self, Cell, Cells, EMPTY_SIGN, is_number, is_plot};
use crate::plots::shape::{QUOTED_ROWS, is_about_a_side};
use crate::{message::fault::Fault, output::Output, scan::row::Form};
use {grid::Grid, grid::Row, std::mem};

const MAX_ROWS: usize = 1_000_000;
const MAX_CELLS: usize = 64 * MAX_ROWS;

/// What stands between two rows.
#[derive(Clone, Copy, Default, PartialEq)]
struct Gap {
    blank_lines: u64,
    rules: u64,
}

#[derive(Default)]
pub struct Block {
    side: usize,
    /// Whether it lies in a string or a field, where prose may quote a row or two.
    is_in_value: bool,
    /// Whether the file ends inside its last row.
    pub is_cut: bool,
    rows: Vec<Row>,
    cells: Cells,
    /// Where the block and its last run start. Rows before it may be its top, above a stray gap.
    start: usize,
    run: usize,
    between_bands: Option<Gap>,
    since_last_row: Gap,
    /// Whether a gap has ended a block since the last title.
    has_ended_before: bool,
    too_long: bool,
    /// Lines such as `---------`, each with its sign. Such a line is an empty row if the rows
    /// beside it use that sign for an empty plot, and otherwise a rule.
    undecided: Vec<(u64, u8)>,
    /// The sign that last stood for an empty plot in a row.
    pub sign_in_rows: u8,
    /// The line and the cells of each row that the prose of a value has quoted since the last title.
    quoted: Vec<(u64, Vec<Cell>)>,
}

impl Block {
    pub fn new(side: usize, is_in_value: bool) -> Self {
        Self { side, is_in_value, ..Self::default() }
    }

    pub fn rule_or_row(&mut self, line: u64, sign: u8, out: &mut Output) {
        self.undecided.push((line, sign));
        if self.undecided.len() > self.side {
            self.decide(out);
        }
    }

    #[inline(always)]
    fn decide(&mut self, out: &mut Output) {
        if !self.undecided.is_empty() {
            self.decide_each(out);
        }
    }

    fn decide_each(&mut self, out: &mut Output) {
        for (line, sign) in mem::take(&mut self.undecided) {
            let mut cells = Cells::default();
            cells.codes.resize(self.side, EMPTY_SIGN);
            match sign == self.sign_in_rows {
                true => self.row(line, 0, Form::Packed, &mut cells, out),
                false => self.gap(true, out),
            }
        }
    }

    /// Ends the block as soon as no later row can belong to it.
    pub fn gap(&mut self, is_rule: bool, out: &mut Output) {
        self.decide(out);
        self.since_last_row.rules += u64::from(is_rule);
        self.since_last_row.blank_lines += u64::from(!is_rule);
        let Gap { blank_lines, rules } = self.since_last_row;
        let is_wider = |usual: Gap| blank_lines > usual.blank_lines || rules > usual.rules;
        let is_last_gap = self.between_bands.is_some_and(is_wider) || !self.ends_in_band();
        if is_last_gap && !self.is_one_sheet() {
            self.cut(self.rows.len(), out);
        }
    }

    /// Takes the row's `cells`.
    pub fn row(&mut self, line: u64, breaks: u64, form: Form, cells: &mut Cells, out: &mut Output) {
        self.decide(out);
        let gap = mem::take(&mut self.since_last_row);
        let has_gap = gap != Gap::default() && self.rows.len() > self.start;
        let is_usual_gap = self.between_bands.is_none_or(|between| between == gap);
        let starts_band = has_gap && self.ends_in_band() && is_usual_gap;
        if starts_band {
            (self.run, self.between_bands) = (self.rows.len(), Some(gap));
        } else if has_gap {
            self.cut(self.rows.len(), out);
        }
        if self.rows.len() < MAX_ROWS && self.cells.codes.len() < MAX_CELLS {
            let (start, width) = (self.cells.codes.len() as u32, cells.codes.len() as u32);
            let (breaks, follows_gap) = (breaks as u32, starts_band);
            self.rows.push(Row { line, breaks, start, width, form, follows_gap });
            self.cells.append(cells);
        } else if !self.too_long {
            self.too_long = true;
            let limit = "a million rows or 64 million cells: set its plans apart";
            let message = format!("this block is past the limit of {limit}");
            out.fault(Fault::at(self.rows[0].line, message));
        }
        if self.run > self.start && !self.ends_in_band() {
            self.cut(self.run, out);
        }
    }

    /// Ends the block at a title, or at the end of the file. Returns the rows that were only quoted.
    pub fn close(&mut self, out: &mut Output) -> Vec<(u64, Vec<Cell>)> {
        self.decide(out);
        if self.is_one_sheet() {
            self.rows.iter_mut().for_each(|row| row.follows_gap = false);
            self.start = 0;
        }
        if !self.rows.is_empty() {
            self.has_ended_before = true;
            self.cut(self.rows.len(), out);
        }
        self.has_ended_before = false;
        mem::take(&mut self.quoted)
    }

    /// Whether one more row could still be a quotation in prose.
    pub fn may_be_quoted(&self) -> bool {
        self.is_in_value && self.rows.len() < QUOTED_ROWS
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Whether a row or two like this are no start of a plan: `Total,40,40,40,40,40,40,40,40`,
    /// `Try: 1, 4, 7, 8, 9`, or any row that the prose of a value quotes.
    fn is_remark(&self, row: &[Cell]) -> bool {
        let are_numbers = 2 * cell::count(row, is_number) > row.len();
        let is_narrow = row.len() < self.side && !is_about_a_side(row.len(), self.side);
        let is_phrase = is_narrow && !row.iter().all(|&cell| is_plot(cell));
        (are_numbers || is_phrase) && !self.is_cut
            || self.is_in_value && row.len() <= QUOTED_ROWS * self.side
    }

    /// Rows that share a line count once, since they may be of plans side by side.
    fn ends_in_band(&self) -> bool {
        let lines = self.rows[self.run..].chunk_by(|row, next| row.line == next.line);
        lines.enumerate().all(|(at, rows)| at < self.side / 2 && rows.len() < self.side)
    }

    /// With just one plan's rows between two titles, there is no neighbour to borrow from.
    fn is_one_sheet(&self) -> bool {
        self.start > 0 && self.rows.len() == self.side
    }

    /// Ends the block before row number `end`.
    fn cut(&mut self, end: usize, out: &mut Output) {
        let grid = Grid { cells: &self.cells, alphabet: out.alphabet, had_header: false };
        let rows = &self.rows[..end];
        // A blank row above a rule is a table's empty header.
        let has_cells = matches!(rows[0].form, Form::Sheet | Form::Framed);
        let is_sheet = has_cells && !rows.iter().all(|row| grid.is_blank(row));
        // A sheet's first gap may be a stray blank line, so the rows above it are kept for now.
        let may_be_top = !self.has_ended_before && is_sheet && end < self.side;
        let are_few = end <= QUOTED_ROWS && end < self.side;
        let is_remark = are_few && rows.iter().all(|row| self.is_remark(grid.of(row)));
        self.has_ended_before = true;
        if may_be_top {
            self.start = end;
        } else {
            if is_remark && self.is_in_value {
                let whole = rows.iter().filter(|r| is_about_a_side(r.width as usize, self.side));
                self.quoted.extend(whole.map(|row| (row.line, grid.of(row).into())));
            } else if !self.too_long && !is_remark {
                grid.read(&rows[..self.start], out);
                grid.read(&rows[self.start..], out);
            }
            (self.start, self.too_long) = (0, false);
            self.rows.drain(..end);
        }
        if self.rows.is_empty() {
            self.cells.truncate(0);
        }
        (self.run, self.between_bands) = (self.start, None);
    }
}
