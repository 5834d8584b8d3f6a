//! The ledger of keys. A key is known by its name and by the key that it lies under.

use crate::{ledger::Field, message::wording::field_name, plots::has_digits};

/// Keys past this many are ids, and are not compared between records.
const MAX_KEYS: usize = 256;
const NAMES_OF_PLACES: &str = "row col column r c x y i j index cell pos position";

/// A bit for each key's number. The highest serves all the later ones.
pub type KeySet = u128;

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
}

impl Keys {
    pub fn number(&mut self, parent: Option<usize>, name: &str) -> usize {
        let name = field_name(name);
        let is_known = |key: &Key| key.parent == parent && key.field.name.as_deref() == Some(&name);
        self.all.iter().position(is_known).unwrap_or_else(|| {
            self.all.truncate(MAX_KEYS); // The last place serves all the rest.
            let is_id = has_digits(&name);
            let is_place = is_id && name.len() <= "(0, 1)".len();
            let names_place = NAMES_OF_PLACES.split(' ').any(|known| known == name);
            self.all.push(Key {
                parent,
                field: Field::named(&name, false),
                is_id,
                is_place,
                names_place,
            });
            self.all.len() - 1
        })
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
