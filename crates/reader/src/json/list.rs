//! Reads a list, and tells whether it is a plan.

use super::{Document, Json, OTHER, Value, records::Records, tokens, tokens::Stop};
use crate::ledger::Field;
use crate::ledger::shape::{FEWEST_PLANTS, QUOTED_ROWS, SMALLEST_SIDE};
use crate::ledger::shape::{follows_the_rule, is_about_a_side, is_run_of_a_plan};
use crate::output::fault::{LISTS_PLACES, other_side, wrong_length};
use crate::output::{Place, wording::plural};
use crate::plots::Reading;
use crate::plots::cell::{self, BLANK, NUMBER, WORD, is_plant, is_plot};
use std::mem;

pub struct Row {
    width: usize,
    line: u64,
}

struct List {
    line: u64,
    /// Where its cells and its rows start.
    first_cell: usize,
    first_row: usize,
    /// How many items it has, and how many of them are plots, entries and strings.
    items: usize,
    plots: usize,
    entries: usize,
    strings: usize,
}

fn is_most(count: usize, all: usize) -> bool {
    2 * count > all
}

impl Document<'_, '_, '_> {
    pub(super) fn list(&mut self, line: u64, depth: usize) -> Result<Value, Stop> {
        let alphabet = self.page.alphabet;
        let (first_cell, first_row) = (self.json.cells.codes.len(), self.json.rows.len());
        let mut list =
            List { line, first_cell, first_row, items: 0, plots: 0, entries: 0, strings: 0 };
        let most = 2 * alphabet.area(); // Items past this many are only counted.
        // Among plans, a list, an object or a null is a lost plan. So is a string, if all items are strings.
        let (mut records, mut scalars) = (Records::default(), Field::default());
        while let Some(first) =
            tokens::item(self.input, list.items > 0 && self.json.has_commas, b']')?
        {
            let (item_line, before) = (self.input.number(), self.json.cells.codes.len());
            let digits = self.digits(most.saturating_sub(list.items));
            list.plots += digits;
            list.items += digits.max(1);
            if digits > 0 {
                continue;
            }
            let outer_keys = mem::take(&mut self.json.keys.met);
            let item = self.value(first, depth + 1)?;
            let (Json { token, cells, rows, keys, hint, .. }, out) =
                (&mut *self.json, &mut self.page.out);
            list.strings += usize::from(tokens::is_quote(first));
            match (item, first) {
                (Value::Claimed, _) => records.with_plan(keys, out),
                (Value::Row(_), b'[') if !records.has_plans && list.items > 1 => {} // One row speaks for all.
                (_, b'n' | b'[' | b'{') if records.has_plans => {
                    records.without_plan(item_line, hint.take(), keys, out)
                }
                (_, b'n' | b'[' | b'{') => records.wait(item_line, hint.clone(), keys),
                _ => scalars.no_plan(item_line, token, out),
            }
            keys.met |= outer_keys;
            if let (Value::Row(width), true) = (item, list.items <= most) {
                rows.push(Row { width, line: item_line });
                continue;
            }
            let cell = if let Value::Cell(cell) = item { cell } else { WORD };
            list.plots += usize::from(is_plot(cell));
            list.entries += usize::from(item == Value::Entry);
            cells.truncate(before);
            if list.items <= most {
                cells
                    .push(if item == Value::Entry && first == b'[' { NUMBER } else { cell }, token);
            }
        }
        if records.has_plans && list.strings == list.items {
            scalars.name = self.json.field.clone();
            scalars.plan(&mut self.page.out);
        }
        let value = match records.has_plans {
            true => Value::Claimed,
            false if self.json.is_skipping => OTHER,
            false => self.shape(&list),
        };
        self.json.rows.truncate(first_row);
        Ok(value)
    }

    /// A short cut for a run of up to `most` plots of one digit each, which `scalar` would read the
    /// same way. It stops right after the last one, and returns how many there are.
    #[inline]
    fn digits(&mut self, most: usize) -> usize {
        let (all, cells) = (self.input.buffered(), &mut self.json.cells.codes);
        let (mut next, mut end, mut count) = (0, 0, 0);
        while let Some(&[digit @ b'0'..=b'9', after @ (b',' | b']' | b'\n'), space]) =
            all[next..].first_chunk()
            && let cell @ ..BLANK = self.page.alphabet.of_char(digit.into())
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
    fn shape(&mut self, list: &List) -> Value {
        let &List { line, first_cell, items, plots, entries, .. } = list;
        let (alphabet, rows) = (self.page.alphabet, &self.json.rows[list.first_row..]);
        let (side, area, cells) =
            (alphabet.side, alphabet.area(), &self.json.cells.codes[first_cell..]);
        let width = rows.first().map_or(0, |row| row.width);
        let is_square =
            items == width && width != side && rows.iter().all(|row| row.width == width);
        let full_rows = rows.iter().filter(|row| row.width == side).count();
        let are_rows = is_most(rows.len(), items.min(area)) || is_most(full_rows, side);
        let has_rows = are_rows && (rows.len() >= side.min(SMALLEST_SIDE) || width == side);
        let is_nested =
            has_rows && (is_square || rows.iter().any(|row| is_about_a_side(row.width, side)));
        let has_a_plans_length = items == area && rows.is_empty();
        let has_many_plots = is_most(plots, items) && items > QUOTED_ROWS * side;
        let is_flat = !is_nested && (has_a_plans_length || has_many_plots);
        // Three items in four are entries. The rest may be moves that empty a plot.
        let lists_places = entries >= FEWEST_PLANTS && 4 * entries >= 3 * items;
        if lists_places {
            self.put(line, Reading::damaged(LISTS_PLACES.into()));
            return Value::Claimed;
        } else if !is_nested && !is_flat {
            let is_row = rows.is_empty()
                && (items == side || is_most(plots, items) && items >= side.min(SMALLEST_SIDE));
            let is_entry = items == 3 && plots == 3 && is_plant(cells[2]);
            return if is_row {
                Value::Row(items)
            } else if is_entry {
                Value::Entry
            } else {
                OTHER
            };
        }

        let odd_row = rows.iter().position(|row| row.width != side);
        let reading = match odd_row {
            _ if is_flat && items != area => Reading::damaged(wrong_length(items, side)),
            _ if is_nested && is_square => Reading::damaged(other_side(items, side)),
            _ if is_nested && items != side => {
                Reading::damaged(format!("this plan has {}, not {side}", plural(items, "row")))
            }
            _ if is_nested && rows.len() < side => {
                Reading::damaged(format!("a row is not {side} plots"))
            }
            Some(at) => {
                let message =
                    format!("row {} has {}, not {side}", at + 1, plural(rows[at].width, "plot"));
                Reading::Damaged { plot: Some(at * side), message }
            }
            None => alphabet.read(
                &self.json.cells,
                |row| first_cell + row * side,
                None,
                &mut self.scanner.plots,
            ),
        };
        let mut line = line;
        if let Reading::Damaged { plot, message } = &reading {
            line = plot.and_then(|plot| rows.get(plot / side)).map_or(line, |row| row.line);
            let root = cells.len().isqrt();
            let is_other_garden = root * root == cells.len() && follows_the_rule(cells, root);
            let has_full_rows = full_rows > QUOTED_ROWS && is_most(full_rows, rows.len());
            let is_run =
                is_run_of_a_plan(cells, side) && (is_flat || is_about_a_side(rows.len(), side));
            let has_shape = has_full_rows || is_other_garden || is_run;
            let has_large_numbers = is_most(cell::count(cells, |cell| cell == NUMBER), cells.len());
            let is_planted = cells.len() == area && cells.iter().any(|&cell| is_plant(cell));
            if !has_shape || has_large_numbers && !is_planted {
                self.json.hint = Some(message.clone());
                return OTHER;
            }
        }
        self.page.plan(line, reading, self.json.field.clone().map(Place::Field));
        Value::Claimed
    }
}
