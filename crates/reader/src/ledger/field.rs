//! A CSV column, a JSON key or a list that holds a plan anywhere must hold one everywhere.

use crate::message::fault::Fault;
use crate::message::wording::{field_name, quote, start_of};
use crate::{output::Output, plots::cell::is_nothing};
use std::{mem, rc::Rc};

/// No more values wait for a field's first plan. Most fields never hold one.
const MOST_WAITING: usize = 100;

#[derive(Default)]
pub struct Field {
    pub name: Option<Rc<str>>,
    pub holds_plans: bool,
    /// What it has held instead, until it holds a plan: missing values, and others with their lines.
    missing: u64,
    others: Vec<(u64, String)>,
}

/// Whether a value says that there is no plan. As a plot, only an `is_nothing` is empty.
fn is_missing(text: &str) -> bool {
    let text = text.trim_ascii();
    let is = |word: &&str| word.eq_ignore_ascii_case(text);
    is_nothing(text) || ["null", "none", "n/a", "false", "[]"].iter().any(is)
}

impl Field {
    /// One that `--field` names `holds_plans` from the start.
    pub fn named(name: &str, holds_plans: bool) -> Self {
        Self { name: Some(field_name(name).into()), holds_plans, ..Self::default() }
    }

    /// Whether one more plan, or else one more note, would change nothing.
    #[inline]
    pub fn is_used_to(&self, plan: bool) -> bool {
        if plan { self.holds_plans } else { !self.holds_plans && self.others.len() == MOST_WAITING }
    }

    /// Drops the values that wait for a first plan.
    pub fn forget(&mut self) {
        (self.missing, self.others) = (0, Vec::new());
    }

    #[inline]
    pub fn plan(&mut self, out: &mut Output) {
        if !self.holds_plans {
            self.holds_plans = true;
            self.settle(out);
        }
    }

    #[inline]
    pub fn no_plan(&mut self, line: u64, text: &str, out: &mut Output) {
        if is_missing(text) {
            self.missing += 1;
        } else if self.others.len() < MOST_WAITING {
            self.others.push((line, start_of(text)));
        }
        if self.holds_plans {
            self.settle(out);
        }
    }

    fn settle(&mut self, out: &mut Output) {
        out.batch.missing += mem::take(&mut self.missing);
        for (count, (line, text)) in (1..).zip(self.others.drain(..)) {
            let more = if count == MOST_WAITING { " or in later values" } else { "" };
            let message = format!("no plan found in {}{more}, where one belongs", quote(&text));
            out.fault(Fault { line: Some(line), message, field: self.name.clone() });
        }
    }
}
