//! Leads a line through the stages: it holds plans, or is a row, or goes to the ledger.

use super::alphabet::{BLANK, Cells, MARK};
use super::fields::{Fields, is_comment};
use super::ledger::{SMALLEST_SIDE, Table, ends_in_plots};
use super::row::{self, Form, Kind, least_separators};
use super::words::{Leftover, Scanner};
use super::{batch::Place, fault::Fault, input::Line, page::Page, plain::LONGEST_NOTE};
use crate::wording::quote;
use std::mem;

/// Fewer plots alone on a line are a count or a number in a list.
const SHORTEST_SCRAP: usize = 4;
/// The lengths of a date, and of a time in milliseconds as games' XML has it.
const DATE: usize = 10;
const XML_TIME: usize = 13;

#[derive(Default)]
pub struct Text {
    pub table: Table,
    /// The most plans in one line so far.
    pub most: usize,
    /// The rest is about the current line. `claimed` are its fields that held a plan.
    fields: Fields,
    claimed: Vec<usize>,
    cells: Cells,
}

impl Text {
    pub fn line(&mut self, line: &Line, scanner: &mut Scanner, page: &mut Page) {
        let (text, side) = (&*line.text, page.alphabet.side);
        if is_comment(text) {
            return page.close();
        } else if let Some(form) = row::plain(text, page.alphabet, &mut self.cells) {
            return self.row(line, form, page);
        }
        self.fields.split(text, least_separators(side));
        let plans = self.plans(line, scanner, page);
        let (mut leftover, fields) = (mem::take(&mut scanner.leftover), self.fields.spans.len());
        let mut kind = Kind::Title;
        if self.claimed.is_empty() || fields > side * side / 2 {
            kind = row::classify(text, &mut self.fields, page.alphabet, &mut self.cells);
            let is_blank = self.cells.codes.iter().all(|&cell| cell == BLANK);
            let is_cut_blank = line.is_cut && is_blank && (fields < side || page.follows_plan);
            match kind {
                Kind::Row(form) => {
                    let in_a_cell = leftover.suspicion(side).filter(|_| form == Form::Sheet);
                    in_a_cell
                        .into_iter()
                        .for_each(|cause| page.out.fault(Fault::at(line.number, cause)));
                    if let Some(reading) = page.alphabet.read_flat(&self.cells, &mut scanner.plots)
                    {
                        return page.plan(line.number, reading, None);
                    } else if self.claimed.is_empty() && !is_cut_blank {
                        return self.row(line, form, page);
                    }
                }
                Kind::RuleOrRow(sign) => return page.rule_or_row(line.number, sign),
                Kind::Blank | Kind::Rule => return page.gap(kind == Kind::Rule),
                Kind::Short | Kind::Stray | Kind::Title => {}
            }
            self.fields.split(text, least_separators(side)); // As they were before `classify`.
        }

        page.title();
        let total = page.out.total;
        self.table.record(line.number, text, &self.fields, &self.claimed, &mut page.out);
        match leftover.suspicion(side) {
            _ if page.out.total > total => {}
            Some(cause) => page.out.fault(Fault::at(line.number, cause)),
            None if self.claimed.is_empty() => self.skip(line, kind, &leftover, page),
            None if plans < self.most && leftover.longest > LONGEST_NOTE => {
                page.out.fault(Fault::at(line.number, "a long number stands in place of a plan"));
            }
            None => self.most = self.most.max(plans),
        }
    }

    /// Returns how many there are.
    fn plans(&mut self, line: &Line, scanner: &mut Scanner, page: &mut Page) -> usize {
        let mut count = 0;
        let Self { table, fields, claimed, .. } = self;
        let columns = if table.fits(fields) { &table.columns[..] } else { &[] };
        let shortest =
            if fields.separator == 0 { 0 } else { page.alphabet.side.min(SHORTEST_SCRAP) };
        claimed.clear();
        for (at, span) in fields.spans.iter().enumerate().filter(|field| field.1.len() >= shortest)
        {
            scanner.scan(&line.text, span.clone(), &mut |reading| {
                claimed.extend((claimed.last() != Some(&at)).then_some(at));
                let name = columns.get(at).and_then(|column| column.name.clone());
                page.plan(line.number, reading, name.map(Place::Field));
                count += 1;
            });
        }
        page.follows_plan |= count > 0;
        count
    }

    #[inline]
    fn row(&mut self, line: &Line, form: Form, page: &mut Page) {
        let has = |wanted| self.cells.codes.iter().fold(false, |has, &cell| has | (cell == wanted));
        if form == Form::Framed && has(BLANK) {
            page.mark = b' ';
        } else if has(0) {
            page.mark = b'0';
        } else if has(MARK) {
            let signs = line.text.bytes().take_while(|&b| b != b'#');
            page.mark =
                signs.filter(|b| matches!(b, b'.' | b'-' | b'_' | b'*')).last().unwrap_or(0);
        }
        page.row(line.number, form, &mut self.cells);
    }

    /// Skips a line with no plan, unless it could be a piece of one.
    fn skip(&self, line: &Line, kind: Kind, leftover: &Leftover, page: &mut Page) {
        let (text, side) = (line.text.trim(), page.alphabet.side);
        let plots = if kind == Kind::Short { self.cells.codes.len() } else { 0 };
        let follows_plan = mem::take(&mut page.follows_plan);
        let scrap = || Fault::at(line.number, format!("{} looks like part of a plan", quote(text)));

        let longest_note = if text.starts_with('<') { XML_TIME } else { side.max(DATE) };
        let is_long = leftover.longest > longest_note;
        let is_open = self.fields.is_open && text.contains(char::is_numeric);
        let has_plots = kind == Kind::Short || leftover.plots > 0;
        let is_cut = line.is_cut
            && (has_plots || is_open || ends_in_plots(text, follows_plan, page.alphabet));
        if is_cut || follows_plan && (plots >= SHORTEST_SCRAP || is_long) {
            return page.out.fault(scrap());
        } else if plots > SHORTEST_SCRAP && page.alphabet.spells(text) {
            let has_own_error = page.strays.lines + 1 >= SMALLEST_SIDE;
            page.scrap = (!has_own_error).then(scrap);
        }
        match kind {
            Kind::Short => page.strays.add(line.number, plots, &self.cells.codes),
            Kind::Stray => page.strays.add(line.number, side, &self.cells.codes),
            _ if leftover.has_row => page.strays.add(line.number, side, &[]),
            _ if self.fields.spans.len() < side => page.close(),
            _ => {} // A sparse row of a sheet of names.
        }
    }
}
