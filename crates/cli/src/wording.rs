//! What the messages of `read` and `report` share.

use std::fmt::Display;

/// Spells out control and invisible characters, so that a terminal shows them as text.
pub fn escape(text: &str) -> String {
    // After a letter, Rust leaves combining marks alone, as Hindi and Thai need.
    let is_shown = |c: char| c.is_ascii_graphic() || format!("a{c}").escape_debug().count() == 2;
    text.chars()
        .map(|c| if is_shown(c) { c.to_string() } else { c.escape_debug().to_string() })
        .collect()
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
