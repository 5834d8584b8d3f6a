//! Leads a line through the stages: it holds plans, or is a row, or goes to the ledger.

mod plain;
mod selected;

use crate::input::{Input, Line, MAX_LINE, decode::unescape};
use crate::ledger::{Claim, Table, Way};
use crate::plots::cell::{self, BLANK, Cells, EMPTY_SIGN, NUMBER, is_number, is_plot};
use crate::plots::{
    has_digits, shape::is_about_a_plan, shape::is_about_a_side, shape::starts_alike,
};
use crate::scan::row::{self, Form, Kind, least_separators};
use crate::scan::{fields::Fields, fields::is_comment, notes, words::Leftover, words::Scanner};
use crate::{message::fault::Fault, message::wording::quote, page::Page, plots::Alphabet};
use std::{char::REPLACEMENT_CHARACTER, mem};

/// Fewer plots alone on a line are a count or a number in a list.
const SHORTEST_SCRAP: usize = 4;
/// Bytes of a line with a plan that are kept to know its like: enough to reach the plan.
const KEPT_BYTES: usize = 256;

pub struct Lines<'a> {
    scanner: Scanner<'a>,
    pub table: Table,
    /// A table with plans that lines of another width have interrupted.
    paused: Table,
    /// The most plans in one line so far.
    most: usize,
    /// Whether a line of words with a plan came last, so that the page has nothing open.
    follows_plan: bool,
    /// The start of the line that began the last block, or the last series of lines with plans.
    model: String,
    /// The rest is about the current line.
    fields: Fields,
    spare: Fields,
    claims: Vec<Claim>,
    cells: Cells,
}

impl<'a> Lines<'a> {
    pub fn new(alphabet: &'a Alphabet) -> Self {
        let (table, paused, model, fields, spare, claims, cells) = Default::default();
        let (scanner, most, follows_plan) = (Scanner::new(alphabet), 0, false);
        Self { scanner, table, paused, most, follows_plan, model, fields, spare, claims, cells }
    }

    pub fn take_plain(&self, input: &mut Input, page: &mut Page) {
        if self.follows_plan {
            plain::lines(input, &self.table, self.most, page);
        }
    }

