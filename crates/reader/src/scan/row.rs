//! Tells what a line is, apart from any whole plans in it, and gives the cells of a row.

use super::{fields::Fields, notes::is_date};
use crate::plots::Alphabet;
use crate::plots::cell::{self, BLANK, Cells, NUMBER, WORD, is_label, is_plot, is_row_name};
use crate::plots::shape::{FEWEST_PLANTS, SMALLEST_SIDE};

/// More separators than this make a row of a sheet, however large the garden.
const ENOUGH_SEPARATORS: usize = 5;
/// A bracket further into a line does not open a row.
const LONGEST_STATEMENT: usize = 64;
const QUOTES: [char; 2] = ['"', '\''];
const BARS: [char; 2] = ['|', '!'];

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// A character for each plot: `.2.|...|..9`.
    Packed,
    /// A word for each plot: `. 2 . | . . . | . . 9`.
    Spaced,
    /// A place for each plot between bars, so that a space is an empty one.
    Framed,
    /// A cell for each plot, as a spreadsheet writes them: `,2,,,,,,,9`.
    Sheet,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Blank,
    /// Part of a frame.
    Rule,
    /// A row's worth of this sign: a rule, unless the sign stands for empty plots.
    RuleOrRow(u8),
    Row(Form),
    /// Too few plots for a row: a number that serves as a title, or a scrap of a plan.
    Short,
    /// Shaped like a row, but mostly words or letters.
    Named,
    Title,
}

/// The fewest separators that make a row of a sheet.
pub fn least_separators(side: usize) -> usize {
    (side / 2).clamp(1, ENOUGH_SEPARATORS)
}

/// A short cut for a row of just one digit or dot for each plot, or at most one between commas,
/// semicolons or tabs. `classify` would say the same.
pub fn plain(line: &str, alphabet: &Alphabet, cells: &mut Cells) -> Option<Form> {
    let (side, bytes) = (alphabet.side, line.as_bytes());
    let is_plot = |byte: u8| byte.is_ascii_digit() | (byte == b'.');
    if side < SMALLEST_SIDE || !(side - 1..2 * side).contains(&bytes.len()) {
        return None;
    }
    cells.truncate(0);
    let Some(separator) = bytes.iter().copied().find(|&byte| !is_plot(byte)) else {
        cells.codes.extend(bytes.iter().map(|&byte| alphabet.of_char(byte.into())));
        let is_row = bytes.len() == side && cells.codes.iter().all(|&cell| cell < NUMBER);
        return is_row.then_some(Form::Packed);
    };
    // With no branch on whether a plot is blank, which no CPU could predict.
    let (mut row, mut at, mut fits) = ([BLANK; 128], 0, matches!(separator, b',' | b';' | b'\t'));
    let mut follows_separator = true;
    for &byte in bytes {
        let (cell, is_separator) = (alphabet.of_char((byte & 127).into()), byte == separator);
        fits &= is_separator | is_plot(byte) & (cell < NUMBER) & follows_separator;
        follows_separator = is_separator;
        at += usize::from(is_separator);
        row[at % 128] = [cell, BLANK][usize::from(is_separator)];
    }
    cells.codes.extend_from_slice(&row[..side]);
    (fits && at + 1 == side).then_some(Form::Sheet)
}

/// `fields` are those of the line. `spare` is room for those inside any brackets or quotes around it.
pub fn classify(
    line: &str,
    fields: &Fields,
    spare: &mut Fields,
    alphabet: &Alphabet,
    cells: &mut Cells,
) -> Kind {
    let (side, whole) = (alphabet.side, line.len());
    cells.truncate(0);
    let line = bare(without_comment_sign(&line[..fields.comment.unwrap_or(whole)]));
    let mut fields = fields;
    if line.len() < whole {
        spare.split(line, least_separators(side));
        fields = spare;
    }
    if fields.spans.len() > least_separators(side) {
        let texts = || fields.texts(line);
        texts().for_each(|text| cells.push(alphabet.cell(text), text));
        // Unlike a header, a flat plan of names soon says one of them twice.
        let is_repeat = |(at, text)| texts().take(at).any(|other| other == text);
        let says_twice = || texts().take(side + 2).enumerate().any(is_repeat);
        let plots = cell::count(&cells.codes, |cell| is_plot(cell) && cell != BLANK);
        let labels = cell::count(&cells.codes, is_label);
        // A plan of 81 cells has at least a quarter of them plots, or else is written in names.
        let is_planted = plots > labels / 3 || labels >= FEWEST_PLANTS && says_twice();
        let is_flat = cells.codes.len() > (side * side / 2).max(2 * side) && is_planted;
        let form = Form::Sheet;
        return if is_flat { Kind::Row(form) } else { judge(&cells.codes, side, form) };
    }
    unseparated(line.trim(), alphabet, cells)
}

