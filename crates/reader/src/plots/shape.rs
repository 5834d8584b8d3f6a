//! The shapes by which a lost plan is told from other numbers. The examples are for a side of 9.

use super::cell::{self, Cell, is_nothing, is_plant, is_plot};
use crate::message::{fault::PENCIL_MARKS, wording::plural};
use std::collections::BTreeSet;

/// The fewest plants that a real puzzle has.
pub const FEWEST_PLANTS: usize = 17;
/// The side of the smallest garden in use.
pub const SMALLEST_SIDE: usize = 4;
/// The plots in a row of the usual garden. A number with fewer digits is no row.
pub const ROW_DIGITS: usize = 9;
/// Prose may quote so many rows of a plan, and not be the start of one.
pub const QUOTED_ROWS: usize = 2;

/// Within a quarter of a plan: 61 and 101 plots are, and 60 and 102 are not.
pub fn is_about_a_plan(plots: usize, side: usize) -> bool {
    plots.abs_diff(side * side) <= side * side / 4
}

/// Within two of a side: 7 and 11 are, and 6 and 12 are not.
pub fn is_about_a_side(count: usize, side: usize) -> bool {
    count.abs_diff(side) <= 2
}

/// Whether cells, cut into rows of this width, were planted by the rule.
pub fn follows_the_rule(cells: &[Cell], width: usize) -> bool {
    has_few_repeats(cells, width, |at| at - at % width)
}

/// In a plan, even an invalid one, few plants repeat an earlier one of their row or the one above.
/// In ids, times and ratings, about two in five do. The line is drawn at one in four.
pub fn has_few_repeats(cells: &[Cell], width: usize, row_start: impl Fn(usize) -> usize) -> bool {
    let is_repeat = |at: usize| {
        let above = at.checked_sub(width).map(|above| cells[above]);
        cells[row_start(at)..at].contains(&cells[at]) || above == Some(cells[at])
    };
    let repeats = (0..cells.len()).filter(|&at| is_plant(cells[at]) && is_repeat(at)).count();
    4 * repeats <= cell::count(cells, is_plant)
}

/// Whether plots in a run are about a plan, or are the first rows of one or several glued together.
pub fn is_run_of_a_plan(cells: &[Cell], side: usize) -> bool {
    is_about_a_plan(cells.len(), side)
        || cells.len() > QUOTED_ROWS * side && follows_the_rule(cells, side)
}

pub fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty())
}

/// Whether cells that were read for one `side` suit the side that was `found`. A smaller garden has
/// no higher plant. A larger one has some, unless it is almost empty; a samurai board has none.
pub fn fits_side(cells: &[Cell], found: usize, side: usize) -> bool {
    match found < side {
        true => !cells.iter().any(|&cell| is_plant(cell) && usize::from(cell) > found),
        false => {
            cell::count(cells, is_plant) < FEWEST_PLANTS || !cells.iter().all(|&cell| is_plot(cell))
        }
    }
}

/// For so many `plots` in one run, which starts with these cells.
pub fn wrong_length(cells: &[Cell], plots: usize, side: usize) -> String {
    let message = format!("this plan has {}, not {}", plural(plots, "plot"), side * side);
    match plots.isqrt() {
        root @ 4.. if root * root == plots => {
            format!("{message}; {}", other_side(cells, root, side))
        }
        _ if plots * plots == side.pow(3) => format!("{message}; {PENCIL_MARKS}"),
        _ => message,
    }
}

/// Says how to check a garden of the side that was `found`. The shape of its beds is never guessed.
pub fn other_side(cells: &[Cell], found: usize, side: usize) -> String {
    let shapes = (2..found).filter(|rows| found.is_multiple_of(*rows));
    let shapes: Vec<_> = shapes.map(|rows| format!("{rows}x{}", found / rows)).collect();
    let article = if matches!(found, 8 | 11 | 18 | 80..90) { "an" } else { "a" };
    let garden = format!("{article} {found}x{found} garden");
    match found {
        _ if found * found == side.pow(3) => format!("these are candidates; {PENCIL_MARKS}"),
        64.. => format!("{garden} is past the largest, 63x63"),
        _ if !fits_side(cells, found, side) => {
            format!("this has the size of {garden}, but not its plants")
        }
        _ if shapes.is_empty() => format!("{garden} needs --bed-map, or --beds 1x{found}"),
        _ => format!("{garden} needs --beds {}", shapes.join(" or ")),
    }
}

/// Where a puzzle's worth of entries starts that each give one place one plant: `(0, 1): 2`,
/// `r1c2=5`, `B1 5` or `0 1 2`. They are single digits whose surroundings repeat with every third.
/// Those of pairs repeat with every second, and those of a plain list with each.
pub fn entries_among(text: &[u8]) -> Option<usize> {
    let is_digit = |at: usize| text.get(at).is_some_and(u8::is_ascii_digit);
    let is_single = |at: usize| is_digit(at) && !is_digit(at.wrapping_sub(1)) && !is_digit(at + 1);
    let names_a_row = |at: usize| (b'A'..=b'I').contains(&text[at]) && is_digit(at + 1);
    let digits = Vec::from_iter((0..text.len()).filter(|&at| is_single(at) || names_a_row(at)));
    let (mut start, mut places) = (0, BTreeSet::new());
    for (number, five) in digits.windows(5).enumerate() {
        let [first, second, third, fourth] = [0, 1, 2, 3].map(|n| &text[five[n] + 1..five[n + 1]]);
        if first != fourth || first == second && first == third {
            (start, places) = (number + 1, BTreeSet::new());
        } else if (number - start) % 3 == 1 {
            places.insert((text[five[2]], text[five[3]])); // Those of the second entry on.
        }
        if 1 + places.len() == FEWEST_PLANTS {
            return Some(digits[start]);
        }
    }
    None
}

/// Whether `cut` starts with the same words as `whole`, whatever numbers and signs are among them.
/// `a7 plan=53` starts like `b9 plan=PLAN`, and `Total: 1` does not.
pub fn starts_alike(cut: &str, whole: &str) -> bool {
    let is_word = |w: &&str| w.chars().all(char::is_alphabetic) && w.len() > 1 && !is_nothing(w);
    let words = |line| str::split(line, |c: char| !c.is_alphanumeric()).filter(is_word);
    let mut rest = words(whole);
    words(cut).all(|word| rest.next() == Some(word))
}
