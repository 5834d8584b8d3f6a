//! Lists the ways to cut plans out of a block, among headers, labels, notes and blank margins.
//! Where there is not exactly one, it takes none.
//!
//! ```text
//! Garden,,,,,,,,,,,,     a title, which never gets here
//! ,1,2,3,...,9,,,        a header: `without_header` drops it
//! a,,2,,...,9,,1,rose    a label, a row, a margin and a key: `columns` finds the row
//! b,,,,...,,,,           a blank row: `plans` decides whether it is one of the plan's
//! ```

use crate::ledger::shape::SMALLEST_SIDE;
use crate::line::Form;
use crate::output::fault::{Fault, other_side, wrong_length};
use crate::output::{Output, Place, wording::plural};
use crate::plots::cell::{BLANK, Cell, Cells, EMPTY_SIGN, is_label, is_plant, is_row_name};
use crate::plots::{Alphabet, Reading};

const WRITE_ZEROS: &str = "Remove the others, or write 0 in empty plots";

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
    pub alphabet: &'a Alphabet,
}

impl Grid<'_> {
    pub fn read(&self, rows: &[Row], out: &mut Output) {
        let (side, Some(first)) = (self.alphabet.side, rows.first()) else { return };
        let rows = match self.without_header(rows) {
            Ok(rows) => rows,
            Err(message) => return out.fault(Fault::at(first.line, message)),
        };
        // In a sheet that writes its empty plots out, a blank row is no part of a plan. Its first
        // cell may hold the next plan's number.
        let is_spacer =
            |row: &Row| side > 2 && self.of(row).iter().skip(1).all(|&cell| cell == BLANK);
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
    pub fn is_blank(&self, row: &Row) -> bool {
        let is_blank = |(at, &cell): (usize, &Cell)| {
            cell == BLANK || at == 0 && is_row_name(cell) && row.width as usize > self.alphabet.side
        };
        self.of(row).iter().enumerate().all(is_blank)
    }

    /// Whether there are signs for empty plots, and blanks only in columns that have no plot.
    fn writes_empties<'r>(&self, mut rows: impl Iterator<Item = &'r Row> + Clone) -> bool {
        let Some(middle) = rows.clone().nth(self.alphabet.side / 2) else { return false };
        let differs =
            |(&a, &b): (&Cell, &Cell)| (a == BLANK) != (b == BLANK) && !is_label(a.max(b));
        rows.clone()
            .any(|row| self.of(row).iter().skip(1).any(|&cell| matches!(cell, 0 | EMPTY_SIGN)))
            && !rows.any(|row| self.of(row).iter().zip(self.of(middle)).any(differs))
    }

    /// The first number, if the cells count a side's worth of steps up from 0 or from 1.
    fn counts_from(&self, cells: impl Iterator<Item = Cell> + Clone) -> Option<u8> {
        (0..=1).find(|&first| cells.clone().eq(first..first + self.alphabet.side as u8))
    }

    /// Drops a row of column numbers. `1,2,...,9` is one if it stands alone, above nine more rows, or
    /// above rows that have labels. Above eight more rows, it is the first row of the plan.
    fn without_header<'r>(&self, rows: &'r [Row]) -> Result<&'r [Row], String> {
        let (side, top) =
            (self.alphabet.side, rows.iter().take_while(|row| self.is_blank(row)).count());
        let Some((head, rest)) = rows[top..].split_first() else { return Ok(rows) };
        let numbers =
            self.of(head).iter().copied().filter(|&cell| cell != BLANK && !is_label(cell));
        let first = self
            .counts_from(numbers)
            .filter(|_| head.form != Form::Packed && !is_row_name(self.of(head)[0]));
        let (Some(first), Some(last)) = (first, rest.last()) else {
            return Ok(if first.is_some() && top == 0 { rest } else { rows });
        };
        let cells = || rest.iter().flat_map(|row| self.of(row));
        // No row of this plan would write a 0 where the others are blank, or lack their label.
        let labelled =
            self.of(last).len() > side && !matches!(self.of(last)[0], BLANK | EMPTY_SIGN);
        let has_corner = self.of(head).len() == side || self.of(head)[0] >= BLANK;
        let is_named_like_the_rest =
            is_label(self.of(head)[0]) && is_label(self.of(last)[0]) && rows.len() == side;
        let unlike_a_row = first == 0 && cells().any(|&cell| cell == BLANK)
            || labelled && has_corner && !is_named_like_the_rest;
        let is_spare = rest.len() == side
            && !self.is_blank(last)
            && (first == 0 || !cells().all(|&cell| is_plant(cell)));
        match (unlike_a_row || is_spare, rest.len() == side) {
            (true, _) => Ok(rest),
            (false, false) => Ok(rows),
            (false, true) => Err("this is ambiguous: the first row may be a header or a row of the plan. Remove the header, or use letters in it".into()),
        }
    }

    /// Cuts rows into plans. Every row that is not blank must be in one.
    fn plans(&self, rows: &[Row], out: &mut Output) {
        let (side, count, Some(first)) = (self.alphabet.side, rows.len(), rows.first()) else {
            return;
        };
        let bands = || rows.chunk_by(|_, next| !next.follows_gap).map(<[Row]>::len);
        let band = bands().next().unwrap_or(0);
        let is_even =
            band == count || side.is_multiple_of(band) && bands().all(|other| other == band);
        let width = first.width as usize;
        let is_square = width != side
            && count >= SMALLEST_SIDE
            && count.is_multiple_of(width)
            && rows.iter().all(|row| row.width == first.width);
        if is_even && count == side {
            return self.plan(rows, out);
        }
        let runs = || rows.split(|row| self.is_blank(row)).filter(|run| !run.is_empty());
        if runs().all(|run| run.len() == side) && (is_even || runs().next().is_none()) {
            return runs().for_each(|rows| self.plan(rows, out));
        }
        // From each row on, there are no ways to place the plans, one way, or more.
        let mut ways = vec![0_u8; count + side + 1];
        ways[count] = u8::from(is_even && !(is_square && width == count));
        let skipping =
            |ways: &[u8], at: usize| if self.is_blank(&rows[at]) { ways[at + 1] } else { 0 };
        for at in (0..count).rev() {
            let is_planted = rows[at..].iter().take(side).any(|row| !self.is_blank(row));
            ways[at] = (skipping(&ways, at) + if is_planted { ways[at + side] } else { 0 }).min(2);
        }
        let lines = match (first.line, rows[count - 1].line) {
            (first, last) if first == last => format!("line {first}"),
            (first, last) => format!("lines {first} to {last}"),
        };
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
            2 => format!(
                "this is ambiguous: {lines} have {count} rows, and it is unclear which blank ones belong to a plan. {WRITE_ZEROS}"
            ),
            _ if count == 1 && width > side + 1 => wrong_length(width, side),
            _ if is_square && count != side - 1 => other_side(width, side),
            _ if count.is_multiple_of(side) && !is_even => {
                format!("this is ambiguous: uneven gaps in {lines} may set different plans apart")
            }
            _ if count > 2 * side - 2 => {
                format!("{lines} have {count} rows, which are no whole plans of {side} by {side}")
            }
            _ => format!(
                "this plan has {}, not {side} ({lines}){}",
                plural(count, "row"),
                self.export_advice(rows, count, "row")
            ),
        };
        out.fault(Fault::at(first.line, message));
    }

    fn export_advice(&self, rows: &[Row], found: usize, line: &str) -> String {
        let has_blanks =
            rows.iter().any(|row| row.form == Form::Sheet && self.of(row).contains(&BLANK));
        let advice =
            format!("; a spreadsheet drops an empty last {line}, so write 0 in one of its plots");
        if has_blanks && found < self.alphabet.side { advice } else { String::new() }
    }

    /// `rows` are exactly the plan's.
    fn plan(&self, rows: &[Row], out: &mut Output) {
        let columns = match self.columns(rows) {
            Ok(columns) => columns,
            Err(fault) => return out.fault(fault),
        };
        let mut plots = Vec::with_capacity(rows.len() * rows.len());
        let start = |row: usize| rows[row].start as usize;
        let has_other_columns = columns.last() != Some(&(rows.len() - 1));
        let picked = has_other_columns.then_some(&columns[..]);
        let reading = self.alphabet.read(self.cells, start, picked, &mut plots);
        let row =
            if let Reading::Damaged { plot: Some(at), .. } = reading { at / rows.len() } else { 0 };
        let numbers = || rows.iter().map(|row| row.line - u64::from(row.breaks)).collect();
        let place = (rows[0].form == Form::Sheet).then(|| Place::Cells(numbers(), columns));
        out.push(rows[row].line, reading, place);
    }

    fn columns(&self, rows: &[Row]) -> Result<Vec<usize>, Fault> {
        let (side, widths) = (self.alphabet.side, || rows.iter().map(|row| row.width as usize));
        let (narrowest, widest) = (widths().min().unwrap_or(0), widths().max().unwrap_or(0));
        let column =
            |at: usize| rows.iter().map(move |row| self.of(row).get(at).copied().unwrap_or(BLANK));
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
        let is_key = |at: usize| {
            at > side
                && is_blank(at - 1)
                && column(at)
                    .zip(column(at + 1))
                    .all(|(number, name)| (number != BLANK) == is_label(name))
        };
        let is_notes =
            |at: usize| column(at).all(|cell| cell == BLANK || is_label(cell)) || is_key(at);
        let first = kept.iter().take_while(|&&at| is_blank(at)).count();
        let end = kept.len() - kept.iter().rev().take_while(|&&at| is_notes(at)).count();
        // A first column that counts is a label, unless the plan cannot do without it.
        let is_full = || kept[first..end].iter().all(|&at| column(at).all(is_plant));
        let has_notes = || kept.get(end).is_some_and(|&at| column(at).any(is_label));
        let is_needed = || end == first + side && (is_full() || has_notes());
        let is_labels = |&at: &usize| {
            column(at).all(is_label) || self.counts_from(column(at)).is_some() && !is_needed()
        };
        let labelled = kept.len() > side && kept.get(first).is_some_and(is_labels);
        // A row with one separator too many could shift blank plots, unless that is for a note.
        let are_notes = rows.iter().all(|row| {
            row.width as usize == narrowest
                || self.of(row).last().is_some_and(|&cell| is_label(cell))
        });
        let fits = |columns: &&[usize]| {
            columns[side - 1] < narrowest
                && (are_notes || columns.iter().all(|&at| column(at).all(|cell| cell != BLANK)))
        };
        let lefts = if labelled { first + 1..first + 2 } else { 0..first + 1 };
        let mut ways = lefts
            .filter(|left| left + side >= end)
            .filter_map(|left| kept.get(left..left + side))
            .filter(fits);
        match (ways.next(), ways.next()) {
            (Some(columns), None) => Ok(columns.into()),
            (Some(_), Some(_)) => Err(Fault::at(
                rows[0].line,
                format!(
                    "this is ambiguous: there are {widest} columns, and it is unclear which blank ones belong to the plan. {WRITE_ZEROS}"
                ),
            )),
            (None, _) => {
                // Name the row that differs from most, or else the first.
                let usual =
                    widths().max_by_key(|&width| widths().filter(|&other| other == width).count());
                let at = widths()
                    .position(|width| Some(width) != usual && width != side)
                    .or(widths().position(|width| width != side))
                    .unwrap_or(0);
                let plots = if narrowest == widest { kept.len() } else { rows[at].width as usize };
                let advice = self.export_advice(rows, widest, "column");
                Err(Fault::at(
                    rows[at].line,
                    format!("row {} has {}, not {side}{advice}", at + 1, plural(plots, "plot")),
                ))
            }
        }
    }
}
