//! A cell is one value of a file, as a one-byte code.

use std::{collections::BTreeSet, ops::Range};

/// A plant's number, 0 for the digit 0, or one of the constants below. Plots come first.
pub type Cell = u8;
pub const MOST_PLANTS: usize = 63;
/// Nothing at all, or the like of null.
pub const BLANK: Cell = 64;
/// A sign for an empty plot, such as a dot.
pub const EMPTY_SIGN: Cell = 65;
pub const MINUS_ONE: Cell = 66;
/// A number that is no plant, or in JSON any other value that could not be a plant's name.
pub const NUMBER: Cell = 67;
/// Added to a number up to 63 where the plants have names. It may number a row, a column or a key.
pub const NUMERAL: Cell = 68;
pub const WORD: Cell = 132;
/// The like of R5 or Row 5.
pub const ROW_NAME: Cell = 133;
/// Added to any other visible ASCII character, which then comes after all the above.
pub const CHARACTER: Cell = 128;

/// Bounds the memory that messages take. Past it, a message quotes "...".
const MOST_TEXTS: usize = 1000;
/// One more character than a message quotes.
const LONGEST_TEXT: usize = 25;

pub fn is_plot(cell: Cell) -> bool {
    cell < NUMBER
}

pub fn is_plant(cell: Cell) -> bool {
    (1..BLANK).contains(&cell)
}

pub fn is_label(cell: Cell) -> bool {
    cell >= WORD
}

pub fn is_number(cell: Cell) -> bool {
    (NUMBER..WORD).contains(&cell)
}

/// Whether one cell is a plant's name and the other its number, as in a key.
pub fn explain_each_other(one: Cell, other: Cell) -> bool {
    is_plant(one.min(other)) && one.abs_diff(other) == NUMERAL
}

/// The character of a cell that is one ASCII character and no plot.
pub fn character(cell: Cell) -> Option<char> {
    (cell > ROW_NAME).then(|| char::from(cell - CHARACTER))
}

pub fn is_row_name(cell: Cell) -> bool {
    cell == ROW_NAME || character(cell).is_some_and(|c| c.is_ascii_alphabetic())
}

pub fn count(cells: &[Cell], wanted: impl Fn(Cell) -> bool) -> usize {
    cells.iter().filter(|&&cell| wanted(cell)).count()
}

/// How data tools write a value that is not there.
pub fn is_nothing(text: &str) -> bool {
    matches!(text.trim_ascii(), "" | "null" | "None" | "NA" | "NaN" | "nan")
}

/// Cells in a run. Of the first few that are no plots, the text is kept too, for messages.
#[derive(Default)]
pub struct Cells {
    pub codes: Vec<Cell>,
    texts: Vec<(usize, String)>,
}

impl Cells {
    pub fn push(&mut self, cell: Cell, text: &str) {
        if (NUMBER..=ROW_NAME).contains(&cell) && self.texts.len() < MOST_TEXTS {
            self.texts.push((self.codes.len(), text.trim().chars().take(LONGEST_TEXT).collect()));
        }
        self.codes.push(cell);
    }

    pub fn append(&mut self, other: &mut Self) {
        let (start, room) = (self.codes.len(), MOST_TEXTS - self.texts.len());
        self.texts.extend(other.texts.drain(..).take(room).map(|(at, text)| (start + at, text)));
        self.codes.append(&mut other.codes);
    }

    pub fn truncate(&mut self, length: usize) {
        self.codes.truncate(length);
        while self.texts.pop_if(|(at, _)| *at >= length).is_some() {}
    }

    /// Whether these cells, but for two rows' worth, are a square of numbers that all differ, as
    /// the plots' own numbers do. A plan has few different values, so that is none.
    pub fn are_different_numbers(&self, cells: Range<usize>, side: usize) -> bool {
        let is_meant = |at: &usize| cells.contains(at) && is_number(self.codes[*at]);
        let texts = self.texts.iter().filter(|(at, _)| is_meant(at)).map(|(_, text)| text);
        side > 2 && BTreeSet::from_iter(texts).len() >= side * (side - 2)
    }

    pub fn text(&self, wanted: usize) -> String {
        match (self.codes[wanted], self.texts.iter().find(|(at, _)| *at == wanted)) {
            (_, Some((_, text))) => text.clone(),
            (MINUS_ONE, _) => "-1".into(),
            (cell, None) => character(cell).map_or("...".into(), String::from),
        }
    }
}
