//! Where the stages put what they have read, until it is handed on.

pub mod fault;
pub mod wording;

use crate::plots::Reading;
use fault::Fault;
use std::rc::Rc;

/// Bytes in a batch: enough for the batch kernels, and little enough to stay in the cache.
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
    sink: &'a mut dyn FnMut(&Batch) -> bool,
    pub is_wanted: bool,
    /// Whether a fault in a named field should point to `--field`.
    suggests_field: bool,
    /// Faults up to this line are not reported: they are the remains of JSON that broke.
    pub muted_until: u64,
    /// The number of plans and faults so far.
    pub total: u64,
}

impl<'a> Output<'a> {
    pub fn new(sink: &'a mut dyn FnMut(&Batch) -> bool, suggests_field: bool) -> Self {
        let batch = Batch::default();
        Self { batch, sink, is_wanted: true, suggests_field, muted_until: 0, total: 0 }
    }

    #[inline]
    pub fn push(&mut self, line: u64, reading: Reading, place: Option<Place>) {
        match reading {
            Reading::Plan(plots) => {
                self.batch.places.extend(place.map(|place| (self.batch.lines.len(), place)));
                self.batch.plots.extend_from_slice(plots);
                self.batch.lines.push(line);
                self.muted_until = 0;
                self.count();
            }
            Reading::Map => {}
            Reading::Damaged { message, .. } => {
                let field = if let Some(Place::Field(name)) = place { Some(name) } else { None };
                self.fault(Fault { line: Some(line), message, field })
            }
        }
    }

    /// Some faults show only later, as when a field first holds a plan on line 2. Such a one goes
    /// back to its line's place, as far as the batch reaches.
    pub fn fault(&mut self, mut fault: Fault) {
        let line = fault.line.unwrap_or(u64::MAX);
        if fault.line.is_some_and(|line| line <= self.muted_until) {
            return;
        }
        if let Some(name) = &fault.field {
            let advice =
                if self.suggests_field { "; --field picks the fields to read" } else { "" };
            fault.message += &format!(" (in {}{advice})", wording::quote(name));
        }
        let Batch { lines, faults, .. } = &mut self.batch;
        let place = faults.partition_point(|(_, other)| other.line <= Some(line));
        faults.insert(place, (lines.partition_point(|&other| other <= line), fault));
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
        self.is_wanted = self.is_wanted && (self.sink)(&self.batch);
        let mut plots = std::mem::take(&mut self.batch).plots;
        plots.clear();
        self.batch.plots = plots;
    }
}
