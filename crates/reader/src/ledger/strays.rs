//! Skipped lines or values that follow each other, and may together be a plan in an unknown form.

use super::shape::{Entries, FEWEST_PLANTS, SMALLEST_SIDE};
use super::shape::{follows_the_rule, is_about_a_side, is_markup_of_a_plan, is_run_of_a_plan};
use crate::output::fault::{Fault, LISTS_PLACES, other_plants, other_side};
use crate::plots::cell::{self, Cell, EMPTY_SIGN, character, is_label, is_plant};
use crate::{output::Output, plots::Alphabet};
use std::mem;

/// More than the largest bed map has.
const MOST_CELLS: usize = 64 * 64;
/// A row of HTML may spend so many bytes on each plot. Longer lines are not looked at.
const MOST_BYTES_FOR_A_PLOT: usize = 200;

/// The ways in which a line is like a row, one bit each. Lines are alike while they share a way.
/// Bits up to 127 stand for the ASCII sign that is between its plots, and letters' bits for these:
type Ways = u128;
/// A character for each plot, whatever its empty sign: `11––5––8–`.
const PACKED: Ways = 1 << b'P';
/// A row among other words: `020000009 is the next row`.
const LABELLED: Ways = 1 << b'L';
/// Words or letters in place of plants: `rose,,,kale,bean,,,pea,`.
const NAMED: Ways = 1 << b'N';
/// Too few plots for a row: `1.3.` or `5`.
const SHORT: Ways = 1 << b'S';
/// A separator that is not ASCII.
const OTHER_SIGN: Ways = 1 << b'O';

