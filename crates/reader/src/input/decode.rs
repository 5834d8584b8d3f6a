//! Turns bytes and escapes into the text that the other stages see.

use std::borrow::Cow;

/// Files that were joined have one in their midst.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// UTF-8 as text, with an ASCII character for each of the signs that draw a plan.
#[inline(always)]
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (text, _) = encoding_rs::UTF_8.decode_without_bom_handling(bytes);
    if encoding_rs::mem::is_ascii(bytes) {
        text
    } else {
        text.chars().filter(|&c| c != BYTE_ORDER_MARK).map(simplified).collect()
    }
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
    out.reserve_exact(text.len()); // Growing by itself, it could take twice as much.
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
