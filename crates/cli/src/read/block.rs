//! Gathers rows into blocks, so that no plan borrows a row from its neighbour.
//!
//! A block is a run of rows with no gap, or a series of short runs (bands) with the same gap
//! between each two. Its rows are held until it ends, since only then can they be counted.

use super::cell::Cell;
use super::line::Form;
use super::{Batch, Fault, sheet};
use std::mem;

const MAX_ROWS: usize = 1_000_000;

/// What stands between two rows.
#[derive(Clone, Copy, Default, PartialEq)]
struct Gap {
    blanks: u64,
    rules: u64,
}

pub struct Row {
    pub line: u64,
    pub cells: Vec<Cell>,
    pub form: Form,
    pub follows_gap: bool,
}

impl Row {
    pub fn new(line: u64, cells: Vec<Cell>, form: Form) -> Self {
        Self { line, cells, form, follows_gap: false }
    }
}

#[derive(Default)]
pub struct Block {
    side: usize,
    rows: Vec<Row>,
    /// Where the last run starts in `rows`.
    run: usize,
    between_bands: Option<Gap>,
    since_last_row: Gap,
    too_long: bool,
    /// Whether a gap has ended a block since the last title.
    was_cut: bool,
    /// The block before this one, if the two may be one sheet with a stray blank line.
    fragment: Vec<Row>,
}

impl Block {
    pub fn new(side: usize) -> Self {
        Self { side, ..Self::default() }
    }

    pub fn gap(&mut self, is_rule: bool) {
        let gap = &mut self.since_last_row;
        *(if is_rule { &mut gap.rules } else { &mut gap.blanks }) += 1;
    }

    pub fn row(&mut self, mut row: Row, batch: &mut Batch) {
        let gap = mem::take(&mut self.since_last_row);
        if gap != Gap::default() && !self.rows.is_empty() {
            if self.ends_in_band() && *self.between_bands.get_or_insert(gap) == gap {
                (self.run, row.follows_gap) = (self.rows.len(), true);
            } else {
                self.cut(batch);
            }
        }
        if self.rows.len() < MAX_ROWS {
            self.rows.push(row);
        } else if !mem::replace(&mut self.too_long, true) {
            let message = "this block is past the limit of a million rows: set its plans apart";
            batch.fault(Fault::at(self.rows[0].line, message.into()));
        }
        if self.run > 0 && !self.ends_in_band() {
            let run = self.rows.split_off(self.run);
            self.cut(batch);
            self.rows = run;
        }
    }

    fn ends_in_band(&self) -> bool {
        self.rows.len() - self.run <= self.side / 2
    }

    /// Ends the block at a gap.
    fn cut(&mut self, batch: &mut Batch) {
        let block = mem::replace(self, Self { was_cut: true, ..Self::new(self.side) });
        // A blank row above a rule is a table's empty header.
        let is_sheet = block.rows[0].form == Form::Sheet && !block.rows.iter().all(sheet::is_blank);
        if is_sheet && !block.was_cut && block.rows.len() < self.side {
            self.fragment = block.rows;
        } else {
            block.read(batch);
        }
    }

    /// Ends the block at a title, or at the end of the file.
    pub fn close(&mut self, batch: &mut Batch) {
        if self.rows.is_empty() {
            return;
        }
        let mut block = mem::replace(self, Self::new(self.side));
        // With just one plan's rows between two titles, there is no neighbour to borrow from.
        if !block.fragment.is_empty() && block.fragment.len() + block.rows.len() == self.side {
            block.rows.splice(..0, block.fragment.drain(..));
            block.rows.iter_mut().for_each(|row| row.follows_gap = false);
        }
        block.read(batch);
    }

    fn read(self, batch: &mut Batch) {
        sheet::read(&self.fragment, self.side, batch);
        if !self.too_long {
            sheet::read(&self.rows, self.side, batch);
        }
    }
}
