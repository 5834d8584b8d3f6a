//! The `valid-plan` command: its flags, and the loop from `read` to `report`.

mod garden;
mod progress;
mod read;
mod report;

use clap::Parser;
use garden::{Beds, Garden};
use progress::Progress;
use read::{Batch, Reader};
use report::{Format, Report};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Checks that no plant appears twice in a row, a column or a bed of a garden plan.
/// This is the Sudoku rule on a partly filled grid.
#[derive(Parser)]
#[command(
    version,
    after_help = "\
Reads a plan on each line, blocks of rows, JSON, CSV and TSV, told apart by their content.

Exit status: 0 if every plan is valid, 1 if some plan has a repeat, 2 if something could not be
read or a file has no plan."
)]
struct Arguments {
    /// Beds R rows high and C columns wide, in a garden of side R times C
    #[arg(long, value_name = "RxC", default_value = "3x3", value_parser = Beds::parse)]
    beds: Beds,
    /// Beds of any shape: FILE has a letter or a number for each plot's bed
    #[arg(long, value_name = "FILE", conflicts_with = "beds")]
    bed_map: Option<PathBuf>,
    /// Forbid repeats on the two main diagonals too
    #[arg(long)]
    diagonals: bool,
    /// How to print the verdicts
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Print only errors
    #[arg(long)]
    quiet: bool,
    /// Files of plans; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
}

/// What a shell reports for any command whose reader has gone.
const CLOSED_PIPE: u8 = 141;

fn main() -> ExitCode {
    // On Windows it is the program, and not the shell, that expands `*.txt`.
    #[cfg(windows)]
    let arguments = Arguments::parse_from(wild::args_os());
    #[cfg(not(windows))]
    let arguments = Arguments::parse();
    let beds = match &arguments.bed_map {
        None => arguments.beds,
        Some(path) => match Beds::read(path) {
            Ok(beds) => beds,
            Err(fault) => {
                report::complain(&path.to_string_lossy(), &fault);
                return ExitCode::from(2);
            }
        },
    };
    let garden = Garden::new(&beds, arguments.diagonals);
    let mut report = Report::new(&garden, (!arguments.quiet).then_some(arguments.format));
    let mut files = arguments.files.iter();
    let result =
        files.try_for_each(|path| check(path, garden.side(), arguments.quiet, &mut report));
    ExitCode::from(match result.and_then(|()| report.finish()) {
        Ok(status) => status,
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => CLOSED_PIPE,
        Err(error) => {
            report::complain("standard output", &error.into());
            2
        }
    })
}

/// Only a failure to write is an error here. Whatever cannot be read goes into the report.
fn check(path: &Path, side: usize, quiet: bool, report: &mut Report) -> io::Result<()> {
    let (name, mut batch) = (path.to_string_lossy(), Batch::default());
    let (source, size) = match open(path) {
        Ok(opened) => opened,
        Err(error) => {
            batch.fault(error.into());
            return report.batch(&name, &batch, &[]);
        }
    };
    let progress = Progress::new(size, quiet);
    let mut reader = Reader::new(progress.count(source), side);
    loop {
        let more = reader.read(&mut batch);
        let verdicts = report.verdicts(&batch);
        let prints = report.prints_on_screen(&batch, &verdicts);
        progress.around(prints, || report.batch(&name, &batch, &verdicts))?;
        if !more {
            return Ok(());
        }
    }
}

fn open(path: &Path) -> io::Result<(Box<dyn Read>, Option<u64>)> {
    if path == Path::new("-") {
        return Ok((Box::new(io::stdin().lock()), None));
    }
    let file = File::open(path)?;
    let size = file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
    Ok((Box::new(file), size))
}
