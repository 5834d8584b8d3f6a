//! Leads a line through the stages: it holds plans, or is a row, or goes to the ledger.

mod fields;
mod notes;
mod plain;
mod row;
mod selected;
mod words;

pub use {fields::Fields, row::Form, words::Scanner};

use crate::input::{Input, Line, MAX_LINE, decode::unescape};
use crate::ledger::shape::{SMALLEST_SIDE, is_about_a_plan, is_about_a_side, starts_alike};
use crate::ledger::{Claim, Table, strays::Stray};
use crate::output::{Place, fault::Fault, wording::quote};
use crate::plots::cell::{self, BLANK, Cells, EMPTY_SIGN, NUMBER};
use crate::{page::Page, plots::Reading, plots::has_digits, value};
use fields::is_comment;
use row::{Kind, least_separators};
use std::{mem, rc::Rc};
use words::Leftover;

/// Fewer plots alone on a line are a count or a number in a list.
const SHORTEST_SCRAP: usize = 4;
/// Bytes of a line with a plan that are kept to know its like: enough to reach the plan.
const KEPT_BYTES: usize = 256;

#[derive(Default)]
pub struct Lines {
    table: Table,
    /// The most plans in one line so far.
    most: usize,
    /// The start of the line that began the last block, or the last series of lines with plans.
    model: String,
    /// The rest is about the current line.
    fields: Fields,
    spare_fields: Fields,
    claims: Vec<Claim>,
    cells: Cells,
}

impl Lines {
    /// Only for use after a plan, when the page has nothing open.
    pub fn take_plain(&self, input: &mut Input, page: &mut Page) {
        plain::lines(input, &self.table, self.most, page);
    }

    pub fn read(&mut self, line: &Line, scanner: &mut Scanner, page: &mut Page) {
        let (text, follows_plan) = (&*line.text, page.follows_plan);
        if !page.selection.is_everything() {
            return self.read_selected(line, scanner, page);
        } else if is_comment(text) {
            return page.close();
        } else if let Some(form) = row::plain(text, page.alphabet, &mut self.cells) {
            return self.row(line, form, page);
        }
        self.split(text, page);
        let plans = self.plans(line, scanner, page);
        let leftover = mem::take(&mut scanner.leftover);
        if self.as_plot_columns(line, scanner, page) {
            return;
        }
        let kind = self.kind(line, &leftover, page);
        match kind {
            Kind::Row(form) if self.take_cells(line, form, &leftover, scanner, page) => return,
            Kind::RuleOrRow(sign) => return page.rule_or_row(line.number, sign),
            Kind::Rule => return page.gap(true),
            Kind::Blank => {
                self.table.blank_line();
                page.gap(false);
                if text.is_empty() {
                    page.out.muted_until = 0;
                }
                return;
            }
            _ => {}
        }
        self.account(line, kind, plans, &leftover, page);
        if plans > 0 && !follows_plan {
            self.keep_as_model(text);
        }
    }

    /// Accounts for a line that is no row, and holds so many `plans`.
    fn account(
        &mut self,
        line: &Line,
        kind: Kind,
        plans: usize,
        leftover: &Leftover,
        page: &mut Page,
    ) {
        let text = &*line.text;
        page.title();
        let total = page.out.total;
        self.table.line(line, &self.fields, &self.claims, page.alphabet, &mut page.out);
        let lacks_plan = plans < self.most;
        let is_cut =
            line.is_cut && (plans == 0 || lacks_plan) && self.is_cut_plan(text, kind, page);
        let replaces_plan = plans > 0 && lacks_plan && leftover.longest > plain::LONGEST_NOTE;
        let cause = match leftover.lost_plan(page.alphabet.side) {
            Some(cause) => Some(cause),
            None if is_cut => Some(part_of_a_plan(text)),
            None => replaces_plan.then(|| "a long number stands in place of a plan".into()),
        };
        match cause {
            _ if page.out.total > total => {} // The table has given the cause.
            Some(cause) => page.out.fault(Fault::at(line.number, cause)),
            None if plans == 0 => self.skip(line, kind, leftover, page),
            None => self.most = self.most.max(plans),
        }
    }

    fn keep_as_model(&mut self, text: &str) {
        self.model.clear();
        self.model.push_str(text.get(..KEPT_BYTES).unwrap_or(text));
    }

    /// A table keeps its separator, whatever other signs and brackets its fields hold.
    fn split(&mut self, text: &str, page: &Page) {
        let least = least_separators(page.alphabet.side);
        self.fields.split(text, least);
        let may_be_record = self.table.separator != 0 && self.fields.spans.len() <= least;
        if !self.table.fits(&self.fields) && may_be_record {
            self.fields.split_by(text, self.table.separator, self.table.columns.len(), least);
        }
        let is_record = self.table.fits(&self.fields) && self.table.has_header();
        if !is_record && self.fields.are_pieces_of_a_plan(text, page.alphabet) {
            self.fields.join(text);
        }
    }

