//! Finds the plans in a JSON document, at any depth, in one pass and with no tree.

mod keys;
mod lacking;
mod list;
mod object;
mod tokens;

use crate::ledger::{Field, is_missing};
use crate::message::fault::{Fault, Name};
use crate::plots::cell::{Cell, Cells, NUMBER, is_plot};
use crate::plots::{Reading, shape::QUOTED_ROWS, shape::SMALLEST_SIDE};
use crate::{input::Input, input::decode::is_other_digit, scan::row::Form, scan::words::Scanner};
use {crate::page::Page, keys::Keys, lacking::Lacking, std::mem, tokens::Stop};

pub use tokens::{start, start_in_a_log};

const MAX_DEPTH: usize = 32;
/// No shorter number or key can be most of a plan, even in a 4x4 garden.
const SHORTEST_PLAN: usize = 12;
/// What is kept of a long string once it has been read: enough for a row, and for a message.
const KEPT_CHARACTERS: usize = 2000;

#[derive(Clone, Copy, PartialEq)]
#[repr(usize)] // With a byte for its kind, each copy of a value stalls the CPU.
enum Value {
    /// One value that might be a plot. The token is its text.
    Cell(Cell),
    /// Something like a row, whose cells are the last so many.
    Row(usize),
    /// It gives one place one plant: `[0, 1, 2]` or `{"row": 0, "col": 1, "value": 2}`.
    Entry,
    /// It held a plan or a damaged one, which is now in the output.
    Claimed,
}

/// Any list or object that is none of the above, or a boolean. It cannot be a plant's name.
const OTHER: Value = Value::Cell(NUMBER);

type Read = Result<Value, Stop>;

#[derive(Default)]
pub struct Json {
    /// The documents so far, as the records of JSON Lines.
    documents: Members,
    keys: Keys,
    /// The cells of the documents that have broken off with no error. Together they may be a plan.
    dropped: usize,
    /// The rest is about the current document. This is the name of the key being read.
    field: Name,
    /// Whether the value being read lies outside the fields that `--field` wants.
    is_skipping: bool,
    /// The wanted keys that the last list or object had, and that its records lacked.
    lacking: Lacking,
    /// False for an array that NumPy has printed.
    has_commas: bool,
    token: String,
    cells: Cells,
    /// The width and the line of each row in the lists that are open.
    rows: Vec<(usize, u64)>,
    /// Why a list was no plan, for a document that turns out to have none.
    hint: Option<String>,
}

/// The ledgers of one list or object. Among plans, an entry that is a list or an object is a lost
/// plan, and so is a list's null. So is a string, if all the members are strings or missing.
#[derive(Default)]
struct Members {
    is_list: bool,
    count: usize,
    records: Field,
    strings: usize,
    /// The ledger of the strings.
    texts: Field,
    lacking: Lacking,
}

pub struct Document<'a, 'b, 'c> {
    pub json: &'a mut Json,
    pub input: &'a mut Input,
    pub scanner: &'a mut Scanner<'b>,
    pub page: &'a mut Page<'c>,
}

impl Json {
    /// The records have ended, for now.
    pub fn settle(&mut self, page: &mut Page) {
        self.documents.records.settle(self.keys.with_plans, &mut page.out);
    }

    pub fn finish(&mut self, page: &mut Page) {
        self.settle(page);
        page.out.batch.missing += self.documents.lacking.count();
    }
}

