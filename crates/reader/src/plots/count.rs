//! Finds a plan that has a line or a value for each plot, whatever surrounds the plots.
//!
//! Any wrapping has some **mark** that comes once before each plot, and so about 81 times:
//!
//! | `- 5`, a line each     | the line break |
//! | `<td>5</td><td></td>`  | `<td`          |
//! | `11:5 12:3`, `"a": 5`  | `:`            |
//!
//! So each sign is tried as the mark, alone and with the letters that follow it. The numbers in
//! these comments are for a side of 9.

use super::shape::{FEWEST_PLANTS, SMALLEST_SIDE, has_few_repeats, is_about_a_plan, numbers};
use super::{cell, cell::Cell, cell::EMPTY_SIGN, cell::is_plant, has_digits};
use std::{collections::BTreeMap, collections::BTreeSet, iter::zip};

/// No wrapping of one plot is longer, in bytes.
pub const LONGEST_WRAPPING: usize = 200;
/// A longer series of pieces is judged by its start, which keeps a long text quick to search.
const MOST_PLANS: usize = 8;

/// What stands between one mark and the next.
struct Piece {
    /// Its line without the digits, as far as any quote. Alike pieces have the same.
    wrapping: String,
    /// The line's first number, or an empty plot. A larger number is no plot, and nor is prose.
    plot: Option<Cell>,
    /// Whether another plot stands near that one, as in `(3, 4)` or `1 4 7`.
    is_crowded: bool,
}

fn first_digits(word: &str) -> Option<u64> {
    word.split(char::is_alphabetic).next()?.parse().ok()
}

impl Piece {
    fn new(mark: &str, text: &str, side: usize) -> Self {
        // The digits of `h1` and `r3c4` belong to a name. Those of `v5` do not, if `v` is the mark.
        let ends_name = mark.ends_with(char::is_alphabetic) && numbers(text).count() > 1;
        let text = text.trim_start_matches(|c: char| ends_name && c.is_alphanumeric());
        // A plot ends with its line, its statement or its tag. It may stand below a tag that opens.
        let mut parts = text.split(['\n', ';', ',', '/']);
        let line = parts.find(|part| !part.ends_with('>') || has_digits(part)).unwrap_or("");
        let wrapping = line.split(['"', '\'']).next().unwrap_or("").replace(char::is_numeric, "");
        let numbers = |all| str::split(all, |c: char| !c.is_alphanumeric()).flat_map(first_digits);
        let as_plot = |number: u64| (number <= side as u64).then_some(number as Cell);
        let is_prose = line.split(' ').filter(|w| w.starts_with(char::is_alphabetic)).count() > 2;
        let is_in_list = [" ", ","].contains(&mark) && !text.contains(['\n', ':', '=', '<']);
        let plot = numbers(line).next().map_or((!is_prose).then_some(EMPTY_SIGN), as_plot);
        let is_crowded = is_in_list || numbers(text).flat_map(as_plot).count() > 1;
        Self { wrapping, plot, is_crowded }
    }
}

/// Where a plan starts in some skipped text, if one does.
pub fn plots_among(text: &str, side: usize) -> Option<usize> {
    let mut marks = BTreeMap::<&str, Vec<usize>>::new();
    for (at, sign) in text.match_indices(|c: char| !c.is_alphanumeric()) {
        let letters = text[at + sign.len()..].bytes().take_while(u8::is_ascii_alphabetic).count();
        let named = (letters > 0).then(|| &text[at..at + sign.len() + letters]);
        named.into_iter().chain([sign]).for_each(|mark| marks.entry(mark).or_default().push(at));
    }
    let is_plan = |(mark, places): &(&str, Vec<usize>)| {
        let ends = places[1..].iter().copied().chain([text.len()]);
        let texts = zip(places, ends).map(|(&at, end)| &text[at + mark.len()..end]);
        let piece = |all: &str| Piece::new(mark, all.get(..LONGEST_WRAPPING).unwrap_or(all), side);
        let pieces = || Vec::from_iter(texts.take(MOST_PLANS * side * side).map(piece));
        side >= SMALLEST_SIDE && 4 * places.len() >= 3 * side * side && are_plots(&pieces(), side)
    };
    marks.into_iter().filter(is_plan).map(|(_, places)| places[0]).max()
}

/// | just 81 alike pieces, with one plot each      | a plan, however it is planted            |
/// | about 81 such, or several times as many       | a plan if it is planted as plans are     |
/// | just 81, each with further small numbers      | the same; coordinates are not planted so |
/// | numbers that go round and round: 1 2 3 1 2 3  | a counter, and no plan                   |
fn are_plots(pieces: &[Piece], side: usize) -> bool {
    let (area, mut likes) = (side * side, BTreeMap::<&str, usize>::new());
    pieces.iter().for_each(|piece| *likes.entry(&piece.wrapping).or_default() += 1);
    let alike = || pieces.iter().filter(|piece| likes[&*piece.wrapping] > 1);
    let plots: Vec<Cell> = alike().filter_map(|piece| piece.plot).collect();
    let (count, plants) = (plots.len(), cell::count(&plots, is_plant));
    let odd = alike().filter(|piece| piece.is_crowded || piece.plot.is_none()).count();

    let numbers = cell::count(&plots, |plot| plot != EMPTY_SIGN);
    let is_exact = [pieces.len(), count, numbers].contains(&area) && plants > 1;
    let has_size = is_about_a_plan(count, side) || count > area && count % area <= side;
    // Where the pieces are numbered, the first ten numbers pass for plots.
    let (are_alone, are_crowded) = (odd <= side + 1, pieces.len() == area && odd + side >= area);
    let is_varied = BTreeSet::from_iter(&plots).len() > side / 2 + 1;
    // Wherever the rows start, four neighbours are mostly of one row.
    let is_spread = has_few_repeats(&plots, side, |at| at.saturating_sub(side / 2));
    let is_planted = plants >= FEWEST_PLANTS.min(area / 4) && is_varied && is_spread;
    let is_counter = || (1..=area / 3).any(|step| plots[step..] == plots[..count - step]);
    has_size && (are_alone && is_exact || (are_alone || are_crowded) && is_planted) && !is_counter()
}