/// For a line that is no row of a sheet.
///
/// | `------+------`                        | a rule          |
/// | `---------`                            | a rule or a row |
/// | `.2. ... ..9`, `O2......9`             | a packed row    |
/// | `. 2 . . . . . . 9`                    | a spaced row    |
/// | `1.3..6`, `12345678`                   | short           |
/// | `abc def ghi`, `a b c d e f g h i`     | named           |
/// | `Grid 01`, `--- 1 ---`, `2026-12-25`   | a title         |
/// | `Row 4 lacks 1 3 4 5 6 7 8`            | a title         |
fn unseparated(line: &str, alphabet: &Alphabet, cells: &mut Cells) -> Kind {
    let side = alphabet.side;
    let signs = || line.bytes().filter(|b| !matches!(b, b' ' | b'\t' | b'|' | b'!'));
    let is_drawn = |b: u8| matches!(b, b'-' | b'=' | b'_' | b'*' | b'+' | b'~');
    if signs().any(is_drawn) && !signs().any(|b| b.is_ascii_alphanumeric() || b >= 128) {
        let sign = signs().next().filter(|&sign| is_plot(alphabet.of_char(sign.into())));
        let is_row = signs().count() == side && signs().all(|b| Some(b) == sign);
        return sign.filter(|_| is_row).map_or(Kind::Rule, Kind::RuleOrRow);
    }
    if line.contains(BARS) && framed(line, alphabet, cells) {
        let is_spacer = signs().next().is_none() && line.matches(BARS).count() < side;
        let kind = judge(&cells.codes, side, Form::Framed);
        return if is_spacer { Kind::RuleOrRow(b' ') } else { kind };
    }
    let words = || line.split([' ', '\t', '|', '!', ',', ';']).filter(|word| !word.is_empty());
    let (count, longest) = (words().count(), words().map(str::len).max().unwrap_or(0));
    // With many words each is a plot, so that 10 is never 1 and 0.
    let is_packed = 2 * count <= side && (side <= 9 || longest > 2);
    match is_packed {
        true => words().for_each(|word| alphabet.push_chars(word, cells)),
        false => words().for_each(|word| cells.push(alphabet.cell(word), word)),
    }
    let (codes, length) = (&cells.codes, cells.codes.len());
    let labels = cell::count(codes, is_label);
    let is_word = |pair: &[u8]| pair[0] != pair[1] && pair.iter().all(|&cell| is_row_name(cell));
    let is_banner = count == 3 && words().step_by(2).all(|word| word.bytes().all(is_drawn));
    let is_count = !line.starts_with('0') && line.parse::<u32>().is_ok();
    let is_text = is_packed && (labels * 2 > length || codes.windows(2).any(is_word));
    // A row may have lost two plots in nine: `1.3..67` is a damaged row, and `1.3..6` is short.
    let has_most_plots = length * 9 >= side * 7;
    let is_short = !has_most_plots || length < side && is_count;
    let is_prose = length != side || longest > 1 && labels == side;
    let has_words = cell::count(&codes[..length.min(side + 1)], |cell| cell == WORD) > 1;
    let is_sentence = has_words && length < side * side / 2;
    match length {
        0 if line.contains(BARS) => Kind::Rule,
        0 => Kind::Blank,
        _ if length != side && (is_banner || is_date(line)) => Kind::Title,
        _ if is_text && length == side && longest * count == side => Kind::Named,
        _ if is_text || is_short && labels * 2 >= length => Kind::Title,
        _ if is_short => Kind::Short,
        _ if is_packed => Kind::Row(Form::Packed),
        _ => match judge(codes, side, Form::Spaced) {
            Kind::Row(_) if is_sentence => Kind::Title,
            Kind::Named if is_prose => Kind::Title,
            kind => kind,
        },
    }
}

