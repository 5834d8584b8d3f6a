//! Text is text, wherever it lies: a JSON string or a CSV field goes through the stages of a file.

use crate::output::{Batch, Output, Place};
use crate::{Input, page::Page, plots::Alphabet, plots::Reading};
use std::rc::Rc;

/// JSON in a JSON string is 1 deep, and a string in that is 2 deep.
const MAX_DEPTH: usize = 8;

/// Whether a text is worth the stages. A shorter line holds no plan, and `words` alone finds
/// whatever damage it has.
pub fn may_hold_plan(text: &str, page: &Page) -> bool {
    text.len() >= page.alphabet.area() || text.contains('\n')
}

/// Whether a text is one plan with a line for each plot or strip. In a file, where such lines have
/// no clear end, they are an error.
fn is_one_column(text: &str, alphabet: &Alphabet) -> bool {
    let lines = || text.lines().map(|line| line.trim().trim_end_matches(','));
    let (count, area) = (lines().take(alphabet.area() + 1).count(), alphabet.area());
    count > alphabet.side && lines().all(|line| line.len() * count == area && alphabet.spells(line))
}

/// Reads unescaped `text`, and returns how many plans it held, whole or damaged. They go on the
/// page under this `field`, and `line_of` turns a line of the text into one of the file.
pub fn read(
    text: String,
    line_of: impl Fn(u64) -> u64,
    field: Option<&Rc<str>>,
    page: &mut Page,
) -> usize {
    let (alphabet, depth, mut count) = (page.alphabet, page.depth + 1, 0);
    let mut put = |line: u64, reading: Reading| {
        page.plan(line_of(line), reading, field.cloned().map(Place::Field));
        count += 1;
    };
    if depth > MAX_DEPTH {
        put(1, Reading::damaged(format!("this text lies in more than {MAX_DEPTH} other texts")));
        return count;
    }
    let mut sink = |batch: &Batch| {
        let mut plans =
            batch.lines.iter().zip(batch.plots.chunks(alphabet.area())).enumerate().peekable();
        for fault in batch.faults.iter().map(Some).chain([None]) {
            let is_earlier = |index: usize| fault.is_none_or(|(before, _)| index < *before);
            while let Some((_, (&line, plots))) = plans.next_if(|(index, _)| is_earlier(*index)) {
                put(line, Reading::Plan(plots));
            }
            if let Some((_, fault)) = fault {
                put(fault.line.unwrap_or(1), Reading::damaged(fault.message.clone()));
            }
        }
        true
    };
    let text = if is_one_column(&text, alphabet) { text.replace(['\r', '\n'], " ") } else { text };
    let mut inner = Page::new(alphabet, Output::new(&mut sink, false), depth);
    crate::read_text(&mut Input::of_text(text), &mut inner);
    inner.out.flush();
    count
}
