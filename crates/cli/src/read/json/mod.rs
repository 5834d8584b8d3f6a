//! Finds the plans in a JSON document, wherever they are nested.

mod document;

pub use document::next;

use super::block::Row;
use super::cell::{self, Cell};
use super::fault::{other_side, wrong_length};
use super::line::{self, Form};
use super::text::Text;
use super::{Batch, Fault, plural, quote};
use document::Document;
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;
use std::fmt;

/// A plan or what is wrong with it, and the part of the document where that is.
type Found<'a> = (&'a str, Result<Vec<u8>, String>);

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

fn no_plan(value: &str) -> Found<'_> {
    (value, Err(format!("no plan found in {}", quote(value))))
}

/// Whether a value is small enough to be meant as one plot.
fn is_plot(value: &str) -> bool {
    !value.starts_with(['[', '{'])
        && (!value.starts_with('"')
            || value.len() <= 4
            || value.starts_with("\"\\u") && value.len() == 8)
}

fn string(value: &str) -> Option<String> {
    value.starts_with('"').then(|| serde_json::from_str(value).unwrap_or_else(|_| value.into()))
}

fn cells(values: &[&str], side: usize) -> Vec<Cell> {
    values.iter().map(|value| Cell::new(string(value).as_deref().unwrap_or(value), side)).collect()
}

/// The cells of a value that looks like a row: a list of plots, or a string of them.
fn row(value: &str, side: usize) -> Option<Vec<Cell>> {
    let cells: Vec<_> = if let Some(text) = string(value) {
        let plots = text.chars().filter(|&c| cell::plot(c, side).is_some()).count();
        let chars =
            text.chars().map(|c| if c == ' ' { Cell::Blank } else { Cell::of_char(c, side) });
        (plots * 2 > text.trim().len() && text.len() < 2 * side).then(|| chars.collect())?
    } else {
        let items = Some(children(value)).filter(|_| value.starts_with('['))?;
        let plots = items.iter().filter(|item| is_plot(item)).count();
        (plots * 2 > items.len() && items.len() != side * side).then(|| cells(&items, side))?
    };
    (cells.len() >= side.min(4) && cells.len() < (side * side / 2).max(side + 2)).then_some(cells)
}

/// `items` are the children of `value`.
fn find<'a>(value: &'a str, items: Vec<&'a str>, side: usize) -> Vec<Found<'a>> {
    if let Some(text) = string(value) {
        return in_string(&text, side).into_iter().map(|plan| (value, plan)).collect();
    }
    let is_list = value.starts_with('[');
    if is_list
        && let Some(found) = flat(value, &items, side).or_else(|| nested(value, &items, side))
    {
        return vec![found];
    }
    let found: Vec<_> = items.iter().map(|item| find(item, children(item), side)).collect();
    // In a list of plans, an entry without one is a damaged plan.
    let of_plans = is_list && found.iter().any(|found| !found.is_empty());
    let of_strings = items.iter().all(|item| item.starts_with('"'));
    let entry = |(item, found): (&'a str, Vec<Found<'a>>)| {
        let is_entry = of_strings || item.starts_with(['[', '{', 'n']);
        if found.is_empty() && of_plans && is_entry { vec![no_plan(item)] } else { found }
    };
    items.iter().copied().zip(found).flat_map(entry).collect()
}

fn in_string(string: &str, side: usize) -> Vec<Result<Vec<u8>, String>> {
    if !string.trim().contains('\n') {
        return line::plans(string, side, "-_*x");
    }
    let (mut text, mut batch) = (Text::new(side), Batch::default());
    (1..).zip(string.lines()).for_each(|(number, line)| text.line(number, line, &mut batch));
    text.close(&mut batch);
    let plans = batch.plots.chunks(side * side).map(|plots| Ok(plots.to_vec()));
    plans.chain(batch.faults.into_iter().map(|(_, fault)| Err(fault.message))).collect()
}

/// A list of all the plots.
fn flat<'a>(value: &'a str, items: &[&'a str], side: usize) -> Option<Found<'a>> {
    let plots = items.iter().filter(|item| is_plot(item)).count();
    if plots * 2 <= side * side || plots * 2 <= items.len() {
        return None;
    }
    if items.len() != side * side {
        return Some((value, Err(wrong_length(items.len(), side))));
    }
    Some(match cell::plan(cells(items, side).iter(), side) {
        Ok(plots) => (value, Ok(plots)),
        Err((at, message)) => (items[at], Err(message)),
    })
}

/// A list of rows.
fn nested<'a>(value: &'a str, items: &[&'a str], side: usize) -> Option<Found<'a>> {
    let rows: Vec<_> = items.iter().map(|item| row(item, side)).collect();
    let (count, width) = (rows.len(), |row: &Option<Vec<Cell>>| row.as_ref().map_or(0, Vec::len));
    let real = rows.iter().flatten().count();
    if real * 2 <= count || real < side.min(4) && !rows.iter().all(|row| width(row) == side) {
        return None;
    }
    if count != side {
        let message = match rows.iter().all(|row| width(row) == count) {
            true => other_side(count),
            false => format!("this plan has {}, not {side}", plural(count, "row")),
        };
        return Some((value, Err(message)));
    }
    if let Some(at) = rows.iter().position(|row| width(row) != side) {
        let message = match &rows[at] {
            Some(cells) => format!("has {}, not {side}", plural(cells.len(), "plot")),
            None => format!("is {}, not {side} plots", quote(items[at])),
        };
        return Some((items[at], Err(format!("row {} {message}", at + 1))));
    }
    Some(match cell::plan(rows.iter().flatten().flatten(), side) {
        Ok(plots) => (value, Ok(plots)),
        Err((at, message)) => {
            let row = items[at / side];
            (children(row).get(at % side).copied().unwrap_or(row), Err(message))
        }
    })
}

/// The text of each element of a list or value of an object, even under a repeated key.
fn children(value: &str) -> Vec<&str> {
    struct Children;
    impl<'a> Visitor<'a> for Children {
        type Value = Vec<&'a str>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a list or an object")
        }

        fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<Self::Value, A::Error> {
            let items = std::iter::from_fn(|| list.next_element::<&RawValue>().transpose());
            items.map(|item| Ok(item?.get())).collect()
        }

        fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<Self::Value, A::Error> {
            let next = || object.next_entry::<&RawValue, &RawValue>().transpose();
            std::iter::from_fn(next).map(|entry| Ok(entry?.1.get())).collect()
        }
    }
    if !value.starts_with(['[', '{']) {
        return Vec::new();
    }
    serde_json::Deserializer::from_str(value).deserialize_any(Children).unwrap_or_default()
}
