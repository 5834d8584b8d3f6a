//! Where the stages put what they have read, until it is handed on.

use super::{alphabet::Reading, fault::Fault};
use std::rc::Rc;

/// Enough for the batch kernels, and little enough to stay in the cache.
const FULL: usize = 1 << 17;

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
    /// The number of empty values in fields that hold plans elsewhere.
    pub missing: u64,
}

pub struct Output<'a> {
    pub batch: Batch,
    /// Takes a batch, and says whether it wants more.
    pub sink: &'a mut dyn FnMut(&Batch) -> bool,
    pub wanted: bool,
    /// The number of plans and faults so far.
    pub total: u64,
}

impl Output<'_> {
    #[inline]
    pub fn push(&mut self, line: u64, reading: Reading, place: Option<Place>) {
        match reading {
            Reading::Plan(plots) => {
                self.batch.places.extend(place.map(|place| (self.batch.lines.len(), place)));
                self.batch.plots.extend_from_slice(plots);
                self.batch.lines.push(line);
                self.count();
            }
            Reading::Map => {}
            Reading::Damaged(_, message) => self.fault(Fault::at(line, message)),
        }
    }

    pub fn fault(&mut self, fault: Fault) {
        self.batch.faults.push((self.batch.lines.len(), fault));
        self.count();
    }

    #[inline]
    fn count(&mut self) {
        self.total += 1;
        if self.batch.plots.len() + size_of_val(&self.batch.faults[..]) >= FULL {
            self.flush();
        }
    }

    pub fn flush(&mut self) {
        self.wanted = self.wanted && (self.sink)(&self.batch);
        let mut plots = std::mem::take(&mut self.batch).plots;
        plots.clear();
        self.batch.plots = plots;
    }
}
