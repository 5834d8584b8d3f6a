//! The fields that `--field` asks for, and the ones that the file turns out to have.

use crate::message::{fault::Fault, wording::quote};

/// An error lists no more of the file's fields.
const MOST_LISTED: usize = 30;

#[derive(Default)]
pub struct Selection<'a> {
    /// Each wanted name, and whether the file has it.
    wanted: Vec<(&'a str, bool)>,
    /// The file's names, quoted.
    met: Vec<String>,
}

/// Whether a wanted name is that of a column.
type Test = fn(&str, &str) -> bool;

fn is_alike(wanted: &str, column: &str) -> bool {
    wanted.to_lowercase() == column.trim().to_lowercase()
}

impl<'a> Selection<'a> {
    pub fn new(names: &'a [String]) -> Self {
        Self { wanted: names.iter().map(|name| (name.trim(), false)).collect(), met: Vec::new() }
    }

    pub fn is_used(&self) -> bool {
        !self.wanted.is_empty()
    }

    /// Notes that the file has this key, and gives the number of the wanted name that it is.
    pub fn meet(&mut self, name: &str) -> Option<usize> {
        let number = self.wanted.iter().position(|(wanted, _)| *wanted == name.trim());
        self.wanted.iter_mut().for_each(|(wanted, is_met)| *is_met |= *wanted == name.trim());
        let is_needed = self.wanted.iter().any(|(_, is_met)| !is_met);
        if is_needed && self.met.len() <= MOST_LISTED && !self.met.contains(&quote(name)) {
            self.met.push(quote(name));
        }
        number
    }

    /// Whether a wanted name stands in the text as a key does: `"plan":`, `'plan':` or `\"plan\":`.
    pub fn has_key_in(&self, text: &str) -> bool {
        let text = text.replace(['\\', '\''], "\"").replace("\"\"", "\"");
        self.wanted.iter().any(|(name, _)| text.contains(&format!("\"{name}\":")))
    }

    pub fn may_want_any(&self, columns: &[String]) -> bool {
        self.wanted.iter().any(|(wanted, _)| columns.iter().any(|column| is_alike(wanted, column)))
    }

    /// Notes a header's columns, and says of each whether it is wanted. Case and outer spaces matter
    /// only between columns that differ in nothing else.
    pub fn pick_columns(&mut self, columns: &[String]) -> Vec<bool> {
        let mut picked = vec![false; columns.len()];
        for (wanted, is_met) in &mut self.wanted {
            let is_same: Test = |wanted, column| wanted == column.trim();
            let count = |test: Test| columns.iter().filter(|name| test(wanted, name)).count();
            let is_it = [is_same, is_alike].into_iter().find(|&test| count(test) == 1);
            let is_it = is_it.unwrap_or(str::eq);
            for at in (0..columns.len()).filter(|&at| is_it(wanted, &columns[at])) {
                (picked[at], *is_met) = (true, true);
            }
        }
        columns.iter().for_each(|column| _ = self.meet(column));
        picked
    }

    /// The error for a wanted field that the file lacks.
    pub fn absent(&self) -> Option<Fault> {
        let (name, _) = self.wanted.iter().find(|(_, is_met)| !is_met)?;
        let fields = match self.met.len() {
            0 => "it has no CSV header and no JSON key".into(),
            1..=MOST_LISTED => format!("its fields are {}", self.met.join(", ")),
            _ => format!("its fields are {}, ...", self.met[..MOST_LISTED].join(", ")),
        };
        let message = format!("this file has no field {}: {fields}", quote(name));
        Some(Fault::whole_file(message))
    }
}
