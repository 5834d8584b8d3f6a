//! Reads an object, and keeps the ledger of its keys.

use super::{Document, OTHER, SHORTEST_PLAN, Value, tokens, tokens::Stop};
use crate::ledger::{Field, shape::FEWEST_PLANTS, strays::Stray};
use crate::output::{fault::LISTS_PLACES, wording::field_name};
use crate::plots::cell::{WORD, is_plant, is_plot};
use crate::plots::{Reading, has_digits};
use std::mem;

/// Keys past this many are ids, and are not compared between records.
const MAX_KEYS: usize = 256;

/// A bit for each key's number. The highest serves all the later ones.
pub type KeySet = u128;

struct Key {
    /// The number of the key that it lies under.
    parent: Option<usize>,
    field: Field,
    is_place: bool,
    names_place: bool,
}

#[derive(Default)]
pub struct Keys {
    all: Vec<Key>,
    /// The number of the key whose value is being read.
    current: Option<usize>,
    /// The keys in the current record, and those that have held a plan in any.
    pub met: KeySet,
    pub with_plans: KeySet,
}

impl Keys {
    pub fn start_document(&mut self) {
        (self.current, self.met) = (None, 0);
    }

    fn number(&mut self, parent: Option<usize>, name: &str) -> usize {
        let name = field_name(name);
        let is_known = |key: &Key| key.parent == parent && key.field.name.as_deref() == Some(&name);
        self.all.iter().position(is_known).unwrap_or_else(|| {
            self.all.truncate(MAX_KEYS); // The last place serves all the rest.
            self.all.push(Key {
                parent,
                field: Field::named(&name),
                is_place: is_place(&name),
                names_place: names_place(&name),
            });
            self.all.len() - 1
        })
    }
}

/// Whether a key is itself a place: `A1`, `r1c1`, `0,1` or `17`.
fn is_place(key: &str) -> bool {
    key.len() <= "(0, 1)".len() && has_digits(key)
}

/// Whether a key's value is a place, or a part of one.
fn names_place(key: &str) -> bool {
    matches!(
        key,
        "row"
            | "col"
            | "column"
            | "r"
            | "c"
            | "x"
            | "y"
            | "i"
            | "j"
            | "index"
            | "cell"
            | "pos"
            | "position"
    )
}

impl Document<'_, '_, '_> {
    /// | `{"row": 0, "col": 1, "value": 2}` | an entry                                   |
    /// | `{"value": 2, "given": true}`      | a word, since it may stand for a plot      |
    /// | `{"r1c2": 2, ...}`, 17 such keys   | a plan in a form that is not read: claimed |
    pub(super) fn object(&mut self, start_line: u64, depth: usize) -> Result<Value, Stop> {
        let (parent, start) = (self.json.keys.current, self.json.cells.codes.len());
        let (outer_field, was_skipping) = (self.json.field.take(), self.json.is_skipping);
        let is_selected = !self.page.selection.is_everything();
        let (mut is_first, mut is_claimed) = (true, false);
        let (mut has_place, mut has_plot, mut planted_places) = (false, false, 0);
        while let Some(first) = tokens::item(self.input, !mem::take(&mut is_first), b'}')? {
            let line = self.input.number();
            if matches!(first, b'[' | b'{') {
                return Err(Stop::Broken("a key is missing"));
            }
            tokens::token(self.input, first, &mut self.json.token)?;
            let key = &self.json.token;
            let number = self.json.keys.number(parent, key);
            let Key { is_place, names_place, .. } = self.json.keys.all[number];
            let is_wanted = was_skipping && self.page.selection.wants(key);
            if is_selected {
                self.page.selection.meet(key);
            }
            if !was_skipping && key.len() >= SHORTEST_PLAN {
                is_claimed |= self.scan(line); // Also in a set, which has no colons: `{'PLAN'}`.
            }
            tokens::colon(self.input)?;
            let bit = 1 << number.min(KeySet::BITS as usize - 1);
            let name = &self.json.keys.all[number].field.name;
            self.json.field =
                if is_selected && !was_skipping { outer_field.clone() } else { name.clone() };
            self.json.is_skipping = was_skipping && !is_wanted;
            self.json.keys.current = Some(number);
            self.json.keys.met |= bit;

            let first = tokens::item(self.input, false, 0)?.unwrap_or(0);
            let (value, is_read) = (self.value(first, depth + 1)?, !self.json.is_skipping);
            let (keys, token, out) = (&mut self.json.keys, &self.json.token, &mut self.page.out);
            let field = &mut keys.all[number].field;
            if number == MAX_KEYS {
                *field = Field::default();
            }
            if is_wanted {
                field.name = self.json.field.clone();
                field.holds_plans = true;
            }
            if value == Value::Claimed {
                is_claimed = true;
                keys.with_plans |= bit;
                field.plan(out);
            } else if is_read {
                field.no_plan(line, token, out);
                let has_plants =
                    || self.json.cells.codes[start..].iter().any(|&cell| is_plant(cell));
                match value {
                    Value::Row(width) if width == self.page.alphabet.side && has_plants() => {
                        self.page.stray(line, "", Stray::Row(&self.json.cells.codes[start..]));
                    }
                    _ if tokens::is_quote(first) => self.page.stray(line, token, Stray::Text),
                    _ => {}
                }
                let cell = if let Value::Cell(cell) = value { cell } else { WORD };
                has_place |= names_place;
                has_plot |= !names_place && is_plot(cell);
                planted_places += usize::from(is_place && is_plant(cell));
            }
            self.json.cells.truncate(start);
            self.json.field = None;
        }
        (self.json.keys.current, self.json.field, self.json.is_skipping) =
            (parent, outer_field, was_skipping);
        if planted_places >= FEWEST_PLANTS {
            self.put(start_line, Reading::damaged(LISTS_PLACES.into()));
            return Ok(Value::Claimed);
        }
        Ok(match (is_claimed && !was_skipping, has_plot, has_place) {
            (true, ..) => Value::Claimed,
            (false, true, true) => Value::Entry,
            (false, true, false) => Value::Cell(WORD),
            (false, false, _) => OTHER,
        })
    }
}
