//! The beds that `--beds` or `--bed-map` gives.

use std::{fs::File, path::Path};
use valid_plan_core::{Error, Layout};
use valid_plan_reader::wording::quote;
use valid_plan_reader::{Fault, Input};

/// Beds that core has accepted.
#[derive(Clone)]
pub enum Beds {
    Rectangles(usize, usize),
    /// Each plot's bed, and its label in the file.
    Map(Vec<u8>, Vec<String>),
}

impl Beds {
    pub fn parse(text: &str) -> Result<Self, String> {
        let numbers = |(rows, columns): (&str, &str)| rows.parse().ok().zip(columns.parse().ok());
        let (rows, columns) = (text.split_once(['x', 'X']).and_then(numbers))
            .ok_or("give a bed's rows and columns, such as 2x3")?;
        Layout::rectangles(rows, columns).map_err(|error| error.to_string())?;
        Ok(Self::Rectangles(rows, columns))
    }

    /// Reads a label for each plot. Beds are numbered in the order of their labels.
    pub fn read(path: &Path) -> Result<Self, Fault> {
        let rows = label_rows(Input::new(File::open(path)?))?;
        let width = rows.first().map_or(0, |(_, labels)| labels.len());
        if let Some((line, labels)) = rows.iter().find(|(_, labels)| labels.len() != width) {
            let message = format!("this row has {} plots, and the first {width}", labels.len());
            return Err(Fault::at(*line, message));
        }
        let labels: Vec<_> = rows.iter().flat_map(|(_, labels)| labels).collect();
        let side = labels.len().isqrt();
        if side * side != labels.len() || (width != side && rows.len() != 1) || side == 0 {
            let message = format!("a bed map is square, not {} rows of {width}", rows.len());
            return Err(Fault::whole_file(message));
        }
        let mut names = labels.clone();
        names.sort_by_key(|&name| (name.len(), name));
        names.dedup();
        let number = |label| names.iter().position(|name| name == label).unwrap_or(0) as u8;
        let map: Vec<u8> = labels.iter().map(number).collect();
        Err(Fault::whole_file(match Layout::mapped(side, &map) {
            Err(error @ Error::Side(_)) => error.to_string(),
            _ if names.len() != side => format!("this map has {} beds, not {side}", names.len()),
            Err(Error::BedSize { bed, plots }) => {
                format!("bed {} has {plots} plots, not {side}", quote(names[bed]))
            }
            Err(error) => error.to_string(),
            Ok(_) => return Ok(Self::Map(map, labels.into_iter().cloned().collect())),
        }))
    }
}

/// Each line that has labels, with its number.
fn label_rows(mut input: Input) -> Result<Vec<(u64, Vec<String>)>, Fault> {
    let (mut rows, mut size) = (Vec::new(), 0);
    while let Some(line) = input.line()? {
        let (number, line) = (line.number, line.text);
        size += line.len() + 1;
        if size > 100_000 {
            return Err(Fault::at(number, "this is too long for a bed map"));
        }
        let words = line.split('#').next().unwrap_or("").split(|c: char| !c.is_alphanumeric());
        let words: Vec<_> = words.filter(|word| !word.is_empty()).map(String::from).collect();
        rows.extend((!words.is_empty()).then_some((number, words)));
    }
    // Labels with nothing between them are one character each.
    let is_packed = |words: &Vec<String>| {
        words.len() * 2 <= rows.len().max(2) || words.iter().any(|word| word.len() > 2)
    };
    if rows.iter().any(|(_, words)| is_packed(words)) {
        for (_, words) in &mut rows {
            *words = words.concat().chars().map(String::from).collect();
        }
    }
    Ok(rows)
}
