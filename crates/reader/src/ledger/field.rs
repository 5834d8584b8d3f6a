//! A CSV column, a JSON key or a list that holds a plan anywhere must hold one everywhere.

use crate::output::wording::{field_name, quote};
use crate::output::{Output, fault::Fault};
use crate::plots::cell::is_nothing;
use std::{mem, rc::Rc};

#[derive(Default)]
pub struct Field {
    pub name: Option<Rc<str>>,
    pub holds_plans: bool,
    /// What it has held instead, until it holds a plan: missing values, and other values.
    missing: u64,
    others: u64,
    /// The line and the text of the first of those others.
    first_other: Option<(u64, String)>,
}

/// Whether a value says that there is no plan. As a plot, only an `is_nothing` is empty.
fn is_missing(text: &str) -> bool {
    let text = text.trim_ascii();
    let is = |word: &&str| word.eq_ignore_ascii_case(text);
    text.len() <= "false".len()
        && (is_nothing(text) || ["null", "none", "n/a", "false", "[]"].iter().any(is))
}

impl Field {
    pub fn named(name: &str) -> Self {
        Self { name: Some(field_name(name).into()), ..Self::default() }
    }

    /// Whether one more plan, or else one more note, would change nothing.
    #[inline]
    pub fn is_used_to(&self, plan: bool) -> bool {
        if plan { self.holds_plans } else { !self.holds_plans && self.others > 1 }
    }

    /// Drops the values that wait for a first plan.
    pub fn forget(&mut self) {
        (self.missing, self.others, self.first_other) = (0, 0, None);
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
        } else {
            self.others += 1;
            self.first_other.get_or_insert_with(|| (line, quote(text)));
        }
        if self.holds_plans {
            self.settle(out);
        }
    }

    fn settle(&mut self, out: &mut Output) {
        out.batch.missing += mem::take(&mut self.missing);
        let more = if mem::take(&mut self.others) > 1 { " or in later values" } else { "" };
        if let Some((line, text)) = self.first_other.take() {
            let message = format!("no plan found in {text}{more}, where one belongs");
            out.fault(Fault { line: Some(line), message, field: self.name.clone() });
        }
    }
}
