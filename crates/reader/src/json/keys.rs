//! The ledger of keys. A key is known by its name and by the key that it lies under.

use crate::ledger::{Field, KeySet};
use crate::{message::wording::field_name, output::Output, plots::has_digits};

/// Keys past this many are ids, and are not compared between records.
const MAX_KEYS: usize = 256;
const NAMES_OF_PLACES: &str = "row col column r c x y i j index cell pos position";

pub struct Key {
    /// The number of the key that it lies under.
    parent: Option<usize>,
    pub field: Field,
    /// Whether it has a digit, as an id has: `r17`.
    pub is_id: bool,
    /// Whether it is itself a place: `A1`, `r1c1`, `0,1` or `17`.
    pub is_place: bool,
    /// Whether its value is a place, or a part of one.
    pub names_place: bool,
}

#[derive(Default)]
pub struct Keys {
    pub all: Vec<Key>,
    /// The number of the key whose value is being read.
    pub current: Option<usize>,
    /// The keys in the current record, and those that have held a plan in any.
    pub met: KeySet,
    pub with_plans: KeySet,
    /// Those inside the value that was read last.
    pub inner: KeySet,
}

impl Keys {
    pub fn number(&mut self, parent: Option<usize>, name: &str) -> usize {
        let name = field_name(name);
        let is_known =
            |key: &Key| key.parent == parent && key.field.name.as_deref().unwrap_or("") == name;
        self.all.iter().position(is_known).unwrap_or_else(|| {
            self.all.truncate(MAX_KEYS); // The last place serves all the rest.
            let (field, is_id) = (Field::named(&name, false), has_digits(&name));
            let is_place = is_id && name.len() <= "(0, 1)".len();
            let names_place = NAMES_OF_PLACES.split(' ').any(|known| known == name);
            self.all.push(Key { parent, field, is_id, is_place, names_place });
            self.all.len() - 1
        })
    }

    /// Enters a record with no plan in `records`, unless it has a key that holds plans: then that
    /// key's ledger speaks for it. A `hint` is a better message than the usual one.
    pub fn no_plan(&self, records: &mut Field, line: u64, hint: Option<String>, out: &mut Output) {
        let cause = || hint.clone().unwrap_or_else(|| "no plan found in this JSON".into());
        if self.met & self.with_plans == 0 {
            records.error(line, self.met, cause, out);
        }
    }

    #[inline(always)]
    pub fn ledger(&mut self, number: usize) -> &mut Field {
        if number == MAX_KEYS {
            self.all[number].field = Field::default();
        }
        &mut self.all[number].field
    }
}

pub fn bit(number: usize) -> KeySet {
    1 << number.min(KeySet::BITS as usize - 1)
}
