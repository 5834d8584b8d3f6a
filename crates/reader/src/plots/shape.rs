//! The shapes by which a lost plan is told from other numbers. The examples are for a side of 9.

use super::cell::{self, Cell, is_nothing, is_plant, is_plot};
use super::has_digits;
use crate::message::{fault::PENCIL_MARKS, wording::plural};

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

/// Whether cells, cut into rows of this width, were planted by the rule. In a plan, even an invalid
/// one, few plants repeat an earlier one of their row or the one above. In ids, times and ratings,
/// about two in five do. The line is drawn at one in four.
pub fn follows_the_rule(cells: &[Cell], width: usize) -> bool {
    let is_repeat = |at: usize| {
        let above = at.checked_sub(width).map(|above| cells[above]);
        cells[at - at % width..at].contains(&cells[at]) || above == Some(cells[at])
    };
    let repeats = (0..cells.len()).filter(|&at| is_plant(cells[at]) && is_repeat(at)).count();
    4 * repeats <= cell::count(cells, is_plant)
}

/// Whether plots in a run are about a plan, or are the first rows of one or several glued together.
pub fn is_run_of_a_plan(cells: &[Cell], side: usize) -> bool {
    is_about_a_plan(cells.len(), side)
        || cells.len() > QUOTED_ROWS * side && follows_the_rule(cells, side)
}

/// Whether one line has a sign of markup for about each plot of a plan, and a puzzle's worth of
/// single digits among them, as `<td></td><td>2</td>...` and `0 & 2 & ...` have.
pub fn is_markup_of_a_plan(line: &str, side: usize) -> bool {
    let has_sign =
        |sign: u8| is_about_a_plan(memchr::memchr_iter(sign, line.as_bytes()).count(), side);
    let is_plot = |number: &&str| number.parse().is_ok_and(|plot: usize| plot <= side);
    line.len() > side * side
        && b"/&=>".iter().copied().any(has_sign)
        && (FEWEST_PLANTS..=side * side + side).contains(&numbers(line).filter(is_plot).count())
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

/// Finds entries that each give one place one plant: `(0, 1): 2`, `r1c2=5`, `B1 5` or `0 1 2`.
/// They are single digits whose surroundings repeat with every third. Those of pairs repeat with
/// every second, and those of a plain list with each.
#[derive(Default)]
pub struct Entries {
    recent: [Digit; 3],
    /// A hash of the text since the last digit.
    gap: u64,
    /// How many digits have kept the rhythm, and the places among them.
    digits: usize,
    places: Vec<[u8; 2]>,
}

#[derive(Clone, Copy, Default)]
struct Digit {
    value: u8,
    gap_before: u64,
}

impl Entries {
    /// Takes one more line, and returns true when there have just become enough entries for a plan.
    pub fn add(&mut self, line: &str) -> bool {
        if !has_digits(line) {
            self.gap = self.gap.wrapping_add(line.len() as u64);
            return false;
        }
        let (bytes, mut is_enough) = (line.as_bytes(), false);
        for (at, &byte) in bytes.iter().chain(b"\n").enumerate() {
            let (before, after) = (bytes.get(at.wrapping_sub(1)), bytes.get(at + 1));
            let is_digit = |byte: Option<&u8>| byte.is_some_and(u8::is_ascii_digit);
            let is_single_digit = byte.is_ascii_digit() && !is_digit(before) && !is_digit(after);
            let names_a_row = (b'A'..=b'I').contains(&byte) && is_digit(after);
            if is_single_digit || names_a_row {
                is_enough |= self.digit(byte);
            } else {
                self.gap = self.gap.wrapping_mul(31).wrapping_add(byte.into());
            }
        }
        is_enough
    }

    #[inline]
    pub fn forget(&mut self) {
        self.digits = 0;
        self.places.clear();
    }

    fn digit(&mut self, value: u8) -> bool {
        let (gap, [third_last, row, column]) = (std::mem::take(&mut self.gap), self.recent);
        self.recent = [row, column, Digit { value, gap_before: gap }];
        let is_plain_list = gap == row.gap_before && gap == column.gap_before;
        if gap != third_last.gap_before || is_plain_list {
            self.forget();
            return false;
        }
        self.digits += 1;
        // The rhythm shows only from the second entry's second digit on.
        let (ends_entry, place) = (self.digits % 3 == 2, [row.value, column.value]);
        let is_new = ends_entry && !self.places.contains(&place);
        self.places.extend(is_new.then_some(place));
        is_new && 1 + self.places.len() == FEWEST_PLANTS
    }
}

/// Whether `cut` starts with the same words as `whole`, whatever numbers and signs are among them.
/// `a7 plan=53` starts like `b9 plan=PLAN`, and `Total: 1` does not.
pub fn starts_alike(cut: &str, whole: &str) -> bool {
    let is_word =
        |word: &&str| word.chars().all(char::is_alphabetic) && word.len() > 1 && !is_nothing(word);
    let words = |line| str::split(line, |c: char| !c.is_alphanumeric()).filter(is_word);
    let mut rest = words(whole);
    words(cut).all(|word| rest.next() == Some(word))
}
