//! What could not be read, and the wording that messages share.

use std::fmt::Display;
use std::io;

pub struct Fault {
    pub line: Option<u64>,
    pub message: String,
}

impl Fault {
    pub fn at(line: u64, message: String) -> Self {
        Self { line: Some(line), message }
    }

    pub fn whole_file(message: String) -> Self {
        Self { line: None, message }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::whole_file(error.to_string())
    }
}

/// Spells out control and invisible characters, so that a terminal shows them as text.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        match c {
            '\'' | '"' | '\\' => escaped.push(c),
            _ => escaped.extend(c.escape_debug()),
        }
    }
    escaped
}

/// The start of some input, for a message.
pub fn quote(text: &str) -> String {
    let end = text.char_indices().nth(24).map_or(text.len(), |(end, _)| end);
    format!("\"{}{}\"", escape(&text[..end]), if end < text.len() { "..." } else { "" })
}

pub fn plural(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// For `plots` plots in one run, where a plan of this side was expected.
pub fn wrong_length(plots: usize, side: usize) -> String {
    let message = format!("this plan has {}, not {}", plural(plots, "plot"), side * side);
    match plots.isqrt() {
        root @ 4.. if root * root == plots => format!("{message}; {}", other_side(root)),
        _ => message,
    }
}

/// Says how to check a garden of another side. The shape of its beds is never guessed.
pub fn other_side(side: usize) -> String {
    let shapes = (2..side).filter(|rows| side.is_multiple_of(*rows));
    let shapes: Vec<_> = shapes.map(|rows| format!("{rows}x{}", side / rows)).collect();
    let garden = format!("a {side}x{side} garden");
    match side {
        64.. => format!("{garden} is past the largest, 63x63"),
        _ if shapes.is_empty() => {
            format!("{garden} needs --bed-map, or --beds 1x{side} for no beds")
        }
        _ => format!("{garden} needs --beds {}", shapes.join(" or ")),
    }
}
