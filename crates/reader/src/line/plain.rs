//! A short cut for the commonest lines: 81 digits and dots, alone or beside others and a few short
//! notes. It works on the buffer itself, and leaves to the long way any line that it is not sure of.

use crate::scan::fields::is_wordy;
use crate::{input::Input, ledger::Table, output::Place, page::Page};

/// A plain line has at most so many words, plans included. So few numbers cannot be a lost plan.
const MOST_WORDS: usize = 4;
/// A longer number may be what is left of a plan, so the long way must look at it.
pub const LONGEST_NOTE: usize = 16;

/// A line with more plans than the `most` so far is news for the ledger, and so is not plain.
pub fn lines(input: &mut Input, table: &Table, most: usize, page: &mut Page) {
    let (mut rest, mut number) = (input.buffered(), input.number());
    loop {
        let (batch, mut count) = (&mut page.out.batch, 0);
        while let Some((text, [b'\n', after @ ..] | [b'\r', b'\n', after @ ..])) =
            rest.split_first_chunk::<81>()
            && let Some(plots) = page.alphabet.parse(text)
        {
            batch.plots.extend_from_slice(plots.as_flattened());
            (rest, count) = (after, count + 1);
        }
        batch.lines.extend(number..number + count);
        number += count;

        // Any other line is taken back out of the batch if it proves not to be plain.
        let before = batch.lines.len();
        page.out.hold();
        let after = line(rest, number, table, page);
        let plans = page.out.batch.lines.len() - before;
        let Some(after) = after.filter(|_| (1..=most).contains(&plans)) else {
            page.out.take_back();
            return input.consume(input.buffered().len() - rest.len(), number - input.number());
        };
        (rest, number) = (after, number + 1);
    }
}

/// Adds a line's plans to the batch, and returns what follows the line.
#[inline(always)]
fn line<'a>(mut rest: &'a [u8], number: u64, table: &Table, page: &mut Page) -> Option<&'a [u8]> {
    let (batch, mut in_table) = (&mut page.out.batch, false);
    let before = batch.lines.len();
    for column in 0..MOST_WORDS {
        let plan = rest.first_chunk::<81>().and_then(|text| page.alphabet.parse(text));
        let length = if plan.is_some() { 81 } else { note(rest)? };
        let (word, after) = rest.split_at(length);
        if word.ends_with(b".") && word.contains(&b'0') {
            return None; // The dot may end a sentence.
        }
        let (is_last, next) = match after {
            [b'\n', next @ ..] | [b'\r', b'\n', next @ ..] => (true, next),
            [b' ', b' ', next @ ..] | [b' ', next @ ..] if !in_table => (false, next),
            [sign @ 1..=127, next @ ..]
                if *sign == table.separator && table.is_settled() && (in_table || column == 0) =>
            {
                in_table = true;
                (false, next)
            }
            _ => return None,
        };
        if in_table {
            let field =
                table.columns.get(column).filter(|field| field.is_used_to(plan.is_some()))?;
            let name = field.name.as_ref().filter(|_| plan.is_some());
            batch.places.extend(name.map(|name| (batch.lines.len(), Place::Field(name.clone()))));
        }
        if let Some(plots) = plan {
            batch.plots.extend_from_slice(plots.as_flattened());
            batch.lines.push(number);
        }
        if is_last {
            let fits = column + 1 == table.columns.len();
            return (!in_table || fits && batch.lines.len() - before <= table.most).then_some(next);
        }
        rest = next;
    }
    None
}

/// The length of a hash, an id or a rating: a word with one dot at most, and then only digits.
fn note(bytes: &[u8]) -> Option<usize> {
    let is_plain = |byte: &&u8| is_wordy(**byte) & (**byte != b'.');
    let mut length = bytes.iter().take_while(is_plain).count();
    if let [b'.', b'0'..=b'9', decimals @ ..] = &bytes[length..] {
        length += 2 + decimals.iter().take_while(|byte| byte.is_ascii_digit()).count();
    }
    (1..=LONGEST_NOTE).contains(&length).then_some(length)
}
