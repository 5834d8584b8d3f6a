//! Finds the plans inside one field or string: a word of all the plots, or a stretch of short words
//! with only punctuation between them. It notes whatever else could be part of a plan.

use super::alphabet::{Alphabet, Cells, FEWEST_PLANTS, Reading, is_plot};
use super::{fault::wrong_length, fields::is_wordy, fields::past};
use crate::wording::quote;
use std::{mem, ops::Range};

/// A list may have this many small numbers beside each plan.
const MOST_NOTES: usize = 10;
/// The digits of a 64-bit id.
const LONGEST_ID: usize = 20;

static ENDS_WORD: [bool; 256] = {
    let (mut table, mut signs) = ([false; 256], b" \t\r\n,;:|!\"'`<>=#/&()[]{}\\".as_slice());
    while let [sign, rest @ ..] = signs {
        (table[*sign as usize], signs) = (true, rest);
    }
    table
};

/// What no plan has claimed.
#[derive(Default)]
pub struct Leftover {
    /// In stretches of more than a few words.
    words: usize,
    pub plots: usize,
    /// Short words of plots, in any stretch.
    pieces: usize,
    /// A word that starts like a plan, and ends too soon.
    scrap: Option<String>,
    /// The length of the longest word of plots, other than a date or a decimal.
    pub longest: usize,
    /// Whether a word or a stretch is as long as a row.
    pub has_row: bool,
}

impl Leftover {
    /// Why this may be a plan, if it may.
    pub fn suspicion(&mut self, side: usize) -> Option<String> {
        let is_sparse_plan = self.words > MOST_NOTES.max(side + 1) && self.plots >= FEWEST_PLANTS;
        let plots = self.plots.max(self.pieces);
        if is_sparse_plan || plots > (side * side / 2).max(4 * MOST_NOTES) {
            return Some(format!("{plots} more plots stand here, but not as one whole plan"));
        }
        self.scrap.take().map(|scrap| format!("{scrap} looks like part of a plan"))
    }
}

pub struct Scanner<'a> {
    pub alphabet: &'a Alphabet,
    pub leftover: Leftover,
    /// The sign that last stood for an empty plot.
    pub mark: u8,
    /// Each word of the stretch so far, and whether a row may have ended before it.
    stretch: Vec<(Range<usize>, bool)>,
    cells: Cells,
    pub plots: Vec<u8>,
}

impl<'a> Scanner<'a> {
    pub fn new(alphabet: &'a Alphabet) -> Self {
        let (leftover, stretch, cells, plots) = Default::default();
        Self { alphabet, leftover, mark: b'.', stretch, cells, plots }
    }

    pub fn scan(&mut self, line: &str, span: Range<usize>, found: &mut dyn FnMut(Reading)) {
        let (text, bytes) = (&line[span.clone()], &line.as_bytes()[..span.end]);
        if text.len() == self.alphabet.side.pow(2) {
            if let Some(plots) = self.alphabet.parse(text.as_bytes()) {
                return found(Reading::Plan(plots.as_flattened()));
            }
            let is_planted = text.bytes().all(|b| matches!(b, b' ' | b'1'..=b'9'));
            if is_planted && text.contains("  ") && !text.trim().is_empty() {
                return self.run(line, span.start, text, found); // Spaces are its empty plots.
            }
        }
        let (mut at, mut depth, mut new_row) = (span.start, 0_usize, false);
        while let Some(&byte) = bytes.get(at) {
            let start = at;
            at += 1;
            if !ENDS_WORD[usize::from(byte)] {
                at = past(bytes, at, is_wordy);
                at += bytes[at..].iter().take_while(|&&byte| !ENDS_WORD[usize::from(byte)]).count();
                self.word(line, start..at, mem::take(&mut new_row), found);
            } else if byte != b' ' {
                let (opens, closes) =
                    (matches!(byte, b'[' | b'(' | b'{'), matches!(byte, b']' | b')' | b'}'));
                depth = (depth + usize::from(opens)).saturating_sub(closes.into());
                let is_outermost = opens && depth == 1 || (closes || byte == b'"') && depth == 0;
                if is_outermost || matches!(byte, b':' | b'=' | b'<' | b'>' | b'&') {
                    self.end_stretch(line, found);
                }
                new_row |= opens || closes || matches!(byte, b'/' | b';' | b'|' | b'!' | b'\n');
            }
        }
        self.end_stretch(line, found);
    }

