//! Reads a JSON document, and gives each plan in it a line number.

mod document;
mod find;

pub use document::next;

use super::block::Row;
use super::line::Form;
use super::text::Text;
use super::{Batch, Fault};
use document::Document;
use find::{cells, children, find, is_plot, no_plan};
use serde_json::value::RawValue;

pub fn read(document: &Document, text: &mut Text, batch: &mut Batch) {
    let (json, side) = (&*super::input::decode(&document.bytes), text.side);
    let value = match serde_json::from_str::<&RawValue>(json) {
        Ok(value) => value.get(),
        Err(error) => {
            text.close(batch);
            let cause = error.to_string();
            let cause = cause.split(" at line ").next().unwrap_or("");
            let line = document.line + (error.line() as u64).saturating_sub(1);
            let message = format!(
                "character {}: the JSON that starts on line {} is broken: {cause}",
                error.column(),
                document.line
            );
            return batch.fault(Fault::at(line, message));
        }
    };
    // A program may print a plan as one list for each row.
    let items = children(value);
    if value.starts_with('[')
        && items.len().abs_diff(side) <= 1
        && items.iter().all(|item| is_plot(item))
    {
        return text.row(Row::new(document.line, cells(&items, side), Form::Spaced), batch);
    }

    text.close(batch);
    let mut found = find(value, items, side);
    if found.is_empty() {
        found.push(no_plan(value));
    }
    let (mut counted, mut line) = (0, document.line);
    for (place, plan) in found {
        let offset = place.as_ptr().addr() - json.as_ptr().addr();
        line += json[counted..offset].matches('\n').count() as u64;
        counted = offset;
        batch.push(line, plan.map_err(|message| Fault::at(line, message)));
    }
}
