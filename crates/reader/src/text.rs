//! The driver: it leads a text through the stages. Text is text wherever it lies, so a JSON string or
//! a CSV field comes back here, and is read as a file is.

use crate::json::{self, Document, Json};
use crate::output::{Batch, Output, Sink};
use crate::{input::Input, ledger::Selection, line::Lines, message::fault::Fault};
use crate::{page::Found, page::Page, plots::Alphabet, plots::Reading, scan::words::Scanner};
use std::io::Read;

/// JSON in a JSON string is 1 deep, and a string in that is 2 deep.
const MAX_DEPTH: usize = 8;
/// Each of the texts around a text holds a copy of it. This bounds all those copies together.
const MAX_COPIED_BYTES: usize = 384 << 20;

/// Hands batches to `sink`, for as long as that returns true. If any fields are `wanted`, only the
/// columns and keys of those names are read.
pub fn read(source: impl Read + 'static, alphabet: &Alphabet, wanted: &[String], sink: Sink) {
    let mut page = Page::new(Output::new(alphabet, sink), 0, read_value);
    (page.selection, page.out.advice.suggests_field) = (Selection::new(wanted), wanted.is_empty());
    read_text(&mut Input::new(source), &mut page);
    if let Some(fault) = page.selection.absent() {
        page.out.fault(fault);
    } else if page.out.total() == 0 {
        let (side, area) = (alphabet.side, alphabet.area());
        let expected = format!("{area} plots on a line, {side} rows of {side}, JSON or CSV");
        page.out.fault(Fault::whole_file(format!("no plan found: expected {expected}")));
    }
    page.out.flush();
}

fn read_text(input: &mut Input, page: &mut Page) {
    let (mut lines, mut json) = (Lines::new(page.alphabet), Json::default());
    let mut to_the_end = || {
        while page.out.is_wanted {
            lines.take_plain(input, page);
            if !input.has_line() {
                page.out.flush(); // The next step may wait, and a pipe's verdicts should not.
            }
            input.is_among_records = lines.table.awaits_records();
            let mut start = json::start(input)?;
            if start.is_none() && page.selection.is_used() && !input.is_among_records {
                start = json::start_in_a_log(input)?;
            }
            if let Some(start) = start.filter(|_| !lines.has_record_next(input, page)) {
                Document { json: &mut json, input, scanner: lines.make_way(), page }.read(start)?;
            } else if let Some(line) = input.line(lines.is_in_table())? {
                json.settle(page);
                lines.read(&line, page);
                page.breaks += line.breaks;
            } else {
                break;
            }
        }
        Ok(())
    };
    let end: Result<(), Fault> = to_the_end();
    json.finish(page);
    page.close();
    page.scrap.take().into_iter().chain(end.err()).for_each(|fault| page.out.fault(fault));
}

/// Reads the unescaped text of a string or a field.
fn read_value(text: String, alphabet: &Alphabet, depth: usize) -> Vec<Found> {
    if depth > MAX_DEPTH {
        return vec![(1, Err(format!("this text lies in more than {MAX_DEPTH} other texts")))];
    } else if depth * text.len() > MAX_COPIED_BYTES {
        let limit = format!("{} MiB", (MAX_COPIED_BYTES / depth) >> 20);
        return vec![(1, Err(format!("this text lies {depth} deep, where the limit is {limit}")))];
    }
    let mut input = Input::of_text(text);
    let found = as_a_file(&mut input, alphabet, depth);
    let whole = found.iter().filter(|(_, plots)| plots.is_ok()).count();
    if whole > 0 && whole == found.len() {
        return found;
    }
    let text = input.text();
    let explains_every_error = |plans: &Vec<Found>| {
        let has_a_plan_for_each = plans.len() >= found.len();
        has_a_plan_for_each || plans.len() > whole && holds_just(&text, plans.len(), alphabet)
    };
    as_words(&text, alphabet).filter(explains_every_error).unwrap_or(found)
}

/// Whether a text has less than a row of plots besides those of its `plans`. Then all its errors
/// are about those plans, even if one of them has caused several.
fn holds_just(text: &str, plans: usize, alphabet: &Alphabet) -> bool {
    let plots = text.chars().filter(|&c| alphabet.is_visible_plot(c));
    plots.count() < plans * alphabet.area() + alphabet.side
}

/// Reads a text whole. `depth` is 0 if it is all of a file.
pub fn as_a_file(input: &mut Input, alphabet: &Alphabet, depth: usize) -> Vec<Found> {
    let mut found = Vec::new();
    let mut sink = |batch: &Batch| {
        let (start, plans) = (found.len(), batch.plots.chunks(alphabet.area()));
        found.extend(batch.lines.iter().zip(plans).map(|(&line, plots)| (line, Ok(plots.into()))));
        for (plans_before, fault) in batch.faults.iter().rev() {
            let error = (fault.line.unwrap_or(1), Err(fault.message.clone()));
            found.insert(start + plans_before, error);
        }
        true
    };
    let mut page = Page::new(Output::new(alphabet, &mut sink), depth, read_value);
    read_text(input, &mut page);
    page.out.flush();
    found
}

/// The plans in a text whose line breaks and brackets are only punctuation, unless one is damaged.
///
/// Unlike a file, a value has a sure start and end, so it can be read that way. This finds the
/// plan in `<answer>ROW\nROW...</answer>`, in `{'grid': array([...])}`, or with a line for each plot.
fn as_words(text: &str, alphabet: &Alphabet) -> Option<Vec<Found>> {
    // Blank cells may be plots, and have no word.
    if text.lines().any(|line| [",,", ";;", "\t\t"].iter().any(|gap| line.trim().contains(gap))) {
        return None;
    }
    let (mut scanner, mut plans, mut is_whole) = (Scanner::new(alphabet), Vec::new(), true);
    scanner.scan_whole(text, &mut |reading| match reading {
        Reading::Plan(plots) => plans.push((1, Ok(plots.to_vec()))),
        Reading::Map => {}
        Reading::Damaged(..) => is_whole = false,
    });
    is_whole.then_some(plans)
}
