//! With `--field`, a line below a header that names a wanted field is a record before it is anything
//! else. Any other line is a header, or no concern of the reader's.

use super::Lines;
use crate::scan::fields::{SEPARATORS, is_comment};
use crate::{input::Line, ledger::Table, message::fault::Fault, page::Page};

impl Lines<'_> {
    pub(super) fn read_selected(&mut self, line: &Line, page: &mut Page) {
        let (text, is_reading) = (&*line.text, self.table.most > 0);
        let fits = is_reading && self.table.cut(text, &mut self.fields);
        if text.trim().is_empty() && !(fits && text.contains('\t')) {
            self.table.follows_blank = true;
            return;
        }
        let may_hold_plan = text.len() >= page.alphabet.area();
        let is_record = fits && (may_hold_plan || self.table.is_record(text, &self.fields, true));
        // A title above the header may be just the wanted name.
        let may_be_header = !is_record || !may_hold_plan && self.table.may_be_a_title();
        if !is_record && is_comment(text) || may_be_header && self.start_wanted_table(text, page) {
            return;
        } else if is_record {
            return self.read_record(line, page);
        }
        self.fields.split(text, 1);
        let (found, width) = (self.fields.spans.len(), self.table.columns.len());
        let has_plan = self.scanner.scan_whole(text, &mut |_| {});
        let is_alike = self.fields.separator == self.table.separator;
        let is_record = is_alike && self.table.is_record(text, &self.fields, false);
        if is_reading && (is_record || has_plan && (is_alike || !self.table.has_ended())) {
            let message = format!("this record has {found} fields, and its header has {width}");
            return page.out.fault(Fault::at(line.number, message));
        }
        // The fields of other tables are listed if the file has no wanted one.
        let table = Table::new(text, &self.fields, &[], page.alphabet);
        let is_first = width == 0 && text.starts_with(char::is_alphabetic);
        let is_next = table.separator != 0 && (is_reading || !self.table.fits(&self.fields));
        if table.has_header() && !has_plan && (is_first || is_next) {
            page.selection.pick_columns(&self.fields.names(text));
            self.table = table;
        }
    }

    /// Takes the line as a header, if some separator cuts a wanted name out of it.
    fn start_wanted_table(&mut self, text: &str, page: &mut Page) -> bool {
        for separator in SEPARATORS {
            self.spare.split_by(text, separator, true);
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
                        column.no_plan(line.number, &line.text[span], &mut page.out)
                    }
                    None => {}
                }
            }
        }
    }
}
