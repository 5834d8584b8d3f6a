//! What one character, spreadsheet cell or JSON value says about a plot.

use super::quote;

#[derive(Clone, PartialEq)]
pub enum Cell {
    /// Nothing at all.
    Blank,
    /// A sign for an empty plot, other than 0.
    Mark(char),
    /// From 0 to the side.
    Number(u8),
    /// Anything else: a label, or damage.
    Other(Box<str>),
}

/// The plant that a character stands for, or 0 for an empty plot. A is 10, B is 11, and so on.
#[inline]
pub fn plot(c: char, side: usize) -> Option<u8> {
    match c.to_digit(36) {
        Some(plant) if plant as usize <= side => Some(plant as u8),
        _ => matches!(c, '.' | '_' | '-' | '*' | 'x' | 'X' | '·' | '•').then_some(0),
    }
}

impl Cell {
    pub fn of_char(c: char, side: usize) -> Self {
        match plot(c, side) {
            Some(0) if c != '0' => Self::Mark(c),
            Some(number) => Self::Number(number),
            None => Self::Other(c.to_string().into()),
        }
    }

    pub fn new(text: &str, side: usize) -> Self {
        let text = text.trim();
        let mut chars = text.chars();
        if let (Some(c), None) = (chars.next(), chars.next()) {
            return Self::of_char(c, side);
        }
        // Whole numbers as data tools write them: 2.0, 2,0 and 2.000e+00. Nothing is rounded.
        let number = match text.split_once(['e', 'E']) {
            Some((number, exponent)) if exponent.parse() == Ok(0) => number,
            _ => text,
        };
        let (whole, fraction) = number.split_once(['.', ',']).unwrap_or((number, ""));
        match whole.parse::<u8>() {
            Ok(number) if usize::from(number) <= side && fraction.bytes().all(|b| b == b'0') => {
                Self::Number(number)
            }
            _ if side > 9 && matches!(text, ".." | "--" | "__") => Self::Mark('.'),
            _ if matches!(text, "" | "null" | "NA" | "NaN" | "nan") => Self::Blank,
            _ => Self::Other(text.into()),
        }
    }

    /// Text that is no plot, and no number either.
    pub fn label(&self) -> Option<&str> {
        let numeric = |text: &str| text.chars().all(|c| c.is_numeric() || ".,+-".contains(c));
        match self {
            Self::Other(text) if !numeric(text) => Some(text),
            _ => None,
        }
    }
}

/// The plots of a whole plan, or the index of the first bad cell and what is wrong.
pub fn plan<'a>(
    cells: impl Iterator<Item = &'a Cell>,
    side: usize,
) -> Result<Vec<u8>, (usize, String)> {
    let (mut plots, mut zeros) = (Vec::with_capacity(side * side), 0);
    for (at, cell) in cells.enumerate() {
        zeros += usize::from(*cell == Cell::Number(0));
        plots.push(match cell {
            Cell::Number(number) => *number,
            Cell::Blank | Cell::Mark(_) => 0,
            Cell::Other(text) => {
                let (row, column, text) = (at / side + 1, at % side + 1, quote(text));
                let cause = format!("holds {text}, which is no plant from 1 to {side}");
                return Err((at, format!("row {row}, column {column} {cause}")));
            }
        });
    }
    // Large gardens are also written with plants 0 to F, and then a 0 must not be dropped.
    let other_empties = plots.iter().filter(|&&plot| plot == 0).count() > zeros;
    if side > 9
        && zeros > 0
        && !plots.contains(&(side as u8))
        && (other_empties || zeros < 2 * side)
    {
        let cause = format!("there is no plant {side}, and 0 may be a plant");
        return Err((0, format!("this is ambiguous: {cause}. Number the plants from 1")));
    }
    Ok(plots)
}
