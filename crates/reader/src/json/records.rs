//! The entries of a list, or the documents of JSON Lines. Where some hold a plan, one that holds
//! none is an error, unless it has a key that holds plans: then that key's ledger speaks for it.

use super::object::{KeySet, Keys};
use crate::output::{Output, fault::Fault};

/// No more records wait for a first plan.
const MOST_WAITING: usize = 1000;

#[derive(Default)]
pub struct Records {
    pub has_plans: bool,
    /// Records with no plan: the line, the keys, and any better message than the usual one.
    waiting: Vec<(u64, KeySet, Option<String>)>,
}

impl Records {
    #[inline]
    pub fn with_plan(&mut self, keys: &Keys, out: &mut Output) {
        self.has_plans = true;
        self.settle(keys, out);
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
            self.waiting.push((line, keys.met, hint));
        }
    }

    #[inline]
    pub fn settle(&mut self, keys: &Keys, out: &mut Output) {
        for (line, _, hint) in
            self.waiting.drain(..).filter(|(_, met, _)| met & keys.with_plans == 0)
        {
            out.fault(Fault::at(line, hint.unwrap_or_else(|| "no plan found in this JSON".into())));
        }
    }
}
