//! Turns a stream of bytes into plans and faults. docs/command.md gives the rules, and
//! docs/design.md the stages.

mod alphabet;
mod batch;
mod block;
mod fault;
mod fields;
mod grid;
mod input;
mod json;
mod ledger;
mod page;
mod plain;
mod row;
mod text;
mod words;

pub use {alphabet::Alphabet, batch::Batch, batch::Place, fault::Fault, input::Input};

use {batch::Output, page::Page, std::io::Read};

/// Hands batches to `sink`, for as long as that returns true.
pub fn read(
    source: impl Read + 'static,
    alphabet: &Alphabet,
    sink: &mut dyn FnMut(&Batch) -> bool,
) {
    let out = Output { batch: Batch::default(), sink, wanted: true, total: 0 };
    let mut page = Page::new(alphabet, out);
    let end = lines(&mut Input::new(source), &mut page);
    page.close();
    page.scrap.into_iter().chain(end.err()).for_each(|fault| page.out.fault(fault));
    if page.out.total == 0 {
        let (side, area) = (alphabet.side, alphabet.side.pow(2));
        let expected = format!("{area} plots on a line, {side} rows of {side}, JSON or CSV");
        page.out.fault(Fault::whole_file(format!("no plan found: expected {expected}")));
    }
    page.out.flush();
}

/// An error ends the file.
fn lines(input: &mut Input, page: &mut Page) -> Result<(), Fault> {
    let (mut text, mut json) = (text::Text::default(), json::Json::default());
    let mut scanner = words::Scanner::new(page.alphabet);
    while page.out.wanted {
        if page.follows_plan {
            plain::lines(input, &text.table, text.most, page);
        }
        if !input.has_line() {
            page.out.flush(); // The next step may wait, and a pipe's verdicts should not.
        }
        if !json.document(input, &mut scanner, page)? {
            let Some(line) = input.line()? else { break };
            text.line(&line, &mut scanner, page);
            page.breaks += line.breaks;
        }
    }
    Ok(())
}
