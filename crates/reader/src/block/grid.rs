//! Lists the ways to cut plans out of a block, among headers, labels, notes and blank margins.
//! Where there is not exactly one, it takes none.
//!
//! ```text
//! Garden,,,,,,,,,,,,     a title, which never gets here
//! ,1,2,3,...,9,,,        a header: `without_header` drops it
//! a,,2,,...,9,,1,rose    a label, a row, a margin and a key: `columns` finds the row
//! b,,,,...,,,,           a blank row: `plans` decides whether it is one of the plan's
//! ```

use crate::message::fault::{Fault, wrong_height, wrong_width};
use crate::plots::cell::{BLANK, Cell, Cells, EMPTY_SIGN, NUMERAL, explain_each_other};
use crate::plots::cell::{is_label, is_plant, is_plot, is_row_name};
use crate::plots::shape::{QUOTED_ROWS, SMALLEST_SIDE, other_side, wrong_length};
use crate::{plots::Alphabet, plots::Reading, scan::row::Form};
use {crate::output::Output, crate::output::Place, std::iter::zip};

const UNCLEAR: &str =
    "it is unclear which blank ones belong to a plan. Remove the others, or write 0 in empty plots";
const SIDE_BY_SIDE: &str = "this is ambiguous: the rows that share a line may be of one plan, or of plans side by side. Put each row on a line of its own";
const LIST_OR_PLAN: &str = "this is ambiguous: it may be a plan, or a list of the plants with counts. Move the list, or write 0 in empty plots";

#[derive(Clone, Copy)]
pub struct Row {
    pub line: u64,
    /// How far a spreadsheet's number for the row falls short of its line.
    pub breaks: u32,
    pub start: u32,
    pub width: u32,
    pub form: Form,
    pub follows_gap: bool,
}

pub struct Grid<'a> {
    pub cells: &'a Cells,
    pub alphabet: &'a Alphabet<'a>,
    /// Whether a header has been dropped from above the rows.
    pub had_header: bool,
}

/// The advice for a sheet that may lack a `line`, which is "row" or "column".
fn dropped_line(line: &str) -> String {
    format!("; a spreadsheet drops an empty last {line}, so write 0 in one of its plots")
}

