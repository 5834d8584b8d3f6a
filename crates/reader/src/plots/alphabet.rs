//! Turns text into cells, and cells into a plan or an error.

use super::cell::{self, NUMERAL, is_label, is_nothing, is_plot};
use super::cell::{BLANK, CHARACTER, Cell, Cells, EMPTY_SIGN, MINUS_ONE, NUMBER, ROW_NAME, WORD};
use super::{has_digits, shape::FEWEST_PLANTS, shape::wrong_length};
use crate::message::{fault::PENCIL_MARKS, fault::other_plants, wording::quote};
use {std::array, std::collections::BTreeMap, std::iter::zip, valid_plan_core::Layout};

/// In a small garden, a line of up to so many cells may be a row with notes, and not a flat plan.
const LONGEST_ROW_WITH_NOTES: usize = 32;
/// No plant's number or name is longer, in bytes.
const LONGEST_CELL: usize = 1000;

/// What a plan's worth of cells turned out to be.
pub enum Reading<'a> {
    Plan(&'a [u8]),
    /// A map that `--bed-map` or `--groups` gave.
    Map,
    /// The plot at fault, if that is known, and the message.
    Damaged(Option<usize>, String),
}

impl Reading<'_> {
    pub fn damaged(message: String) -> Self {
        Self::Damaged(None, message)
    }
}

pub struct Alphabet<'a> {
    pub side: usize,
    /// The rule that plans are held to. A map has none.
    layout: Option<Layout<'a>>,
    /// With none, plants are numbers, and A is 10. A name in lower case stands for any case.
    names: BTreeMap<String, Cell>,
    ascii: [Cell; 128],
    /// The maps of beds and groups, which are skipped among the plans. An empty plot is 0.
    maps: Vec<Vec<Cell>>,
}

fn empty_as_zero(cell: Cell) -> Cell {
    if (BLANK..NUMBER).contains(&cell) { 0 } else { cell }
}

/// Whether some run of the cells is this part of a map.
fn holds(cells: &[Cell], part: &[Cell]) -> bool {
    let is_part = |run| zip(run, part).all(|(own, &cell): (&Cell, _)| empty_as_zero(*own) == cell);
    cells.windows(part.len()).any(is_part)
}

impl<'l> Alphabet<'l> {
    pub fn new(layout: Layout<'l>, names: &[String], maps: &[&[String]]) -> Self {
        let names = names.iter().map(|name| name.to_lowercase()).zip(1..).collect();
        let mut alphabet = Self { layout: Some(layout), ..Self::with_names(layout.side(), names) };
        let cell = |label: &String| empty_as_zero(alphabet.cell(label));
        alphabet.maps = maps.iter().map(|map| map.iter().map(cell).collect()).collect();
        alphabet.maps.retain(|map| map.iter().any(|&cell| cell != 0));
        alphabet
    }

    pub(crate) fn with_names(side: usize, names: BTreeMap<String, Cell>) -> Self {
        let mut alphabet = Self { side, layout: None, names, ascii: [0; 128], maps: Vec::new() };
        alphabet.ascii = array::from_fn(|c| alphabet.look_up(&char::from(c as u8).to_string()));
        alphabet
    }

    pub fn has_repeat(&self, plots: &[u8]) -> bool {
        self.layout.is_some_and(|layout| layout.valid(plots) == Ok(false))
    }

    pub fn has_names(&self) -> bool {
        !self.names.is_empty()
    }

    /// Whether some of these cells are a map's row with a letter or a word in it.
    pub fn has_row_of_a_map(&self, cells: &[Cell]) -> bool {
        let rows = self.maps.iter().flat_map(|map| map.chunks(self.side));
        rows.filter(|row| row.iter().any(|&cell| is_label(cell))).any(|row| holds(cells, row))
    }

