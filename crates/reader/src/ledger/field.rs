//! A CSV column, a JSON key or a series of records that holds a plan anywhere must hold one everywhere.

use crate::message::{fault::Fault, fault::Name, wording::field_name, wording::quote};
use crate::{output::Output, plots::cell::is_nothing};

/// No more values of one kind wait for a field's first plan. Most fields never hold one.
const MOST_WAITING: usize = 100;
/// The same, for values with ever other keys inside them.
const MOST_OF_ALL_KINDS: usize = 1000;

/// A bit for each JSON key's number. The highest serves all the later ones.
pub type KeySet = u128;

#[derive(Default)]
pub struct Field {
    pub name: Name,
    pub holds_plans: bool,
    /// What it has held instead, until it holds a plan: missing values, and others. Each of those has
    /// its error, and the keys inside it. If one of them comes to hold plans, it speaks for the value.
    missing: u64,
    others: Vec<(Fault, KeySet)>,
}

/// Whether a value says that there is no plan. As a plot, only an `is_nothing` is empty.
pub fn is_missing(text: &str) -> bool {
    let is = |word: &&str| word.eq_ignore_ascii_case(text.trim_ascii());
    is_nothing(text) || ["null", "none", "n/a", "false", "[]"].iter().any(is)
}

impl Field {
    /// One that `--field` names `holds_plans` from the start.
    pub fn named(name: &str, holds_plans: bool) -> Self {
        let name = (!name.is_empty()).then(|| field_name(name).into());
        Self { name, holds_plans, ..Self::default() }
    }

    /// Whether one more plan, or else one more note, would change nothing.
    pub fn is_used_to(&self, plan: bool) -> bool {
        if plan { self.holds_plans } else { !self.holds_plans && self.others.len() >= MOST_WAITING }
    }

    /// Drops the values that wait for a first plan.
    pub fn forget(&mut self) {
        (self.missing, self.others) = (0, Vec::new());
    }

    pub fn plan(&mut self, keys_with_plans: KeySet, out: &mut Output) {
        if !self.holds_plans {
            self.holds_plans = true;
            self.settle(keys_with_plans, out);
        }
    }

    /// It has held this text instead of a plan, with these `keys` inside.
    pub fn no_plan(&mut self, line: u64, text: &str, keys: KeySet, out: &mut Output) {
        let more = if self.others.len() + 1 == MOST_WAITING { " or in later values" } else { "" };
        let cause = || format!("no plan found in {}{more}, where one belongs", quote(text));
        match (is_missing(text), self.holds_plans) {
            (true, true) => out.batch.missing += 1,
            (true, false) => self.missing += 1,
            (false, _) => self.error(line, keys, cause, out),
        }
    }

    pub fn error(&mut self, line: u64, keys: KeySet, cause: impl Fn() -> String, out: &mut Output) {
        let is_new_kind = self.others.last().is_some_and(|(_, last)| *last != keys);
        if self.others.len() < if is_new_kind { MOST_OF_ALL_KINDS } else { MOST_WAITING } {
            self.others.push((Fault::at(line, cause()), keys));
        }
        if self.holds_plans {
            self.settle(0, out);
        }
    }

    /// Reports what has waited.
    #[inline(always)]
    pub fn settle(&mut self, keys_with_plans: KeySet, out: &mut Output) {
        out.batch.missing += std::mem::take(&mut self.missing);
        if self.others.is_empty() {
            return; // Only a short cut, which nearly every line takes.
        }
        for (fault, _) in self.others.drain(..).filter(|(_, keys)| keys & keys_with_plans == 0) {
            out.fault(Fault { field: self.name.clone(), ..fault });
        }
    }
}
