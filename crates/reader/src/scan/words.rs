//! Finds the plans inside one field or string: a word of all the plots, or a stretch of short words
//! with only punctuation between them. It notes whatever else could be part of a plan.

use super::fields::{is_wordy, past};
use super::notes::{LONGEST_ID, is_date, is_decimal, is_id, is_rounded};
use crate::message::wording::quote;
use crate::plots::cell::{self, Cell, Cells, MOST_PLANTS, is_plant, is_plot};
use crate::plots::shape::{QUOTED_ROWS, ROW_DIGITS, follows_the_rule, is_about_a_plan};
use crate::plots::shape::{is_run_of_a_plan, wrong_length};
use crate::plots::{Alphabet, Reading, has_digits};
use std::{collections::BTreeSet, mem, ops::Range};

/// The longest word that is one plot: `null` or `10.0`.
const LONGEST_PLOT: usize = 4;
/// A list of plots may have a label or a rating at each end.
const MOST_LABELS: usize = 2;
/// Further into a line, a place is given in bytes: to count characters for each fault is too slow.
const MOST_COUNTED_BYTES: usize = 10_000;

static ENDS_WORD: [bool; 256] = {
    let (mut table, mut signs) = ([false; 256], b" \t\r\n,;:|!\"'`<>=#/&()[]{}\\".as_slice());
    while let [sign, rest @ ..] = signs {
        (table[*sign as usize], signs) = (true, rest);
    }
    table
};

/// How many characters a plan may have lost or gained, and still be known by its length: two in 81,
/// and none in a garden so small that ordinary words are as long as its plans.
fn slips(area: usize) -> usize {
    area / 40
}

/// What no plan has claimed, in the fields of one line or in one string.
#[derive(Default)]
pub struct Leftover {
    /// How many words there are.
    pub words: usize,
    /// The plots of the stretches that are at least as long as a row, up to several plans' worth.
    plots: Vec<Cell>,
    /// A word that starts like a plan, and ends too soon.
    scrap: Option<String>,
    /// The length of the longest word of plots, other than a date or a decimal.
    pub longest: usize,
}

impl Leftover {
    /// Why this seems to be a plan, if it does.
    pub fn lost_plan(&self, side: usize) -> Option<String> {
        if side > 1 && is_run_of_a_plan(&self.plots, side) {
            let plots = self.plots.len();
            return Some(format!("{plots} more plots stand here, but not as one whole plan"));
        }
        self.scrap.as_ref().map(|scrap| format!("{scrap} looks like part of a plan"))
    }

    /// Whether the line's words are pieces of a lost plan, and not a plot each.
    pub fn has_longer_words(&self, words: usize, side: usize) -> bool {
        self.scrap.is_some() || self.plots.len() > side.max(2 * words)
    }

    /// The plots, if they are one row, perhaps after its number.
    pub fn row(&self, side: usize) -> Option<&[Cell]> {
        let extra = self.plots.len().checked_sub(side).filter(|&extra| extra <= 1)?;
        Some(&self.plots[extra..])
    }
}

/// A short word of plots.
struct Piece {
    span: Range<usize>,
    /// The strongest divider that stands before it.
    divider: Divider,
}

/// What may stand between two rows, from the weakest up. Whichever does, the rows must be equally long.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Divider {
    #[default]
    None,
    Bar,
    /// Also a slash or a semicolon.
    Bracket,
    LineBreak,
}

pub struct Scanner<'a> {
    alphabet: &'a Alphabet<'a>,
    pub leftover: Leftover,
    /// The sign that last stood for an empty plot. 81 of that sign are a plan, and not a frame.
    sign_in_words: u8,
    stretch: Vec<Piece>,
    cells: Cells,
    /// Room for a plan.
    pub plots: Vec<u8>,
}

type Found<'a> = &'a mut dyn FnMut(Reading);

impl<'a> Scanner<'a> {
    pub fn new(alphabet: &'a Alphabet) -> Self {
        let (leftover, stretch, cells, plots) = Default::default();
        Self { alphabet, leftover, sign_in_words: b'.', stretch, cells, plots }
    }

    /// Whether a string or a field should be read as a file is. A line that is too short for a plan
    /// need not, and nor need one that is just a plan: `scan` finds all that those hold.
    pub fn is_worth_the_stages(&self, text: &str) -> bool {
        let is_one_plan = text.len() == self.alphabet.area() && self.alphabet.spells(text);
        text.len() >= self.alphabet.area() && !is_one_plan || text.contains('\n')
    }

    /// Finds the plans in a whole text, and a lost one among the rest. Returns whether there was any.
    pub fn scan_whole(&mut self, text: &str, found: Found) -> bool {
        let count = self.scan(text, 0..text.len(), found);
        self.take_lost_plan().map(found).is_some() || count > 0
    }