impl Document<'_, '_, '_> {
    /// Reads the document that starts so many bytes into this line.
    pub fn read(self, start: usize) -> Result<(), Fault> {
        let Self { json, input, scanner, page } = self;
        // `plots = [...]` is a statement, and JSON in prose is a quotation. Neither need hold a plan.
        let is_record = input.buffered()[..start].trim_ascii().is_empty() && page.depth == 0;
        input.consume(start, 0);
        let (line, first, side) = (input.number(), input.buffered()[0], page.alphabet.side);
        (json.field, json.hint, json.is_skipping) = (None, None, page.selection.is_used());
        json.has_commas = first == b'{' || !tokens::is_numpy_strings(input)?;
        (json.keys.current, json.keys.met) = (None, 0);
        json.cells.truncate(0);
        json.rows.clear();
        let total = page.out.total();
        let value = Document { json, input, scanner, page }.value(first, 0);
        let Json { documents, keys, hint, cells, lacking, dropped, .. } = json;
        let (is_selected, lacking) = (page.selection.is_used(), mem::take(lacking));
        let is_row = |width: usize| width.abs_diff(side) <= 1;
        match value {
            Ok(_) if is_selected && first == b'[' => page.out.batch.missing += lacking.count(),
            Ok(_) if is_selected => documents.lacking.add(lacking, true),
            Ok(Value::Row(width)) if is_row(width) => page.row(line, Form::Spaced, cells),
            Ok(value) => {
                page.title();
                if value == Value::Claimed {
                    documents.records.plan(keys.with_plans, &mut page.out);
                } else if is_record && page.out.total() == total {
                    keys.no_plan(&mut documents.records, line, hint.take(), &mut page.out);
                    if keys.met == 0 {
                        json.settle(page); // It has no key that could yet hold a plan.
                    }
                }
            }
            Err(Stop::Broken(cause)) => {
                page.title();
                page.out.release();
                let is_cut = page.depth == 0 && input.peek(0)?.is_none();
                *dropped += cells.codes.len();
                if is_record || is_cut || *dropped > QUOTED_ROWS * side {
                    let message = match page.depth {
                        0 => format!("the JSON that starts on line {line} is broken: {cause}"),
                        _ => format!("the JSON in this value is broken: {cause}"),
                    };
                    page.plan(input.number(), Reading::damaged(message), &None);
                    (page.out.broken_line, *dropped) = (line, 0);
                }
            }
            Err(Stop::Fatal(fault)) => return Err(*fault),
        }
        if is_record && first == b'{' {
            page.strays.close(&mut page.out); // A plan's rows lie in one record.
        }
        tokens::end_statement(input)
    }

    /// Reads the value that starts with the byte `first`.
    fn value(&mut self, first: u8, depth: usize) -> Read {
        let line = self.input.number();
        if !matches!(first, b'[' | b'{') {
            tokens::token(self.input, first, &mut self.json.token)?;
            let is_string = tokens::is_quote(first);
            return Ok(if self.json.is_skipping { OTHER } else { self.scalar(line, is_string) });
        } else if depth == MAX_DEPTH {
            let message = format!("this JSON is past the limit of {MAX_DEPTH} levels of nesting");
            Err(Fault::at(line, message))?;
        } else if !self.page.out.is_wanted {
            return Err(Stop::Broken("no one is listening"));
        }
        self.input.consume(1, 0);
        let is_empty_list = tokens::next(self.input)? == b']';
        let value = if first == b'[' { self.list(line, depth)? } else { self.object(line, depth)? };
        self.json.token.clear();
        self.json.token.push(first.into());
        self.json.token.extend(is_empty_list.then_some(']'));
        Ok(value)
    }

    /// Reads one member of a list or an object. An entry stands where its like would hold a plan, as
    /// all of a list's members do.
    #[inline(always)]
    fn member(&mut self, all: &mut Members, first: u8, is_entry: bool, depth: usize) -> Read {
        let (line, outer_keys) = (self.input.number(), mem::take(&mut self.json.keys.met));
        let (value, out) = (self.value(first, depth + 1)?, &mut self.page.out);
        let Json { token, keys, hint, is_skipping, .. } = self.json;
        let Members { count, records, strings, texts, is_list, .. } = all;
        let follows_strings = is_entry && strings == count;
        (*count, keys.inner) = (*count + 1, keys.met);
        let is_string = || tokens::is_quote(first) || value == Value::Claimed && !*is_list;
        *strings += usize::from(follows_strings && (is_string() || is_missing(token)));
        match (value, first, *is_list) {
            _ if !is_entry || *is_skipping => {}
            (Value::Claimed, ..) => records.plan(keys.with_plans, out),
            (Value::Row(_), b'[', _) if !records.holds_plans && *count > 1 => {} // One row speaks for all.
            (_, b'{', _) | (_, b'n' | b'[', true) => {
                let hint = if records.holds_plans { hint.take() } else { hint.clone() };
                keys.no_plan(records, line, hint, out)
            }
            _ if strings == count => texts.no_plan(line, token, 0, out),
            _ => {}
        }
        keys.met |= outer_keys;
        Ok(value)
    }

    #[inline(always)]
    fn end_members(&mut self, members: &mut Members) {
        let are_strings = members.strings == members.count && !self.json.is_skipping;
        if members.records.holds_plans && are_strings {
            members.texts.name = self.json.field.clone();
            members.texts.plan(0, &mut self.page.out);
        }
        self.json.lacking = mem::take(&mut members.lacking);
    }

    /// Looks for plans in the token, and returns whether it found any.
    fn scan(&mut self, line: u64) -> bool {
        let Json { token, field, .. } = self.json;
        if let Some(plots) = self.page.alphabet.parse(token.as_bytes()) {
            self.page.plan(line, Reading::Plan(plots.as_flattened()), field);
            return true;
        } else if self.scanner.is_worth_the_stages(token) {
            let kept = token.chars().take(KEPT_CHARACTERS).collect();
            return self.page.value(mem::replace(token, kept), line, 0, field) > 0;
        }
        self.scanner.scan_whole(token, &mut |reading| self.page.plan(line, reading, field))
    }

    /// | `"020000009"`, `"0 2 0 0 0 0 0 0 9"` | a row         |
    /// | `5`, `"."`, `null`, `"easy"`         | a cell        |
    /// | a string with a plan                 | claimed       |
    fn scalar(&mut self, line: u64, is_string: bool) -> Value {
        let (alphabet, token) = (self.page.alphabet, &self.json.token);
        let length = token.len();
        let (side, shortest_row) = (alphabet.side, alphabet.side.min(SMALLEST_SIDE));
        let is_count = length < SHORTEST_PLAN && token.bytes().all(|b| b.is_ascii_digit());
        if (is_string || !is_count) && length > shortest_row && self.scan(line) {
            return Value::Claimed;
        }
        let Json { token, cells, .. } = &mut *self.json;
        if matches!(&token[..], "true" | "false" | "True" | "False") {
            return OTHER;
        }
        let (cell, start) = (alphabet.cell(token), cells.codes.len());
        // Two digits and two spaces for each plot are the most that a row takes.
        let has_row_length = (shortest_row..4 * side).contains(&length);
        let may_be_row = is_string && has_row_length && (!is_plot(cell) || length == side);
        let is_like_a_plot = |&c: &char| is_plot(alphabet.of_char(c)) || is_other_digit(c);
        let plots = || token.chars().filter(is_like_a_plot).count();
        let (words, characters) = (|| token.split_whitespace(), || token.chars().count());
        if may_be_row && words().count() == side && words().all(|word| word.len() <= 2) {
            words().for_each(|word| cells.push(alphabet.cell(word), word));
        } else if may_be_row && 2 * plots() > characters() && characters() < 2 * side {
            alphabet.push_chars(token, cells);
        } else {
            return Value::Cell(cell);
        }
        Value::Row(cells.codes.len() - start)
    }
}
