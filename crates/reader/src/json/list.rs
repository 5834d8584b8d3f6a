//! Reads a list, and tells whether it is a plan.

use super::{Document, Json, Members, OTHER, Read, Value, tokens};
use crate::message::fault::{LISTS_PLACES, wrong_height, wrong_width};
use crate::plots::Reading;
use crate::plots::cell::{self, BLANK, NUMBER, WORD, is_number, is_plant, is_plot};
use crate::plots::shape::{FEWEST_PLANTS, QUOTED_ROWS, SMALLEST_SIDE, other_side, wrong_length};
use crate::plots::shape::{follows_the_rule, is_about_a_side, is_run_of_a_plan};
use std::mem;

struct List {
    line: u64,
    /// Where its cells and its rows start.
    first_cell: usize,
    first_row: usize,
    /// How many of its items are plots, and how many give a place a plant.
    plots: usize,
    entries: usize,
}

fn is_most(count: usize, all: usize) -> bool {
    2 * count > all
}

impl Document<'_, '_, '_> {
    pub(super) fn list(&mut self, line: u64, depth: usize) -> Read {
        let (first_cell, first_row) = (self.json.cells.codes.len(), self.json.rows.len());
        let mut list = List { line, first_cell, first_row, plots: 0, entries: 0 };
        let most = 2 * self.page.alphabet.area(); // Items past this many are only counted.
        let mut items = Members { is_list: true, ..Members::default() };
        let has_commas = self.json.has_commas;
        while let Some(first) = tokens::item(self.input, items.count > 0 && has_commas, b']')? {
            let (item_line, before) = (self.input.number(), self.json.cells.codes.len());
            let digits = self.digits(most.saturating_sub(items.count));
            (list.plots, items.count) = (list.plots + digits, items.count + digits);
            if digits > 0 {
                continue;
            }
            let item = self.member(&mut items, first, true, depth)?;
            let Json { token, cells, rows, lacking, .. } = &mut *self.json;
            if self.page.selection.is_used() {
                items.lacking.add(mem::take(lacking), matches!(first, b'{' | b'n'));
            }
            if let (Value::Row(width), true) = (item, items.count <= most) {
                rows.push((width, item_line));
                continue;
            }
            let cell = if let Value::Cell(cell) = item { cell } else { WORD };
            list.plots += usize::from(is_plot(cell));
            list.entries += usize::from(item == Value::Entry);
            cells.truncate(before);
            if items.count <= most {
                let is_triple = item == Value::Entry && first == b'[';
                cells.push(if is_triple { NUMBER } else { cell }, token);
            }
        }
        let value = match items.records.holds_plans {
            _ if self.json.is_skipping => OTHER,
            true => Value::Claimed,
            false => self.shape(&list, items.count),
        };
        self.end_members(&mut items);
        self.json.rows.truncate(first_row);
        Ok(value)
    }

    /// A short cut for a run of up to `most` plots of one digit each, which `scalar` would read the
    /// same way. It stops right after the last one, and returns how many there are.
    fn digits(&mut self, most: usize) -> usize {
        let (all, cells) = (self.input.buffered(), &mut self.json.cells.codes);
        let (mut next, mut end, mut count, alphabet) = (0, 0, 0, self.page.alphabet);
        while let Some(&[digit @ b'0'..=b'9', after @ (b',' | b']' | b'\n'), space]) =
            all[next..].first_chunk()
            && let cell @ ..BLANK = alphabet.of_char(digit.into())
            && count < most
        {
            cells.push(cell);
            (end, count) = (next + 1, count + 1);
            if after != b',' {
                break;
            }
            next += 2 + usize::from(space == b' ');
        }
        self.input.consume(end, 0);
        count
    }

    /// Tells what a list with no plan inside is.
    ///
    /// | 81 plots, or nine rows of nine                    | a plan                   |
    /// | 80 plots; eight rows; six rows of six             | a damaged plan           |
    /// | 17 or more like `[0, 1, 2]`                       | a plan that is not read  |
    /// | `[0, 2, 0, 0, 0, 0, 0, 0, 9]`                     | a row                    |
    /// | 30 ratings; 9x9 booleans, counts or pencil marks  | nothing, but with a hint |
    fn shape(&mut self, list: &List, items: usize) -> Value {
        let &List { line, first_cell, plots, entries, .. } = list;
        let (alphabet, rows) = (self.page.alphabet, &self.json.rows[list.first_row..]);
        let (side, area) = (alphabet.side, alphabet.area());
        let fewest = side.min(SMALLEST_SIDE);
        let (all, widths) = (&self.json.cells, || rows.iter().map(|&(width, _)| width));
        let (cells, width) = (&all.codes[first_cell..], widths().next().unwrap_or(0));
        let is_square = items == width && width != side && widths().all(|other| other == width);
        let full_rows = widths().filter(|&width| width == side).count();
        let are_rows = is_most(rows.len(), items.min(area)) || is_most(full_rows, side);
        let has_rows = are_rows && (rows.len() >= fewest || width == side);
        let is_nested = has_rows && (is_square || widths().any(|w| is_about_a_side(w, side)));
        let has_a_plans_length = items == area && rows.is_empty();
        let has_many_plots = is_most(plots, items) && items > QUOTED_ROWS * side;
        let is_flat = !is_nested && (has_a_plans_length || has_many_plots);
        // Three items in four are entries. The rest may be moves that empty a plot.
        let lists_places = entries >= FEWEST_PLANTS && 4 * entries >= 3 * items;
        if lists_places {
            self.page.plan(line, Reading::damaged(LISTS_PLACES.into()), &self.json.field);
            return Value::Claimed;
        } else if !is_nested && !is_flat {
            let is_wide = items == side || is_most(plots, items) && items >= fewest;
            let is_entry = items == 3 && plots == 3 && is_plant(cells[2]);
            if items <= 3 {
                // `[5]` may wrap a plot. Candidates such as `[1, 4]` count against that.
                let plants = Vec::from_iter(cells.iter().filter(|&&c| is_plant(c) || !is_plot(c)));
                self.page.skip_value(line, "", &format!("{plants:?}"));
            }
            let other = if is_entry { Value::Entry } else { OTHER };
            return if is_wide && rows.is_empty() { Value::Row(items) } else { other };
        }

        let reading = match widths().position(|width| width != side) {
            _ if is_flat && items != area => Reading::damaged(wrong_length(cells, items, side)),
            _ if is_nested && is_square => Reading::damaged(other_side(cells, items, side)),
            _ if is_nested && items != side => Reading::damaged(wrong_height(items, side)),
            _ if is_nested && rows.len() < side => {
                Reading::damaged(format!("a row is not {side} plots"))
            }
            Some(at) => Reading::Damaged(Some(at * side), wrong_width(at, rows[at].0, side)),
            None => {
                alphabet.read(all, |row| first_cell + row * side, None, &mut self.scanner.plots)
            }
        };
        let mut line = line;
        if let Reading::Damaged(plot, message) = &reading {
            line = plot.and_then(|plot| rows.get(plot / side)).map_or(line, |&(_, line)| line);
            let root = cells.len().isqrt();
            let is_other_garden = root * root == cells.len() && follows_the_rule(cells, root);
            let has_full_rows = full_rows > QUOTED_ROWS && is_most(full_rows, rows.len());
            let may_be_run = is_flat || is_about_a_side(rows.len(), side);
            let has_shape =
                has_full_rows || is_other_garden || may_be_run && is_run_of_a_plan(cells, side);
            let has_large_numbers = is_most(cell::count(cells, is_number), cells.len());
            let is_planted = cells.len() == area && cells.iter().any(|&cell| is_plant(cell));
            let all_differ = all.are_different_numbers(first_cell..all.codes.len(), side);
            if !has_shape || has_large_numbers && !is_planted || all_differ {
                self.json.hint = Some(message.clone());
                return OTHER;
            }
        }
        self.page.plan(line, reading, &self.json.field);
        Value::Claimed
    }
}
