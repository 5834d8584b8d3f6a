//! Keeps the text that has been skipped since the last plan, to search it as a whole.

use crate::message::fault::{Fault, LISTS_PLACES, PLOT_BY_PLOT};
use crate::plots::{count::plots_among, shape::entries_among};
use crate::{input::decode::decode, input::decode::with_ascii_digits, output::Output};

/// More text is searched in parts of this size, which overlap by a quarter.
const MOST_BYTES: usize = 512 << 10;

#[derive(Default)]
pub struct Skipped {
    /// A line break and then a line or a value, again and again.
    text: Vec<u8>,
    /// The line in the file of each of the last ones.
    lines: Vec<u64>,
    /// Whether some are values of JSON, which finds its own entries.
    pub has_json: bool,
}

impl Skipped {
    /// Keeps the `parts` of one line or value.
    pub fn add(&mut self, line: u64, parts: &[&str], out: &mut Output) {
        self.lines.push(line);
        for bytes in ["\n"].iter().chain(parts).flat_map(|p| p.as_bytes().chunks(MOST_BYTES)) {
            self.text.extend_from_slice(bytes);
            if self.text.len() > MOST_BYTES {
                let kept = if self.search(out) { 0 } else { MOST_BYTES / 4 };
                self.text.drain(..self.text.len() - kept);
                self.lines.drain(..self.lines.len().saturating_sub(kept + 1));
            }
        }
    }

    /// A plan or a row has come. There is no need to search if an error `is_known` in this text.
    pub fn close(&mut self, is_known: bool, out: &mut Output) {
        if self.text.len() > out.alphabet.area() && !is_known {
            self.search(out);
        }
        self.text.clear();
        self.lines.clear();
        self.has_json = false;
    }

    /// Reports a lost plan, and returns whether there was one.
    fn search(&self, out: &mut Output) -> bool {
        // LaTeX ends a row with the one sign, and a plot with the other.
        let text = with_ascii_digits(&decode(&self.text)).replace(r"\\", "&");
        let entries = entries_among(text.as_bytes()).filter(|_| !self.has_json);
        let plots = || plots_among(&text, out.alphabet.side).map(|at| (at, PLOT_BY_PLOT));
        let lost = entries.map(|at| (at, LISTS_PLACES)).or_else(plots);
        let Some((at, cause)) = lost else { return false };
        let later_lines = text.bytes().skip(at + 1).filter(|&byte| byte == b'\n').count();
        out.fault(Fault::at(self.lines[self.lines.len().saturating_sub(later_lines + 1)], cause));
        true
    }
}
