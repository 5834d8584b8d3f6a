//! A file with a label for each plot, as `--bed-map` and `--groups` take.

use std::{fs::File, path::Path};
use valid_plan_reader::{Fault, Input};

/// In a map of groups, the label of a plot that is in none.
pub const NO_GROUP: &str = ".";
/// Several times what the largest garden needs.
const MOST_BYTES: usize = 100_000;

pub struct Square {
    pub side: usize,
    /// Row by row.
    pub labels: Vec<String>,
}

impl Square {
    /// Reads a bed map, or else a map of groups for a garden whose side is known.
    pub fn read(path: &Path, side_for_groups: Option<usize>) -> Result<Self, Fault> {
        let (what, advice) = match side_for_groups {
            None => ("a bed map", ""),
            Some(_) => ("a map of groups", "; write . for a plot in no group"),
        };
        let rows = rows(Input::new(File::open(path)?), what, side_for_groups)?;
        let (height, width) = (rows.len(), rows.first().map_or(0, |(_, labels)| labels.len()));
        if let Some((line, labels)) = rows.iter().find(|(_, labels)| labels.len() != width) {
            let message = format!("this row has {} plots, and the first {width}", labels.len());
            return Err(Fault::at(*line, message + advice));
        }
        let labels: Vec<_> = rows.into_iter().flat_map(|(_, labels)| labels).collect();
        let side = labels.len().isqrt();
        let is_square = side > 0 && side * side == labels.len() && (height == side || height == 1);
        Err(Fault::whole_file(match side_for_groups {
            _ if !is_square => format!("{what} is square, not {height} rows of {width}{advice}"),
            Some(wanted) if wanted != side => {
                format!("this map has a side of {side}, and the garden one of {wanted}{advice}")
            }
            _ => return Ok(Self { side, labels }),
        }))
    }

    /// The different labels, in order: 9 comes before 10, and Z before AA.
    pub fn names(&self) -> Vec<&String> {
        let mut names: Vec<_> = self.labels.iter().filter(|&label| label != NO_GROUP).collect();
        names.sort_by_key(|&name| (name.len(), name));
        names.dedup();
        names
    }
}

/// Each line that has labels, with its number.
fn rows(
    mut input: Input,
    what: &str,
    side_for_groups: Option<usize>,
) -> Result<Vec<(u64, Vec<String>)>, Fault> {
    let (mut rows, mut size) = (Vec::new(), 0);
    let is_in_label = |c: char| c.is_alphanumeric() || c == '.' && side_for_groups.is_some();
    while let Some(line) = input.line()? {
        size += line.text.len() + 1;
        if size > MOST_BYTES {
            return Err(Fault::at(line.number, format!("this is too long for {what}")));
        }
        let text = line.text.split('#').next().unwrap_or("");
        // In a spreadsheet's row, a blank cell is a plot in no group.
        let cells: Vec<_> = text.split([',', ';', '\t']).collect();
        let is_sheet = cells.len() > 1 && Some(cells.len()) == side_for_groups;
        let filled = cells
            .iter()
            .map(|&cell| if is_sheet && cell.trim().is_empty() { NO_GROUP } else { cell });
        let words = filled.flat_map(|cell| cell.split(|c| !is_in_label(c)));
        let words: Vec<_> = words.filter(|word| !word.is_empty()).map(String::from).collect();
        rows.extend((!words.is_empty()).then_some((line.number, words)));
    }
    // Labels with nothing between them are one character each.
    let is_packed = |words: &Vec<String>| {
        let is_run = |word: &String| word.len() > 2 || word.len() == 2 && word.contains('.');
        words.len() * 2 <= rows.len().max(2) || words.iter().any(is_run)
    };
    let has_word_for_each_plot = rows.iter().all(|(_, words)| Some(words.len()) == side_for_groups);
    if !has_word_for_each_plot && rows.iter().any(|(_, words)| is_packed(words)) {
        for (_, words) in &mut rows {
            *words = words.concat().chars().map(String::from).collect();
        }
    }
    Ok(rows)
}
