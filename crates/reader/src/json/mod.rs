//! Finds the plans in a JSON document, at any depth, in one pass and with no tree.

mod list;
mod object;
mod records;
mod tokens;

use crate::ledger::shape::{QUOTED_ROWS, SMALLEST_SIDE};
use crate::line::{Form, Scanner};
use crate::output::{Place, fault::Fault};
use crate::plots::Reading;
use crate::plots::cell::{Cell, Cells, NUMBER, is_plot};
use crate::{input::Input, page::Page, value};
use object::Keys;
use records::Records;
use std::{mem, rc::Rc};
use tokens::Stop;

const MAX_DEPTH: usize = 32;
/// No shorter number or key can be most of a plan, even in a 4x4 garden.
const SHORTEST_PLAN: usize = 12;
/// What is kept of a long string once it has been read: enough for a row, and for a message.
const KEPT_CHARACTERS: usize = 2000;

#[derive(Clone, Copy, PartialEq)]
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

#[derive(Default)]
pub struct Json {
    keys: Keys,
    /// The documents so far, as the records of JSON Lines.
    records: Records,
    /// The rest is about the current document. This is the name of the key being read.
    field: Option<Rc<str>>,
    /// Whether the value being read lies outside the fields that `--field` wants.
    is_skipping: bool,
    /// False for an array that NumPy has printed.
    has_commas: bool,
    token: String,
    cells: Cells,
    /// The rows in the lists that are open.
    rows: Vec<list::Row>,
    /// Why a list was no plan, for a document that turns out to have none.
    hint: Option<String>,
}

struct Document<'a, 'b, 'c> {
    json: &'a mut Json,
    input: &'a mut Input,
    scanner: &'a mut Scanner<'b>,
    page: &'a mut Page<'c>,
}

impl Json {
    /// Reads the document that starts on this line. Returns false if none does.
    #[inline]
    pub fn document(
        &mut self,
        input: &mut Input,
        scanner: &mut Scanner,
        page: &mut Page,
    ) -> Result<bool, Fault> {
        let Some(start) = tokens::start(input)? else { return Ok(false) };
        // `plots = [...]` is a statement, and JSON in prose is a quotation. Neither need hold a plan.
        let is_record = input.buffered()[..start].trim_ascii().is_empty() && page.depth == 0;
        input.consume(start, 0);
        let (line, first, side) = (input.number(), input.buffered()[0], page.alphabet.side);
        if start == 0 && first == b'{' {
            page.out.muted_until = 0;
        }
        (self.field, self.hint, self.is_skipping) = (None, None, !page.selection.is_everything());
        self.has_commas = first == b'{' || !tokens::is_numpy_strings(input)?;
        self.keys.start_document();
        self.cells.truncate(0);
        self.rows.clear();
        page.follows_plan = false;
        let total = page.out.total;
        match (Document { json: self, input, scanner, page }).value(first, 0) {
            Ok(_) if !page.selection.is_everything() => {}
            Ok(Value::Row(width)) if width.abs_diff(side) <= 1 => {
                page.row(line, Form::Spaced, &mut self.cells)
            }
            Ok(value) => {
                page.title();
                if value == Value::Claimed {
                    self.records.with_plan(&self.keys, &mut page.out);
                } else if is_record && page.out.total == total {
                    self.records.without_plan(line, self.hint.take(), &self.keys, &mut page.out);
                }
            }
            Err(Stop::Broken(cause)) => {
                page.title();
                let is_cut = page.depth == 0 && input.peek(0)?.is_none();
                if is_record || is_cut || self.cells.codes.len() > QUOTED_ROWS * side {
                    let message = match page.depth {
                        0 => format!("the JSON that starts on line {line} is broken: {cause}"),
                        _ => format!("the JSON in this value is broken: {cause}"),
                    };
                    page.plan(input.number(), Reading::damaged(message), None);
                    page.out.muted_until = if input.number() == line { line } else { u64::MAX };
                }
            }
            Err(Stop::Fatal(fault)) => return Err(fault),
        }
        tokens::end_statement(input)?;
        Ok(true)
    }

    /// The records have ended, for now.
    #[inline]
    pub fn settle(&mut self, page: &mut Page) {
        if self.records.is_waiting() {
            self.records.settle(&self.keys, &mut page.out);
        }
    }
}

impl Document<'_, '_, '_> {
    /// Reads the value that starts with the byte `first`.
    fn value(&mut self, first: u8, depth: usize) -> Result<Value, Stop> {
        let line = self.input.number();
        if !matches!(first, b'[' | b'{') {
            tokens::token(self.input, first, &mut self.json.token)?;
            return Ok(if self.json.is_skipping {
                OTHER
            } else {
                self.scalar(line, tokens::is_quote(first))
            });
        } else if depth == MAX_DEPTH {
            Err(Fault::at(
                line,
                format!("this JSON is past the limit of {MAX_DEPTH} levels of nesting"),
            ))?;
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

    fn put(&mut self, line: u64, reading: Reading) {
        self.page.plan(line, reading, self.json.field.clone().map(Place::Field));
    }

    /// Looks for plans in the token, and returns whether it found any.
    fn scan(&mut self, line: u64) -> bool {
        let (Json { token, field, .. }, alphabet) = (&mut *self.json, self.page.alphabet);
        if let Some(plots) = alphabet.parse(token.as_bytes()) {
            self.put(line, Reading::Plan(plots.as_flattened()));
            return true;
        }
        let is_one_plan = token.len() == alphabet.area() && alphabet.spells(token);
        if !is_one_plan && value::may_hold_plan(token, self.page) {
            let kept = token.chars().take(KEPT_CHARACTERS).collect();
            return value::read(mem::replace(token, kept), |_| line, field.as_ref(), self.page) > 0;
        }
        let mut is_claimed = false;
        let mut found = |reading: Reading| {
            self.page.plan(line, reading, field.clone().map(Place::Field));
            is_claimed = true;
        };
        self.scanner.scan(token, 0..token.len(), &mut found);
        if let Some(message) = mem::take(&mut self.scanner.leftover).lost_plan(alphabet.side) {
            found(Reading::damaged(message));
        }
        is_claimed
    }

    /// | `"020000009"`, `"0 2 0 0 0 0 0 0 9"` | a row         |
    /// | `5`, `"."`, `null`, `"easy"`         | a cell        |
    /// | a string with a plan                 | claimed       |
    fn scalar(&mut self, line: u64, is_string: bool) -> Value {
        let (alphabet, length) = (self.page.alphabet, self.json.token.len());
        let (side, shortest_row) = (alphabet.side, alphabet.side.min(SMALLEST_SIDE));
        let is_count = !is_string
            && length < SHORTEST_PLAN
            && self.json.token.bytes().all(|b| b.is_ascii_digit());
        if !is_count && length > shortest_row && self.scan(line) {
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
        let plots = || token.chars().filter(|&c| is_plot(alphabet.of_char(c))).count();
        let words = || token.split_whitespace();
        if may_be_row && words().count() == side && words().all(|word| word.len() <= 2) {
            words().for_each(|word| cells.push(alphabet.cell(word), word));
        } else if may_be_row && 2 * plots() > length && length < 2 * side {
            alphabet.push_chars(token, cells);
        } else {
            return Value::Cell(cell);
        }
        Value::Row(cells.codes.len() - start)
    }
}
