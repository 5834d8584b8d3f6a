//! Turns bytes and escapes into the text that the other stages see.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::borrow::Cow;

/// Windows-1252 is decoded so many bytes at a time, so that no second copy is ever whole.
const PIECE: usize = 64 << 10;

/// Knows UTF-16 by its byte order mark, or else by two ASCII characters.
pub fn utf16(head: &[u8]) -> Option<&'static Encoding> {
    match head {
        [0xff, 0xfe, ..] | [1..=127, 0, 1..=127, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=127, 0, 1..=127, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// UTF-8, or else Windows-1252, with an ASCII character for each of the signs that draw a plan.
#[inline(always)]
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    // The quickest way to take a short run of ASCII as text.
    if bytes.len() <= PIECE
        && let ascii @ Cow::Borrowed(_) = WINDOWS_1252.decode_without_bom_handling(bytes).0
    {
        return ascii;
    }
    decode_slowly(bytes)
}

fn decode_slowly(bytes: &[u8]) -> Cow<'_, str> {
    let Some(text) = encoding_rs::UTF_8.decode_without_bom_handling_and_without_replacement(bytes)
    else {
        let mut text = String::with_capacity(bytes.len());
        for piece in bytes.chunks(PIECE) {
            text.extend(WINDOWS_1252.decode_without_bom_handling(piece).0.chars().map(simplified));
        }
        return text.into();
    };
    if text.is_ascii() || text.chars().all(|c| simplified(c) == c && c != '\u{feff}') {
        return text;
    }
    text.trim_start_matches('\u{feff}').chars().map(simplified).collect()
}

fn simplified(c: char) -> char {
    match c {
        '·' | '•' => '.',
        '│' | '┃' | '║' | '┆' | '┊' | '╎' => '|',
        '\u{2500}'..='\u{257f}' => '~', // The rest of the box-drawing characters.
        '\0' => ' ',
        _ if c.is_whitespace() && !c.is_ascii() => ' ',
        _ => c,
    }
}

/// Adds `text` to `out`, with the escapes of JSON, Python and C undone once. This cannot fail: an
/// unknown escape stays as it is, and half a surrogate pair becomes a replacement character.
pub fn unescape(mut text: &str, out: &mut String) {
    while let Some((before, escape)) = text.split_once('\\') {
        let code = |digits: usize| {
            let code = u32::from_str_radix(escape.get(1..=digits)?, 16).ok()?;
            Some((char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER), 1 + digits))
        };
        let meaning = match escape.bytes().next() {
            Some(b'n') => Some(('\n', 1)),
            Some(b'r') => Some(('\r', 1)),
            Some(b't') => Some(('\t', 1)),
            Some(b'b' | b'f') => Some((' ', 1)),
            Some(b'u') => code(4),
            Some(b'x') => code(2),
            Some(sign @ (b'"' | b'\'' | b'/' | b'\\')) => Some((sign.into(), 1)),
            _ => None,
        };
        let (c, length) = meaning.unwrap_or(('\\', 0));
        out.push_str(before);
        out.push(simplified(c));
        text = &escape[length..];
    }
    out.push_str(text);
}