    pub fn take_lost_plan(&mut self) -> Option<Reading<'static>> {
        mem::take(&mut self.leftover).lost_plan(self.alphabet.side).map(Reading::damaged)
    }

    /// Returns how many plans it has found, whole or damaged.
    pub fn scan(&mut self, line: &str, span: Range<usize>, found: Found) -> usize {
        let mut count = 0;
        self.scan_span(line, span, &mut |reading| (count, ()) = (count + 1, found(reading)));
        count
    }

    fn scan_span(&mut self, line: &str, span: Range<usize>, found: Found) {
        let (text, bytes) = (&line[span.clone()], &line.as_bytes()[..span.end]);
        if let Some(plots) = self.alphabet.parse(text.as_bytes()) {
            return found(Reading::Plan(plots.as_flattened()));
        }
        if self.has_spaces_for_plots(text, text.len() < line.len()) {
            return self.run(line, span.start, text, found);
        }
        if text.len() > self.alphabet.area() && text.len() < line.len() {
            // Where two files or two fields were joined, a field may hold a plan and more.
            let (side, area) = (self.alphabet.side, self.alphabet.area());
            let mut parts = text.split(|c: char| matches!(c, ',' | ';') || c.is_alphabetic());
            let has_plan =
                parts.any(|part| part.len() == area && self.has_spaces_for_plots(part, true));
            let has_cells = |two: &str| {
                text.contains(two) && is_about_a_plan(text.matches(&two[1..]).count(), side)
            };
            if has_plan || has_cells(",,") || has_cells(";;") {
                self.leftover.scrap = Some(quote(text));
            }
        }
        let (mut at, mut depth, mut divider) = (span.start, 0_usize, Divider::None);
        while let Some(&byte) = bytes.get(at) {
            let start = at;
            at += 1;
            if !ENDS_WORD[usize::from(byte)] {
                at = past(bytes, at, is_wordy);
                at += bytes[at..].iter().take_while(|&&byte| !ENDS_WORD[usize::from(byte)]).count();
                self.word(line, Piece { span: start..at, divider: mem::take(&mut divider) }, found);
            } else if byte != b' ' {
                let (opens, closes) = (b"[({".contains(&byte), b"])}".contains(&byte));
                depth = (depth + usize::from(opens)).saturating_sub(closes.into());
                let is_outermost = opens && depth == 1 || (closes || byte == b'"') && depth == 0;
                if is_outermost || matches!(byte, b':' | b'=' | b'<' | b'>' | b'&') {
                    self.end_stretch(line, found);
                }
                divider = divider.max(match byte {
                    b'\n' => Divider::LineBreak,
                    b'|' | b'!' => Divider::Bar,
                    _ if opens || closes || matches!(byte, b'/' | b';') => Divider::Bracket,
                    _ => Divider::None,
                });
            }
        }
        self.end_stretch(line, found);
    }

    /// Whether text is a plan with spaces for its empty plots. That is sure only where two are in a
    /// row. Half a plan or more of that kind is noted as a scrap, if it fills a field or is nearly whole.
    fn has_spaces_for_plots(&mut self, text: &str, is_field: bool) -> bool {
        let area = self.alphabet.area();
        let shortest = if is_field { area / 2 } else { area - slips(area) };
        let has_length = (shortest..=area + slips(area)).contains(&text.len());
        if !has_length || !text.contains(' ') || text.trim().is_empty() {
            return false;
        }
        let strangers = text.chars().filter(|c| !matches!(c, ' ' | '1'..='9')).count();
        let has_gaps = text.contains("  ");
        let is_plan = strangers == 0 && has_gaps && text.len() == area;
        let is_padded_number = !text.trim().contains(' ');
        let is_spaced_list = !has_gaps && 3 * text.matches(' ').count() > text.len();
        let has_whole_plan = text.split(' ').any(|word| word.len() == area); // `- PLAN`
        let is_other_text = is_spaced_list || is_padded_number || has_whole_plan;
        if !is_plan && !is_other_text && strangers < slips(area) {
            self.leftover.scrap = Some(quote(text));
        }
        is_plan
    }

    /// | 81 plots                     | a plan                        |
    /// | `-----+-----`                | a frame, which is passed over |
    /// | `5`, `null`, `53..7....`     | a piece of the stretch        |
    /// | anything else                | the end of the stretch        |
    fn word(&mut self, line: &str, piece: Piece, found: Found) {
        let (word, alphabet) = (&line[piece.span.clone()], self.alphabet);
        let (side, area) = (alphabet.side, alphabet.area());
        let may_end_sentence = word.ends_with('.') && word.contains('0');
        if let Some(plots) = alphabet.parse(word.as_bytes()).filter(|_| !may_end_sentence) {
            self.end_stretch(line, found);
            return found(Reading::Plan(plots.as_flattened()));
        }
        let is_plots = alphabet.spells(word);
        let is_drawn = word.len() > side / 2 && word.bytes().all(|b| b"-+~*_x".contains(&b));
        let is_empty_plan = word.len() == area && word.as_bytes()[0] == self.sign_in_words;
        let is_empty_row = word.len() == side && is_plots;
        if is_drawn && !is_empty_plan && !is_empty_row {
            return;
        }
        let is_one_plot = || word.len() <= LONGEST_PLOT && is_plot(alphabet.cell(word));
        let is_piece = is_plots && word.len() <= side || is_one_plot();
        let numbers_a_plan = line[..piece.span.start].ends_with('#');
        if is_piece && side > 1 && !numbers_a_plan {
            if self.stretch.len() > 2 * area {
                self.end_stretch(line, found);
            }
            return self.stretch.push(piece);
        }
        self.end_stretch(line, found);
        if is_rounded(word) {
            let cause = "a spreadsheet took a plan for a number. Store it as text";
            found(Reading::damaged(format!("{} is what is left when {cause}", quote(word))));
        } else if !self.long_word(line, piece.span, found) {
            self.leftover.words += 1;
            if is_plots && !is_date(word) && !is_decimal(word) {
                self.leftover.longest = self.leftover.longest.max(word.len());
                let has_gaps = word.contains("..") && has_digits(word);
                // So short a word may be an id, unless each of its rows has every plant.
                let is_full = |row: &[u8]| (b'1'..=b'9').all(|plant| row.contains(&plant));
                let has_full_rows = word.len() >= QUOTED_ROWS * ROW_DIGITS
                    && word.as_bytes().chunks_exact(ROW_DIGITS).all(is_full);
                if has_gaps || has_full_rows {
                    self.leftover.scrap = Some(quote(word));
                }
            }
        }
    }

    fn cells_of(&self, word: &str, most: usize) -> Vec<Cell> {
        word.chars().take(most).map(|c| self.alphabet.of_char(c)).collect()
    }

    /// Whether a word's plots are the first rows of a plan, with a plant for each, and not an id.
    fn starts_a_plan(&self, word: &str) -> bool {
        let side = self.alphabet.side;
        let cells = self.cells_of(word, side * side);
        let has_rows = cells.len() > QUOTED_ROWS * side;
        has_rows && cell::count(&cells, is_plant) > QUOTED_ROWS && follows_the_rule(&cells, side)
    }

    /// Reads a word as a plan, whole or damaged, and returns whether it was one.
    ///
    /// | 79 to 83 characters, an eighth of them plots  | a plan with a strange empty sign |
    /// | 81 letters and digits                         | a plan with other plants         |
    /// | 256 characters, a third of them plots         | a plan of a larger garden        |
    /// | 61 or more, three quarters of them plots      | a plan of the wrong length       |
    /// | 21 or more such, that start as a plan would   | the same                         |
    /// | a hash, an id, a date, base64, a long name    | no plan                          |
    fn long_word(&mut self, line: &str, span: Range<usize>, found: Found) -> bool {
        let (word, alphabet) = (&line[span.clone()], self.alphabet);
        let (side, area) = (alphabet.side, alphabet.area());
        if word.len() <= LONGEST_ID.max(side + side / 2) && !is_about_a_plan(word.len(), side) {
            return false;
        }
        // A full stop ends a sentence, where it cannot be the last plot.
        let is_whole = |w: &&str| !w.contains('.') && (w.contains('0') || w.len() == area);
        let word = word.strip_suffix('.').filter(is_whole).filter(|_| word != line).unwrap_or(word);
        // Some programs put a + before each plant that the player has placed.
        let plain = if word.len() <= 2 * area { word.replace('+', "") } else { String::new() };
        let word = if plain.len() == area && !word.ends_with('+') { &plain } else { word };

        let length = word.chars().count();
        let plots = word.chars().filter(|&c| is_plot(alphabet.of_char(c))).count();
        let has_plots = |share: usize, of: usize| plots * of >= length * share;
        let has_strange_sign = length.abs_diff(area) <= slips(area) && has_plots(1, 8);
        let has_other_plants =
            length == area && area > 2 * LONGEST_ID && word.chars().all(char::is_alphanumeric);
        let is_square = length.isqrt().pow(2) == length;
        let is_larger_garden = length > area && is_square && has_plots(1, 3);
        let is_dated = || word.get(.."2026-12-25".len()).is_some_and(is_date);
        let is_note =
            || is_id(word, side) || is_decimal(word) || length < area * 3 / 4 && is_dated();
        let is_long = length > area || is_about_a_plan(length, side);
        let has_shape = || is_long || self.starts_a_plan(word) || self.is_smaller_garden(word);
        let has_wrong_length = || has_plots(3, 4) && !is_note() && has_shape();
        // Where plots are not most of a plan, the rest are its own few plants and one empty sign.
        let strangers = word.chars().filter(|&c| !is_plot(alphabet.of_char(c)));
        let has_few_signs = || BTreeSet::from_iter(strangers).len() <= length.isqrt() + slips(area);
        let has_a_plans_length = has_strange_sign || has_other_plants || is_larger_garden;
        let is_plan =
            has_a_plans_length && (2 * plots > length || has_few_signs()) || has_wrong_length();
        if is_plan {
            let sign = word.bytes().take(area).find(|b| b".-_*x".contains(b));
            self.sign_in_words = sign.unwrap_or(self.sign_in_words);
            self.run(line, span.start, word, found);
        }
        is_plan
    }

    fn is_smaller_garden(&self, word: &str) -> bool {
        let cells = self.cells_of(word, self.alphabet.area());
        let side = cells.len().isqrt();
        side * side == cells.len() && follows_the_rule(&cells, side)
    }

    /// Reads a character for each plot, from byte `start` of the line.
    fn run(&mut self, line: &str, start: usize, text: &str, found: Found) {
        let (side, length) = (self.alphabet.side, text.chars().count());
        let reading = if length == side * side {
            self.cells.truncate(0);
            self.alphabet.push_chars(text, &mut self.cells);
            self.alphabet.read(&self.cells, |row| row * side, None, &mut self.plots)
        } else {
            Reading::damaged(wrong_length(&self.cells_of(text, MOST_PLANTS.pow(2)), length, side))
        };
        let Reading::Damaged(plot, message) = reading else { return found(reading) };
        let before = if start < MOST_COUNTED_BYTES { line[..start].chars().count() } else { start };
        found(Reading::damaged(format!("character {}: {message}", before + plot.unwrap_or(0) + 1)));
    }

    /// | `0 2 0 ...`, 81 of them, and perhaps a label at each end | a plan                  |
    /// | `.2. ... ..9 ...` or `.2......9/.56.8912./...`           | a plan, packed          |
    /// | `111 212 313 ...`, 27 numbers beside other words         | a plan only by the rule |
    /// | rows of unequal length, or too few                       | left over               |
    fn end_stretch(&mut self, line: &str, found: Found) {
        let Some(first) = self.stretch.first().map(|piece| piece.span.len()) else { return };
        let (alphabet, words) = (self.alphabet, self.stretch.len());
        let (side, area) = (alphabet.side, alphabet.area());
        let texts = || self.stretch.iter().map(|piece| &line[piece.span.clone()]);
        let letters: usize = texts().map(str::len).sum();
        let is_packed = words < area && letters == area && first * words == letters;
        let is_flat = (area..=area + MOST_LABELS).contains(&words);
        self.cells.truncate(0);
        if letters >= side {
            // Short of a plan, `53.` is three plots and a row is nine, but `537` is a number.
            let has_empties = |word: &str| word.contains("..") || word.starts_with(['.', '0']);
            let is_strip = |word: &str| {
                word.len() > 1 && (word.len() + 1 >= side || has_empties(word)) && !is_decimal(word)
            };
            for word in texts() {
                if is_packed && word.len() == first || !is_packed && !is_flat && is_strip(word) {
                    alphabet.push_chars(word, &mut self.cells);
                } else {
                    self.cells.push(alphabet.cell(word), word);
                }
            }
        }
        let widths =
            |least| self.stretch.chunk_by(move |_, next| next.divider < least).map(<[_]>::len);
        let dividers = [Divider::Bar, Divider::Bracket, Divider::LineBreak];
        let is_even = dividers.into_iter().all(|least| widths(least).min() == widths(least).max());
        let are_pairs = widths(Divider::Bar).all(|width| width == 2) && first == 1;
        let wordy = line.bytes().filter(|&byte| is_wordy(byte));
        let stands_alone = || wordy.take(area + 1).count() == letters;
        let is_number = |word: &str| word.parse::<u32>().is_ok() && !word.starts_with('0');
        let are_numbers = is_packed && first < side && texts().all(is_number) && !stands_alone();
        let is_list_of_numbers = are_numbers && !follows_the_rule(&self.cells.codes, side);
        let may_be_plan = (is_packed || is_flat) && is_even && !is_list_of_numbers;
        if may_be_plan && let Some(reading) = alphabet.read_flat(&self.cells, &mut self.plots) {
            found(reading);
        } else {
            self.leftover.words += words;
            let plots = self.cells.codes.iter().filter(|&&cell| is_plot(cell));
            let is_a_row = plots.clone().count() + 1 >= side && !is_list_of_numbers && !are_pairs;
            let room = if is_a_row { 3 * area - self.leftover.plots.len() } else { 0 };
            self.leftover.plots.extend(plots.take(room));
        }
        self.stretch.clear();
    }
}