    /// Something other than a line has come, and needs the scanner.
    pub fn make_way(&mut self) -> &mut Scanner<'a> {
        self.follows_plan = false;
        &mut self.scanner
    }

    pub fn is_in_table(&self) -> bool {
        self.table.is_open() || self.paused.has_plans()
    }

    /// Whether the next line, which starts as JSON does, is a record of the table: `['hard'],PLAN`.
    /// No CSV field starts as `{"a": 1, "b": 2}` does, and `[[0,` is the start of a longer list.
    pub fn has_record_next(&mut self, input: &mut Input, page: &Page) -> bool {
        let are_plots = |rest: &str| rest.split(',').all(|item| is_plot(page.alphabet.cell(item)));
        let goes_on =
            |line: &str| line.ends_with(',') && line.rsplit('[').next().is_some_and(are_plots);
        let separators = [self.table.separator, self.paused.separator];
        let (has_commas, is_sure) = (separators.contains(&b','), page.selection.is_used());
        let is_json =
            |line: &str| has_commas && (line.starts_with("{\"") || !is_sure && goes_on(line));
        self.is_in_table()
            && input.next_line_is(|line| !is_json(line) && self.is_record(line, page))
    }

    /// Cuts a line as the table's records are cut, and returns whether it is one by its width. A
    /// record of the paused table takes that one up again.
    #[inline(always)]
    fn is_record(&mut self, text: &str, page: &Page) -> bool {
        let Self { table, paused, fields, .. } = self;
        let mut has = |table: &Table| table.takes(text, page.alphabet) && table.cut(text, fields);
        has(table) || paused.has_plans() && has(paused).then(|| mem::swap(table, paused)).is_some()
    }

    pub fn read(&mut self, line: &Line, page: &mut Page) {
        let (text, followed_plan) = (&*line.text, self.follows_plan);
        page.out.advice.has_bad_bytes |= !text.is_ascii() && text.contains(REPLACEMENT_CHARACTER);
        if page.selection.is_used() {
            return self.read_selected(line, page);
        }
        let is_record = self.is_record(text, page);
        if !is_record {
            if page.depth == 0 && is_comment(text) {
                return page.close();
            } else if let Some(form) = row::plain(text, page.alphabet, &mut self.cells) {
                return self.row(line, form, page);
            }
            self.fields.split(text, least_separators(page.alphabet.side));
        }
        if !is_record || !self.table.has_header() {
            self.fields.join_pieces_of_a_plan(text, page.alphabet);
        }
        let plans = self.plans(line, page);
        let leftover = mem::take(&mut self.scanner.leftover);
        if self.as_plot_columns(line, page) {
            return;
        }
        let kind = self.kind(line, &leftover, is_record, page);
        match kind {
            Kind::Row(form) if self.take_cells(line, form, &leftover, page) => return,
            Kind::RuleOrRow(sign) => {
                self.follows_plan = false;
                return page.block.rule_or_row(line.number, sign, &mut page.out);
            }
            Kind::Rule | Kind::Blank => {
                self.table.follows_blank |= kind == Kind::Blank;
                self.paused.follows_blank |= kind == Kind::Blank;
                page.strays.text.add(line.number, &[text], &mut page.out); // It may be an empty plot.
                return page.block.gap(kind == Kind::Rule, &mut page.out);
            }
            _ => {}
        }
        self.account(line, kind, plans, &leftover, page);
        if plans > 0 && !followed_plan {
            self.keep_as_model(text);
        }
    }

    /// Accounts for a line that is no row, and holds so many `plans`.
    fn account(&mut self, line: &Line, kind: Kind, plans: usize, left: &Leftover, page: &mut Page) {
        let text = &*line.text;
        page.title();
        let total = page.out.total();
        if self.fields.separator != 0 && self.find_table(text, page.alphabet) {
            self.table.record(line, &self.fields, &self.claims, &mut page.out);
        }
        let is_accounted_for = self.table.most > 0 && self.table.next_line > line.number;
        let lacks_plan = plans < self.most.max(1);
        let is_cut = line.is_cut && lacks_plan && self.is_cut_plan(text, kind, page);
        let replaces_plan = plans > 0 && lacks_plan && left.longest > plain::LONGEST_NOTE;
        let cause = match left.lost_plan(page.alphabet.side) {
            Some(cause) => Some(cause),
            None if is_cut => Some(part_of_a_plan(text)),
            None => replaces_plan.then(|| "a long number stands in place of a plan".into()),
        };
        match cause {
            _ if page.out.total() > total => {} // The table has given the cause.
            Some(cause) => page.out.fault(Fault::at(line.number, cause)),
            None if plans == 0 && is_accounted_for => self.follows_plan = false,
            None if plans == 0 => self.skip(line, kind, left, page),
            None => self.most = self.most.max(plans),
        }
    }

    /// Goes on with the table or starts another, and returns whether the line is a record of it.
    /// A table with plans is only paused by that, since more of its records may follow.
    fn find_table(&mut self, text: &str, alphabet: &Alphabet) -> bool {
        if self.table.goes_on_with(text, &self.fields, &self.claims) {
            return true;
        }
        let next = Table::new(text, &self.fields, &self.claims, alphabet);
        if self.claims.is_empty() && self.table.has_remark(&next, &self.fields) {
            return false;
        } else if self.table.awaits_records() {
            self.paused = mem::take(&mut self.table);
        }
        self.table = next;
        self.table.names().next().is_none()
    }

    fn keep_as_model(&mut self, text: &str) {
        self.model.clear();
        self.model.push_str(text.get(..KEPT_BYTES).unwrap_or(text));
    }

    /// Reads the plans in each field, and returns how many there are.
    fn plans(&mut self, line: &Line, page: &mut Page) -> usize {
        let mut total = 0;
        let shortest = page.alphabet.side.min(SHORTEST_SCRAP).min(line.text.len());
        self.claims.clear();
        for column in 0..self.fields.spans.len() {
            if self.fields.spans[column].len() >= shortest {
                let (count, fills_field) = self.read_field(line, column, page);
                self.claims.extend((count > 0).then_some(Claim { column, fills_field }));
                total += count;
            }
        }
        self.follows_plan |= total > 0;
        total
    }

    /// Reads the plans in one field. Returns how many there are, and whether they are all that it holds.
    fn read_field(&mut self, line: &Line, column: usize, page: &mut Page) -> (usize, bool) {
        let (fits, span) = (self.table.fits(&self.fields), self.fields.spans[column].clone());
        let name = if fits { &self.table.columns[column].name } else { &None };
        let (text, is_quoted) = (&line.text[span.clone()], line.text[..span.start].ends_with('"'));
        let mut inner = String::new();
        if is_quoted && self.scanner.is_worth_the_stages(text) {
            inner = text.replace("\"\"", "\"");
        } else if text.contains('\\') && text.contains("\\n") {
            unescape(text, &mut inner);
        }
        if !inner.is_empty() {
            // A plan counts as being on its record's first line, unless the record is just this text.
            let breaks = if is_quoted && self.fields.separator == 0 { line.breaks } else { 0 };
            return (page.value(inner, line.number, breaks, name), true);
        }
        let words_before = self.scanner.leftover.words;
        let count = self.scanner.scan(&line.text, span, &mut |it| page.plan(line.number, it, name));
        (count, self.scanner.leftover.words == words_before)
    }

    /// Reads a record that has a column for each plot. Returns false for any other line.
    fn as_plot_columns(&mut self, line: &Line, page: &mut Page) -> bool {
        let (Self { table, fields, cells, scanner, .. }, alphabet) = (&mut *self, page.alphabet);
        let is_record = |_: &_| table.fits(fields) && table.is_record(&line.text, fields);
        let Some(columns) = table.plot_columns.clone().filter(is_record) else { return false };
        cells.truncate(0);
        let texts = fields.texts(&line.text).take(columns.end).skip(columns.start);
        texts.for_each(|text| cells.push(alphabet.cell(text), text));
        let reading = alphabet.read(cells, |row| row * alphabet.side, None, &mut scanner.plots);
        page.flat_plan(line.number, reading, &cells.codes);
        self.follows_plan = false;
        true
    }

    /// Tells what a line is, in view of the table that it may belong to.
    fn kind(&mut self, line: &Line, leftover: &Leftover, is_record: bool, page: &Page) -> Kind {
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
        let kind = row::classify(text, &self.fields, &mut self.spare, alphabet, &mut self.cells);
        let cells = &self.cells.codes;
        let is_whole_row = cells.len() == side && cells.iter().all(|&cell| is_plot(cell));
        // `4134,,2` is a record without its plan, and `easy,41,81,9,6,98` one of another table.
        let follows_record = self.follows_plan || self.table.next_line == line.number;
        let is_no_row = cells.contains(&NUMBER) || width < side && self.table.has_words();
        let is_below_header = self.table.has_header() && is_no_row && !is_about_a_side(width, side);
        let is_in_table = follows_record && self.table.most > 0 || is_below_header;
        let is_note = fits && is_in_table && !may_be_flat && !is_whole_row;
        // `,` and `*,-` are records, and `--,--` is a rule.
        let is_drawn = |text: &str| text.len() > 1 && text.trim_matches(['-', '=', ' ']).is_empty();
        let is_no_rule = is_record && !self.fields.texts(text).all(is_drawn);
        let form = if self.fields.separator == 0 { Form::Packed } else { Form::Sheet };
        match kind {
            _ if !is_record && alphabet.has_row_of_a_map(cells) => Kind::Row(form),
            Kind::Blank | Kind::Rule | Kind::RuleOrRow(_) if is_no_rule => Kind::Title,
            Kind::Row(_) | Kind::Short if is_note => Kind::Title,
            // `.2......9 .56.8912. ...` has as many words as a row, but each word is a row itself.
            Kind::Row(Form::Spaced) if leftover.has_longer_words(cells.len(), side) => Kind::Title,
            kind => kind,
        }
    }

    /// Takes cells that are a row or a whole plan, and returns whether they were.
    fn take_cells(&mut self, line: &Line, form: Form, left: &Leftover, page: &mut Page) -> bool {
        let side = page.alphabet.side;
        if let Some(cause) = left.lost_plan(side).filter(|_| form == Form::Sheet) {
            page.out.fault(Fault::at(line.number, cause)); // It lies in one of the cells.
        }
        if let Some(reading) = page.alphabet.read_flat(&self.cells, &mut self.scanner.plots) {
            page.flat_plan(line.number, reading, &self.cells.codes);
            self.follows_plan = false;
            self.keep_as_model(&line.text);
            return true;
        }
        // The last row of a sheet may be blank, but then it is whole, and follows the others.
        let is_blank = self.cells.codes.iter().all(|&cell| cell == BLANK);
        let is_cut = line.is_cut && (self.cells.codes.len() < side || self.follows_plan);
        let is_row = self.claims.is_empty() && !(is_cut && is_blank);
        if is_row {
            self.row(line, form, page);
        }
        is_row
    }

    #[inline(always)]
    fn row(&mut self, line: &Line, form: Form, page: &mut Page) {
        let has = |wanted| self.cells.codes.iter().fold(false, |has, &cell| has | (cell == wanted));
        if form == Form::Framed && has(BLANK) {
            page.block.sign_in_rows = b' ';
        } else if has(0) {
            page.block.sign_in_rows = b'0';
        } else if has(EMPTY_SIGN) {
            let row = line.text.bytes().take_while(|&b| b != b'#');
            page.block.sign_in_rows = row.filter(|b| b".-_*".contains(b)).last().unwrap_or(0);
        }
        let is_first = page.block.is_empty();
        if is_first {
            self.keep_as_model(&line.text);
        }
        // A row that counts would pass for a header with nothing below it.
        let side = page.alphabet.side as u8;
        let counts = || side > 1 && self.cells.codes.iter().copied().eq(1..=side);
        let may_start_cut_plan = is_first && form != Form::Packed && page.depth == 0 && counts();
        (page.block.is_cut, self.follows_plan) = (line.is_cut, false);
        page.row(line.number, form, &mut self.cells);
        if may_start_cut_plan {
            page.scrap = Some(Fault::at(line.number, "nothing follows this header, or first row"));
        }
    }

    /// Whether a file's last line, which has no line break, starts as a plan would.
    fn is_cut_plan(&self, text: &str, kind: Kind, page: &Page) -> bool {
        let Self { table, fields, .. } = self;
        let Some(last) = notes::last_plots(text, page.alphabet) else {
            return fields.is_open && has_digits(text) && text.contains('[');
        };
        let is_cut_row = kind == Kind::Short && self.cells.codes.iter().all(|&c| is_plot(c));
        let is_other = notes::is_date(last) || table.fits(fields) && table.has_header();
        let is_like_the_last = starts_alike(text, &self.model) && !is_other;
        let is_cut_quote = fields.is_open && last != "."; // A sentence may end in `".`.
        let is_cut_line = table.is_cut_record(text, fields) || is_like_the_last;
        is_cut_row || is_cut_line || is_cut_quote || notes::starts_no_number(last)
    }

    /// Skips a line with no plan, unless it could be a piece of one.
    fn skip(&mut self, line: &Line, kind: Kind, leftover: &Leftover, page: &mut Page) {
        let (text, cells) = (line.text.trim(), &self.cells.codes[..]);
        let follows_plan = mem::take(&mut self.follows_plan);
        let is_number_alone = kind == Kind::Short && page.alphabet.spells(text) && page.depth == 0;
        let is_scrap = is_number_alone && cells.len() >= SHORTEST_SCRAP;
        let scrap = || Fault::at(line.number, part_of_a_plan(text));
        if is_scrap && follows_plan {
            return page.out.fault(scrap());
        } else if is_scrap && cells.len() > SHORTEST_SCRAP {
            page.scrap = (!page.strays.are_many()).then(scrap); // Many have an error of their own.
        }
        let (width, side) = (self.fields.spans.len(), page.alphabet.side);
        let is_sparse = cell::count(cells, |cell| cell == BLANK) > width / 2;
        let row = match kind {
            Kind::Short => Some((Way::Short, cells)),
            Kind::Named if !cells.iter().any(|&cell| is_number(cell)) => Some((Way::Named, cells)),
            // A row of a sheet of names may have too few of them to look like one.
            Kind::Title if is_sparse && is_about_a_side(width, side) => return,
            _ => leftover.row(side).map(|row| (Way::Labelled, row)),
        };
        page.strays.add(line.number, row::without_comment_sign(&line.text), row, &mut page.out);
        if !notes::is_log_line(text) {
            page.strays.text.add(line.number, &[text], &mut page.out);
        }
    }
}

fn part_of_a_plan(text: &str) -> String {
    format!("{} looks like part of a plan", quote(text.trim()))
}
