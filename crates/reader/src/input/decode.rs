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
        let number = |digits| u16::from_str_radix(escape.get(digits)?, 16).ok();
        let unit = || {
            let second = number(7..11).filter(|_| escape.get(5..7) == Some("\\u"));
            let c = char::decode_utf16([number(1..5)?].into_iter().chain(second)).next()?;
            let c = c.unwrap_or(char::REPLACEMENT_CHARACTER);
            Some((c, "\\u0000".len() * c.len_utf16() - 1))
        };
        let meaning = match escape.bytes().next() {
            Some(b'n') => Some(('\n', 1)),
            Some(b'r') => Some(('\r', 1)),
            Some(b't') => Some(('\t', 1)),
            Some(b'b' | b'f') => Some((' ', 1)),
            Some(b'u') => unit(),
            Some(b'x') => number(1..3).map(|code| (char::from(code as u8), 3)),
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

/// A digit of another script, such as `５` or `٥`.
pub fn is_other_digit(c: char) -> bool {
    !c.is_ascii() && c.is_numeric()
}

/// The text with 0 to 9 for the digits of any script. Unicode has each script's ten in a run.
pub fn with_ascii_digits(text: &str) -> Cow<'_, str> {
    let digit = |c| ('0'..c).rev().take_while(|below| below.is_numeric()).count() % 10;
    let ascii = |c| if is_other_digit(c) { char::from(b'0' + digit(c) as u8) } else { c };
    if text.is_ascii() { text.into() } else { text.chars().map(ascii).collect() }
}