    /// Reads the plans in each field, and returns how many there are.
    fn plans(&mut self, line: &Line, scanner: &mut Scanner, page: &mut Page) -> usize {
        let Self { table, fields, claims, .. } = self;
        let columns = if table.fits(fields) { &table.columns[..] } else { &[] };
        let shortest =
            if fields.separator == 0 { 0 } else { page.alphabet.side.min(SHORTEST_SCRAP) };
        let mut total = 0;
        claims.clear();
        for column in (0..fields.spans.len()).filter(|&at| fields.spans[at].len() >= shortest) {
            let name = columns.get(column).and_then(|column| column.name.as_ref());
            let (count, fills_field) = read_field(line, fields, column, name, scanner, page);
            claims.extend((count > 0).then_some(Claim { column, fills_field }));
            total += count;
        }
        page.follows_plan |= total > 0;
        total
    }

    /// Reads a record that has a column for each plot. Returns false for any other line.
    fn as_plot_columns(&mut self, line: &Line, scanner: &mut Scanner, page: &mut Page) -> bool {
        let (Self { table, fields, cells, .. }, alphabet) = (self, page.alphabet);
        let Some(columns) = table.plot_columns.clone() else { return false };
        if !table.fits(fields) || !table.is_record(&line.text, fields) {
            return false;
        }
        cells.truncate(0);
        let texts = fields.texts(&line.text).take(columns.end).skip(columns.start);
        texts.for_each(|text| cells.push(alphabet.cell(text), text));
        let reading = alphabet.read(cells, |row| row * alphabet.side, None, &mut scanner.plots);
        page.plan(line.number, reading, None);
        true
    }

    /// Tells what a line is, in view of the table that it may belong to.
    fn kind(&mut self, line: &Line, leftover: &Leftover, page: &Page) -> Kind {
        let (text, alphabet, width) = (&*line.text, page.alphabet, self.fields.spans.len());
        let (side, fits) = (alphabet.side, self.table.fits(&self.fields));
        let may_be_flat = width > side + 1 && is_about_a_plan(width, side);
        let names_plots =
            || Table::new(text, &self.fields, &self.claims, alphabet).plot_columns.is_some();
        let has_plan = !self.claims.is_empty();
        let is_huge = text.len() > MAX_LINE; // Only in a JSON string.
        if has_plan && !may_be_flat || may_be_flat && names_plots() || is_huge {
            return Kind::Title;
        }
        let kind =
            row::classify(text, &self.fields, &mut self.spare_fields, alphabet, &mut self.cells);
        let cells = &self.cells.codes;
        let is_whole_row = cells.len() == side && cells.iter().all(|&cell| cell::is_plot(cell));
        // `4134,,2` is a record without its plan, and `easy,41,81,9,6,98` one of another table.
        let follows_record =
            self.table.most > 0 && (page.follows_plan || self.table.next_line == line.number);
        let has_numbers =
            self.table.has_header() && cells.contains(&NUMBER) && !is_about_a_side(width, side);
        match kind {
            Kind::Row(_) | Kind::Short
                if fits && !may_be_flat && !is_whole_row && (follows_record || has_numbers) =>
            {
                Kind::Title
            }
            // `.2......9 .56.8912. ...` has as many words as a row, but each word is a row itself.
            Kind::Row(Form::Spaced) if leftover.has_longer_words(cells.len(), side) => Kind::Title,
            kind => kind,
        }
    }

    /// Takes cells that are a row or a whole plan, and returns whether they were.
    fn take_cells(
        &mut self,
        line: &Line,
        form: Form,
        leftover: &Leftover,
        scanner: &mut Scanner,
        page: &mut Page,
    ) -> bool {
        let side = page.alphabet.side;
        if let Some(cause) = leftover.lost_plan(side).filter(|_| form == Form::Sheet) {
            page.out.fault(Fault::at(line.number, cause)); // It lies in one of the cells.
        }
        if let Some(reading) = page.alphabet.read_flat(&self.cells, &mut scanner.plots) {
            page.plan(line.number, reading, None);
            self.keep_as_model(&line.text);
            return true;
        }
        // The last row of a sheet may be blank, but then it is whole, and follows the others.
        let is_blank = self.cells.codes.iter().all(|&cell| cell == BLANK);
        let is_cut_blank =
            line.is_cut && is_blank && (self.cells.codes.len() < side || page.follows_plan);
        let is_row = self.claims.is_empty() && !is_cut_blank;
        if is_row {
            self.row(line, form, page);
        }
        is_row
    }

