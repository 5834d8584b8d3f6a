//! With `--field`, a line is a header, or a record below a header that names a wanted field. Any
//! other is no concern of the reader's.

use super::{Lines, Scanner, fields::is_comment, read_field, row::least_separators};
use crate::output::fault::Fault;
use crate::{input::Line, ledger::Table, page::Page};
use std::mem;

impl Lines {
    pub(super) fn read_selected(&mut self, line: &Line, scanner: &mut Scanner, page: &mut Page) {
        let (text, least) = (&*line.text, least_separators(page.alphabet.side));
        let is_reading = self.table.columns.iter().any(|column| column.holds_plans);
        if text.trim().is_empty() {
            return self.table.blank_line();
        } else if is_comment(text) {
            return;
        }
        self.fields.split(text, least);
        if is_reading {
            self.fields.split_by(text, self.table.separator, self.table.columns.len(), least);
        }
        let names = || self.fields.texts(text).map(|name| name.replace("\"\"", "\""));
        let is_wanted_header = self.fields.texts(text).any(|name| {
            page.selection.wants(name)
                || name.contains('"') && page.selection.wants(&name.replace("\"\"", "\""))
        });
        let is_like_a_record = is_reading && self.fields.separator == self.table.separator;
        let holds_a_plan =
            || self.fields.texts(text).any(|field| field.len() >= page.alphabet.area());
        if is_like_a_record
            && (holds_a_plan() || !is_wanted_header && self.table.is_record(text, &self.fields))
        {
            return self.read_record(line, scanner, page);
        }
        let mut table = Table::new(text, &self.fields, &[], page.alphabet);
        let is_first_header = table.has_header()
            && self.table.columns.is_empty()
            && text.starts_with(char::is_alphabetic);
        let is_other_header = table.has_header()
            && table.separator != 0
            && (is_reading || !self.table.fits(&self.fields));
        if is_wanted_header || is_first_header || is_other_header {
            for (column, name) in table.columns.iter_mut().zip(names()) {
                page.selection.meet(&name);
                column.holds_plans = page.selection.wants(&name);
                column.name =
                    column.name.take().or_else(|| Some(crate::wording::field_name(&name).into()));
            }
            self.table = table;
        }
    }

    fn read_record(&mut self, line: &Line, scanner: &mut Scanner, page: &mut Page) {
        let (found, width) = (self.fields.spans.len(), self.table.columns.len());
        if found != width {
            let message = format!("this record has {found} fields, and its header has {width}");
            return page.out.fault(Fault::at(line.number, message));
        }
        self.table.note_record(&line.text, &self.fields);
        for (at, column) in
            self.table.columns.iter_mut().enumerate().filter(|(_, column)| column.holds_plans)
        {
            let (count, _) =
                read_field(line, &self.fields, at, column.name.as_ref(), scanner, page);
            match mem::take(&mut scanner.leftover).lost_plan(page.alphabet.side) {
                Some(message) => page.out.fault(Fault {
                    line: Some(line.number),
                    message,
                    field: column.name.clone(),
                }),
                None if count == 0 => column.no_plan(
                    line.number,
                    &line.text[self.fields.spans[at].clone()],
                    &mut page.out,
                ),
                None => {}
            }
        }
    }
}
