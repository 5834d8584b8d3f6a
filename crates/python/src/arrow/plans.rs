//! Reads plans from Arrow's values, with no need for the interpreter. It takes the forms that
//! `convert` takes from Python's, and may leave an unknown plant for the rule to find.

use super::column::Value;
use crate::nulls::{Blanks, Holder};
use crate::text;

#[inline]
pub fn read(plan: Value, holder: Holder, side: usize, plots: &mut [u8]) -> bool {
    let blanks = &mut Blanks::new(holder);
    let is_read = match plan {
        Value::Text(text) => text::read(text, side, plots),
        Value::List(rows, span) if span.len() == side && !is_plot(&rows.get(span.start)) => span
            .zip(plots.chunks_mut(side))
            .all(|(index, row)| read_run(rows.get(index), blanks, row)),
        run => read_run(run, blanks, plots),
    };
    is_read && !blanks.is_missing(plots.len())
}

/// In a garden of one plot, a list of one item may hold that plot or its row.
fn is_plot(value: &Value) -> bool {
    match value {
        Value::Text(text) => text.len() <= 1,
        Value::Bytes(_) | Value::List(..) | Value::Record(..) => false,
        Value::Null | Value::Damaged | Value::Number(..) => true,
    }
}

/// Fills `plots` from a value with exactly as many.
#[inline]
fn read_run(run: Value, blanks: &mut Blanks, plots: &mut [u8]) -> bool {
    match run {
        Value::List(items, span) if span.len() == plots.len() => match items.plain_numbers() {
            Some(numbers) => numbers.narrow(span.start, plots),
            None => read_each(span.map(|index| items.get(index)), blanks, plots),
        },
        Value::Record(fields, index) if fields.len() == plots.len() => {
            read_each(fields.iter().map(|field| field.get(index)), blanks, plots)
        }
        Value::Text(text) if text.len() == plots.len() => {
            read_each(text.chunks(1).map(Value::Text), blanks, plots)
        }
        Value::Bytes(bytes) if bytes.len() == plots.len() => {
            plots.copy_from_slice(bytes);
            true
        }
        _ => false,
    }
}

fn read_each<'a>(
    values: impl Iterator<Item = Value<'a>>,
    blanks: &mut Blanks,
    plots: &mut [u8],
) -> bool {
    values.zip(plots).all(|(value, plot)| {
        let number = match value {
            Value::Number(numbers, index) => {
                return numbers.narrow(index, std::slice::from_mut(plot));
            }
            Value::Null => blanks.null(),
            Value::Text([]) => blanks.empty_text(),
            Value::Text(&[character]) => text::number(character.into()),
            _ => None,
        };
        number.map(|number| *plot = number as u8).is_some()
    })
}
