//! What earlier lines have left open, and the order in which that is settled.

use crate::ledger::{Selection, Strays, Way};
use crate::message::fault::{Fault, Name};
use crate::plots::cell::{BLANK, Cell, Cells, is_plot};
use crate::plots::{Alphabet, Reading};
use crate::{block::Block, output::Output, output::Place, scan::row::Form};

/// A line of a text, and the plots of the plan that starts there or the cause of an error.
pub type Found = (u64, Result<Vec<u8>, String>);
/// The driver's way to read a text that lies in so many others.
type ReadValue = fn(String, &Alphabet, usize) -> Vec<Found>;

pub struct Page<'a> {
    pub alphabet: &'a Alphabet<'a>,
    pub out: Output<'a>,
    pub selection: Selection<'a>,
    /// 0 for a file, and otherwise the number of texts that this one lies in.
    pub depth: usize,
    read_value: ReadValue,
    pub block: Block,
    pub strays: Strays,
    /// A short number or a header. It is a title if a plan or a row follows, and else an error.
    pub scrap: Option<Fault>,
    /// The line breaks so far that were inside quoted fields.
    pub breaks: u64,
}

impl<'a> Page<'a> {
    pub fn new(out: Output<'a>, depth: usize, read_value: ReadValue) -> Self {
        let (alphabet, block) = (out.alphabet, Block::new(out.alphabet.side, depth > 0));
        let (selection, strays, scrap, breaks) = Default::default();
        Self { alphabet, out, selection, depth, read_value, block, strays, scrap, breaks }
    }

    /// A plan, whole or damaged, that stood on one line or in JSON.
    pub fn plan(&mut self, line: u64, reading: Reading, field: &Name) {
        self.close();
        self.scrap = None;
        self.out.push(line, reading, field.clone().map(Place::Field));
    }

    /// A plan that stood in these `cells` of one line. A record whose plots are all blank is missing.
    pub fn flat_plan(&mut self, line: u64, reading: Reading, cells: &[Cell]) {
        let is_blank = cells.iter().all(|&cell| cell == BLANK || !is_plot(cell));
        match reading {
            Reading::Plan(_) if is_blank => self.out.batch.missing += 1,
            _ => self.plan(line, reading, &None),
        }
    }

    /// Reads the text of a string or a field, and returns how many plans it held, whole or damaged.
    /// It starts on this `line` of the file, and goes on for so many `breaks`.
    pub fn value(&mut self, text: String, line: u64, breaks: u64, field: &Name) -> usize {
        let found = (self.read_value)(text, self.alphabet, self.depth + 1);
        for (inner_line, plots) in &found {
            let damaged = |cause: &String| Reading::damaged(cause.clone());
            let reading = plots.as_deref().map_or_else(damaged, Reading::Plan);
            self.plan(line + (inner_line - 1).min(breaks), reading, field);
        }
        found.len()
    }

    /// Keeps a value of JSON that may be a plot, with its key.
    pub fn skip_value(&mut self, line: u64, key: &str, text: &str) {
        self.strays.text.has_json = true;
        self.strays.text.add(line, &[key, ":", text], &mut self.out);
    }

    /// Takes the row's `cells`.
    #[inline(always)]
    pub fn row(&mut self, line: u64, form: Form, cells: &mut Cells) {
        if cells.codes.iter().fold(false, |is_filled, &cell| is_filled | (cell != BLANK)) {
            self.scrap = None;
            if !self.block.may_be_quoted() {
                self.strays.close(&mut self.out);
            }
        }
        self.block.row(line, self.breaks, form, cells, &mut self.out);
    }

    /// A title ends the block, but lines that look like rows may go on.
    #[inline(always)]
    pub fn title(&mut self) {
        for (line, cells) in self.block.close(&mut self.out) {
            self.strays.add(line, "", Some((Way::Packed, &cells)), &mut self.out);
        }
    }

    pub fn close(&mut self) {
        self.title();
        self.strays.close(&mut self.out);
    }
}
