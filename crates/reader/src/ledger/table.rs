//! A table is decided once: its first line gives it a separator, a width and perhaps names. Once it
//! has plans, only a blank line can end it.

use super::field::Field;
use crate::plots::{Alphabet, cell::is_plot, has_digits};
use crate::{input::Line, output::Output, scan::fields::Fields};
use std::ops::Range;

#[derive(Default)]
pub struct Table {
    /// 0 where there is no table, or one of a single column.
    pub separator: u8,
    pub columns: Vec<Field>,
    /// The columns of a plan with a cell for each plot, as under `id,c0,c1,...,c80`.
    pub plot_columns: Option<Range<usize>>,
    /// The most fields with a plan in one record so far.
    pub most: usize,
    /// The line that follows the last record.
    pub next_line: u64,
    first_line: FirstLine,
    /// Whether its first line has a space after a comma, as prose has.
    has_spaces: bool,
    has_records: bool,
    start: Start,
    /// Whether the last record had nothing in it, as a spreadsheet's blank row has.
    follows_empty_record: bool,
    /// Whether a blank line came last, and whether one follows each line, the header too. A blank line
    /// ends the table, unless one follows each line or a record with a plan comes next.
    pub follows_blank: bool,
    is_spaced: bool,
}

/// How a table began, and so how sure it is to be one.
#[derive(Clone, Copy, Default, PartialEq)]
enum FirstLine {
    /// `Hello, here it is: PLAN`. Its columns are held to nothing.
    #[default]
    Prose,
    /// `7,PLAN`, `id, plan` or `12:30:45,123 INFO start`. Only a plan that fills its field counts.
    Unsure,
    /// `id,answer`. A field with a plan anywhere in it counts.
    Header,
}

/// What stands in the first field of the records so far.
#[derive(Clone, Copy, Default, PartialEq)]
enum Start {
    /// `int` or nothing, as in the second line of a header.
    #[default]
    Word,
    /// `7`. Below numbered records, a line that starts with a word may be their totals.
    Number,
    Other,
}

/// A field of a line that held a plan, whole or damaged.
pub struct Claim {
    pub column: usize,
    pub fills_field: bool,
}

fn is_number(text: &str) -> bool {
    text.parse::<f64>().is_ok()
}

/// The letters that start a text, unless they are part of an id such as `a3f9` or `r-12`.
fn first_word(text: &str) -> Option<&str> {
    let word = text.split([' ', ':']).next()?;
    (!word.is_empty() && word.chars().all(char::is_alphabetic)).then_some(word)
}

/// Whether a line's fields are a word for a total, and then no more words.
fn sums_up<'a>(texts: impl Iterator<Item = &'a str>) -> bool {
    const SUMS: &str = "total totals subtotal grand overall sum count mean average";
    let is_sum = |text: &str| SUMS.split(' ').any(|word| word.eq_ignore_ascii_case(text));
    let mut filled = texts.filter(|text| !text.is_empty());
    filled.next().and_then(first_word).is_some_and(is_sum)
        && !filled.any(|text| text.starts_with(char::is_alphabetic))
}

impl Table {
    /// The table that starts with this line.
    pub fn new(line: &str, fields: &Fields, claims: &[Claim], alphabet: &Alphabet) -> Self {
        let texts = || fields.texts(line).map(str::trim);
        // pandas numbers the columns that have no name, from 0 and perhaps after an index.
        let counts = |at: usize, number: f64| number == at as f64 || number + 1.0 == at as f64;
        let is_value = |(at, text): (usize, &str)| text.parse().is_ok_and(|n| !counts(at, n));
        let has_names = claims.is_empty() && !texts().enumerate().any(is_value);

        let is_claimed = |at| claims.iter().any(|claim| claim.column == at && claim.fills_field);
        let is_phrase = |(at, text): (usize, &str)| {
            !is_claimed(at) && if has_names { text.contains(' ') } else { !is_number(text) }
        };
        let has_spaces = line.contains(", ");
        let starts_with_digit = |text: &str| text.starts_with(char::is_numeric);
        let first_line = match has_spaces {
            true if texts().enumerate().any(is_phrase) => FirstLine::Prose,
            false if has_names && !texts().any(starts_with_digit) => FirstLine::Header,
            _ => FirstLine::Unsure,
        };
        let name = |text: &str| if has_names { text.replace("\"\"", "\"") } else { String::new() };
        let column = |text| Field::named(&name(text), false);
        let (columns, separator) = (texts().map(column).collect(), fields.separator);
        let plot_columns = plot_columns(&Vec::from_iter(texts()), alphabet).filter(|_| has_names);
        Self { separator, columns, plot_columns, first_line, has_spaces, ..Self::default() }
    }

