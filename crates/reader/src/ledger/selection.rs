//! The fields that `--field` asks for, and the ones that the file turns out to have.

use crate::output::{fault::Fault, wording::quote};

/// An error lists no more of the file's fields.
const MOST_LISTED: usize = 30;

#[derive(Default)]
pub struct Selection<'a> {
    /// Each wanted name, and whether the file has it.
    wanted: Vec<(&'a str, bool)>,
    /// The file's names, quoted.
    met: Vec<String>,
}

impl<'a> Selection<'a> {
    pub fn new(names: &'a [String]) -> Self {
        Self { wanted: names.iter().map(|name| (name.trim(), false)).collect(), met: Vec::new() }
    }

    #[inline]
    pub fn is_everything(&self) -> bool {
        self.wanted.is_empty()
    }

    pub fn wants(&self, name: &str) -> bool {
        self.wanted.iter().any(|(wanted, _)| *wanted == name.trim())
    }

    /// Notes that the file has this column or key.
    pub fn meet(&mut self, name: &str) {
        self.wanted.iter_mut().for_each(|(wanted, is_met)| *is_met |= *wanted == name.trim());
        let is_needed = self.wanted.iter().any(|(_, is_met)| !is_met);
        if is_needed && self.met.len() <= MOST_LISTED && !self.met.contains(&quote(name)) {
            self.met.push(quote(name));
        }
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