/// What the stages have made of a skipped line or value.
#[derive(Clone, Copy)]
pub enum Stray<'a> {
    Short(&'a [Cell]),
    Named(&'a [Cell]),
    /// The one row that stood in it.
    Labelled(&'a [Cell]),
    /// Nine plots in a JSON list.
    Row(&'a [Cell]),
    Text,
}

#[derive(Default)]
pub struct Strays {
    first_line: u64,
    pub lines: usize,
    ways: Ways,
    /// The cells of the first lines, and how many the widest line has.
    cells: Vec<Cell>,
    widest: usize,
    /// Whether some line has a bar or a double space, as when spaces stand for empty plots.
    has_spaces: bool,
    entries: Entries,
}

impl Strays {
    pub fn add(
        &mut self,
        line: u64,
        text: &str,
        stray: Stray,
        alphabet: &Alphabet,
        out: &mut Output,
    ) {
        let (ways, plants) = ways_of_text(text, alphabet);
        let (ways, cells) = match stray {
            Stray::Short(cells) => (ways | SHORT, cells),
            Stray::Named(cells) => (ways | NAMED, cells),
            Stray::Labelled(cells) => (ways | LABELLED, cells),
            Stray::Row(cells) => (PACKED, cells),
            Stray::Text => (ways, &plants[..]),
        };
        if self.ways & ways == 0 {
            self.close_rows(alphabet, out);
            (self.first_line, self.ways) = (line, ways);
        }
        if ways != 0 {
            self.ways &= ways;
            self.lines += 1;
            self.has_spaces |= text.contains('|') || text.contains("  ");
            self.widest = self.widest.max(cells.len());
            self.cells.extend(cells.iter().take(MOST_CELLS - self.cells.len()));
        }
    }

    /// Looks in a skipped line for entries, and for a whole plan in markup.
    pub fn search(&mut self, line: u64, text: &str, side: usize, out: &mut Output) {
        if self.entries.add(text) {
            out.fault(Fault::at(line, LISTS_PLACES));
        } else if is_markup_of_a_plan(text, side) {
            out.fault(Fault::at(line, "this seems to be a plan in markup, which is not read"));
        }
    }

    /// A plan or a row has come.
    #[inline]
    pub fn close(&mut self, alphabet: &Alphabet, out: &mut Output) {
        self.entries.forget();
        self.close_rows(alphabet, out);
    }

    #[inline]
    fn close_rows(&mut self, alphabet: &Alphabet, out: &mut Output) {
        if self.lines == 0 {
            return;
        }
        let entries = mem::take(&mut self.entries);
        let closed = mem::replace(self, Self { entries, ..Self::default() });
        if let Some(message) = closed.lost_plan(alphabet) {
            out.fault(Fault::at(closed.first_line, message));
        }
    }

    /// Why these lines seem to be a plan, if they do.
    fn lost_plan(&self, alphabet: &Alphabet) -> Option<String> {
        let (&Self { lines, ways, widest, ref cells, .. }, side) = (self, alphabet.side);
        if lines < SMALLEST_SIDE || *cells == alphabet.map {
            return None;
        }
        let is_even = cells.len() == lines * widest;
        let is_square = is_even && widest >= SMALLEST_SIDE && lines.is_multiple_of(widest);
        let are_plans = |side| {
            cells.contains(&EMPTY_SIGN)
                || cells.chunks(side * side).all(|plan| follows_the_rule(plan, side))
        };
        if is_square && widest != side && are_plans(widest) {
            return Some(other_side(widest, side));
        }
        let plants = cell::count(cells, is_plant);
        let is_puzzle = plants >= FEWEST_PLANTS.min(side * side / 4);
        let is_nothing_but_rows = ways & !(LABELLED | SHORT | NAMED) != 0;
        let are_rows = match is_about_a_side(lines, side) {
            true if is_nothing_but_rows => plants >= side,
            true if ways == SHORT => is_puzzle && self.has_spaces && !is_even,
            // Ids may be as long as a row, and come in any number.
            _ => ways != SHORT && lines + 2 >= side && is_puzzle && follows_the_rule(cells, side),
        };
        let are_names = ways & NAMED != 0;
        let cause =
            format!("{lines} lines look like a plan, but are not rows of just {side} plots");
        let label = cells.iter().find(|&&cell| is_label(cell)).filter(|_| are_names);
        let advice = match label.map(|&cell| character(cell).map(String::from).unwrap_or_default())
        {
            Some(text) => format!("; {}", other_plants(&text, side)),
            None => ", with . or 0 for an empty one".into(),
        };
        (are_rows || are_names || self.are_plots_or_strips(side)).then(|| cause + &advice)
    }

    /// Whether there is a line for each plot of a plan, or for each strip. A title or a footer
    /// such as `2026` is as short as those, and may add up to a row's worth of cells.
    fn are_plots_or_strips(&self, side: usize) -> bool {
        let (lines, cells, area) = (self.lines, &self.cells[..], side * side);
        let is_one_column = cells.len() <= lines + side;
        let are_plots =
            is_one_column && (is_run_of_a_plan(cells, side) || lines.is_multiple_of(area));
        let are_just_strips = cells.len() == area && lines * self.widest == area;
        let have_strips =
            (area..=area + side).contains(&cells.len()) && follows_the_rule(cells, side);
        self.ways & SHORT != 0 && (are_plots || are_just_strips || have_strips)
    }
}

/// The ways in which any text is like a row, and its plants, filled up to a row with empty plots.
///
/// | `11––5––8–`, ` 2      9`            | packed                                  |
/// | `0,2,0,0,0,0,0,0,9`, `& 2 & & ...`  | a separator eight times, or around each |
/// | `<tr><td></td><td>2</td>...`        | the same, with `/`                      |
/// | `12:30:45 a b c d e f g h`          | none: it has a number that is no plant  |
fn ways_of_text(text: &str, alphabet: &Alphabet) -> (Ways, Vec<Cell>) {
    let side = alphabet.side;
    if text.len() < side - 1 || text.len() > side * MOST_BYTES_FOR_A_PLOT || side < SMALLEST_SIDE {
        return (0, Vec::new());
    }
    let has_row_length = |text: &str| text.chars().count() == side;
    let unspaced = text.replace(' ', "");
    let bare = [text, text.trim(), &unspaced]
        .into_iter()
        .find(|text| has_row_length(text))
        .unwrap_or(text.trim());
    let has_word = bare
        .as_bytes()
        .windows(2)
        .any(|pair| pair[0] != pair[1] && pair.iter().all(u8::is_ascii_alphabetic));
    if has_row_length(bare) && !has_word {
        return (PACKED, bare.chars().map(|c| alphabet.of_char(c)).collect());
    }
    let mut counts = [0_usize; 128];
    for sign in bare.chars().filter(|c| !c.is_alphanumeric()) {
        counts[if sign.is_ascii() { sign as usize } else { OTHER_SIGN.ilog2() as usize }] += 1;
    }
    if has_word {
        counts[usize::from(b' ')] = 0; // Prose has spaces too.
    }
    let separates = |sign: &usize| counts[*sign].abs_diff(side) <= 1;
    let ways = (0..counts.len()).filter(separates).fold(0, |ways, sign| ways | 1 << sign);
    let numbers =
        bare.split(|c: char| !c.is_ascii_digit()).filter(|number| ways != 0 && !number.is_empty());
    let mut cells: Vec<Cell> = numbers.map(|number| alphabet.cell(number)).collect();
    // One more number may be the row's own.
    let is_row =
        ways != 0 && cells.len() <= side + 1 && cells.iter().all(|&cell| cell::is_plot(cell));
    cells.resize(if is_row { side } else { 0 }, 0);
    (if is_row { ways } else { 0 }, cells)
}
