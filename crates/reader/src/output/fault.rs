//! What could not be read, and the ways out that several stages suggest.

use super::wording::plural;
use std::{io, rc::Rc};

pub const PENCIL_MARKS: &str = "pencil marks are not read, so give one plant or none for each plot";
pub const LISTS_PLACES: &str =
    "this seems to list a plan's plants by their places, which is not read";

pub struct Fault {
    pub line: Option<u64>,
    pub message: String,
    /// The CSV column or JSON key in which it lies.
    pub field: Option<Rc<str>>,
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

/// For `plots` plots in one run, where a plan of this side was expected.
pub fn wrong_length(plots: usize, side: usize) -> String {
    let message = format!("this plan has {}, not {}", plural(plots, "plot"), side * side);
    match plots.isqrt() {
        root @ 4.. if root * root == plots => format!("{message}; {}", other_side(root, side)),
        _ if plots * plots == side.pow(3) => format!("{message}; {PENCIL_MARKS}"),
        _ => message,
    }
}

/// Says how to check a garden of the side that was `found`. The shape of its beds is never guessed.
pub fn other_side(found: usize, side: usize) -> String {
    let shapes = (2..found).filter(|rows| found.is_multiple_of(*rows));
    let shapes: Vec<_> = shapes.map(|rows| format!("{rows}x{}", found / rows)).collect();
    let article = if matches!(found, 8 | 11 | 18 | 80..90) { "an" } else { "a" };
    let garden = format!("{article} {found}x{found} garden");
    match found {
        _ if found * found == side.pow(3) => format!("these are candidates; {PENCIL_MARKS}"),
        64.. => format!("{garden} is past the largest, 63x63"),
        _ if shapes.is_empty() => format!("{garden} needs --bed-map, or --beds 1x{found}"),
        _ => format!("{garden} needs --beds {}", shapes.join(" or ")),
    }
}

/// Suggests `--plants` for a file that has `text` in place of a plant.
pub fn other_plants(text: &str, side: usize) -> String {
    let letters: String = ('A'..='Z').take(side).collect();
    match text.len() == 1 && letters.contains(&text.to_uppercase()) {
        true => format!("if the plants are letters, try --plants {letters}"),
        false => "if the plants have names, list them with --plants".into(),
    }
}
