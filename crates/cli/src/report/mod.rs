//! Turns plans into verdicts, and verdicts into output and an exit status.

mod jsonl;
mod text;

use crate::setup::Setup;
use std::io::{self, BufWriter, IsTerminal, Write};
use valid_plan_core::Repeat;
use valid_plan_reader::{Batch, Fault, Place, wording::escape};

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Format {
    /// A drawing of each invalid plan, and a summary
    #[default]
    Text,
    /// A JSON object for each plan
    Jsonl,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Nothing,
    Summary,
    Plans,
}

/// A plan that has been read, and what is wrong with it.
struct Finding<'a> {
    file: &'a str,
    line: u64,
    place: Option<&'a Place>,
    plots: &'a [u8],
    repeats: Vec<Repeat<'a>>,
    /// The number of empty plots, where those make a plan invalid.
    empty: usize,
}

#[derive(Default)]
struct Counts {
    valid: u64,
    invalid: u64,
    faults: u64,
    missing: u64,
}

pub struct Report<'a> {
    setup: &'a Setup<'a>,
    complete: bool,
    format: Format,
    detail: Detail,
    out: BufWriter<Box<dyn Write>>,
    counts: Counts,
}

impl<'a> Report<'a> {
    pub fn new(setup: &'a Setup, complete: bool, format: Format, detail: Detail) -> Self {
        let out: Box<dyn Write> = match format {
            // This drops the colours unless a terminal wants them.
            Format::Text => Box::new(anstream::stdout().lock()),
            Format::Jsonl => Box::new(io::stdout().lock()),
        };
        let (out, counts) = (BufWriter::with_capacity(1 << 16, out), Counts::default());
        Self { setup, complete, format, detail, out, counts }
    }

    pub fn verdicts(&self, batch: &Batch) -> Vec<bool> {
        let mut verdicts = vec![false; batch.lines.len()];
        let store = |index: usize, valid| verdicts[index] = valid;
        self.setup.layout.valid_batch(&batch.plots, store).expect("the reader gives whole plans");
        if self.complete {
            let plans = batch.plots.chunks(self.setup.side().pow(2));
            verdicts.iter_mut().zip(plans).for_each(|(valid, plots)| *valid &= !plots.contains(&0));
        }
        verdicts
    }

    pub fn prints_on_screen(&self, batch: &Batch, verdicts: &[bool]) -> bool {
        let prints_plans = matches!(self.format, Format::Jsonl) || verdicts.contains(&false);
        !batch.faults.is_empty()
            || self.detail == Detail::Plans && prints_plans && io::stdout().is_terminal()
    }

    pub fn batch(&mut self, file: &str, batch: &Batch, verdicts: &[bool]) -> io::Result<()> {
        let valid = verdicts.iter().filter(|&&valid| valid).count() as u64;
        self.counts.valid += valid;
        self.counts.invalid += verdicts.len() as u64 - valid;
        self.counts.missing += batch.missing;

        let mut faults = batch.faults.iter().peekable();
        let printed = if self.detail == Detail::Plans { verdicts } else { &[] };
        for (index, &valid) in printed.iter().enumerate() {
            while let Some((_, fault)) = faults.next_if(|&&(before, _)| before == index) {
                self.fault(file, fault)?;
            }
            if !valid || matches!(self.format, Format::Jsonl) {
                self.plan(file, batch, index, valid)?;
            }
        }
        faults.try_for_each(|(_, fault)| self.fault(file, fault))?;
        self.out.flush()
    }

    fn plan(&mut self, file: &str, batch: &Batch, index: usize, valid: bool) -> io::Result<()> {
        let (line, area) = (batch.lines[index], self.setup.side().pow(2));
        let place = batch.places.binary_search_by_key(&index, |place| place.0).ok();
        let place = place.map(|at| &batch.places[at].1);
        let plots = &batch.plots[index * area..][..area];
        let mut finding = Finding { file, line, place, plots, repeats: Vec::new(), empty: 0 };
        if !valid {
            finding.repeats.extend(self.setup.layout.repeats(plots).expect("a whole plan"));
            finding.empty = plots.iter().filter(|&&plot| self.complete && plot == 0).count();
        }
        match self.format {
            Format::Jsonl => jsonl::plan(&mut self.out, &finding),
            Format::Text => text::plan(&mut self.out, self.setup, &finding),
        }
    }

    fn fault(&mut self, file: &str, fault: &Fault) -> io::Result<()> {
        self.counts.faults += 1;
        if let (Format::Jsonl, Detail::Plans) = (self.format, self.detail) {
            jsonl::fault(&mut self.out, file, fault)?;
        }
        self.out.flush()?; // Keeps the two streams in order on one screen.
        complain(file, fault)
    }

    /// Returns the exit status.
    pub fn finish(mut self) -> io::Result<u8> {
        match (self.format, self.detail) {
            (_, Detail::Nothing) | (Format::Jsonl, Detail::Plans) => {}
            (Format::Text, _) => text::summary(&mut self.out, &self.counts)?,
            (Format::Jsonl, _) => jsonl::summary(&mut self.out, &self.counts)?,
        }
        self.out.flush()?;
        Ok(if self.counts.faults > 0 { 2 } else { u8::from(self.counts.invalid > 0) })
    }
}

/// Fails only if standard error has been closed. After any other trouble, the exit status still tells.
pub fn complain(file: &str, fault: &Fault) -> io::Result<()> {
    let line = fault.line.map_or(String::new(), |line| format!(":{line}"));
    let text = format!("{}{line}: error: {}\n", escape(file), fault.message);
    match io::stderr().write_all(text.as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Err(error),
        _ => Ok(()),
    }
}
