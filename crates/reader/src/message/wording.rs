//! What the messages of the reader and of the command share.

use std::{borrow::Cow, fmt::Display};

/// The characters of the input that a message quotes.
const LONGEST_QUOTE: usize = 24;
/// A field's name is printed with each of its plans, so only this many characters of it are kept.
const LONGEST_NAME: usize = 200;

/// Spells out control and invisible characters, so that a terminal shows them as text.
pub fn escape(text: &str) -> String {
    // After a letter, Rust leaves combining marks alone, as Hindi and Thai need.
    let is_shown = |c: char| c.is_ascii_graphic() || format!("a{c}").escape_debug().count() == 2;
    let shown = |c: char| if is_shown(c) { c.to_string() } else { c.escape_debug().to_string() };
    text.chars().map(shown).collect()
}

/// So many characters, and `...` if there are more.
fn shortened(text: &str, characters: usize) -> Cow<'_, str> {
    let end = if text.len() > characters { text.char_indices().nth(characters) } else { None };
    end.map_or(text.into(), |(end, _)| format!("{}...", &text[..end]).into())
}

/// The start of some input, for a message.
pub fn quote(text: &str) -> String {
    format!("\"{}\"", escape(&shortened(text, LONGEST_QUOTE)))
}

pub fn field_name(name: &str) -> Cow<'_, str> {
    shortened(name, LONGEST_NAME)
}

pub fn plural(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}
