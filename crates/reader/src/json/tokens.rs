//! Where a JSON document starts, and its tokens. It also takes what programs print in JSON's
//! place: single quotes, comments, trailing commas and any word as a value.

use crate::input::{Input, decode::decode, decode::unescape};
use crate::plots::shape::{FEWEST_PLANTS, ROW_DIGITS};
use crate::{message::fault::Fault, scan::fields::is_comment};

/// How far into a line the start of a document is looked for.
const LOOKAHEAD: usize = 1024;
/// Before a document may stand fewer bytes than this, and fewer digits than a row has.
const LONGEST_NAME: usize = 64;
const MAX_TOKEN: usize = 128 << 20;

pub enum Stop {
    /// The document ends here, and the file goes on.
    Broken(&'static str),
    Fatal(Box<Fault>),
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        Self::Fatal(fault.into())
    }
}

/// The offset of the bracket that opens JSON, first on the line or after the like of `plots =`.
pub fn start(input: &mut Input) -> Result<Option<usize>, Fault> {
    if !input.has_structure && input.has_line() {
        return Ok(None);
    }
    let head = &input.buffered()[..input.buffered().len().min(LOOKAHEAD)];
    if head.starts_with(b"{\"") {
        return Ok(Some(0));
    } else if memchr::memchr3(b'\n', b'[', b'{', head).is_some_and(|at| head[at] == b'\n') {
        return Ok(None);
    }
    let mut skip = |from, wanted| peek_past(input, from, wanted);
    // Brackets before the = of `plots: list[int] =` belong to a type.
    let (name, sign) = skip(0, |b| b.is_ascii_alphabetic() || b" _:[]".contains(&b))?;
    let name = if sign == Some(b'=') { name } else { 0 };
    let (start, opener) = skip(name, |b| !b"[{\r\n#/\"".contains(&b))?;
    let Some(opener @ (b'[' | b'{')) = opener else { return Ok(None) };
    // Titles such as [Puzzle], and rows such as [0 2 0] and [0,2,0;0,5,6], start with a bracket too.
    let (first, byte) = skip(start + 1, |b| b.is_ascii_whitespace() || b == b'[')?;
    let is_json = match (opener, byte) {
        (_, None | Some(b'"' | b'\'' | b'[' | b' ')) | (b'{', Some(b'}')) => true,
        (b'[', Some(b'{' | b']' | b'#' | b'/')) => true,
        (b'[', Some(b'0'..=b'9' | b'-' | b'n' | b'N')) => {
            let (after, _) = skip(first, |b| b.is_ascii_alphanumeric() || b".-".contains(&b))?;
            let (_, after_item) = skip(after, |b| b == b' ')?;
            let (_, after_row) = skip(after, |b| b.is_ascii_digit() || b", ".contains(&b))?;
            after_item == Some(b',') && after_row != Some(b';')
        }
        _ => false,
    };
    let before = decode(&input.buffered()[..start]);
    let is_short = start < LONGEST_NAME && before.matches(char::is_numeric).count() < ROW_DIGITS;
    let is_statement = before.trim().is_empty() || before.trim().ends_with(['=', ':', '(']);
    Ok((is_json && is_short && is_statement).then_some(start))
}

/// The offset of an object that follows anything but a comment's sign: `[12:30] step 100 {"plan": `.
pub fn start_in_a_log(input: &mut Input) -> Result<Option<usize>, Fault> {
    let (start, opener) = peek_past(input, 0, |b| !b"{\r\n\"".contains(&b))?;
    let is_object = opener == Some(b'{') && !is_comment(&decode(&input.buffered()[..start]));
    let has_key = is_object && peek_past(input, start + 1, |b| b <= b' ')?.1.is_some_and(is_quote);
    Ok(has_key.then_some(start))
}

/// Whether the document that starts here is an array of strings as NumPy prints it: `['53.' '6..']`.
pub fn is_numpy_strings(input: &mut Input) -> Result<bool, Fault> {
    let (open, Some(b'\'')) = peek_past(input, 0, |b| b == b'[')? else { return Ok(false) };
    let (close, _) = peek_past(input, open + 1, |b| b != b'\'' && b != b'\n')?;
    Ok(peek_past(input, close + 1, |b| b.is_ascii_whitespace())?.1 == Some(b'\''))
}

/// An offset, and the byte there unless the input has ended.
type Peek = (usize, Option<u8>);

/// The first byte from `from` on that is not `wanted`.
fn peek_past(input: &mut Input, from: usize, wanted: fn(u8) -> bool) -> Result<Peek, Fault> {
    let mut at = from;
    while at < from + LOOKAHEAD && input.peek(at)?.is_some_and(wanted) {
        at += 1;
    }
    Ok((at, input.peek(at)?))
}

