//! Skipped lines or values that lie near each other, and may together be a plan in an unknown form.

use super::skipped::Skipped;
use crate::message::fault::{Fault, other_plants};
use crate::plots::cell::{self, Cell, EMPTY_SIGN, MOST_PLANTS, character, is_label, is_plant};
use crate::plots::shape::{self, FEWEST_PLANTS, SMALLEST_SIDE, follows_the_rule};
use crate::plots::{Alphabet, count::LONGEST_WRAPPING};
use crate::{input::decode::with_ascii_digits, output::Output};
use std::{collections::BTreeSet, iter::repeat};

/// More lines than the largest plan has plots. Being prime, it is no number of whole plans.
const MOST_LINES: usize = 4099;
/// The next row of a plan is at most so many lines on, past rules, headings and the like.
const REACH: u64 = 5;

/// The ways in which a line is like a row. An earlier one gives the better message.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Way {
    /// So many plots, and too few for a row: `1.3.` may be a row of a smaller garden.
    Narrow(usize),
    /// Words or letters in place of plants: `rose,,,kale,bean,,,pea,`.
    Named,
    /// A character for each plot, whatever its empty sign: `11––5––8–`. Also a whole row in a JSON
    /// list, or one that the prose of a value quotes.
    Packed,
    /// This sign between its plots: `0 & 2 & ...`.
    Separated(char),
    /// A row among other words: `020000009 is the next row`.
    Labelled,
    /// Any number of plots that is too few for a row: `1.3.` or `5`.
    Short,
}

/// A skipped line that is like a row.
struct Line {
    number: u64,
    /// How many lines were skipped before it, like a row or not.
    position: u64,
    ways: Vec<Way>,
    cells: Vec<Cell>,
    /// Whether it has a bar or a double space, as when spaces stand for empty plots.
    has_spaces: bool,
}

#[derive(Default)]
pub struct Strays {
    lines: Vec<Line>,
    skipped: u64,
    pub text: Skipped,
}

impl Strays {
    /// The stages may have found a `row` of some kind in the text.
    pub fn add(&mut self, number: u64, text: &str, row: Option<(Way, &[Cell])>, out: &mut Output) {
        let (mut ways, plants) = ways_of_text(&with_ascii_digits(text), out.alphabet);
        let cells = row.map_or(&plants[..], |(_, cells)| cells);
        ways.extend(row.map(|(way, _)| way));
        ways.extend(ways.contains(&Way::Short).then_some(Way::Narrow(cells.len())));
        let is_far = |last: &Line| self.skipped - last.position > REACH;
        if self.lines.last().is_some_and(is_far) || self.lines.len() == MOST_LINES {
            self.judge(out);
        }
        if !ways.is_empty() {
            let cells = cells.iter().copied().take(MOST_PLANTS).collect();
            let has_spaces = text.contains('|') || text.contains("  ");
            self.lines.push(Line { number, position: self.skipped, ways, cells, has_spaces });
        }
        self.skipped += 1;
    }

    /// Whether one more line like a row would be enough for these to be judged together.
    pub fn are_many(&self) -> bool {
        let first = self.lines.iter().nth_back(SMALLEST_SIDE - 2);
        first.is_some_and(|first| self.skipped - first.position < SMALLEST_SIDE as u64)
    }

    /// A plan or a row has come.
    pub fn close(&mut self, out: &mut Output) {
        let total = out.total();
        if !self.lines.is_empty() {
            self.judge(out);
        }
        self.text.close(out.total() > total, out);
    }

    /// Looks at each series of alike lines: first with nothing between them, and then with gaps.
    fn judge(&mut self, out: &mut Output) {
        let lines = if self.lines.len() < SMALLEST_SIDE { &[] } else { &self.lines[..] };
        let ways: BTreeSet<Way> = lines.iter().flat_map(|line| &line.ways).copied().collect();
        for (reach, &way) in [1, REACH].into_iter().flat_map(|reach| repeat(reach).zip(&ways)) {
            let alike = Vec::from_iter(self.lines.iter().filter(|line| line.ways.contains(&way)));
            let mut reported = Vec::new();
            for series in alike.chunk_by(|line, next| next.position - line.position <= reach) {
                if let Some(message) = lost_plan(series, way, reach > 1, out.alphabet.side) {
                    out.fault(Fault::at(series[0].number, message));
                    reported.push(series[0].position..=series[series.len() - 1].position);
                }
            }
            self.lines.retain(|line| !reported.iter().any(|lines| lines.contains(&line.position)));
        }
        self.lines.clear();
    }
}