    #[inline(always)]
    fn row(&mut self, line: &Line, form: Form, page: &mut Page) {
        let has = |wanted| self.cells.codes.iter().fold(false, |has, &cell| has | (cell == wanted));
        if form == Form::Framed && has(BLANK) {
            page.empty_sign = b' ';
        } else if has(0) {
            page.empty_sign = b'0';
        } else if has(EMPTY_SIGN) {
            let signs = line.text.bytes().take_while(|&b| b != b'#');
            page.empty_sign =
                signs.filter(|b| matches!(b, b'.' | b'-' | b'_' | b'*')).last().unwrap_or(0);
        }
        let is_first = page.block.is_empty();
        if is_first {
            self.keep_as_model(&line.text);
        }
        // A row that counts would pass for a header with nothing below it.
        let counts = || {
            page.alphabet.side > 1
                && self.cells.codes.iter().copied().eq(1..=page.alphabet.side as u8)
        };
        let may_start_cut_plan = is_first && form != Form::Packed && page.depth == 0 && counts();
        page.block.is_cut = line.is_cut;
        page.row(line.number, form, &mut self.cells);
        if may_start_cut_plan {
            page.scrap = Some(Fault::at(line.number, "nothing follows this header, or first row"));
        }
    }

    /// Whether a file's last line, which has no line break, starts as a plan would.
    fn is_cut_plan(&self, text: &str, kind: Kind, page: &Page) -> bool {
        let Some(last) = notes::last_plots(text, page.alphabet) else {
            return self.fields.is_open && has_digits(text) && text.contains('[');
        };
        let is_cut_row =
            kind == Kind::Short && self.cells.codes.iter().all(|&cell| cell::is_plot(cell));
        let is_cut_record = self.table.is_cut_record(text, &self.fields);
        let is_other_record = self.table.fits(&self.fields) && self.table.has_header();
        let is_like_the_last =
            starts_alike(text, &self.model) && !notes::is_date(last) && !is_other_record;
        let is_cut_quote = self.fields.is_open && last != "."; // A sentence may end in `".`.
        is_cut_row
            || is_cut_record
            || is_like_the_last
            || is_cut_quote
            || notes::starts_no_number(last)
    }

    /// Skips a line with no plan, unless it could be a piece of one.
    fn skip(&self, line: &Line, kind: Kind, leftover: &Leftover, page: &mut Page) {
        let (text, cells) = (line.text.trim(), &self.cells.codes[..]);
        let follows_plan = mem::take(&mut page.follows_plan);
        let is_scrap = kind == Kind::Short
            && cells.len() >= SHORTEST_SCRAP
            && page.alphabet.spells(text)
            && page.depth == 0;
        let scrap = || Fault::at(line.number, part_of_a_plan(text));
        if is_scrap && follows_plan {
            return page.out.fault(scrap());
        } else if is_scrap && cells.len() > SHORTEST_SCRAP {
            let has_own_error = page.strays.lines + 1 >= SMALLEST_SIDE;
            page.scrap = (!has_own_error).then(scrap);
        }
        let width = self.fields.spans.len();
        let has_numbers = cell::count(cells, |cell| cell == NUMBER) > 0;
        let stray = match kind {
            Kind::Short => Stray::Short(cells),
            Kind::Named if !has_numbers => Stray::Named(cells),
            // A row of a sheet of names may have too few of them to look like one.
            Kind::Title
                if is_about_a_side(width, page.alphabet.side)
                    && cell::count(cells, |cell| cell == BLANK) > width / 2 =>
            {
                return;
            }
            _ => leftover.row(page.alphabet.side).map_or(Stray::Text, Stray::Labelled),
        };
        page.stray(line.number, &line.text, stray);
        page.strays.search(line.number, text, page.alphabet.side, &mut page.out);
    }
}

fn part_of_a_plan(text: &str) -> String {
    format!("{} looks like part of a plan", quote(text.trim()))
}

/// Reads the plans in one field. Returns how many there are, and whether they are all that it holds.
fn read_field(
    line: &Line,
    fields: &Fields,
    column: usize,
    name: Option<&Rc<str>>,
    scanner: &mut Scanner,
    page: &mut Page,
) -> (usize, bool) {
    let span = fields.spans[column].clone();
    let (text, is_quoted) = (&line.text[span.clone()], line.text[..span.start].ends_with('"'));
    let is_one_plan = text.len() == page.alphabet.area() && page.alphabet.spells(text);
    let has_escaped_lines = || memchr::memmem::find(text.as_bytes(), b"\\n").is_some();
    let mut inner = String::new();
    if is_one_plan {
        // The scanner has a short cut for that.
    } else if is_quoted && value::may_hold_plan(text, page) {
        inner = text.replace("\"\"", "\"");
    } else if text.contains('\\') && has_escaped_lines() {
        unescape(text, &mut inner);
    }
    if !inner.is_empty() {
        // A plan counts as being on its record's first line, unless the record is just this text.
        let is_whole_line = is_quoted && fields.separator == 0;
        let line_of =
            |inner: u64| line.number + if is_whole_line { (inner - 1).min(line.breaks) } else { 0 };
        return (value::read(inner, line_of, name, page), true);
    }
    let (mut count, words_before) = (0, scanner.leftover.words);
    scanner.scan(&line.text, span, &mut |reading: Reading| {
        page.plan(line.number, reading, name.cloned().map(Place::Field));
        count += 1;
    });
    (count, scanner.leftover.words == words_before)
}
