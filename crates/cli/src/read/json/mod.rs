//! Finds the plans in a JSON document, at any depth, in one pass and with no tree.

mod tokens;

use super::alphabet::{BLANK, Cell, Cells, FEWEST_PLANTS, Reading, WORD, is_plot};
use super::fault::{Fault, other_side, wrong_length};
use super::{batch::Place, input::Input, ledger::Field, page::Page, row::Form, words::Scanner};
use crate::wording::plural;
use std::{mem, rc::Rc};
use tokens::Stop;

const MAX_DEPTH: usize = 32;
/// Keys past this many are ids, and are not compared between records.
const MAX_KEYS: usize = 256;
/// No shorter number or key can be most of a plan, even in a 4x4 garden.
const SHORTEST_PLAN: usize = 12;

#[derive(Clone, Copy, PartialEq)]
enum Value {
    /// A number or a string, whose text is the token.
    Cell(Cell),
    /// Something like a row, whose cells are the last so many.
    Row(usize),
    /// It held a plan or a damaged one, which is now in the output.
    Claimed,
    /// Any other list or object.
    Other,
}

#[derive(Default)]
pub struct Json {
    /// Each key so far, with the number of the key that it lies under.
    keys: Vec<(Option<usize>, Field)>,
    /// The rest is about the current document, starting with the key of the value being read.
    key: (Option<usize>, Option<Rc<str>>),
    token: String,
    cells: Cells,
    /// The width and the line of each row in the lists that are open.
    rows: Vec<(usize, u64)>,
    /// The plots that no plan has claimed.
    loose: usize,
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
        input.consume(start, 0);
        let (line, seen) = (input.number(), (page.out.total, page.out.batch.missing));
        (self.key, self.loose) = Default::default();
        self.cells.truncate(0);
        self.rows.clear();
        let first = input.buffered()[0];
        let is_row = |width: usize, page: &Page| width.abs_diff(page.alphabet.side) <= 1;
        match (Document { json: self, input, scanner, page }).value(first, 0) {
            Ok(Value::Row(width)) if is_row(width, page) => {
                page.row(line, Form::Spaced, &mut self.cells)
            }
            Ok(Value::Claimed) => {}
            Ok(_) if seen != (page.out.total, page.out.batch.missing) => {}
            Ok(_) => {
                page.plan(line, Reading::Damaged(0, "no plan found in this JSON".into()), None)
            }
            Err(Stop::Broken(cause)) => {
                let message = format!("the JSON that starts on line {line} is broken: {cause}");
                page.plan(input.number(), Reading::Damaged(0, message), None);
            }
            Err(Stop::Fatal(fault)) => return Err(fault),
        }
        // What ends a statement goes too, and the line's end if nothing else is left.
        while matches!(input.peek(0)?, Some(b' ' | b'\t' | b',' | b';' | b')' | b']')) {
            input.consume(1, 0);
        }
        match input.peek(0)? {
            Some(b'\n') => input.consume(1, 1),
            Some(b'\r' | b'#') => drop(input.line()?),
            _ => {}
        }
        Ok(true)
    }
}