/// Why these lines, which are alike in one `way`, seem to be a plan, if they do.
fn lost_plan(series: &[&Line], way: Way, has_gaps: bool, side: usize) -> Option<String> {
    let (lines, area) = (series.len(), side * side);
    let cells: &[Cell] = &series.iter().flat_map(|line| &line.cells).copied().collect::<Vec<_>>();
    let (width, plants) = (series[0].cells.len(), cell::count(cells, is_plant));
    let is_even = series.iter().all(|line| line.cells.len() == width);
    let is_other_width = is_even && width >= SMALLEST_SIDE && width != side;
    let are_planted = || cells.chunks(width * width).all(|plan| follows_the_rule(plan, width));
    let are_squares = is_other_width
        && lines.is_multiple_of(width)
        && (cells.contains(&EMPTY_SIGN) || are_planted());
    if are_squares && (!has_gaps || shape::fits_side(cells, width, side)) {
        return Some(shape::other_side(cells, width, side));
    }
    let is_puzzle = plants >= FEWEST_PLANTS.min(area / 4);
    let is_one_plan = shape::is_about_a_side(lines, side);
    // Ids may be as long as a row, and come in any number.
    let are_many_plans = lines > side && is_puzzle && follows_the_rule(cells, side);
    let has_spaces = series.iter().any(|line| line.has_spaces);
    let is_plan = match way {
        _ if lines < SMALLEST_SIDE => false,
        Way::Narrow(_) => false,
        Way::Named => is_one_plan || !has_gaps,
        Way::Separated(_) if lines.is_multiple_of(side) => plants >= side,
        Way::Packed | Way::Separated(_) => is_one_plan && plants >= side || are_many_plans,
        Way::Labelled => is_one_plan && is_puzzle || are_many_plans,
        Way::Short if is_one_plan && is_puzzle && has_spaces && !is_even => true,
        Way::Short => !has_gaps && are_plots_or_strips(cells, lines, is_even, side),
    };
    let cause = format!("{lines} lines look like a plan, but are not rows of just {side} plots");
    let label = cells.iter().find(|&&cell| is_label(cell)).filter(|_| way == Way::Named);
    is_plan.then(|| match label.map(|&cell| String::from_iter(character(cell))) {
        Some(text) => format!("{cause}; {}", other_plants(&text, side)),
        None => cause + ", with . or 0 for an empty one",
    })
}

/// Whether there is a line for each plot of a plan, or for each strip. A title or a footer such as
/// `2026` is as short as those, and may add up to a row's worth of cells.
fn are_plots_or_strips(cells: &[Cell], lines: usize, is_even: bool, side: usize) -> bool {
    let (area, is_one_column) = (side * side, cells.len() <= lines + side);
    let are_plots = shape::is_run_of_a_plan(cells, side) || lines.is_multiple_of(area);
    let have_strips = (area..=area + side).contains(&cells.len()) && follows_the_rule(cells, side);
    is_one_column && are_plots || cells.len() == area && is_even || have_strips
}

/// The ways in which any text is like a row, and its plants, filled up to a row with empty plots.
///
/// | `11––5––8–`, ` 2      9`            | packed                                  |
/// | `0,2,0,0,0,0,0,0,9`, `& 2 & & ...`  | a separator eight times, or around each |
/// | `<tr><td></td><td>2</td>...`        | the same, with `/`                      |
/// | `12:30:45 a b c d e f g h`          | none: it has a number that is no plant  |
fn ways_of_text(text: &str, alphabet: &Alphabet) -> (Vec<Way>, Vec<Cell>) {
    let side = alphabet.side;
    if text.len() < side - 1 || text.len() > side * LONGEST_WRAPPING || side < SMALLEST_SIDE {
        return Default::default();
    }
    let has_row_length = |text: &&str| text.chars().count() == side;
    let unspaced = text.replace(' ', "");
    let packed = [text, text.trim(), &unspaced].into_iter().find(has_row_length);
    let bare = packed.unwrap_or(text.trim());
    let is_word = |pair: &[u8]| pair[0] != pair[1] && pair.iter().all(u8::is_ascii_alphabetic);
    let has_word = bare.as_bytes().windows(2).any(is_word);
    if packed.is_some() && !has_word {
        return (vec![Way::Packed], bare.chars().map(|c| alphabet.of_char(c)).collect());
    }
    // All signs past ASCII count as its last one. Prose has spaces too.
    let mut counts = [0_usize; 128];
    let is_sign = |&c: &char| !c.is_alphanumeric() && (c != ' ' || !has_word);
    bare.chars().filter(is_sign).for_each(|sign| counts[127.min(sign as usize)] += 1);
    let signs = (0..128).filter(|&sign: &u8| counts[usize::from(sign)].abs_diff(side) <= 1);
    let ways: Vec<Way> = signs.map(|sign| Way::Separated(sign.into())).collect();
    let numbers = shape::numbers(bare).filter(|_| !ways.is_empty());
    let mut cells: Vec<Cell> = numbers.map(|number| alphabet.cell(number)).collect();
    // One more number may be the row's own.
    if ways.is_empty() || cells.len() > side + 1 || !cells.iter().all(|&cell| cell::is_plot(cell)) {
        return Default::default();
    }
    cells.resize(side, 0);
    (ways, cells)
}
