//! What earlier lines have left open, and the order in which that is settled.

use super::alphabet::{Alphabet, BLANK, Cells, MARK, Reading};
use super::batch::{Output, Place};
use super::{block::Block, fault::Fault, ledger::Strays, row::Form};

pub struct Page<'a> {
    pub alphabet: &'a Alphabet,
    pub out: Output<'a>,
    block: Block,
    pub strays: Strays,
    /// Lines that are rules or empty rows, until the next row shows its mark.
    undecided: Vec<(u64, u8)>,
    /// The sign that last stood for an empty plot in a row.
    pub mark: u8,
    /// A short number or a header, which is no cut plan only if a plan or a row follows.
    pub scrap: Option<Fault>,
    /// Whether a line of words with a plan came last, so that nothing is open.
    pub follows_plan: bool,
    /// The line breaks so far that were inside quoted fields.
    pub breaks: u64,
}

impl<'a> Page<'a> {
    pub fn new(alphabet: &'a Alphabet, out: Output<'a>) -> Self {
        let (strays, undecided, mark, scrap, follows_plan, breaks) = Default::default();
        let block = Block::new(alphabet.side);
        Self { alphabet, out, block, strays, undecided, mark, scrap, follows_plan, breaks }
    }

    /// A plan, whole or damaged, that stood on one line or in JSON.
    #[inline]
    pub fn plan(&mut self, line: u64, reading: Reading, place: Option<Place>) {
        self.close();
        (self.scrap, self.follows_plan) = (None, false);
        self.out.push(line, reading, place);
    }

    #[inline]
    pub fn row(&mut self, line: u64, form: Form, cells: &mut Cells) {
        if cells.codes.iter().fold(false, |any, &cell| any | (cell != BLANK)) {
            self.scrap = None;
            self.strays.close(self.alphabet, &mut self.out);
        }
        self.decide();
        self.follows_plan = false;
        let may_be_header = form != Form::Packed && self.block.is_empty();
        if may_be_header
            && cells.codes.iter().copied().eq(1..=self.alphabet.side as u8)
            && cells.codes.len() > 1
        {
            self.scrap = Some(Fault::at(line, "nothing follows this header, or first row"));
        }
        self.block.row(line, self.breaks, form, cells, self.alphabet, &mut self.out);
    }

    pub fn rule_or_row(&mut self, line: u64, sign: u8) {
        self.undecided.push((line, sign));
        self.follows_plan = false;
        if self.undecided.len() > self.alphabet.side {
            self.decide();
        }
    }

    pub fn gap(&mut self, is_rule: bool) {
        self.decide();
        self.block.gap(is_rule, self.alphabet, &mut self.out);
    }

    /// A title ends the block, but lines that look like rows may go on.
    #[inline]
    pub fn title(&mut self) {
        self.decide();
        self.block.close(self.alphabet, &mut self.out);
    }

    #[inline]
    pub fn close(&mut self) {
        self.strays.close(self.alphabet, &mut self.out);
        self.title();
    }

    #[inline]
    fn decide(&mut self) {
        while !self.undecided.is_empty() {
            let ((line, sign), mut cells) = (self.undecided.remove(0), Cells::default());
            cells.codes.resize(self.alphabet.side, MARK);
            match sign == self.mark {
                true => {
                    self.block.row(line, 0, Form::Packed, &mut cells, self.alphabet, &mut self.out)
                }
                false => self.block.gap(true, self.alphabet, &mut self.out),
            }
        }
    }
}
