//! Text is text, wherever it lies: a JSON string or a CSV field goes through the stages of a file.

use crate::output::{Batch, Output, Place};
use crate::plots::{Alphabet, Reading};
use crate::{Input, line::Scanner, page::Page};
use std::rc::Rc;

/// JSON in a JSON string is 1 deep, and a string in that is 2 deep.
const MAX_DEPTH: usize = 8;

/// Whether a text is worth the stages. A shorter line holds no plan, and `words` alone finds
/// whatever damage it has.
pub fn may_hold_plan(text: &str, page: &Page) -> bool {
    text.len() >= page.alphabet.area() || text.contains('\n')
}

/// Reads unescaped `text`, and returns how many plans it held, whole or damaged. They go on the
/// page under this `field`, and `line_of` turns a line of the text into one of the file.
pub fn read(
    text: String,
    line_of: impl Fn(u64) -> u64,
    field: Option<&Rc<str>>,
    page: &mut Page,
) -> usize {
    let (alphabet, depth) = (page.alphabet, page.depth + 1);
    let mut put = |line: u64, reading: Reading| {
        page.plan(line_of(line), reading, field.cloned().map(Place::Field));
    };
    if depth > MAX_DEPTH {
        put(1, Reading::damaged(format!("this text lies in more than {MAX_DEPTH} other texts")));
        return 1;
    }
    let mut input = Input::of_text(text);
    let mut found = as_a_file(&mut input, alphabet, depth);
    let whole = found.iter().filter(|(_, plots)| plots.is_ok()).count();
    if found.is_empty() || whole < found.len() {
        let text = input.text();
        let explains_every_error = |plans: &Vec<Found>| {
            let has_a_plan_for_each = plans.len() >= found.len();
            has_a_plan_for_each || plans.len() > whole && holds_just(&text, plans.len(), alphabet)
        };
        found = as_words(&text, alphabet).filter(explains_every_error).unwrap_or(found);
    }
    let count = found.len();
    for (line, plots) in found {
        match plots {
            Ok(plots) => put(line, Reading::Plan(&plots)),
            Err(cause) => put(line, Reading::damaged(cause)),
        }
    }
    count
}

/// Whether a text has less than a row of plots besides those of its `plans`. Then all its errors
/// are about those plans, even if one of them has caused several.
fn holds_just(text: &str, plans: usize, alphabet: &Alphabet) -> bool {
    let plots = text.chars().filter(|&c| alphabet.is_visible_plot(c));
    plots.count() < plans * alphabet.area() + alphabet.side
}

/// A line of the text, and the plots of the plan that starts there or the cause of an error.
type Found = (u64, Result<Vec<u8>, String>);

fn as_a_file(input: &mut Input, alphabet: &Alphabet, depth: usize) -> Vec<Found> {
    let mut found = Vec::new();
    let mut sink = |batch: &Batch| {
        let (start, plans) = (found.len(), batch.plots.chunks(alphabet.area()));
        found
            .extend(batch.lines.iter().zip(plans).map(|(&line, plots)| (line, Ok(plots.to_vec()))));
        for (plans_before, fault) in batch.faults.iter().rev() {
            let error = (fault.line.unwrap_or(1), Err(fault.message.clone()));
            found.insert(start + plans_before, error);
        }
        true
    };
    let mut page = Page::new(alphabet, Output::new(&mut sink, false), depth);
    crate::read_text(input, &mut page);
    page.out.flush();
    found
}

/// The plans in a text whose line breaks and brackets are only punctuation, unless one is damaged.
///
/// Unlike a file, a value has a sure start and end, so it can be read that way. This finds the
/// plan in `<answer>ROW\nROW...</answer>`, in `{'grid': array([...])}`, or with a line for each plot.
fn as_words(text: &str, alphabet: &Alphabet) -> Option<Vec<Found>> {
    let has_blank_cells =
        |line: &str| [",,", ";;", "\t\t"].iter().any(|gap| line.trim().contains(gap));
    if text.lines().any(has_blank_cells) {
        return None; // Those may be plots, and have no word.
    }
    let (mut scanner, mut plans, mut is_whole) = (Scanner::new(alphabet), Vec::new(), true);
    scanner.scan(text, 0..text.len(), &mut |reading| match reading {
        Reading::Plan(plots) => plans.push((1, Ok(plots.to_vec()))),
        Reading::Map => {}
        Reading::Damaged { .. } => is_whole = false,
    });
    (is_whole && scanner.leftover.lost_plan(alphabet.side).is_none()).then_some(plans)
}