    /// Whether these rows hold a map, among any margins.
    pub fn has_map<'a>(&self, rows: impl Iterator<Item = &'a [Cell]> + Clone) -> bool {
        let mut maps = self.maps.iter().map(|map| map.chunks(self.side));
        maps.any(|map| zip(rows.clone(), map).all(|(own, row)| holds(own, row)))
    }

    pub fn area(&self) -> usize {
        self.side * self.side
    }

    pub fn cell(&self, text: &str) -> Cell {
        match *text.as_bytes() {
            [] => BLANK,
            [c] | [b' ', c] => self.ascii[usize::from(c)],
            _ => self.look_up(text.trim_ascii()),
        }
    }

    pub fn of_char(&self, c: char) -> Cell {
        match self.ascii.get(c as usize) {
            Some(&cell) => cell,
            None if self.names.is_empty() => WORD,
            None => self.look_up(c.encode_utf8(&mut [0; 4])),
        }
    }

    /// Whether a character is a plot other than a space.
    pub fn is_visible_plot(&self, c: char) -> bool {
        !c.is_whitespace() && is_plot(self.of_char(c))
    }

    /// Whether each character is a plot.
    pub fn spells(&self, text: &str) -> bool {
        text.chars().fold(0, |top, c| self.of_char(c).max(top)) < NUMBER
    }

    pub fn push_chars(&self, text: &str, cells: &mut Cells) {
        text.chars().for_each(|c| cells.push(self.of_char(c), c.encode_utf8(&mut [0; 4])));
    }

    /// | `2`, `+2`, `2.0`, `2,0`, `2.000e+00` | plant 2      |
    /// | `12`, `2.5`                          | `NUMBER`     |
    /// | `.`, `x`, `?`                        | `EMPTY_SIGN` |
    /// | `R5`, `Row 5`                        | `ROW_NAME`   |
    fn look_up(&self, text: &str) -> Cell {
        if text.len() > LONGEST_CELL {
            return WORD;
        }
        let lower = if self.has_names() { text.to_lowercase() } else { String::new() };
        if let Some(&plant) = self.names.get(text).or(self.names.get(&lower)) {
            return plant;
        }
        if text.len() > 2 && !text.starts_with('0') && text.bytes().all(|b| b.is_ascii_digit()) {
            return NUMBER; // Only a short cut, for ids.
        }
        // Nothing is rounded.
        let digits = text.split_once(['e', 'E']).filter(|(_, exponent)| exponent.parse() == Ok(0));
        let digits = digits.map_or(text, |(digits, _)| digits);
        let (whole, fraction) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
        let number = u8::from_str_radix(whole, if text.len() == 1 { 36 } else { 10 }).ok();
        let is_whole = fraction.bytes().all(|b| b == b'0');
        match number.filter(|&n| usize::from(n) <= self.side && is_whole) {
            Some(plot) if plot == 0 || !self.has_names() => return plot,
            Some(number) if !text.starts_with(char::is_alphabetic) => return NUMERAL + number,
            _ => {}
        }
        let row = text.strip_prefix(['R', 'r']).map(|rest| rest.trim_start_matches("ow").trim());
        match text {
            _ if is_nothing(text) => BLANK,
            "." | "_" | "-" | "*" | "x" | "X" | "?" => EMPTY_SIGN,
            ".." | "--" | "__" if self.side > 9 => EMPTY_SIGN,
            "-1" => MINUS_ONE,
            _ if text.chars().all(|c| c.is_numeric() || ".,+-".contains(c)) => NUMBER,
            _ if row.is_some_and(|number| number.parse::<u8>().is_ok()) => ROW_NAME,
            _ if matches!(text.as_bytes(), [b'!'..=b'~']) => CHARACTER + text.as_bytes()[0],
            _ => WORD,
        }
    }

    /// A short cut for 81 digits and dots, wherever `read` would give the same plan.
    #[inline(always)]
    pub fn parse(&self, text: &[u8]) -> Option<valid_plan_core::Plan> {
        let (plots, text) = (valid_plan_core::parse(text)?, text.first_chunk::<81>()?);
        let has = |wanted| text.iter().fold(false, |found, &c| found | (c == wanted));
        // Comparing a copy lets `plots` stay in registers where there is no map.
        let is_map = self.maps.iter().any(|map| map == std::hint::black_box(plots).as_flattened());
        let is_standard = self.side == 9 && !self.has_names() && !is_map;
        (is_standard && (has(b'9') || !has(b'0') || !has(b'.'))).then_some(plots)
    }

    /// Reads the plan whose rows start at the cells `start(row)`, from these `columns` or else from
    /// the first ones. `plots` is room for it.
    pub fn read<'a>(
        &self,
        cells: &Cells,
        start: impl Fn(usize) -> usize,
        columns: Option<&[usize]>,
        plots: &'a mut Vec<u8>,
    ) -> Reading<'a> {
        let side = self.side;
        plots.clear();
        for row in (0..side).map(|row| &cells.codes[start(row)..]) {
            match columns {
                Some(columns) => plots.extend(columns.iter().map(|&at| row[at])),
                None => plots.extend_from_slice(&row[..side]),
            }
        }
        if self.maps.iter().any(|map| holds(plots, map)) {
            return Reading::Map;
        }
        let count = |wanted| plots.iter().map(|&c| u16::from(c == wanted)).sum::<u16>().into();
        let (zeros, other_empties): (usize, usize) = (count(0), count(BLANK) + count(EMPTY_SIGN));
        // -1 is an empty plot only where nothing else is.
        let first_bad = if zeros + other_empties == 0 { NUMBER } else { MINUS_ONE };
        if plots.iter().fold(0, |top, &cell| cell.max(top)) >= first_bad {
            let at = plots.iter().position(|&cell| cell >= first_bad).unwrap_or(0);
            let (row, column) = (at / side, at % side);
            let text = cells.text(start(row) + columns.map_or(column, |columns| columns[column]));
            let is_pencil_marks = text == "["
                || text.parse::<u32>().is_ok() && text.len() > 1 && text.as_bytes().is_sorted();
            let advice = match plots[at] {
                _ if self.has_names() => "is not among --plants".into(),
                _ if is_pencil_marks => format!("is no plant from 1 to {side}; {PENCIL_MARKS}"),
                WORD.. if !has_digits(&text) => {
                    format!("is no plant from 1 to {side}; {}", other_plants(&text, side))
                }
                _ => format!("is no plant from 1 to {side}"),
            };
            let place = format!("row {}, column {}", row + 1, column + 1);
            let message = format!("{place} holds {}, which {advice}", quote(&text));
            return Reading::Damaged(Some(at), message);
        }
        // A plan that lacks its last plant may count its plants from 0. It may if another sign stands
        // for its empty plots, or if it is past side 9 and has too few zeros for a puzzle.
        let zero_may_be_a_plant = zeros > 0 && (other_empties > 0 || side > 9 && zeros < 2 * side);
        if zero_may_be_a_plant && !self.has_names() && count(side as u8) == 0 {
            let list: String = ('0'..='9').chain('A'..='Z').take(side).collect();
            let cause = format!("there is no plant {side}, and 0 may be a plant");
            let advice = format!("say --plants {list}. If not, write . for each empty plot");
            return Reading::damaged(format!("this is ambiguous: {cause}. If it is, {advice}"));
        }
        plots.iter_mut().for_each(|plot| *plot = if *plot < BLANK { *plot } else { 0 });
        Reading::Plan(plots)
    }

    /// Reads a line's cells as a whole plan, between any labels or ratings, unless they are too few.
    pub fn read_flat<'a>(&self, cells: &Cells, plots: &'a mut Vec<u8>) -> Option<Reading<'a>> {
        let (side, area, all) = (self.side, self.side * self.side, &cells.codes[..]);
        if all.len() <= side + 1 {
            return None;
        }
        let start = all.iter().position(|&cell| is_plot(cell)).unwrap_or(0);
        let end = all.iter().rposition(|&cell| is_plot(cell)).map_or(all.len(), |at| at + 1);
        // Where no other cell is blank, a last one is only a trailing comma.
        let has_comma = end - start == area + 1
            && all[start..].iter().position(|&cell| cell == BLANK) == Some(area);
        let run = &all[start..end - usize::from(has_comma)];
        let start = if all.len() == area { Some(0) } else { (run.len() == area).then_some(start) };
        let is_planted = || cell::count(run, |cell| cell != BLANK) >= FEWEST_PLANTS;
        let is_long = || run.len() > (area / 2).max(LONGEST_ROW_WITH_NOTES) && is_planted();
        match start {
            Some(start) => Some(self.read(cells, |row| start + row * side, None, plots)),
            None => is_long().then(|| Reading::damaged(wrong_length(run, run.len(), side))),
        }
    }
}
