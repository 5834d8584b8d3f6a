//! Where the stages put what they have read, until it is handed on.

use crate::message::{fault::Fault, wording::quote};
use crate::plots::{Alphabet, Reading};
use std::rc::Rc;

/// Bytes in a batch: enough for the batch kernels, and little enough to stay in the cache.
const FULL: usize = 1 << 17;
/// The same, while what is read may yet be taken back.
const FULL_WHILE_HELD: usize = 8 << 20;

/// Where a plan stood, besides its line.
pub enum Place {
    /// A CSV column or a JSON key.
    Field(Rc<str>),
    /// A sheet's rows, from 1, and its columns, from 0.
    Cells(Vec<u64>, Vec<usize>),
}

/// Plans and faults, in input order. Every plan is whole, and has no unknown plant.
#[derive(Default)]
pub struct Batch {
    /// The plans, packed, and the line on which each starts.
    pub plots: Vec<u8>,
    pub lines: Vec<u64>,
    /// These two come with the number of plans before them.
    pub places: Vec<(usize, Place)>,
    pub faults: Vec<(usize, Fault)>,
    /// The number of records that have no value where others have a plan.
    pub missing: u64,
}

/// Takes a batch, and says whether it wants more.
pub type Sink<'a> = &'a mut dyn FnMut(&Batch) -> bool;

pub struct Output<'a> {
    pub alphabet: &'a Alphabet<'a>,
    pub batch: Batch,
    sink: Sink<'a>,
    pub is_wanted: bool,
    pub advice: Advice,
    /// The line on which JSON has broken. The rest of it belongs to that one error.
    pub broken_line: u64,
    /// How many plans and faults the earlier batches had.
    handed_on: usize,
    /// How many plans, faults and missing values the batch had at `hold`.
    held: Option<(usize, usize, u64)>,
}

/// What is added to the message of a fault.
#[derive(Default)]
pub struct Advice {
    /// Whether a fault in a named field should point to `--field`.
    pub suggests_field: bool,
    /// Whether some line so far was not UTF-8.
    pub has_bad_bytes: bool,
}

impl<'a> Output<'a> {
    pub fn new(alphabet: &'a Alphabet, sink: Sink<'a>) -> Self {
        let (batch, advice, broken_line, handed_on, held) = Default::default();
        Self { alphabet, batch, sink, is_wanted: true, advice, broken_line, handed_on, held }
    }

    /// The number of plans and faults so far.
    pub fn total(&self) -> usize {
        self.handed_on + self.batch.lines.len() + self.batch.faults.len()
    }

    pub fn push(&mut self, line: u64, reading: Reading, place: Option<Place>) {
        match reading {
            Reading::Plan(plots) => {
                self.batch.places.extend(place.map(|place| (self.batch.lines.len(), place)));
                self.batch.plots.extend_from_slice(plots);
                self.batch.lines.push(line);
                self.flush_if_full();
            }
            Reading::Map => {}
            Reading::Damaged(_, message) => {
                let field = if let Some(Place::Field(name)) = place { Some(name) } else { None };
                self.fault(Fault { line: Some(line), message, field })
            }
        }
    }

    /// Some faults show only later, as when a field first holds a plan on line 2. Such a one goes
    /// back to its line's place, as far as the batch reaches.
    pub fn fault(&mut self, mut fault: Fault) {
        let line = fault.line.unwrap_or(u64::MAX);
        if line == self.broken_line {
            return;
        }
        if let Some(name) = &fault.field {
            let advice = "; --field picks the fields to read";
            let advice = if self.advice.suggests_field { advice } else { "" };
            fault.message += &format!(" (in {}{advice})", quote(name));
        }
        if self.advice.has_bad_bytes || fault.message.contains(char::REPLACEMENT_CHARACTER) {
            fault.message += "; some of the file's text is not UTF-8, so save it as UTF-8";
        }
        let Batch { lines, faults, .. } = &mut self.batch;
        let place = faults.partition_point(|(_, other)| other.line <= Some(line));
        faults.insert(place, (lines.partition_point(|&other| other <= line), fault));
        self.flush_if_full();
    }

    /// What is read from here on can be taken back, until `release`.
    pub fn hold(&mut self) {
        self.held = Some((self.batch.lines.len(), self.batch.faults.len(), self.batch.missing));
    }

    pub fn release(&mut self) {
        self.held = None;
    }

    pub fn take_back(&mut self) {
        let Some((plans, faults, missing)) = self.held.take() else { return };
        self.batch.plots.truncate(plans * self.alphabet.area());
        self.batch.lines.truncate(plans);
        while self.batch.places.pop_if(|(plan, _)| *plan >= plans).is_some() {}
        self.batch.faults.truncate(faults);
        self.batch.missing = missing;
    }

    fn flush_if_full(&mut self) {
        let full = if self.held.is_some() { FULL_WHILE_HELD } else { FULL };
        if self.batch.plots.len() + size_of_val(&self.batch.faults[..]) >= full {
            self.flush();
        }
    }

    pub fn flush(&mut self) {
        self.is_wanted = self.is_wanted && (self.sink)(&self.batch);
        (self.handed_on, self.held) = (self.total(), None);
        self.batch = Batch { plots: std::mem::take(&mut self.batch.plots), ..Batch::default() };
        self.batch.plots.clear();
    }
}