    fn word(
        &mut self,
        line: &str,
        span: Range<usize>,
        new_row: bool,
        found: &mut dyn FnMut(Reading),
    ) {
        let (word, alphabet) = (&line[span.clone()], self.alphabet);
        let (side, area) = (alphabet.side, alphabet.side.pow(2));
        let may_end_sentence = word.ends_with('.') && word.contains('0');
        if let Some(plots) = alphabet.parse(word.as_bytes()).filter(|_| !may_end_sentence) {
            self.end_stretch(line, found);
            return found(Reading::Plan(plots.as_flattened()));
        }
        let is_drawn = word.bytes().all(|b| matches!(b, b'-' | b'+' | b'~' | b'*' | b'_' | b'x'))
            && word.len() > side / 2;
        let is_plots = alphabet.spells(word);
        let is_mark = word.as_bytes()[0] == self.mark && word.len() == area;
        if is_drawn && !is_mark && (word.len() != side || !is_plots) {
            return; // Part of a frame.
        }
        let is_short =
            is_plots && word.len() <= side || word.len() <= 4 && is_plot(alphabet.cell(word));
        if is_short && side > 1 && !line[..span.start].ends_with('#') {
            if self.stretch.len() > 2 * area {
                self.end_stretch(line, found);
            }
            return self.stretch.push((span, new_row));
        }
        self.end_stretch(line, found);
        // Longer than a row and than an id, unless a whole plan is not.
        let shortest = (area * 3 / 4).clamp(1, LONGEST_ID + 1).max(side + side / 2).min(area);
        if is_rounded(word) {
            let cause = "a spreadsheet took a plan for a number. Store it as text";
            found(Reading::Damaged(0, format!("{} is what is left when {cause}", quote(word))));
        } else if word.len() >= shortest {
            self.long_word(line, span, found);
        } else if is_plots && !is_date(word) && !is_decimal(word) {
            self.leftover.longest = self.leftover.longest.max(word.len());
            let has_gaps = word.contains("..") && word.contains(|c: char| c.is_ascii_digit());
            let is_full_row = |row: &[u8]| (b'1'..=b'9').all(|plant| row.contains(&plant));
            let has_rows = word.len() >= 18 && word.as_bytes().chunks_exact(9).all(is_full_row);
            if has_gaps || has_rows {
                self.leftover.scrap = Some(quote(word));
            }
        }
    }

    fn long_word(&mut self, line: &str, span: Range<usize>, found: &mut dyn FnMut(Reading)) {
        let (word, alphabet) = (&line[span.clone()], self.alphabet);
        let area = alphabet.side.pow(2);
        // A full stop ends a sentence, where it cannot be the last plot.
        let is_whole =
            |bare: &&str| !bare.contains('.') && (bare.contains('0') || bare.len() == area);
        let word = word.strip_suffix('.').filter(is_whole).filter(|_| word != line).unwrap_or(word);
        // Some programs put a + before each plant that the player has placed.
        let plain = if word.len() <= 2 * area { word.replace('+', "") } else { String::new() };
        let word = if plain.len() == area && !word.ends_with('+') { &plain } else { word };

        let length = word.chars().count();
        let plots = word.chars().filter(|&c| is_plot(alphabet.of_char(c))).count();
        let is_near = length.abs_diff(area) <= area / 40 && plots * 8 >= length;
        let is_letters =
            length == area && area > 2 * LONGEST_ID && word.chars().all(char::is_alphanumeric);
        let is_larger = length > area && length.isqrt().pow(2) == length && plots * 3 >= length;
        let is_exempt = || {
            is_id(word, alphabet.side) || is_decimal(word) || word.get(..10).is_some_and(is_date)
        };
        if is_near || is_letters || is_larger || plots * 4 >= length * 3 && !is_exempt() {
            self.mark = word.bytes().find(|b| b".-_*x".contains(b)).unwrap_or(self.mark);
            self.run(line, span.start, word, found);
        }
    }

