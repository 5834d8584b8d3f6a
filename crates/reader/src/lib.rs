//! Turns a stream of bytes into plans and faults, for the `valid-plan` command. Nothing here is a
//! public API. docs/command.md gives the rules, and docs/design.md the stages.
#![allow(missing_docs, reason = "the crate is private")]

mod block;
mod input;
mod json;
mod ledger;
mod line;
mod output;
mod page;
mod plots;
mod value;

pub use input::Input;
pub use output::{Batch, Place, fault::Fault, wording};
pub use plots::Alphabet;

use {output::Output, page::Page, std::io::Read};

/// Hands batches to `sink`, for as long as that returns true. If any fields are `wanted`, only the
/// columns and keys of those names are read.
pub fn read(
    source: impl Read + 'static,
    alphabet: &Alphabet,
    wanted: &[String],
    sink: &mut dyn FnMut(&Batch) -> bool,
) {
    let mut page = Page::new(alphabet, Output::new(sink, wanted.is_empty()), 0);
    page.selection = ledger::Selection::new(wanted);
    read_text(&mut Input::new(source), &mut page);
    if let Some(fault) = page.selection.absent() {
        page.out.fault(fault);
    } else if page.out.total == 0 {
        let (side, area) = (alphabet.side, alphabet.area());
        let expected = format!("{area} plots on a line, {side} rows of {side}, JSON or CSV");
        page.out.fault(Fault::whole_file(format!("no plan found: expected {expected}")));
    }
    page.out.flush();
}

/// Leads a file, or the text of one value in it, through all the stages.
fn read_text(input: &mut Input, page: &mut Page) {
    let (mut lines, mut json) = (line::Lines::default(), json::Json::default());
    let mut scanner = line::Scanner::new(page.alphabet);
    let mut to_the_end = || {
        while page.out.is_wanted {
            if page.follows_plan && page.selection.is_everything() {
                lines.take_plain(input, page);
            }
            if !input.has_line() {
                page.out.flush(); // The next step may wait, and a pipe's verdicts should not.
            }
            if !json.document(input, &mut scanner, page)? {
                let Some(line) = input.line()? else { break };
                json.settle(page);
                lines.read(&line, &mut scanner, page);
                page.breaks += line.breaks;
            }
        }
        Ok(())
    };
    let end: Result<(), Fault> = to_the_end();
    json.settle(page);
    page.close();
    page.scrap.take().into_iter().chain(end.err()).for_each(|fault| page.out.fault(fault));
}
