//! With `--field`, each line below a header that names a wanted field is a record, until another
//! header names one too. The lines above that header are no concern of the reader's.

use super::Lines;
use crate::message::{fault::Fault, wording::plural};
use crate::scan::fields::{SEPARATORS, is_comment};
use crate::{input::Line, ledger::Table, page::Page};

impl Lines<'_> {
    pub(super) fn read_selected(&mut self, line: &Line, page: &mut Page) {
        let (is_reading, table, text) = (self.table.most > 0, &mut self.table, &*line.text);
        let fits = is_reading && table.cut(text, &mut self.fields);
        if text.trim().is_empty() && !(fits && text.contains('\t')) {
            table.follows_blank = true;
            return;
        } else if fits && table.is_header(text, &self.fields) {
            return;
        } else if fits && text.len() >= page.alphabet.area() {
            return self.read_record(line, page);
        }
        // A title above the header may be just the wanted name.
        let may_be_header = !fits || table.has_ended() || table.may_be_a_title();
        if is_comment(text) && (!fits || table.has_ended()) {
            return;
        }
        let has_plan = self.scanner.scan_whole(text, &mut |_| {});
        let is_totals = !has_plan && is_reading && table.is_totals(text, &self.fields);
        if may_be_header && !has_plan && self.start_wanted_table(text, page) || is_totals {
            return;
        }
        if fits {
            self.read_record(line, page);
        } else if is_reading {
            self.misfit(line, has_plan, page);
        } else if !has_plan {
            self.list_fields(text, page);
        } else if page.selection.has_key_in(text) {
            page.out.fault(Fault::at(line.number, "this key and plan stand outside any JSON"));
        }
    }

    /// Accounts for a line that lacks its table's width. A title or a sentence counts as missing.
    fn misfit(&mut self, line: &Line, has_plan: bool, page: &mut Page) {
        let (found, width) = (self.fields.spans.len(), self.table.columns.len());
        if !has_plan && (found == 1 || self.table.is_prose(&line.text, &self.fields)) {
            page.out.batch.missing += self.table.most as u64;
        } else {
            let found = plural(found, "field");
            let message = format!("this record has {found}, and its header has {width}");
            page.out.fault(Fault::at(line.number, message));
        }
    }

    /// Notes the columns of a header, which an error lists if the file has no wanted one.
    fn list_fields(&mut self, text: &str, page: &mut Page) {
        self.fields.split(text, 1);
        let table = Table::new(text, &self.fields, &[], page.alphabet);
        let is_first = self.table.columns.is_empty() && text.starts_with(char::is_alphabetic);
        let is_next = table.separator != 0 && !self.table.fits(&self.fields);
        if table.has_header() && (is_first || is_next) {
            page.selection.pick_columns(&self.fields.names(text));
            self.table = table;
        }
    }

    /// Takes the line as a header, if some separator cuts a wanted name out of it.
    fn start_wanted_table(&mut self, text: &str, page: &mut Page) -> bool {
        for separator in SEPARATORS {
            self.spare.split_by(text, separator, false);
            let names = self.spare.names(text);
            if page.selection.may_want_any(&names) {
                let picked = page.selection.pick_columns(&names);
                self.table = Table::with_wanted(self.spare.separator, &names, &picked);
                return true;
            }
        }
        false
    }

    fn read_record(&mut self, line: &Line, page: &mut Page) {
        self.table.note_record(&line.text, &self.fields);
        for at in 0..self.table.columns.len() {
            if self.table.columns[at].holds_plans {
                let (count, _) = self.read_field(line, at, page);
                let (column, span) = (&mut self.table.columns[at], self.fields.spans[at].clone());
                match self.scanner.take_lost_plan() {
                    Some(lost) => page.plan(line.number, lost, &column.name),
                    None if count == 0 => {
                        column.no_plan(line.number, &line.text[span], 0, &mut page.out)
                    }
                    None => {}
                }
            }
        }
    }
}
