//! Finds the plans in a JSON value, wherever they are nested.

use crate::read::cell::{self, Cell};
use crate::read::fault::{other_side, wrong_length};
use crate::read::{Batch, Reader, line, plural, quote};
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;
use std::{fmt, io::Cursor};

/// A plan or what is wrong with it, and the part of the document where that is.
type Found<'a> = (&'a str, Result<Vec<u8>, String>);

pub fn no_plan(value: &str) -> Found<'_> {
    (value, Err(format!("no plan found in {}", quote(value))))
}

/// Whether a value is small enough to be meant as one plot.
pub fn is_plot(value: &str) -> bool {
    !value.starts_with(['[', '{'])
        && (!value.starts_with('"')
            || value.len() <= 4
            || value.starts_with("\"\\u") && value.len() == 8)
}

fn string(value: &str) -> Option<String> {
    value.starts_with('"').then(|| serde_json::from_str(value).unwrap_or_else(|_| value.into()))
}

pub fn cells(values: &[&str], side: usize) -> Vec<Cell> {
    values.iter().map(|value| Cell::new(string(value).as_deref().unwrap_or(value), side)).collect()
}

/// The cells of a value that looks like a row: a list of plots, or a string of them.
fn row(value: &str, side: usize) -> Option<Vec<Cell>> {
    let cells: Vec<_> = if let Some(text) = string(value) {
        let words: Vec<_> = text.split_whitespace().collect();
        if words.len() == side && words.iter().all(|word| word.len() <= 2) {
            return Some(words.iter().map(|word| Cell::new(word, side)).collect());
        }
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
pub fn find<'a>(value: &'a str, items: Vec<&'a str>, side: usize) -> Vec<Found<'a>> {
    let digits = || (value.len() > 40 && items.is_empty()).then(|| value.to_owned());
    if let Some(text) = string(value).or_else(digits) {
        return in_string(&text, side).into_iter().map(|plan| (value, plan)).collect();
    }
    let is_list = value.starts_with('[');
    if is_list
        && let Some(found) = flat(value, &items, side).or_else(|| nested(value, &items, side))
    {
        return vec![found];
    }
    let found: Vec<_> = items.iter().map(|item| find(item, children(item), side)).collect();
    let is_row = |item: &&str| item.starts_with('[') && children(item).len() == side;
    if is_list && items.len() == side && found.iter().all(Vec::is_empty) && items.iter().all(is_row)
    {
        return vec![(value, Err(format!("the plots of {} are not plain values", quote(value))))];
    }
    // In a list of plans, an entry without one is a damaged plan.
    let of_plans = is_list && found.iter().any(|found| !found.is_empty());
    let of_strings = items.iter().all(|item| item.starts_with('"'));
    let entry = |(item, found): (&'a str, Vec<Found<'a>>)| {
        let is_entry = of_strings || item.starts_with(['[', '{', 'n']);
        if found.is_empty() && of_plans && is_entry { vec![no_plan(item)] } else { found }
    };
    items.iter().copied().zip(found).flat_map(entry).collect()
}

/// A string, or a very long number, is read like a file, unless it is too short for a plan.
fn in_string(string: &str, side: usize) -> Vec<Result<Vec<u8>, String>> {
    let words = line::plans(string, side, "-_*x");
    let plots = || string.chars().filter(|&c| c.is_ascii_digit() || c == '.').count();
    if !string.contains('\n') && !words.is_empty() || string.len() < side * side || plots() <= side
    {
        return words;
    }
    let mut reader = Reader { found: true, ..Reader::new(Cursor::new(string.to_owned()), side) };
    let (mut batch, mut found, mut more) = (Batch::default(), Vec::new(), true);
    while more {
        more = reader.read(&mut batch);
        found.extend(batch.plots.chunks(side * side).map(|plots| Ok(plots.to_vec())));
        found.extend(batch.faults.drain(..).map(|(_, fault)| Err(fault.message)));
    }
    found
}

/// A list of all the plots.
fn flat<'a>(value: &'a str, items: &[&'a str], side: usize) -> Option<Found<'a>> {
    let plots = items.iter().filter(|item| is_plot(item)).count();
    let all_fit = || !cells(items, side).iter().any(|cell| matches!(cell, Cell::Other(_)));
    if plots * 2 <= items.len() || plots * 2 <= side * side && !(plots > 2 * side && all_fit()) {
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
    let is_square = rows.iter().all(|row| width(row) == count);
    if !is_square
        && count.abs_diff(side) > 2
        && rows.iter().all(|row| width(row).abs_diff(side) > 2)
    {
        return None; // Some other table.
    }
    if count != side {
        let message = match is_square {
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
pub fn children(value: &str) -> Vec<&str> {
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
