//! Reads an object.

use super::keys::{Key, bit};
use super::{Document, Members, OTHER, Read, SHORTEST_PLAN, Value, tokens, tokens::Stop};
use crate::ledger::{Field, Way};
use crate::message::{fault::LISTS_PLACES, wording::field_name};
use crate::plots::cell::{WORD, is_plant, is_plot};
use crate::plots::{Reading, shape::FEWEST_PLANTS};
use {crate::input::decode::is_other_digit, std::mem};

impl Document<'_, '_, '_> {
    /// | `{"row": 0, "col": 1, "value": 2}` | an entry                                   |
    /// | `{"value": 2, "given": true}`      | a word, since it may stand for a plot      |
    /// | `{"r1c2": 2, ...}`, 17 such keys   | a plan in a form that is not read: claimed |
    /// | `{"r1": {...}, "r2": {...}}`       | records, as in a list                      |
    pub(super) fn object(&mut self, start_line: u64, depth: usize) -> Read {
        let (parent, start) = (self.json.keys.current, self.json.cells.codes.len());
        let (outer_field, is_selected) = (self.json.field.clone(), self.page.selection.is_used());
        let (mut members, mut planted_places) = (Members::default(), 0);
        let (mut is_claimed, mut has_place, mut has_plot) = (false, false, false);
        while let Some(first) = tokens::item(self.input, members.count > 0, b'}')? {
            let line = self.input.number();
            if matches!(first, b'[' | b'{') {
                return Err(Stop::Broken("a key is missing"));
            }
            tokens::token(self.input, first, &mut self.json.token)?;
            let number = self.json.keys.number(parent, &self.json.token);
            let Key { is_id, is_place, names_place, .. } = self.json.keys.all[number];
            let is_index = is_id && self.json.token.bytes().all(|byte| byte.is_ascii_digit());
            let wanted = if is_selected { self.start_if_wanted() } else { None };
            if !self.json.is_skipping && self.json.token.len() >= SHORTEST_PLAN {
                is_claimed |= self.scan(line); // Also in a set, which has no colons: `{'PLAN'}`.
            }
            tokens::colon(self.input)?;
            let first = tokens::item(self.input, false, 0)?.unwrap_or(0);

            if !is_selected {
                self.json.field = self.json.keys.all[number].field.name.clone();
            }
            // What lies under one id is compared with what lies under the others.
            let is_record = is_id && first == b'{';
            let keys = &mut self.json.keys;
            keys.current = Some(if is_record { keys.number(parent, "0") } else { number });
            let is_entry = is_record || is_index || is_id && b"\"'nN".contains(&first);
            let value = self.member(&mut members, first, is_entry, depth)?;
            let (json, out) = (&mut *self.json, &mut self.page.out);
            if is_selected {
                let may_lack = wanted.is_none() && first == b'{';
                members.lacking.add(mem::take(&mut json.lacking), may_lack);
            }
            json.keys.met |= bit(number);
            let (inner_keys, with_plans) = (json.keys.inner, json.keys.with_plans);
            if json.is_skipping {
                // It is not wanted, or a key inside it has been read in its place.
            } else if value == Value::Claimed {
                is_claimed = true;
                json.keys.with_plans |= bit(number);
                json.keys.ledger(number).plan(with_plans, out);
            } else if let Some(name) = wanted.and(json.field.as_deref()) {
                Field::named(name, true).no_plan(line, &json.token, 0, out);
            } else if inner_keys & with_plans == 0 {
                json.keys.ledger(number).no_plan(line, &json.token, inner_keys, out);
                let cells = &json.cells.codes[start..];
                let is_planted = || cells.iter().any(|&cell| is_plant(cell));
                let is_row = value == Value::Row(out.alphabet.side) && is_planted();
                if is_row || tokens::is_quote(first) {
                    let row = is_row.then_some((Way::Packed, cells));
                    self.page.strays.add(line, &json.token, row, out);
                }
                let cell = if let Value::Cell(cell) = value { cell } else { WORD };
                // A place is given first, so the `c` of `{"a": 5, "b": 3, "c": 4}` is none.
                let is_coordinate = names_place && members.count <= 2;
                if !is_coordinate && (is_plot(cell) || json.token.starts_with(is_other_digit)) {
                    self.page.skip_value(line, json.field.as_deref().unwrap_or(""), &json.token);
                }
                has_place |= names_place;
                has_plot |= !names_place && is_plot(cell);
                planted_places += usize::from(is_place && is_plant(cell));
            }
            if let Some(name) = wanted {
                members.lacking.names |= 1 << (name % 64);
                json.is_skipping = true;
                self.page.out.release();
            }
            json.cells.truncate(start);
            json.field = outer_field.clone().filter(|_| is_selected);
        }
        (self.json.keys.current, self.json.field) = (parent, outer_field);
        self.end_members(&mut members);
        if planted_places >= FEWEST_PLANTS {
            self.page.plan(start_line, Reading::damaged(LISTS_PLACES.into()), &self.json.field);
            return Ok(Value::Claimed);
        }
        Ok(match (is_claimed && !self.json.is_skipping, has_plot, has_place) {
            (true, ..) => Value::Claimed,
            (false, true, true) => Value::Entry,
            (false, true, false) => Value::Cell(WORD),
            (false, false, _) => OTHER,
        })
    }

    /// Starts to read the value of the key in the token, if `--field` wants it, and gives the number
    /// of that name. A key inside the value of a key of the same name counts in place of all that value.
    fn start_if_wanted(&mut self) -> Option<usize> {
        let wanted = self.page.selection.meet(&self.json.token)?;
        let name = field_name(&self.json.token);
        if !self.json.is_skipping {
            self.json.field.as_deref().filter(|outer| **outer == name)?;
            self.page.close();
            self.page.out.take_back();
        }
        (self.json.field, self.json.is_skipping) = (Some(name.into()), false);
        self.page.out.hold();
        Some(wanted)
    }
}
