//! Splits a line into the cells of a row.

use super::is_bar;
use crate::read::cell::{Cell, plot};
use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use std::collections::BTreeMap;

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// A character for each plot: `.2.|...|..9`.
    Packed,
    /// A word for each plot: `. 2 . | . . . | . . 9`.
    Spaced,
    /// A cell for each plot, so that it can be blank: `,2,,,,,,,9`.
    Sheet,
}

/// A CSV parser for each delimiter met so far, kept because they are slow to make.
#[derive(Default)]
pub struct Splitter(BTreeMap<char, Reader>);

impl Splitter {
    /// The line's cells, unless it reads as a title.
    pub fn row(&mut self, line: &str, side: usize) -> Option<(Vec<Cell>, Form)> {
        let line = bare(line);
        let (cells, form) = if let Some(cells) =
            self.sheet(line, side).or_else(|| table(line, side))
        {
            (cells, Form::Sheet)
        } else {
            let between_rows = line.matches('/').count() + 1 == side && line.len() > side * side;
            let words =
                line.split(|c: char| c.is_whitespace() || is_bar(c) || c == '/' && between_rows);
            let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
            if is_packed(&words, side) {
                return packed(&words, side).map(|cells| (cells, Form::Packed));
            }
            (words.iter().map(|word| Cell::new(word, side)).collect(), Form::Spaced)
        };

        // A row may have a label of its own, and some damage. A title is mostly text.
        let labelled = cells.len() > side && cells[0].label().is_some();
        let rest = &cells[usize::from(labelled)..];
        let labels: Vec<_> = rest.iter().filter_map(Cell::label).collect();
        let plots = rest.iter().filter(|&cell| *cell != Cell::Blank).count() - labels.len();
        let is_row = match labels[..] {
            [] => plots > 0 || !labelled,
            [label] if label.chars().count() == 1 => true,
            [_] if plots > 0 && rest[0].label().is_none() => true,
            _ => plots > labels.len(),
        };
        is_row.then_some((cells, form))
    }

    fn sheet(&mut self, line: &str, side: usize) -> Option<Vec<Cell>> {
        let least = (side / 2).clamp(1, 5);
        let delimiter = ['\t', ';', ','].into_iter().find(|&c| line.matches(c).count() >= least)?;
        let build = || ReaderBuilder::new().delimiter(delimiter as u8).build();
        let reader = self.0.entry(delimiter).or_insert_with(build);
        reader.reset();
        let (mut rest, mut cells) = (line.as_bytes(), Vec::new());
        let (mut field, mut length) = (vec![0; line.len() + 1], 0);
        loop {
            let (result, read, written) = reader.read_field(rest, &mut field[length..]);
            (rest, length) = (&rest[read..], length + written);
            match result {
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::Field { .. } => {
                    cells.push(Cell::new(&String::from_utf8_lossy(&field[..length]), side));
                    length = 0;
                }
                ReadFieldResult::End | ReadFieldResult::OutputFull => return Some(cells),
            }
        }
    }
}

/// A row without the likes of `Row 1:` before it, brackets round it, or a comment after it.
fn bare(line: &str) -> &str {
    let line =
        [" #", " //"].iter().fold(line, |line, start| line.split(start).next().unwrap_or(""));
    let is_label = |label: &str| {
        let number = label.trim().trim_start_matches(['R', 'r']).trim_start_matches("ow").trim();
        (1..=2).contains(&number.len()) && (number.len() == 1 || number.parse::<u8>().is_ok())
    };
    let line =
        line.split_once(": ").filter(|(label, _)| is_label(label)).map_or(line, |(_, row)| row);
    match line.trim_start().strip_prefix(['[', '(', '{']) {
        Some(inside) => (inside.trim_start_matches(['[', '(', '{', ' ']))
            .trim_end_matches([']', ')', '}', ',', ';', ' ']),
        None => line,
    }
}

/// A row with a bar between every two plots, as in a Markdown table.
fn table(line: &str, side: usize) -> Option<Vec<Cell>> {
    let line = line.trim();
    let inside = line.strip_prefix(is_bar).and_then(|line| line.strip_suffix(is_bar));
    let cells: Vec<_> = inside.unwrap_or(line).split(is_bar).take(side + 2).collect();
    (side > 2
        && (side..=side + 1).contains(&cells.len())
        && cells.iter().all(|cell| cell.trim().len() < side))
    .then(|| cells.iter().map(|cell| Cell::new(cell, side)).collect())
}

/// Whether words are runs of plots. With many words each is a plot, so that 10 is never 1 and 0.
fn is_packed(words: &[&str], side: usize) -> bool {
    let length = |word: &&str| word.chars().count();
    let rows_of_a_plan =
        words.len() == side && side > 3 && words.iter().all(|word| length(word) == side);
    rows_of_a_plan
        || 2 * words.len() <= side && (side <= 9 || words.iter().any(|word| length(word) > 2))
}

fn packed(words: &[&str], side: usize) -> Option<Vec<Cell>> {
    let letter = |c: char| c.is_alphabetic() && plot(c, side).is_none();
    let spells = |word: &&str| {
        word.chars().zip(word.chars().skip(1)).any(|(a, b)| a != b && letter(a) && letter(b))
    };
    let chars = || words.iter().flat_map(|word| word.chars());
    let plots = chars().filter(|&c| plot(c, side).is_some() || c.is_numeric()).count();
    let fits = plots * 2 >= chars().count() || plots > 0 && chars().count() == side;
    (fits && !words.iter().any(spells)).then(|| chars().map(|c| Cell::of_char(c, side)).collect())
}
