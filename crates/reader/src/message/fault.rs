//! What could not be read, and the ways out that several stages suggest.

use {super::wording::plural, std::io, std::rc::Rc};

pub const PENCIL_MARKS: &str = "pencil marks are not read, so give one plant or none for each plot";
pub const LISTS_PLACES: &str = "this seems to list plants by their places, which is not read";
pub const PLOT_BY_PLOT: &str = "this seems to be a plan, plot by plot, in a form that is not read";

/// That of a CSV column or a JSON key, if there is one.
pub type Name = Option<Rc<str>>;

pub struct Fault {
    pub line: Option<u64>,
    pub message: String,
    /// The CSV column or JSON key in which it lies.
    pub field: Name,
}

impl Fault {
    pub fn at(line: u64, message: impl Into<String>) -> Self {
        Self { line: Some(line), message: message.into(), field: None }
    }

    pub fn whole_file(message: impl Into<String>) -> Self {
        Self { line: None, message: message.into(), field: None }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::whole_file(error.to_string())
    }
}

pub fn wrong_height(rows: usize, side: usize) -> String {
    format!("this plan has {}, not {side}", plural(rows, "row"))
}

pub fn wrong_width(row: usize, plots: usize, side: usize) -> String {
    format!("row {} has {}, not {side}", row + 1, plural(plots, "plot"))
}

/// Suggests `--plants` for a file that has `text` in place of a plant.
pub fn other_plants(text: &str, side: usize) -> String {
    let letters: String = ('A'..='Z').take(side).collect();
    match text.len() == 1 && letters.contains(&text.to_uppercase()) {
        true => format!("if the plants are letters, try --plants {letters}"),
        false => "if the plants have names, list them with --plants".into(),
    }
}