/// The next byte that is no space or comment. It stays in the input.
#[inline(always)]
pub fn next(input: &mut Input) -> Result<u8, Stop> {
    let is_token = |byte: u8| byte > b' ' && byte != b'#' && byte != b'/';
    match *input.buffered() {
        [byte, ..] if is_token(byte) => Ok(byte),
        [b' ', byte, ..] if is_token(byte) => {
            input.consume(1, 0);
            Ok(byte)
        }
        _ => skip_space(input),
    }
}

/// A string or a field has no comments. Yet code in one may have remarks, which hold no plan.
fn starts_comment(input: &mut Input) -> Result<bool, Fault> {
    let first = input.peek(0)?;
    let has_sign = first == Some(b'#') || first == Some(b'/') && input.peek(1)? == first;
    let line = input.buffered().iter().take_while(|&&byte| byte != b'\n');
    let digits = line.filter(|byte| byte.is_ascii_digit());
    Ok(has_sign && (!input.is_value || digits.count() < FEWEST_PLANTS))
}

fn skip_space(input: &mut Input) -> Result<u8, Stop> {
    let mut is_comment = false;
    loop {
        let byte = input.peek(0)?.ok_or(Stop::Broken("the file ends inside it"))?;
        is_comment = is_comment || starts_comment(input)?;
        if byte > b' ' && !is_comment {
            return Ok(byte);
        }
        let ends_line = byte == b'\n' || byte == b'\r' && input.peek(1)? != Some(b'\n');
        is_comment &= !ends_line;
        input.consume(1, ends_line.into());
        // Broken JSON must not swallow a table's records. Whole JSON indents its later lines.
        let goes_on = |next: Option<u8>| next.is_none_or(|byte| b" \t[]{}".contains(&byte));
        if ends_line && input.is_among_records && !goes_on(input.peek(0)?) {
            return Err(Stop::Broken("its line ends inside it"));
        }
    }
}

/// Moves to the next item of a list or an object, and gives its first byte. None at the `closer`.
#[inline(always)]
pub fn item(input: &mut Input, needs_comma: bool, closer: u8) -> Result<Option<u8>, Stop> {
    let has_comma = next(input)? == b',' && needs_comma;
    input.consume(has_comma.into(), 0);
    let byte = next(input)?;
    input.consume((byte == closer).into(), 0);
    match byte {
        _ if byte == closer => Ok(None),
        b',' | b':' | b']' | b'}' => Err(Stop::Broken("a value is missing")),
        _ if has_comma == needs_comma => Ok(Some(byte)),
        _ => Err(Stop::Broken("a comma or a bracket is missing")),
    }
}

pub fn is_quote(byte: u8) -> bool {
    matches!(byte, b'"' | b'\'')
}

/// Moves past the colon that follows a key.
pub fn colon(input: &mut Input) -> Result<(), Stop> {
    if next(input)? != b':' {
        return Err(Stop::Broken("a colon is missing"));
    }
    input.consume(1, 0);
    Ok(())
}

/// Moves past what ends a statement, and past the line's end if nothing else is left.
pub fn end_statement(input: &mut Input) -> Result<(), Fault> {
    while matches!(input.peek(0)?, Some(b' ' | b'\t' | b',' | b';' | b')' | b']')) {
        input.consume(1, 0);
    }
    match (input.peek(0)?, input.buffered().get(1).copied()) {
        (Some(b'\n'), _) => input.consume(1, 1),
        (Some(b'\r'), _) => drop(input.line(false)?),
        (Some(b'#'), Some(b' ')) if starts_comment(input)? => drop(input.line(false)?),
        _ => {}
    }
    Ok(())
}

/// Reads the string, number or word that starts with the byte `first`.
pub fn token(input: &mut Input, first: u8, token: &mut String) -> Result<(), Stop> {
    let (is_string, mut end, mut escaped) = (is_quote(first), 1, false);
    loop {
        let rest = &input.buffered()[end..];
        let stop = match is_string {
            true => memchr::memchr3(first, b'\\', b'\n', rest),
            false => rest.iter().position(|b| matches!(b, 0..=b' ' | b',' | b':' | b']' | b'}')),
        };
        end += stop.unwrap_or(rest.len());
        if end > MAX_TOKEN {
            Err(Fault::at(input.number(), "this JSON string is past the limit of 128 MiB"))?;
        }
        match input.peek(end)? {
            Some(_) if stop.is_none() => {}
            Some(b'\\') if input.peek(end + 1)?.is_some_and(|byte| byte != b'\n') => {
                (end, escaped) = (end + 2, true);
            }
            byte if is_string && byte != Some(first) => Err(Stop::Broken("a string has no end"))?,
            _ => break,
        }
    }
    let text = decode(&input.buffered()[usize::from(is_string)..end]);
    token.clear();
    if escaped {
        unescape(&text, token)
    } else {
        token.push_str(&text)
    }
    input.consume(end + usize::from(is_string), 0);
    Ok(())
}