    /// The table below a header in which `--field` has `picked` some columns.
    pub fn with_wanted(separator: u8, names: &[String], picked: &[bool]) -> Self {
        let column = |(name, &holds_plans): (&String, _)| Field::named(name.trim(), holds_plans);
        let columns = names.iter().zip(picked).map(column).collect();
        let most = picked.iter().filter(|&&is_picked| is_picked).count();
        Self { separator, columns, most, first_line: FirstLine::Header, ..Self::default() }
    }

    /// Whether a line of its width is a record before it is JSON or a comment. Below a header as wide
    /// as a sheet, that is sure only of a line that is long enough for a plan.
    #[inline(always)]
    pub fn takes(&self, line: &str, alphabet: &Alphabet) -> bool {
        let may_hold_plan = line.len() >= alphabet.area();
        let is_no_sheet = self.columns.len() < alphabet.side || may_hold_plan;
        let expects_plans = self.has_plans() || self.is_open() && is_no_sheet;
        expects_plans && (may_hold_plan || !self.has_ended())
    }

    /// Cuts a line as the records are cut, and returns whether it has their width. Brackets hold a
    /// field together, as in `7,[0,2,...]`, unless that spoils the width, as in `sad :(,no idea`.
    pub fn cut(&self, line: &str, fields: &mut Fields) -> bool {
        let mut fits = |minds_brackets| {
            fields.split_by(line, self.separator, minds_brackets) == self.columns.len()
        };
        fits(true) || fits(false)
    }

    /// Whether its one line so far may be a title: alone, or padded with a sheet's empty cells.
    pub fn may_be_a_title(&self) -> bool {
        let is_unnamed = |column: &Field| column.name.is_none();
        !self.has_records && (self.separator == 0 || self.columns.last().is_some_and(is_unnamed))
    }

    pub fn fits(&self, fields: &Fields) -> bool {
        (self.separator, self.columns.len()) == (fields.separator, fields.spans.len())
    }

    /// Whether it has had a plan, or its header says where the plans are.
    pub fn has_plans(&self) -> bool {
        self.most > 0 || self.plot_columns.is_some()
    }

    /// Whether it has plans, or a header of several columns.
    pub fn is_open(&self) -> bool {
        self.has_plans() || self.has_header() && self.separator != 0
    }

    /// Whether its header has several words, unlike a sheet's `Row,A,B,C`.
    pub fn has_words(&self) -> bool {
        self.names().filter(|name| name.len() > 2).count() > 1
    }

    pub fn has_header(&self) -> bool {
        self.first_line == FirstLine::Header
    }

    /// Whether more records of the same kind would tell it nothing.
    pub fn is_settled(&self) -> bool {
        self.has_records && !self.follows_blank && self.first_line != FirstLine::Prose
    }

    pub fn has_ended(&self) -> bool {
        let awaits_records = !self.has_records && (self.has_header() || self.has_plans());
        self.follows_blank && !self.is_spaced && !awaits_records
    }

    /// Whether a line that fits and has no plan is one of the records.
    ///
    /// | `8,no idea`, `bonus,no idea`, `average,no idea`          | a record                  |
    /// | anything after a blank line                              | the start of what is next |
    /// | `level,count` after a spreadsheet's blank row            | the same                  |
    /// | `id,plan` below numbered records that have had no plan   | the same                  |
    /// | totals; the header again; `Thanks, and bye`              | no record                 |
    pub fn is_record(&self, line: &str, fields: &Fields) -> bool {
        let follows_preamble = self.start == Start::Number && self.most == 0;
        let starts_next = (follows_preamble || self.follows_empty_record)
            && fields.texts(line).next().and_then(|text| first_word(text.trim())).is_some();
        let is_remark = self.is_totals(line, fields) || self.is_prose(line, fields);
        !self.has_ended() && !starts_next && !is_remark && !self.is_header(line, fields)
    }

    /// Whether a line is the table's own header again.
    pub fn is_header(&self, line: &str, fields: &Fields) -> bool {
        let texts = fields.texts(line).map(str::trim);
        self.names().next().is_some() && self.names().eq(texts.filter(|text| !text.is_empty()))
    }

    /// `Total plans,2` or `,Mean,3.5`. Below numbered records, any word will do if numbers stand
    /// in the plans' columns: `Summe,2`.
    pub fn is_totals(&self, line: &str, fields: &Fields) -> bool {
        let texts = || fields.texts(line).map(str::trim);
        let is_count = |(column, text): (&Field, &str)| !column.holds_plans || is_number(text);
        let counts_plans = self.start == Start::Number
            && texts().next().and_then(first_word).is_some()
            && self.columns.iter().zip(texts()).all(is_count);
        counts_plans || self.separator != 0 && sums_up(texts())
    }

