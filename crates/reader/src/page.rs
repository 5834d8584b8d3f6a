//! What earlier lines have left open, and the order in which that is settled.

use crate::block::Block;
use crate::ledger::{Selection, Strays, Way};

use crate::output::{Output, Place};
use crate::plots::cell::{BLANK, Cells, EMPTY_SIGN};
use crate::plots::{Alphabet, Reading};
use crate::{message::fault::Fault, message::fault::Name, scan::row::Form};

/// A line of a text, and the plots of the plan that starts there or the cause of an error.
pub type Found = (u64, Result<Vec<u8>, String>);
/// The driver's way to read a text that lies in so many others.
type ReadValue = fn(String, &Alphabet, usize) -> Vec<Found>;

pub struct Page<'a> {
    pub alphabet: &'a Alphabet,
    pub out: Output<'a>,
    pub selection: Selection<'a>,
    /// 0 for a file, and otherwise the number of texts that this one lies in.
    pub depth: usize,
    read_value: ReadValue,
    pub block: Block,
    pub strays: Strays,
    /// Lines such as `---------`, each with its sign. Such a line is an empty row if the rows
    /// beside it use that sign for an empty plot, and otherwise a rule.
    undecided: Vec<(u64, u8)>,
    /// The sign that last stood for an empty plot in a row.
    pub sign_in_rows: u8,
    /// A short number or a header. It is a title if a plan or a row follows, and else an error.
    pub scrap: Option<Fault>,
    /// The line breaks so far that were inside quoted fields.
    pub breaks: u64,
}

impl<'a> Page<'a> {
    pub fn new(out: Output<'a>, depth: usize, read_value: ReadValue) -> Self {
        let (alphabet, block) = (out.alphabet, Block::new(out.alphabet.side, depth > 0));
        let (selection, strays, undecided, sign_in_rows, scrap, breaks) = Default::default();
        Self {
            alphabet,
            out,
            selection,
            depth,
            read_value,
            block,
            strays,
            undecided,
            sign_in_rows,
            scrap,
            breaks,
        }
    }

    /// A plan, whole or damaged, that stood on one line or in JSON.
    #[inline]
    pub fn plan(&mut self, line: u64, reading: Reading, field: &Name) {
        self.close();
        self.scrap = None;
        self.out.push(line, reading, field.clone().map(Place::Field));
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

    /// Takes the row's `cells`.
    #[inline(always)]
    pub fn row(&mut self, line: u64, form: Form, cells: &mut Cells) {
        if cells.codes.iter().fold(false, |is_filled, &cell| is_filled | (cell != BLANK)) {
            self.scrap = None;
            if !self.block.may_be_quoted() {
                self.strays.close(&mut self.out);
            }
        }
        self.decide();
        self.block.row(line, self.breaks, form, cells, &mut self.out);
    }

    pub fn rule_or_row(&mut self, line: u64, sign: u8) {
        self.undecided.push((line, sign));
        if self.undecided.len() > self.alphabet.side {
            self.decide();
        }
    }

    pub fn gap(&mut self, is_rule: bool) {
        self.decide();
        self.block.gap(is_rule, &mut self.out);
    }

    /// A title ends the block, but lines that look like rows may go on.
    #[inline(always)]
    pub fn title(&mut self) {
        self.decide();
        for (line, cells) in self.block.close(&mut self.out) {
            self.strays.add(line, "", Some((Way::Packed, &cells)), &mut self.out);
        }
    }

    #[inline]
    pub fn close(&mut self) {
        self.title();
        self.strays.close(&mut self.out);
    }

    #[inline(always)]
    fn decide(&mut self) {
        while !self.undecided.is_empty() {
            let ((line, sign), mut cells) = (self.undecided.remove(0), Cells::default());
            cells.codes.resize(self.alphabet.side, EMPTY_SIGN);
            if sign == self.sign_in_rows {
                self.block.row(line, 0, Form::Packed, &mut cells, &mut self.out);
            } else {
                self.block.gap(true, &mut self.out);
            }
        }
    }
}
