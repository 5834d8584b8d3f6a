//! The `valid-plan` command: its flags, and the loop from the reader to `report`.

mod beds;
mod groups;
mod progress;
mod report;
mod setup;

use clap::{CommandFactory, Parser, error::ErrorKind};

use report::{Detail, Format, Report};
use std::{fs::File, io, io::Read, path::Path, path::PathBuf, process::ExitCode};
use valid_plan_reader::{Batch, Fault, wording};
use {beds::Beds, groups::Groups, progress::Progress, setup::Setup};

/// Checks that no plant appears twice in a row, a column or a bed of a garden plan.
/// This is the Sudoku rule on a partly filled grid.
#[derive(Parser)]
#[command(
    version,
    after_help = "\
Reads a plan on each line, blocks of rows, JSON, CSV and TSV, told apart by their content.

Exit status: 0 if every plan is valid, 1 if some plan is invalid, 2 if something could not be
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
    /// Forbid repeats in more groups too: FILE is like a bed map, with . for a plot in no group;
    /// may be given more than once
    #[arg(long, value_name = "FILE")]
    groups: Vec<PathBuf>,
    /// How the files write plants 1 to n: names between commas, or one character each
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    plants: Option<String>,
    /// Read only the CSV column or JSON key of this name; may be given more than once
    #[arg(long, value_name = "NAME")]
    field: Vec<String>,
    /// Count a plan with an empty plot as invalid
    #[arg(long)]
    complete: bool,
    /// How to print the verdicts
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Print only the closing count, and errors
    #[arg(long)]
    summary: bool,
    /// Print only errors
    #[arg(long)]
    quiet: bool,
    /// Files of plans; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
}

/// What a shell reports for any command whose reader has gone.
const CLOSED_PIPE: u8 = 141;

fn arguments() -> Arguments {
    // On Windows it is the program, and not the shell, that expands `*.txt`.
    #[cfg(windows)]
    let words: Vec<_> = wild::args_os().collect();
    #[cfg(not(windows))]
    let words: Vec<_> = std::env::args_os().collect();
    Arguments::try_parse_from(&words).unwrap_or_else(|error| {
        // The message repeats the word at fault, so take the one about its escaped form.
        let escaped = words.iter().map(|word| wording::escape(&word.to_string_lossy()));
        Arguments::try_parse_from(escaped).err().unwrap_or(error).exit()
    })
}

fn main() -> ExitCode {
    let arguments = arguments();
    let (beds, groups) = match read_maps(&arguments) {
        Ok(both) => both,
        Err((path, fault)) => {
            let _ = report::complain(&path.to_string_lossy(), &fault);
            return ExitCode::from(2);
        }
    };
    let setup = Setup::new(&beds, arguments.diagonals, &groups, arguments.plants.as_deref());
    let setup = setup.unwrap_or_else(|cause| {
        Arguments::command().error(ErrorKind::InvalidValue, format!("--plants: {cause}")).exit()
    });
    let detail = match (arguments.quiet, arguments.summary) {
        (true, _) => Detail::Nothing,
        (false, true) => Detail::Summary,
        (false, false) => Detail::Plans,
    };
    let mut report = Report::new(&setup, arguments.complete, arguments.format, detail);
    let mut files = arguments.files.iter();
    let result = files.try_for_each(|path| check(path, &setup, &arguments, &mut report));
    ExitCode::from(match result.and_then(|()| report.finish()) {
        Ok(status) => status,
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => CLOSED_PIPE,
        Err(error) => {
            let _ = report::complain("standard output", &error.into());
            2
        }
    })
}

fn read_maps(arguments: &Arguments) -> Result<(Beds, Groups), (&PathBuf, Fault)> {
    let beds = match &arguments.bed_map {
        None => arguments.beds.clone(),
        Some(path) => Beds::read(path).map_err(|fault| (path, fault))?,
    };
    let mut groups = Groups::default();
    for path in &arguments.groups {
        groups.read(path, beds.side()).map_err(|fault| (path, fault))?;
    }
    Ok((beds, groups))
}

/// Only a failure to write is an error here. Whatever cannot be read goes into the report.
fn check(path: &Path, setup: &Setup, arguments: &Arguments, report: &mut Report) -> io::Result<()> {
    let name = path.to_string_lossy();
    let (source, size) = match open(path) {
        Ok(opened) => opened,
        Err(fault) => {
            let batch = Batch { faults: vec![(0, fault)], ..Batch::default() };
            return report.batch(&name, &batch, &[]);
        }
    };
    let (progress, mut written) = (Progress::new(size, arguments.quiet), Ok(()));
    let mut sink = |batch: &Batch| {
        let verdicts = report.verdicts(batch);
        let prints = report.prints_on_screen(batch, &verdicts);
        written = progress.around(prints, || report.batch(&name, batch, &verdicts));
        written.is_ok()
    };
    valid_plan_reader::read(progress.count(source), &setup.alphabet, &arguments.field, &mut sink);
    written
}

fn open(path: &Path) -> Result<(Box<dyn Read>, Option<u64>), Fault> {
    if path == Path::new("-") {
        return Ok((Box::new(io::stdin().lock()), None));
    } else if path.is_dir() {
        let wildcard = wording::escape(&path.join("*").to_string_lossy());
        let message = format!("this is a folder: name its files with a wildcard, as in {wildcard}");
        return Err(Fault::whole_file(message));
    }
    let file = File::open(path)?;
    let size = file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
    Ok((Box::new(file), size))
}