    /// Whether a line is like `Thanks, and bye` among records that have no such spaces.
    pub fn is_prose(&self, line: &str, fields: &Fields) -> bool {
        let starts_with_words = fields.texts(line).next().is_some_and(|first| !is_number(first));
        let has_spaces = fields.texts(line).skip(1).all(|text| text.starts_with(' '));
        fields.separator == b',' && has_spaces && !self.has_spaces && starts_with_words
    }

    /// Whether a line is a record with too few fields, in a table with plans.
    pub fn is_cut_record(&self, line: &str, fields: &Fields) -> bool {
        let is_short = fields.spans.len() < self.columns.len() && !self.is_prose(line, fields);
        self.most > 0 && fields.separator == self.separator && is_short
    }

    /// Whether a line with no plan, or one with the plans in these `claims`, goes on with the table.
    pub fn goes_on_with(&self, line: &str, fields: &Fields, claims: &[Claim]) -> bool {
        // A sheet's title is padded with empty cells, and its header comes after it.
        let was_title = self.first_line != FirstLine::Unsure && self.may_be_a_title();
        let may_go_on = self.first_line != FirstLine::Prose && !was_title;
        let is_like_before = self.most > 0 && claims.iter().any(|claim| claim.fills_field);
        let is_record = || may_go_on && self.is_record(line, fields);
        let takes_plan = !self.has_ended() || is_like_before;
        self.fits(fields) && if claims.is_empty() { is_record() } else { takes_plan }
    }

    /// Whether it has plans, and nothing has ended it.
    pub fn awaits_records(&self) -> bool {
        self.has_plans() && !self.has_ended()
    }

    /// Whether a line with no plan is only a remark among the records, and starts no `next` table.
    pub fn has_remark(&self, next: &Self, fields: &Fields) -> bool {
        let is_header = next.has_header() && (!self.fits(fields) || self.follows_empty_record);
        self.awaits_records() && !is_header && !next.has_plans()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.columns.iter().flat_map(|column| column.name.as_deref())
    }

    /// Notes what a record says of the table's form.
    pub fn note_record(&mut self, line: &str, fields: &Fields) {
        if !self.has_records {
            (self.has_records, self.is_spaced) = (true, self.follows_blank && self.has_header());
        }
        let first = fields.texts(line).next().unwrap_or("").trim();
        match (self.start, first.parse::<u64>().is_ok()) {
            (Start::Word, true) => {
                self.start = Start::Number;
                self.columns.iter_mut().for_each(Field::forget); // Any lines above were header.
            }
            (Start::Word, false) if self.most == 0 && first_word(first).is_some() => {}
            (_, false) if !first.is_empty() => self.start = Start::Other,
            _ => {}
        }
        self.follows_empty_record = line.len() < fields.spans.len();
        self.follows_blank = false;
    }

    /// Accounts for a record. `claims` are its fields that held a plan.
    pub fn record(&mut self, whole: &Line, fields: &Fields, claims: &[Claim], out: &mut Output) {
        if self.first_line == FirstLine::Prose {
            return;
        }
        let (number, line) = (whole.number, &*whole.text);
        self.next_line = number + whole.breaks + 1;
        self.note_record(line, fields);
        let has_header = self.has_header();
        for claim in claims.iter().filter(|claim| has_header || claim.fills_field) {
            self.columns[claim.column].plan(0, out);
        }
        // A line with all its plans, though in other columns, has lost none.
        let is_short = claims.len() < self.most;
        self.most = self.most.max(claims.len());
        if self.start == Start::Word && self.most > 0 {
            self.start = Start::Other;
        }
        for (at, (column, text)) in self.columns.iter_mut().zip(fields.texts(line)).enumerate() {
            let is_watched = is_short || !column.holds_plans;
            if is_watched && !claims.iter().any(|claim| claim.column == at) {
                column.no_plan(number, text, 0, out);
            }
        }
    }
}

/// The one run of a plan's worth of names such as c0, r1c1, A1 or 17, if there are other columns too.
fn plot_columns(names: &[&str], alphabet: &Alphabet) -> Option<Range<usize>> {
    let is_place = |name: &&str| has_digits(name);
    let start = names.iter().position(is_place)?;
    let run = names[start..].split(|name| !is_place(name)).next()?;
    let plots = run.iter().filter(|name| is_plot(alphabet.cell(name))).count();
    let are_names = 2 * plots < run.len() && !run[1..].contains(&run[0]);
    (run.len() == alphabet.area() && are_names).then_some(start..start + run.len())
}
