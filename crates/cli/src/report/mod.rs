//! Turns plans into verdicts, and verdicts into output and an exit status.

mod jsonl;
mod text;

use crate::garden::Garden;
use crate::read::{Batch, Fault, escape};
use std::io::{self, BufWriter, IsTerminal, Write};
use valid_plan_core::Repeat;

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Format {
    /// A drawing of each invalid plan, and a summary
    #[default]
    Text,
    /// A JSON object for each plan
    Jsonl,
}

#[derive(Default)]
struct Counts {
    valid: u64,
    invalid: u64,
    faults: u64,
}

pub struct Report<'a> {
    garden: &'a Garden<'a>,
    /// None prints nothing.
    format: Option<Format>,
    out: BufWriter<Box<dyn Write>>,
    counts: Counts,
}

impl<'a> Report<'a> {
    pub fn new(garden: &'a Garden, format: Option<Format>) -> Self {
        let out: Box<dyn Write> = match format {
            // This drops the colours unless a terminal wants them.
            Some(Format::Text) => Box::new(anstream::stdout().lock()),
            _ => Box::new(io::stdout().lock()),
        };
        Self {
            garden,
            format,
            out: BufWriter::with_capacity(1 << 16, out),
            counts: Counts::default(),
        }
    }

    pub fn verdicts(&self, batch: &Batch) -> Vec<bool> {
        let mut verdicts = vec![false; batch.lines.len()];
        let store = |index: usize, valid| verdicts[index] = valid;
        self.garden.layout.valid_batch(&batch.plots, store).expect("the reader gives whole plans");
        verdicts
    }

    pub fn prints_on_screen(&self, batch: &Batch, verdicts: &[bool]) -> bool {
        let prints_plans = matches!(self.format, Some(Format::Jsonl)) || verdicts.contains(&false);
        !batch.faults.is_empty() || prints_plans && io::stdout().is_terminal()
    }

    pub fn batch(&mut self, file: &str, batch: &Batch, verdicts: &[bool]) -> io::Result<()> {
        let area = self.garden.side().pow(2);
        let mut faults = batch.faults.iter().peekable();
        for (index, (plots, &line)) in batch.plots.chunks(area).zip(&batch.lines).enumerate() {
            while let Some((_, fault)) = faults.next_if(|&&(before, _)| before == index) {
                self.fault(file, fault)?;
            }
            self.plan(file, line, plots, verdicts[index])?;
        }
        faults.try_for_each(|(_, fault)| self.fault(file, fault))?;
        self.out.flush()
    }

    fn plan(&mut self, file: &str, line: u64, plots: &[u8], valid: bool) -> io::Result<()> {
        *(if valid { &mut self.counts.valid } else { &mut self.counts.invalid }) += 1;
        let repeats = || -> Vec<Repeat> {
            self.garden.layout.repeats(plots).expect("the reader gives whole plans").collect()
        };
        match (self.format, valid) {
            (Some(Format::Jsonl), true) => jsonl::plan(&mut self.out, file, line, &[]),
            (Some(Format::Jsonl), false) => jsonl::plan(&mut self.out, file, line, &repeats()),
            (Some(Format::Text), false) => {
                writeln!(self.out, "{}:{line}: invalid plan", escape(file))?;
                text::plan(&mut self.out, self.garden, plots, &repeats())
            }
            _ => Ok(()),
        }
    }

    fn fault(&mut self, file: &str, fault: &Fault) -> io::Result<()> {
        self.counts.faults += 1;
        if let Some(Format::Jsonl) = self.format {
            jsonl::fault(&mut self.out, file, fault)?;
        }
        self.out.flush()?; // Keeps the two streams in order on one screen.
        complain(file, fault);
        Ok(())
    }

    /// Returns the exit status.
    pub fn finish(mut self) -> io::Result<u8> {
        if let Some(Format::Text) = self.format {
            text::summary(&mut self.out, &self.counts)?;
        }
        self.out.flush()?;
        Ok(if self.counts.faults > 0 { 2 } else { u8::from(self.counts.invalid > 0) })
    }
}

pub fn complain(file: &str, fault: &Fault) {
    let line = fault.line.map_or(String::new(), |line| format!(":{line}"));
    let text = format!("{}{line}: error: {}\n", escape(file), fault.message);
    // If standard error is gone too, the exit status still tells.
    let _ = io::stderr().write_all(text.as_bytes());
}