    /// Reads a character for each plot, from byte `start` of the line.
    fn run(&mut self, line: &str, start: usize, text: &str, found: &mut dyn FnMut(Reading)) {
        let side = self.alphabet.side;
        self.cells.truncate(0);
        let length = text.chars().count();
        self.alphabet.push_chars(if length == side * side { text } else { "" }, &mut self.cells);
        let (at, message) = match length {
            length if length != side * side => (0, wrong_length(length, side)),
            _ => match self.alphabet.read(&self.cells, |row| row * side, None, &mut self.plots) {
                Reading::Damaged(at, message) => (at, message),
                reading => return found(reading),
            },
        };
        // Far into a line, to count characters for each fault would take too long.
        let before = if start < 10_000 { line[..start].chars().count() } else { start };
        found(Reading::Damaged(at, format!("character {}: {message}", before + at + 1)));
    }

    fn end_stretch(&mut self, line: &str, found: &mut dyn FnMut(Reading)) {
        let Some((first, _)) = self.stretch.first() else { return };
        let (side, words) = (self.alphabet.side, self.stretch.len());
        let letters: usize = self.stretch.iter().map(|(span, _)| span.len()).sum();
        let is_packed =
            words < side * side && letters == side * side && first.len() * words == letters;
        let is_flat = (side * side..side * side + 3).contains(&words);
        let mut reading = None;
        if is_packed || is_flat {
            let mut rows = self.stretch.chunk_by(|_, (_, new_row)| !new_row).map(<[_]>::len);
            let is_even = rows.next().is_some_and(|first| rows.all(|row| row == first));
            self.cells.truncate(0);
            for word in self.stretch.iter().map(|(span, _)| &line[span.clone()]) {
                match is_packed {
                    true if word.len() == first.len() => {
                        self.alphabet.push_chars(word, &mut self.cells)
                    }
                    _ => self.cells.push(self.alphabet.cell(word), word),
                }
            }
            reading =
                is_even.then(|| self.alphabet.read_flat(&self.cells, &mut self.plots)).flatten();
        }
        if let Some(reading) = reading {
            found(reading);
        } else {
            self.leftover.pieces += words;
            self.leftover.has_row |= self.leftover.pieces >= side || first.len() == side;
            // A time or a date has only three parts.
            if words > 3 || first.len() == side {
                let is_rating = |span: &Range<usize>| is_decimal(&line[span.clone()]);
                self.leftover.words +=
                    self.stretch.iter().filter(|word| !is_rating(&word.0)).count();
                self.leftover.plots += letters;
            }
        }
        self.stretch.clear();
    }
}

/// The likes of 5.3007E+80 and #NAME?.
fn is_rounded(word: &str) -> bool {
    let exponent = || word.split_once(['E', 'e']).and_then(|(_, rest)| rest.parse::<u8>().ok());
    let is_huge = || exponent().is_some_and(|e| e > 40) && word.parse::<f64>().is_ok();
    word == "NAME?" || matches!(word.as_bytes(), [_, b'.', ..] | [.., b'+', _, _]) && is_huge()
}

/// A hexadecimal hash, or an id with a word in it.
fn is_id(word: &str, side: usize) -> bool {
    let is_hex = word.bytes().all(|b| b.is_ascii_hexdigit() || b == b'-');
    let has_letters = word.bytes().filter(u8::is_ascii_alphabetic).count() > 1;
    let is_letter = |c: char| c.is_alphabetic() && c != 'x';
    let has_word = word.split(|c| !is_letter(c)).any(|part| part.len() > 2);
    // A plan that is glued to an id has an odd length, and more plots in a row than any id.
    let is_usual = matches!(word.len(), 32 | 36 | 40 | 64) || word.len() == 128 && side <= 9;
    let is_glued = word.len() > 64 || word.split(is_letter).any(|plots| plots.len() > LONGEST_ID);
    is_hex && has_letters && (is_usual || !is_glued) || has_word && !is_glued
}

fn is_decimal(word: &str) -> bool {
    word.len() < 30
        && word.find('.').is_some_and(|at| (1..=4).contains(&at))
        && word.parse::<f64>().is_ok()
}

pub fn is_date(text: &str) -> bool {
    let day = text.split([' ', 'T', ',', ';', '\t']).next().unwrap_or("");
    let digits = |part: &str| if part.bytes().all(|b| b.is_ascii_digit()) { part.len() } else { 0 };
    let mut lengths = day.split(['-', '.', '/']).map(digits);
    matches!(
        [(); 4].map(|()| lengths.next()),
        [Some(4), Some(1..=2), Some(1..=2), None] | [Some(1..=2), Some(1..=2), Some(4), None]
    )
}
