//! The entries of a list, or the documents of JSON Lines. Where some hold a plan, one that holds
//! none is an error, unless it has a key that holds plans: then that key's ledger speaks for it.

use super::object::{KeySet, Keys};
use crate::output::{Output, fault::Fault};

/// No more records wait for a first plan.
const MOST_WAITING: usize = 1000;

#[derive(Default)]
pub struct Records {
    pub has_plans: bool,
    waiting: Vec<WithoutPlan>,
}

struct WithoutPlan {
    line: u64,
    keys: KeySet,
    /// A better message than the usual one.
    hint: Option<String>,
}

impl Records {
    #[inline]
    pub fn with_plan(&mut self, keys: &Keys, out: &mut Output) {
        self.has_plans = true;
        if self.is_waiting() {
            self.settle(keys, out);
        }
    }

    #[inline]
    pub fn is_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// For a document. One with no keys can wait for none of them.
    pub fn without_plan(&mut self, line: u64, hint: Option<String>, keys: &Keys, out: &mut Output) {
        self.wait(line, hint, keys);
        if self.has_plans || keys.met == 0 || self.waiting.len() == MOST_WAITING {
            self.settle(keys, out);
        }
    }

    pub fn wait(&mut self, line: u64, hint: Option<String>, keys: &Keys) {
        if self.waiting.len() < MOST_WAITING {
            self.waiting.push(WithoutPlan { line, keys: keys.met, hint });
        }
    }

    pub fn settle(&mut self, keys: &Keys, out: &mut Output) {
        let has_no_ledger = |record: &WithoutPlan| record.keys & keys.with_plans == 0;
        for WithoutPlan { line, hint, .. } in self.waiting.drain(..).filter(has_no_ledger) {
            out.fault(Fault::at(line, hint.unwrap_or_else(|| "no plan found in this JSON".into())));
        }
    }
}
