//! Accounts for records: the documents of JSON Lines, or the members of a list or an object.

use super::keys::{KeySet, Keys};
use crate::{message::fault::Fault, output::Output};

/// No more records wait for a first plan.
const MOST_WAITING: usize = 1000;

/// A better message than the usual one.
type Hint = Option<String>;

/// Where some records hold a plan, one that holds none is an error, unless it has a key that holds
/// plans: then that key's ledger speaks for it.
#[derive(Default)]
pub struct Records {
    pub has_plans: bool,
    /// The line of each record with no plan, and its keys.
    waiting: Vec<(u64, KeySet, Hint)>,
}

impl Records {
    #[inline]
    pub fn with_plan(&mut self, keys: &Keys, out: &mut Output) {
        self.has_plans = true;
        self.settle(keys, out);
    }

    pub fn without_plan(&mut self, line: u64, hint: Hint, keys: &Keys, out: &mut Output) {
        self.waiting.extend((self.waiting.len() < MOST_WAITING).then_some((line, keys.met, hint)));
        if self.has_plans {
            self.settle(keys, out);
        }
    }

    /// A document with no keys can wait for none of them to hold a plan.
    pub fn document_without_plan(&mut self, line: u64, hint: Hint, keys: &Keys, out: &mut Output) {
        self.without_plan(line, hint, keys, out);
        if keys.met == 0 || self.waiting.len() == MOST_WAITING {
            self.settle(keys, out);
        }
    }

    #[inline(always)]
    pub fn settle(&mut self, keys: &Keys, out: &mut Output) {
        if self.waiting.is_empty() {
            return; // Only a short cut, which nearly every record takes.
        }
        let has_no_ledger = |(_, met, _): &(u64, KeySet, Hint)| met & keys.with_plans == 0;
        for (line, _, hint) in self.waiting.drain(..).filter(has_no_ledger) {
            out.fault(Fault::at(line, hint.unwrap_or_else(|| "no plan found in this JSON".into())));
        }
    }
}

/// Counts the records that lack a key which `--field` wants. The records are the outermost members
/// that are two or more, and all objects. So a list inside a line of JSON Lines has none of its own.
#[derive(Default)]
pub struct Lacking {
    /// A bit for each wanted name that is a key somewhere inside.
    pub names: u64,
    records: u64,
    has_other_members: bool,
    /// How many of the names each record has, and what the members lack within themselves, summed.
    present: u64,
    inside: u64,
}

impl Lacking {
    #[inline]
    pub fn add(&mut self, member: Self, is_record: bool) {
        self.names |= member.names;
        self.records += u64::from(is_record);
        self.has_other_members |= !is_record;
        self.present += u64::from(member.names.count_ones());
        self.inside += member.count();
    }

    #[inline]
    pub fn count(&self) -> u64 {
        let has_records = self.records > 1 && !self.has_other_members;
        let expected = self.records * u64::from(self.names.count_ones());
        if has_records { expected - self.present } else { self.inside }
    }
}