impl Document<'_, '_, '_> {
    /// Reads the value that starts with the byte `first`.
    fn value(&mut self, first: u8, depth: usize) -> Result<Value, Stop> {
        let (line, loose) = (self.input.number(), self.json.loose);
        if !matches!(first, b'[' | b'{') {
            tokens::token(self.input, first, &mut self.json.token)?;
            return Ok(self.scalar(line, matches!(first, b'"' | b'\'')));
        } else if depth == MAX_DEPTH {
            Err(Fault::at(line, "this JSON is past the limit of 32 levels of nesting"))?;
        }
        self.input.consume(1, 0);
        let value = if first == b'[' { self.list(line, depth)? } else { self.object(depth)? };
        let is_settled = value == Value::Claimed || depth == 0 && value == Value::Other;
        if is_settled && mem::replace(&mut self.json.loose, loose) >= loose + FEWEST_PLANTS {
            let message = "this JSON has plots that are no list of rows, list of plots or string";
            self.page.plan(line, Reading::Damaged(0, message.into()), None);
        }
        self.json.token.clear();
        self.json.token.push(first.into());
        Ok(value)
    }

    /// Looks for plans in the token, and returns whether it found any.
    fn scan(&mut self, line: u64) -> bool {
        let (Self { json, scanner, page, .. }, mut claimed) = (self, false);
        let mut found = |reading: Reading| {
            page.plan(line, reading, json.key.1.clone().map(Place::Field));
            claimed = true;
        };
        scanner.scan(&json.token, 0..json.token.len(), &mut found);
        let suspicion = mem::take(&mut scanner.leftover).suspicion(scanner.alphabet.side);
        suspicion.into_iter().for_each(|message| found(Reading::Damaged(0, message)));
        claimed
    }

    fn scalar(&mut self, line: u64, is_string: bool) -> Value {
        let (alphabet, length) = (self.page.alphabet, self.json.token.len());
        let is_count = !is_string
            && length < SHORTEST_PLAN
            && self.json.token.bytes().all(|b| b.is_ascii_digit());
        if !is_count && length > alphabet.side.min(4) && self.scan(line) {
            return Value::Claimed;
        }
        let (Json { token, cells, loose, .. }, side) = (&mut *self.json, alphabet.side);
        let (cell, start) = (alphabet.cell(token), cells.codes.len());
        let may_be_row = is_string
            && (side.min(4)..4 * side).contains(&length)
            && (!is_plot(cell) || length == side);
        let plots = || token.chars().filter(|&c| is_plot(alphabet.of_char(c))).count();
        let words = || token.split_whitespace();
        if may_be_row && words().count() == side && words().all(|word| word.len() <= 2) {
            words().for_each(|word| cells.push(alphabet.cell(word), word));
        } else if may_be_row && plots() * 2 > length && length < 2 * side {
            alphabet.push_chars(token, cells);
        } else {
            return Value::Cell(cell);
        }
        // It counts for half, since it may as well be an id.
        *loose += if cells.codes.len() == start + side { side / 2 } else { 0 };
        Value::Row(cells.codes.len() - start)
    }

    fn object(&mut self, depth: usize) -> Result<Value, Stop> {
        let (outer, start) = (mem::take(&mut self.json.key), self.json.cells.codes.len());
        let (mut value, mut is_first) = (Value::Other, true);
        while let Some(first) = tokens::item(self.input, mem::take(&mut is_first), b'}')? {
            let line = self.input.number();
            if !matches!(first, b'[' | b'{') {
                tokens::token(self.input, first, &mut self.json.token)?;
            }
            if tokens::next(self.input)? != b':' {
                return Err(Stop::Broken("a key is missing"));
            }
            self.input.consume(1, 0);
            if self.json.token.len() >= SHORTEST_PLAN && self.scan(line) {
                value = Value::Claimed;
            }
            let Json { keys, key, token, .. } = &mut *self.json;
            let is_known = |(under, field): &(_, Field)| {
                *under == outer.0 && field.name.as_deref() == Some(token)
            };
            let index = keys.iter().position(is_known).unwrap_or_else(|| {
                keys.truncate(MAX_KEYS); // The last place serves all the rest.
                keys.push((outer.0, Field::named(token)));
                keys.len() - 1
            });
            *key = (Some(index), keys[index].1.name.clone());
            // The likes of A1 and r1c1, or the parts of a plot in a list of them.
            let is_place = token.len() <= 5 && (token.contains(char::is_numeric) || depth > 1);

            let first = tokens::item(self.input, true, 0)?.unwrap_or(0);
            let item = self.value(first, depth + 1)?;
            let Json { keys, token, cells, loose, .. } = &mut *self.json;
            match (item, &mut keys[index].1) {
                _ if index == MAX_KEYS => {}
                (Value::Claimed, field) => field.plan(&mut self.page.out),
                (_, field) => field.no_plan(line, token, &mut self.page.out),
            }
            *loose += usize::from(is_place && matches!(item, Value::Cell(..BLANK)));
            value = if item == Value::Claimed { item } else { value };
            cells.truncate(start);
        }
        self.json.key = outer;
        Ok(value)
    }

    fn list(&mut self, line: u64, depth: usize) -> Result<Value, Stop> {
        let (alphabet, loose) = (self.page.alphabet, self.json.loose);
        let mut list = List {
            line,
            start: self.json.cells.codes.len(),
            first_row: self.json.rows.len(),
            items: 0,
            plots: 0,
        };
        let most = 2 * alphabet.side.pow(2); // Items past this many are only counted.
        // Among plans, an entry with none is a lost plan. So is a string, if all items are strings.
        let (mut entries, mut others, mut strings) = (Field::default(), Field::default(), 0);
        while let Some(first) = tokens::item(self.input, list.items == 0, b']')? {
            let (item_line, before) = (self.input.number(), self.json.cells.codes.len());
            list.items += 1;
            // A short cut for one digit, which the rest would read the same way.
            if let [b'0'..=b'9', b',' | b']' | b'\n', ..] = *self.input.buffered()
                && let (cell @ ..BLANK, true) = (alphabet.of_char(first.into()), list.items <= most)
            {
                self.input.consume(1, 0);
                self.json.cells.codes.push(cell);
                list.plots += 1;
                continue;
            }
            let item = self.value(first, depth + 1)?;
            let (Json { token, cells, rows, .. }, out) = (&mut *self.json, &mut self.page.out);
            strings += usize::from(matches!(first, b'"' | b'\''));
            match (item, first) {
                (Value::Claimed, _) => entries.plan(out),
                (_, b'n') => entries.no_plan(item_line, "a null entry", out),
                (_, b'[' | b'{') => entries.no_plan(item_line, token, out),
                _ => others.no_plan(item_line, token, out),
            }
            if let (Value::Row(width), true) = (item, list.items <= most) {
                rows.push((width, item_line));
                continue;
            }
            let cell = if let Value::Cell(cell) = item { cell } else { WORD };
            list.plots += usize::from(is_plot(cell));
            cells.truncate(before);
            if list.items <= most {
                cells.push(cell, token);
            }
        }
        let value = if entries.holds_plans { Value::Claimed } else { self.shape(&list) };
        if entries.holds_plans && strings == list.items {
            others.plan(&mut self.page.out);
        }
        let is_plan = value == Value::Claimed && !entries.holds_plans;
        self.json.loose = if is_plan { loose } else { self.json.loose + list.plots };
        self.json.rows.truncate(list.first_row);
        Ok(value)
    }

    /// Tells whether a list with no plan inside is itself one: a list of plots, or of rows.
    fn shape(&mut self, &List { line, start, first_row, items, plots }: &List) -> Value {
        let (alphabet, rows) = (self.page.alphabet, &self.json.rows[first_row..]);
        let (side, width) = (alphabet.side, rows.first().map_or(0, |row| row.0));
        let is_square = items == width && width != side && rows.iter().all(|row| row.0 == width);
        let has_rows =
            rows.len() * 2 > items.min(side * side) && (rows.len() >= side.min(4) || width == side);
        let is_nested = has_rows && (is_square || rows.iter().any(|row| row.0.abs_diff(side) <= 2));
        let has_plots = plots * 2 > items;
        let is_flat =
            !is_nested && (items == side * side && plots > 0 || has_plots && items > 2 * side);
        if !is_nested && !is_flat {
            let is_row = rows.is_empty() && (items == side || has_plots && items >= side.min(4));
            return if is_row { Value::Row(items) } else { Value::Other };
        }
        let whole = |message| Reading::Damaged(usize::MAX, message);
        let reading = match rows.iter().position(|row| row.0 != side) {
            _ if is_flat && items != side * side => whole(wrong_length(items, side)),
            _ if is_nested && is_square => whole(other_side(items, side)),
            _ if is_nested && items != side => {
                whole(format!("this plan has {}, not {side}", plural(items, "row")))
            }
            _ if is_nested && rows.len() < side => whole(format!("a row is not {side} plots")),
            Some(at) => Reading::Damaged(
                at * side,
                format!("row {} has {}, not {side}", at + 1, plural(rows[at].0, "plot")),
            ),
            None => alphabet.read(
                &self.json.cells,
                |row| start + row * side,
                None,
                &mut self.scanner.plots,
            ),
        };
        let row = if let Reading::Damaged(at, _) = reading { rows.get(at / side) } else { None };
        let place = self.json.key.1.clone().map(Place::Field);
        self.page.plan(row.map_or(line, |row| row.1), reading, place);
        Value::Claimed
    }
}

/// A list's line, where its cells and its rows start, and how many of its items are plots.
struct List {
    line: u64,
    start: usize,
    first_row: usize,
    items: usize,
    plots: usize,
}
