//! The extra groups that `--groups` gives.

use std::{fs::File, path::Path};
use valid_plan_reader::wording::{escape, quote};
use valid_plan_reader::{Fault, Map};

const END_OF_GROUP: u16 = u16::MAX;
const ADVICE: &str = "; write . for a plot in no group";

#[derive(Default)]
pub struct Groups {
    /// As core lists them.
    pub members: Vec<u16>,
    /// What text calls each group.
    pub names: Vec<String>,
    /// The labels of each file.
    pub maps: Vec<Vec<String>>,
}

impl Groups {
    /// Adds a group for each label in the file, in the order of those labels.
    pub fn read(&mut self, path: &Path, side: usize) -> Result<(), Fault> {
        let advised = |fault: Fault| Fault { message: fault.message + ADVICE, ..fault };
        let square = Map::read(File::open(path)?, Some(side)).map_err(advised)?;
        for name in square.names() {
            let plots = (0..).zip(&square.labels).filter(|&(_, label)| label == name);
            let plots: Vec<u16> = plots.map(|(at, _)| at).collect();
            // As in a plan, 0 may have been meant for nothing. No group of that size could be filled.
            if name == "0" && plots.len() > side {
                let cause = format!("group \"0\" has {} plots", plots.len());
                return Err(advised(Fault::whole_file(cause)));
            }
            self.members.extend(plots.into_iter().chain([END_OF_GROUP]));
            let file = escape(&path.to_string_lossy());
            self.names.push(format!("group {} of {file}", quote(name)));
        }
        self.maps.push(square.labels);
        Ok(())
    }
}
