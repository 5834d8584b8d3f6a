//! Turns a stream of bytes into plans and faults. docs/command.md gives the rules.
//!
//! `input` decodes and cuts the stream. A JSON document goes to `json`. Any other line goes to
//! `text`, which asks `line` what it is, and has `block`, `sheet` and `columns` make plans of rows.

mod block;
mod cell;
mod columns;
mod fault;
mod input;
mod json;
mod line;
mod sheet;
mod text;

pub use fault::{Fault, escape, plural, quote};
pub use input::Input;

use std::io::Read;
use text::Text;

/// Plans and faults, in input order. Every plan is whole, and has no unknown plant.
#[derive(Default)]
pub struct Batch {
    /// The plans, packed.
    pub plots: Vec<u8>,
    /// The line on which each plan starts.
    pub lines: Vec<u64>,
    /// Each fault, with the number of plans before it.
    pub faults: Vec<(usize, Fault)>,
}

impl Batch {
    pub fn fault(&mut self, fault: Fault) {
        self.faults.push((self.lines.len(), fault));
    }

    fn push(&mut self, line: u64, plan: Result<Vec<u8>, Fault>) {
        match plan {
            Ok(plots) => {
                self.plots.extend(plots);
                self.lines.push(line);
            }
            Err(fault) => self.fault(fault),
        }
    }

    fn len(&self) -> usize {
        self.lines.len() + self.faults.len()
    }
}

pub struct Reader {
    input: Input,
    text: Text,
    side: usize,
    found: bool,
}

impl Reader {
    pub fn new(source: impl Read + 'static, side: usize) -> Self {
        Self { input: Input::new(source), text: Text::new(side), side, found: false }
    }

    /// Replaces `batch` with what comes next. Returns whether more may follow.
    pub fn read(&mut self, batch: &mut Batch) -> bool {
        batch.plots.clear();
        batch.lines.clear();
        batch.faults.clear();
        let result = loop {
            match self.step(batch) {
                // Stopping where the next step may wait lets a pipe's verdicts out at once.
                Ok(true) if batch.len() < 1024 && self.input.has_line() => {}
                result => break result,
            }
        };
        let more = matches!(result, Ok(true));
        if !more {
            self.text.close(batch);
        }
        if let Err(fault) = result {
            batch.fault(fault);
        }
        self.found |= batch.len() > 0;
        if !more && !self.found {
            let (side, area) = (self.side, self.side * self.side);
            let expected = format!("{area} plots on a line, {side} rows of {side}, JSON or CSV");
            batch.fault(Fault::whole_file(format!("no plan found: expected {expected}")));
        }
        more
    }

    /// Reads a line, a run of plain lines or a JSON document. An error ends the file.
    fn step(&mut self, batch: &mut Batch) -> Result<bool, Fault> {
        if self.side == 9 && self.text.follows_plan_line() && self.plain_lines(batch) {
            return Ok(true);
        }
        if let Some(document) = json::next(&mut self.input)? {
            json::read(&document, &mut self.text, batch);
        } else if let Some((number, line)) = self.input.line()? {
            self.text.line(number, &line, batch);
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// A short cut for lines of just 81 digits and dots, which `text` would read the same way.
    fn plain_lines(&mut self, batch: &mut Batch) -> bool {
        let (mut rest, first) = (self.input.buffered(), self.input.number());
        let mut count = 0;
        while let Some((line, [b'\n', after @ ..] | [b'\r', b'\n', after @ ..])) =
            rest.split_first_chunk::<81>()
            && let Some(plots) = valid_plan_core::parse(line)
        {
            batch.plots.extend_from_slice(plots.as_flattened());
            (rest, count) = (after, count + 1);
        }
        batch.lines.extend(first..first + count);
        self.input.consume(self.input.buffered().len() - rest.len(), count);
        count > 0
    }
}
