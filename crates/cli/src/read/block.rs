//! Gathers rows into blocks, so that no plan borrows a row from its neighbour.
//!
//! A block is a run of rows with no gap, or a series of short runs (bands) with the same gap
//! between each two. Its rows are held until it ends, since only then can they be counted.

use super::alphabet::{Alphabet, Cells};
use super::grid::{Grid, Row};
use super::{batch::Output, fault::Fault, row::Form};
use std::mem;

const MAX_ROWS: usize = 1_000_000;
const MAX_CELLS: usize = 64 * MAX_ROWS;

/// The blank lines and the rules between two rows.
type Gap = [u64; 2];

#[derive(Default)]
pub struct Block {
    side: usize,
    rows: Vec<Row>,
    cells: Cells,
    /// Where the block and its last run start. Rows before it may be its top, above a stray gap.
    start: usize,
    run: usize,
    between_bands: Option<Gap>,
    since_last_row: Gap,
    /// Whether a gap has ended a block since the last title.
    was_cut: bool,
    too_long: bool,
}

impl Block {
    pub fn new(side: usize) -> Self {
        Self { side, ..Self::default() }
    }

    /// Ends the block as soon as no later row can belong to it.
    pub fn gap(&mut self, is_rule: bool, alphabet: &Alphabet, out: &mut Output) {
        self.since_last_row[usize::from(is_rule)] += 1;
        let [blanks, rules] = self.since_last_row;
        let is_wider =
            self.between_bands.is_some_and(|between| blanks > between[0] || rules > between[1]);
        if (is_wider || !self.ends_in_band()) && !self.is_one_sheet() {
            self.cut(self.rows.len(), alphabet, out);
        }
    }

    /// Takes the row's `cells`.
    #[inline]
    pub fn row(
        &mut self,
        line: u64,
        breaks: u64,
        form: Form,
        cells: &mut Cells,
        alphabet: &Alphabet,
        out: &mut Output,
    ) {
        let gap = mem::take(&mut self.since_last_row);
        let mut follows_gap = gap != [0, 0] && self.rows.len() > self.start;
        if follows_gap && self.ends_in_band() && *self.between_bands.get_or_insert(gap) == gap {
            self.run = self.rows.len();
        } else if mem::take(&mut follows_gap) {
            self.cut(self.rows.len(), alphabet, out);
        }
        if self.rows.len() < MAX_ROWS && self.cells.codes.len() < MAX_CELLS {
            let (start, width) = (self.cells.codes.len() as u32, cells.codes.len() as u32);
            self.rows.push(Row { line, breaks: breaks as u32, start, width, form, follows_gap });
            self.cells.append(cells);
        } else if !mem::replace(&mut self.too_long, true) {
            let limit = "a million rows or 64 million cells: set its plans apart";
            out.fault(Fault::at(
                self.rows[0].line,
                format!("this block is past the limit of {limit}"),
            ));
        }
        if self.run > self.start && !self.ends_in_band() {
            self.cut(self.run, alphabet, out);
        }
    }

    /// Ends the block at a title, or at the end of the file.
    #[inline]
    pub fn close(&mut self, alphabet: &Alphabet, out: &mut Output) {
        if self.is_one_sheet() {
            self.rows.iter_mut().for_each(|row| row.follows_gap = false);
            self.start = 0;
        }
        if !self.rows.is_empty() {
            self.was_cut = true;
            self.cut(self.rows.len(), alphabet, out);
        }
        self.was_cut = false;
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    fn ends_in_band(&self) -> bool {
        self.rows.len() - self.run <= self.side / 2
    }

    /// With just one plan's rows between two titles, there is no neighbour to borrow from.
    fn is_one_sheet(&self) -> bool {
        self.start > 0 && self.rows.len() == self.side
    }

    /// Ends the block before row number `end`.
    fn cut(&mut self, end: usize, alphabet: &Alphabet, out: &mut Output) {
        let (grid, rows) = (Grid { cells: &self.cells, alphabet }, &self.rows[..end]);
        // A blank row above a rule is a table's empty header.
        let is_sheet = matches!(rows[0].form, Form::Sheet | Form::Framed)
            && !rows.iter().all(|row| grid.is_blank(row));
        if !mem::replace(&mut self.was_cut, true) && is_sheet && end < self.side {
            self.start = end;
        } else {
            if !mem::take(&mut self.too_long) {
                grid.read(&rows[..self.start], out);
                grid.read(&rows[self.start..], out);
            }
            self.start = 0;
            self.rows.drain(..end);
        }
        if self.rows.is_empty() {
            self.cells.truncate(0);
        }
        (self.run, self.between_bands) = (self.start, None);
    }
}