impl Grid<'_> {
    /// A key such as `1,Tomato` has titles for lines, unless the plants go by their names. Then its
    /// lines are rows so far, and here they end a block as a title would.
    pub fn read(&self, rows: &[Row], out: &mut Output) {
        let is_in_key = |row: &Row| {
            let filled = self.of(row).iter().filter(|&&cell| cell != BLANK && !is_label(cell));
            filled.count() == 2
                && self.of(row).windows(2).any(|two| explain_each_other(two[0], two[1]))
        };
        let (mut start, mut end, has_names) = (0, 0, self.alphabet.has_names());
        for run in rows.chunk_by(|row, next| has_names && is_in_key(row) && is_in_key(next)) {
            if run.len() > QUOTED_ROWS {
                self.read_between_keys(&rows[start..end], out);
                start = end + run.len();
            }
            end += run.len();
        }
        self.read_between_keys(&rows[start..], out);
    }

    fn read_between_keys(&self, rows: &[Row], out: &mut Output) {
        let (Some(first), Some(last)) = (rows.first(), rows.last()) else { return };
        let (side, end) = (self.alphabet.side, (last.start + last.width) as usize);
        let is_one_square = rows.len().max(first.width as usize) <= side + 1;
        match self.without_header(rows) {
            _ if is_one_square
                && self.cells.are_different_numbers(first.start as usize..end, side) => {}
            Ok(body) => Self { had_header: body.len() < rows.len(), ..*self }.body(body, out),
            Err(message) => out.fault(Fault::at(first.line, message)),
        }
    }

    fn body(&self, rows: &[Row], out: &mut Output) {
        let side = self.alphabet.side;
        // In a sheet that writes its empty plots out, a blank row is no part of a plan. Its first
        // cell may hold the next plan's number.
        let is_spacer = |row: &Row| side > 2 && self.of(row).iter().skip(1).all(|&c| c == BLANK);
        let body = || rows.iter().filter(|row| !is_spacer(row));
        if !rows.iter().any(is_spacer) || !self.writes_empties(body()) {
            return self.plans(rows, out);
        }
        let runs = || rows.split(is_spacer).filter(|run| !run.is_empty());
        if body().count() == side && runs().all(|run| run.len() * runs().count() == side) {
            return self.plan(&body().copied().collect::<Vec<_>>(), out); // The runs are bands.
        }
        runs().for_each(|run| self.plans(run, out));
    }

    pub fn of(&self, row: &Row) -> &[Cell] {
        &self.cells.codes[row.start as usize..][..row.width as usize]
    }

    /// Whether a row has nothing but a label or notes.
    #[inline(always)]
    pub fn is_blank(&self, row: &Row) -> bool {
        let has_name = row.width as usize > self.alphabet.side && is_row_name(self.of(row)[0]);
        self.of(row)[usize::from(has_name)..].iter().all(|&cell| cell == BLANK)
    }

    /// Whether there are signs for empty plots, and blanks only in columns that have no plot.
    fn writes_empties<'r>(&self, mut rows: impl Iterator<Item = &'r Row> + Clone) -> bool {
        let Some(middle) = rows.clone().nth(self.alphabet.side / 2) else { return false };
        let differs = |(&a, &b): (&u8, &u8)| (a == BLANK) != (b == BLANK) && !is_label(a.max(b));
        let has_sign = |row| self.of(row).iter().skip(1).any(|&c| matches!(c, 0 | EMPTY_SIGN));
        rows.clone().any(has_sign)
            && !rows.any(|row| zip(self.of(row), self.of(middle)).any(differs))
    }

    /// The first number, if the cells count a side's worth of steps up from 0 or from 1.
    fn counts_from(&self, cells: impl Iterator<Item = Cell> + Clone) -> Option<u8> {
        let numbers = cells.map(|cell| cell.checked_sub(NUMERAL).unwrap_or(cell));
        (0..=1).find(|&first| numbers.clone().eq(first..first + self.alphabet.side as u8))
    }

    /// Drops a row of column numbers. `1,2,...,9` is one if it stands alone, above nine more rows, or
    /// above rows that have labels. Above eight more rows, it is the first row of the plan.
    fn without_header<'r>(&self, rows: &'r [Row]) -> Result<&'r [Row], String> {
        let (side, top) =
            (self.alphabet.side, rows.iter().take_while(|r| self.is_blank(r)).count());
        let Some((head, rest)) = rows[top..].split_first() else { return Ok(rows) };
        let (may_count, head) = (head.form != Form::Packed, self.of(head));
        let numbers = head.iter().copied().filter(|&cell| cell != BLANK && !is_label(cell));
        let first = self.counts_from(numbers).filter(|_| may_count && !is_row_name(head[0]));
        let (Some(first), Some(last)) = (first, rest.last()) else {
            return Ok(if first.is_some() && top == 0 { rest } else { rows });
        };
        let cells = || rest.iter().flat_map(|row| self.of(row));
        // No row of this plan would write a 0 where the others are blank, or lack their label.
        let corner = self.of(last)[0];
        let labelled = last.width as usize > side && !matches!(corner, BLANK | EMPTY_SIGN);
        let has_corner = head.len() == side || head[0] >= BLANK;
        let is_named_like_the_rest = is_label(head[0]) && is_label(corner) && rows.len() == side;
        let lacks_label = labelled && has_corner && !is_named_like_the_rest;
        let has_odd_zero = first == 0 && cells().any(|&cell| cell == BLANK);
        let unlike_a_row = has_odd_zero || lacks_label || head.contains(&(NUMERAL + 1));
        let is_puzzle = || first == 0 || !cells().all(|&cell| is_plant(cell));
        let is_spare = rest.len() == side && !self.is_blank(last) && is_puzzle();
        match (unlike_a_row || is_spare, rest.len() == side) {
            (true, _) => Ok(rest),
            (false, false) => Ok(rows),
            (false, true) => Err("this is ambiguous: the first row may be a header or a row of the plan. Remove the header, or use letters in it".into()),
        }
    }

    /// Cuts rows into plans. Every row that is not blank must be in one.
    fn plans(&self, rows: &[Row], out: &mut Output) {
        let Some(first) = rows.first() else { return };
        let (side, count, width) = (self.alphabet.side, rows.len(), first.width as usize);
        let bands = || rows.chunk_by(|_, next| !next.follows_gap).map(<[Row]>::len);
        let band = bands().next().unwrap_or(0);
        let is_even = band == count || side.is_multiple_of(band) && bands().all(|b| b == band);
        let is_other_width = width != side && rows.iter().all(|row| row.width == first.width);
        let is_square = is_other_width && count >= SMALLEST_SIDE && count.is_multiple_of(width);
        let lines = || rows.chunk_by(|row, next| row.line == next.line);
        let shared = || lines().filter(|rows| (2..side).contains(&rows.len()));
        if is_even && count == side {
            return self.plan(rows, out);
        } else if rows[count - 1].line - first.line < count as u64 - 1 && shared().count() >= side {
            return out.fault(Fault::at(first.line, SIDE_BY_SIDE));
        }
        let runs = || rows.split(|row| self.is_blank(row)).filter(|run| !run.is_empty());
        if runs().all(|run| run.len() == side) && (is_even || runs().next().is_none()) {
            return runs().for_each(|rows| self.plan(rows, out));
        }
        // From each row on, there are no ways to place the plans, one way, or more.
        let mut ways = vec![0_u8; count + side + 1];
        ways[count] = u8::from(is_even && !(is_square && width == count));
        let skipping = |ways: &[u8], at: usize| ways[at + 1] * u8::from(self.is_blank(&rows[at]));
        for at in (0..count).rev() {
            let is_planted = rows[at..].iter().take(side).any(|row| !self.is_blank(row));
            ways[at] = (skipping(&ways, at) + if is_planted { ways[at + side] } else { 0 }).min(2);
        }
        let lines = match (first.line, rows[count - 1].line) {
            (first, last) if first == last => format!("line {first}"),
            (first, last) => format!("lines {first} to {last}"),
        };
        let cells = || Vec::from_iter(rows.iter().flat_map(|row| self.of(row)).copied());
        let advice = || self.advice(rows, count, "row");
        let message = match ways[0] {
            1 if rows.iter().any(|row| row.width as usize >= side) => {
                let mut at = 0;
                while at < count {
                    let is_skipped = skipping(&ways, at) == 1;
                    if !is_skipped {
                        self.plan(&rows[at..at + side], out);
                    }
                    at += if is_skipped { 1 } else { side };
                }
                return;
            }
            2 => format!("this is ambiguous: {lines} have {count} rows, and {UNCLEAR}"),
            _ if count == 1 && width > side + 1 => wrong_length(self.of(first), width, side),
            _ if is_square && count != side - 1 => other_side(&cells(), width, side),
            _ if count.is_multiple_of(side) && !is_even => {
                format!("this is ambiguous: uneven gaps in {lines} may set different plans apart")
            }
            _ if count > 2 * side - 2 => {
                format!("{lines} have {count} rows, which are no whole plans of {side} by {side}")
            }
            _ => format!("{} ({lines}){}", wrong_height(count, side), advice()),
        };
        out.fault(Fault::at(first.line, message));
    }

    fn advice(&self, rows: &[Row], found: usize, line: &str) -> String {
        let has_blanks = |row: &Row| row.form == Form::Sheet && self.of(row).contains(&BLANK);
        let is_short = found < self.alphabet.side;
        if is_short && rows.iter().any(has_blanks) { dropped_line(line) } else { String::new() }
    }

    /// Names the plan's first row or first column, if that counts up as a header does, and the
    /// sheet would look the same had it lost an empty last one.
    fn doubtful_line(&self, rows: &[Row], columns: &[usize]) -> Option<&'static str> {
        let (top, left) = (self.of(rows.first().filter(|r| r.form == Form::Sheet)?), columns[0]);
        let has_blanks = |row| columns.iter().any(|&at| self.of(row)[at] == BLANK);
        let is_bare = !self.had_header && top[..left].iter().all(|&cell| cell == BLANK);
        let row = self.counts_from(columns.iter().map(|&at| top[at])).and(Some("row"));
        let column =
            self.counts_from(rows.iter().map(|row| self.of(row)[left])).and(Some("column"));
        let line = row.or(column.filter(|_| columns.ends_with(&[top.len() - 1])));
        line.filter(|_| is_bare && rows.iter().any(has_blanks))
    }

    /// `rows` are exactly the plan's.
    fn plan(&self, rows: &[Row], out: &mut Output) {
        match self.columns_of_a_list(rows).filter(|_| out.total() > 0) {
            _ if self.alphabet.has_map(rows.iter().map(|row| self.of(row))) => return,
            None => {}
            Some(1) => return,
            Some(_) => return out.fault(Fault::at(rows[0].line, LIST_OR_PLAN)),
        }
        let columns = match self.columns(rows) {
            Ok(columns) => columns,
            Err(fault) => return out.fault(fault),
        };
        let mut plots = Vec::with_capacity(rows.len() * rows.len());
        let start = |row: usize| rows[row].start as usize;
        let has_other_columns = columns.last() != Some(&(rows.len() - 1));
        let picked = has_other_columns.then_some(&columns[..]);
        let reading = self.alphabet.read(self.cells, start, picked, &mut plots);
        if let Reading::Plan(plots) = reading
            && let Some(line) = self.doubtful_line(rows, &columns)
            && self.alphabet.has_repeat(plots)
        {
            let cause = format!("this is ambiguous: the first {line} may be a header");
            return out.fault(Fault::at(rows[0].line, cause + &dropped_line(line)));
        }
        let plot = if let Reading::Damaged(Some(at), _) = reading { at } else { 0 };
        let numbers = || rows.iter().map(|row| row.line - u64::from(row.breaks)).collect();
        let place = (rows[0].form == Form::Sheet).then(|| Place::Cells(numbers(), columns));
        out.push(rows[plot / rows.len()].line, reading, place);
    }

    /// If the rows list each plant once in their first column, and have at most a count beside it,
    /// how many columns hold plots. Below a plan, that is a list of what grows in it.
    fn columns_of_a_list(&self, rows: &[Row]) -> Option<usize> {
        let is_filled = |cell: &Cell| *cell != BLANK && is_plot(*cell);
        let first = self.of(&rows[0]).iter().take(2).position(is_filled)?;
        let (mut seen, mut columns) = (0_u64, 0);
        for row in rows {
            let (&plant, rest) = self.of(row).get(first..)?.split_first()?;
            seen |= u64::from(is_plant(plant)) << (plant % BLANK);
            columns = columns.max(rest.iter().rposition(is_filled).map_or(1, |at| at + 2));
        }
        let has_each_plant = seen.count_ones() as usize == rows.len();
        (has_each_plant && columns <= 2 && rows.len() > SMALLEST_SIDE).then_some(columns)
    }

    fn columns(&self, rows: &[Row]) -> Result<Vec<usize>, Fault> {
        let (side, widths) = (self.alphabet.side, || rows.iter().map(|row| row.width as usize));
        let (narrowest, widest) = (widths().min().unwrap_or(0), widths().max().unwrap_or(0));
        let column = |at| rows.iter().map(move |row| *self.of(row).get(at).unwrap_or(&BLANK));
        let is_blank = |at: usize| column(at).all(|cell| cell == BLANK);
        let mut kept: Vec<usize> = (0..widest).collect();
        let has_blanks = narrowest < widest || rows.iter().any(|row| self.of(row).contains(&BLANK));
        if has_blanks && self.writes_empties(rows.iter()) {
            kept.retain(|&at| !is_blank(at));
        }
        if (narrowest, widest, kept.len()) == (side, side, side) {
            return Ok(kept);
        }
        // A key has the plants' numbers, each with its name to the right.
        let is_entry = |(number, name)| {
            (number != BLANK) == is_label(name) || explain_each_other(number, name)
        };
        let is_key = |at: usize| {
            at > side && is_blank(at - 1) && zip(column(at), column(at + 1)).all(is_entry)
        };
        let has_names_of_key = |at: usize| at > 0 && !is_blank(at - 1) && is_key(at - 1);
        let is_text = |at: usize| column(at).all(|cell| cell == BLANK || is_label(cell));
        let is_notes = |at: usize| is_text(at) || is_key(at) || has_names_of_key(at);
        let first = kept.iter().take_while(|&&at| is_blank(at)).count();
        let end = kept.len() - kept.iter().rev().take_while(|&&at| is_notes(at)).count();
        // A first column that counts is a label, unless the plan cannot do without it.
        let is_full = || kept[first..end].iter().all(|&at| column(at).all(is_plant));
        let has_notes = || kept.get(end).is_some_and(|&at| column(at).any(is_label));
        let is_needed =
            |at| end == first + side && (is_full() || has_notes()) && column(at).all(is_plot);
        let counts = |at| self.counts_from(column(at)).is_some();
        let is_labels = |&at: &usize| column(at).all(is_label) || counts(at) && !is_needed(at);
        let labelled = kept.len() > side && kept.get(first).is_some_and(is_labels);
        // A row with one separator too many could shift blank plots, unless that is for a note.
        let has_note = |row: &Row| self.of(row).last().is_some_and(|&cell| is_label(cell));
        let are_notes = rows.iter().all(|row| row.width as usize == narrowest || has_note(row));
        let is_filled = |&at: &usize| are_notes || column(at).all(|cell| cell != BLANK);
        let fits = |way: &&[usize]| way[side - 1] < narrowest && way.iter().all(is_filled);
        let lefts = if labelled { first + 1..first + 2 } else { 0..first + 1 };
        let lefts = lefts.filter(|left| left + side >= end);
        let mut ways = lefts.filter_map(|left| kept.get(left..left + side)).filter(fits);
        match (ways.next(), ways.next()) {
            (Some(columns), None) => Ok(columns.into()),
            (Some(_), Some(_)) => {
                let cause = format!("this is ambiguous: there are {widest} columns, and {UNCLEAR}");
                Err(Fault::at(rows[0].line, cause))
            }
            (None, _) => {
                // Name the row that differs from most, or else the first.
                let usual = widths().max_by_key(|&width| widths().filter(|&w| w == width).count());
                let odd = widths().position(|width| Some(width) != usual && width != side);
                let at = odd.or(widths().position(|width| width != side)).unwrap_or(0);
                let plots = if narrowest == widest { kept.len() } else { rows[at].width as usize };
                let advice = self.advice(rows, widest, "column");
                Err(Fault::at(rows[at].line, wrong_width(at, plots, side) + &advice))
            }
        }
    }
}
