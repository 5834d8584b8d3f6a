//! What earlier lines have left open, and the order in which that is settled.

use crate::block::Block;
use crate::ledger::{Selection, Strays, strays::Stray};
use crate::line::Form;
use crate::output::{Output, Place, fault::Fault};
use crate::plots::cell::{BLANK, Cells, EMPTY_SIGN};
use crate::plots::{Alphabet, Reading};

pub struct Page<'a> {
    pub alphabet: &'a Alphabet,
    pub out: Output<'a>,
    pub selection: Selection<'a>,
    /// 0 for a file, and otherwise the number of texts that this one lies in.
    pub depth: usize,
    pub block: Block,
    pub strays: Strays,
    /// Lines such as `---------`, each with its sign. Such a line is an empty row if the rows
    /// beside it use that sign for an empty plot, and otherwise a rule.
    undecided: Vec<(u64, u8)>,
    /// The sign that last stood for an empty plot in a row.
    pub empty_sign: u8,
    /// A short number or a header. It is a title if a plan or a row follows, and else an error.
    pub scrap: Option<Fault>,
    /// Whether a line of words with a plan came last, so that nothing is open.
    pub follows_plan: bool,
    /// The line breaks so far that were inside quoted fields.
    pub breaks: u64,
}

impl<'a> Page<'a> {
    pub fn new(alphabet: &'a Alphabet, out: Output<'a>, depth: usize) -> Self {
        Self {
            alphabet,
            out,
            selection: Selection::default(),
            depth,
            block: Block::new(alphabet.side, depth > 0),
            strays: Strays::default(),
            undecided: Vec::new(),
            empty_sign: 0,
            scrap: None,
            follows_plan: false,
            breaks: 0,
        }
    }

    /// A plan, whole or damaged, that stood on one line or in JSON.
    #[inline]
    pub fn plan(&mut self, line: u64, reading: Reading, place: Option<Place>) {
        self.close();
        (self.scrap, self.follows_plan) = (None, false);
        self.out.push(line, reading, place);
    }

    /// Takes the row's `cells`.
    #[inline(always)]
    pub fn row(&mut self, line: u64, form: Form, cells: &mut Cells) {
        let is_filled = cells.codes.iter().fold(false, |any, &cell| any | (cell != BLANK));
        if is_filled {
            self.scrap = None;
            self.strays.close(self.alphabet, &mut self.out);
        }
        self.decide();
        self.follows_plan = false;
        self.block.row(line, self.breaks, form, cells, self.alphabet, &mut self.out);
    }

    /// A line or a value that is no plan and no row.
    pub fn stray(&mut self, line: u64, text: &str, stray: Stray) {
        self.strays.add(line, text, stray, self.alphabet, &mut self.out);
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
            cells.codes.resize(self.alphabet.side, EMPTY_SIGN);
            if sign == self.empty_sign {
                self.block.row(line, 0, Form::Packed, &mut cells, self.alphabet, &mut self.out);
            } else {
                self.block.gap(true, self.alphabet, &mut self.out);
            }
        }
    }
}
