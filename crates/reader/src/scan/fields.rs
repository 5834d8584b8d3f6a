//! Cuts a line into fields. Quotes and brackets come first: no separator counts inside them.

use super::notes::LONGEST_ID;
use crate::plots::{Alphabet, shape::ROW_DIGITS};
use std::{cell::LazyCell, ops::Range};

/// In order of preference, since a decimal comma or prose may stand in the others' fields.
pub const SEPARATORS: [u8; 3] = *b"\t;,";
/// More than the largest plan has plots. Whatever follows is one last field.
const MOST_FIELDS: usize = 4096;

#[derive(Default)]
pub struct Fields {
    /// 0 for a line of one field.
    pub separator: u8,
    /// Each field, without its quotes.
    pub spans: Vec<Range<usize>>,
    /// Where a comment starts.
    pub comment: Option<usize>,
    /// Whether a quote or a bracket is never closed.
    pub is_open: bool,
    /// Where each separator of any kind is.
    offsets: Vec<usize>,
}

impl Fields {
    /// Separators too few for a row, `least`, give way to any that are enough.
    pub fn split(&mut self, line: &str, least: usize) {
        let counts = self.find_separators(line, true);
        let first_with = |least| (0..SEPARATORS.len()).find(|&kind| counts[kind] >= least);
        self.cut(line, first_with(least).or(first_with(1)).map_or(0, |kind| SEPARATORS[kind]));
    }

    /// Cuts a record, which has no comment, at this separator alone. It returns how many fields it has.
    pub fn split_by(&mut self, line: &str, separator: u8, minds_brackets: bool) -> usize {
        self.find_separators(line, minds_brackets);
        self.cut(line, separator);
        self.comment = None;
        self.spans.len()
    }

    /// Makes one field of the line if its fields are just the rows or the strips of one plan, as in
    /// `53..7....,6..195...,...`.
    pub fn join_pieces_of_a_plan(&mut self, line: &str, alphabet: &Alphabet) {
        let count = self.spans.len();
        let is_piece = |text: &str| text.len() * count == alphabet.area() && alphabet.spells(text);
        let may_be_pieces = alphabet.side > 3 && (alphabet.side..alphabet.area()).contains(&count);
        if may_be_pieces && self.texts(line).map(str::trim).all(is_piece) {
            self.cut(line, 0);
        }
    }

    pub fn texts<'a>(&self, line: &'a str) -> impl Iterator<Item = &'a str> {
        self.spans.iter().map(|span| &line[span.clone()])
    }

    /// The fields as the names of columns.
    pub fn names(&self, line: &str) -> Vec<String> {
        self.texts(line).map(|name| name.replace("\"\"", "\"")).collect()
    }

    /// Returns how many there are of each of the `SEPARATORS`.
    fn find_separators(&mut self, line: &str, minds_brackets: bool) -> [usize; 3] {
        let (bytes, mut at, mut depth, mut counts) = (line.as_bytes(), 0, 0_usize, [0; 3]);
        (self.comment, self.is_open) = (None, false);
        self.offsets.clear();
        let is_plain = |byte: u8| is_wordy(byte) | (byte == b' ');
        let last_closer = LazyCell::new(|| memchr::memrchr3(b']', b')', b'}', bytes));
        while at < bytes.len() && self.offsets.len() < MOST_FIELDS {
            match bytes[at] {
                byte if is_plain(byte) => at = past(bytes, at + 1, is_plain) - 1,
                separator @ (b'\t' | b';' | b',') if depth == 0 => {
                    let kind = SEPARATORS.iter().take_while(|&&other| other != separator).count();
                    counts[kind] += 1;
                    self.offsets.push(at);
                }
                b'"' => match memchr::memchr(b'"', &bytes[at + 1..]) {
                    Some(length) => at += length + 1,
                    None => self.is_open = true,
                },
                // One before a word, with none to close it, is only text: `size (cm,plan`.
                b'[' | b'(' | b'{' if minds_brackets => {
                    let starts_word = bytes.get(at + 1).is_some_and(u8::is_ascii_alphabetic);
                    depth += usize::from(!starts_word || Some(at) < *last_closer);
                }
                b']' | b')' | b'}' => depth = depth.saturating_sub(1),
                b'#' | b'/' if self.comment.is_none() && line[..at].ends_with(' ') => {
                    self.comment = is_remark(&line[at..]).then_some(at);
                }
                _ => {}
            }
            at += 1;
        }
        self.is_open |= depth > 0;
        counts
    }

    fn cut(&mut self, line: &str, separator: u8) {
        let bytes = line.as_bytes();
        self.spans.clear();
        let (mut start, ends) = (0, self.offsets.iter().filter(|&&at| bytes[at] == separator));
        for &end in ends.chain([&bytes.len()]) {
            let quotes = usize::from(matches!(bytes[start..end], [b'"', .., b'"']));
            self.spans.push(start + quotes..end - quotes);
            start = end + 1;
        }
        self.separator = if self.spans.len() > 1 { separator } else { 0 };
    }
}

/// A letter, a digit or a dot. With no branch, so that it is vectorised.
pub fn is_wordy(byte: u8) -> bool {
    ((byte | 32).wrapping_sub(b'a') < 26) | (byte.wrapping_sub(b'0') < 10) | (byte == b'.')
}

/// The end of the run of `wanted` bytes from `at`.
pub fn past(bytes: &[u8], mut at: usize, wanted: impl Fn(u8) -> bool) -> usize {
    while let Some(run) = bytes[at..].first_chunk::<16>()
        && run.iter().fold(true, |all, &byte| all & wanted(byte))
    {
        at += 16;
    }
    at + bytes[at..].iter().take_while(|&&byte| wanted(byte)).count()
}

/// An id or an error value ends within so many bytes.
const LONGEST_FIRST_FIELD: usize = 24;

/// Whether text starts with // or #, unless that only starts a field, as in `#2,` or `#N/A;`.
fn is_remark(text: &str) -> bool {
    let ends_soon =
        |rest: &str| rest.bytes().take(LONGEST_FIRST_FIELD).any(|b| b"\t;,|".contains(&b));
    let is_field = |rest: &str| !rest.starts_with(' ') && ends_soon(rest);
    text.starts_with("//") || text.strip_prefix('#').is_some_and(|rest| !is_field(rest))
}

/// Whether a whole line is a comment. `#12 PLAN` is a numbered plan, and `#NAME?` a lost one.
pub fn is_comment(line: &str) -> bool {
    let line = line.trim_ascii_start();
    let first = || line[1..].split([' ', ':', '.', ')', '-']).next().unwrap_or("");
    let is_number = |word: &str| !word.is_empty() && word.bytes().all(|b| b.is_ascii_digit());
    let is_shout = |word: &str| word.ends_with(['?', '!']) && !word.contains(char::is_lowercase);
    // `#530070000` is a row that has been commented out, but `#530070000 PLAN` has a long number.
    let is_short = || first().len() < ROW_DIGITS;
    let has_more = || first().len() <= LONGEST_ID && line.trim_end().len() > 2 * first().len() + 2;
    let numbers_a_plan = || is_number(first()) && (is_short() || has_more());
    is_remark(line) && !numbers_a_plan() && first() != "N/A" && !is_shout(first())
}