/// A row may have a label of its own, some damage, and notes to its right. A title is mostly text.
///
/// | `R1,,2,,,,,,,9,shade`, `,2,,O,,,,,9` | a row   |
/// | `rose,,,kale,bean,,,pea,`            | named   |
/// | `Garden,,,,,,,,`, `1,Tomato,,,,,,,`  | a title |
fn judge(cells: &[u8], side: usize, form: Form) -> Kind {
    let margin = cells.iter().take_while(|&&cell| cell == BLANK).count();
    let labelled = cells.len() > side + margin && is_label(cells[margin]);
    let cells = &cells[if labelled { margin } else { 0 }..];
    let rest = &cells[usize::from(labelled)..cells.len().min(side + 1)];
    let labels = cell::count(rest, is_label);
    let plots = cell::count(rest, |cell| cell != BLANK) - labels;
    // A number beside a name explains the plants: `1,Tomato,,,`.
    let is_key = || rest.windows(2).take(2).any(|two| two.contains(&WORD) && !two.contains(&BLANK));
    let is_row = match (labels, plots) {
        (0, 0) => !labelled || is_row_name(cells[0]),
        (1, 0) => rest.iter().take(side).all(|&cell| cell != WORD),
        (1, _) => plots > 1 || !rest.contains(&WORD) || !is_label(rest[0]) && !is_key(),
        _ => plots > labels,
    };
    let is_wide = cells.len() >= side && rest.iter().skip(2).any(|&cell| is_label(cell));
    let other = if is_wide { Kind::Named } else { Kind::Title };
    if is_row { Kind::Row(form) } else { other }
}

/// A string or a field has no comments, so there `# ` or `// ` before a row is only punctuation.
pub fn without_comment_sign(line: &str) -> &str {
    let rest = line.strip_prefix("//").unwrap_or(line.trim_start_matches('#'));
    rest.strip_prefix(' ').filter(|_| rest.len() < line.len()).unwrap_or(line)
}

/// A row without the likes of `Row 1:`, `plots = [` or a list's dash before it, and brackets after.
fn bare(line: &str) -> &str {
    if !line.contains([':', '-', '"', '\'', '[', ']', '(', ')', '{', '}', '|']) {
        return line;
    }
    let is_name = |name: &str| {
        let number = name.trim().trim_start_matches(['R', 'r']).trim_start_matches("ow").trim();
        number.len() == 1 || number.len() == 2 && number.parse::<u8>().is_ok()
    };
    let line = line.split_once(": ").filter(|(name, _)| is_name(name)).map_or(line, |(_, row)| row);
    let is_item = |row: &&str| !row.contains(' ') || row.starts_with('[');
    let line = line.trim_start().strip_prefix("- ").filter(is_item).unwrap_or(line);
    let is_named = |start: &str| start.trim_end().ends_with(['=', ':']) || start.ends_with("array");
    let is_statement = |start: &str| start.trim().is_empty() || is_named(start);
    let opens_row = |&at: &usize| at < LONGEST_STATEMENT && is_statement(&line[..at]);
    let opened = line.find(['[', '(', '{']).filter(opens_row);
    let line = opened.map_or(line, |at| line[at..].trim_start_matches(['[', '(', '{', '|', ' ']));
    let closed = line.trim_end_matches([',', ';', ' ']);
    let is_list = line.contains(',') && !line.contains(char::is_alphabetic);
    let is_padded = line.ends_with(",,") || line.ends_with(";;");
    let inside =
        closed.trim_start().strip_prefix(QUOTES).and_then(|rest| rest.strip_suffix(QUOTES));
    let is_closed = closed.ends_with([']', '}']) || is_list && closed.ends_with(['|', ')']);
    if inside.is_some_and(|inside| !inside.contains('"') && inside.len() > 2) && !is_padded {
        closed.trim_start().trim_matches(QUOTES)
    } else if opened.is_some() || is_closed {
        line.trim_end_matches([']', ')', '}', '|', ',', ';', ' ']).trim_start_matches(['|', ' '])
    } else {
        line
    }
}

/// Reads a row whose bars give each plot its place: those of a table, or those of a frame whose
/// parts are equally wide. Returns false for any other line.
fn framed(line: &str, alphabet: &Alphabet, cells: &mut Cells) -> bool {
    let side = alphabet.side;
    let inside = line.strip_prefix(BARS).and_then(|line| line.strip_suffix(BARS));
    let parts = || inside.unwrap_or(line).split(BARS);
    let (count, width) = (parts().count(), parts().next().map_or(0, str::len));
    if side > 2 && (side..=side + 1).contains(&count) {
        parts().for_each(|text| cells.push(alphabet.cell(text), text));
        return true;
    }
    // Each plot takes one, two or three characters, and two leave a space over.
    let (plots, step) = (side / count, width * count / side);
    let is_even =
        inside.is_some() && plots * count == side && parts().all(|part| part.len() == width);
    let has_steps = (1..=3).contains(&step) && width == plots * step + usize::from(step == 2);
    let is_place = |at: usize| at % step == step / 2;
    let fits = |part: &str| part.bytes().enumerate().all(|(at, b)| b == b' ' || is_place(at));
    let is_framed = is_even && has_steps && line.is_ascii() && parts().all(fits);
    for part in parts().filter(|_| is_framed) {
        (step / 2..width).step_by(step).for_each(|at| alphabet.push_chars(&part[at..=at], cells));
    }
    is_framed
}
