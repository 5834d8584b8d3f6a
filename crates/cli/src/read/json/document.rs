//! Cuts a JSON document out of the input, and turns Python's spellings into JSON's.

use crate::read::{Fault, Input};

const MAX_SIZE: usize = 128 << 20;
const MAX_DEPTH: usize = 32;
const LOOKAHEAD: usize = 1024;
const SPELLINGS: [(&str, &str); 4] =
    [("None", "null"), ("True", "true"), ("False", "false"), ("NaN", r#"" ""#)];

pub struct Document {
    pub line: u64,
    /// Each byte is where it was in its line, so that a parser's positions are true.
    pub bytes: Vec<u8>,
}

/// The document that starts on this line, if one does.
pub fn next(input: &mut Input) -> Result<Option<Document>, Fault> {
    let Some(start) = start(input)? else { return Ok(None) };
    let line = input.number();
    let past = |limit| {
        let message =
            format!("this JSON is past the limit of {limit}, so the rest of the file is not read");
        Err(Fault::at(line, message))
    };
    input.consume(start, 0);
    let mut bytes = vec![b' '; start];
    let (mut depth, mut last) = (0, 0);
    let (mut quote, mut escaped, mut comment) = (None, false, false);

    while let Some(mut byte) = input.peek(0)? {
        if bytes.len() >= MAX_SIZE {
            return past("128 MiB (JSON Lines has none)");
        }
        if byte == b'\r' && input.peek(1)? != Some(b'\n') {
            byte = b'\n';
        }
        input.consume(1, u64::from(byte == b'\n'));
        match (quote, byte) {
            (_, b'\n') => {
                comment = false;
                // A broken line of JSON Lines must not swallow those after it.
                let opens = matches!(input.peek(0)?, Some(b'[' | b'{'));
                if quote.is_some() || opens && !b"[{,:".contains(&bytes[last]) {
                    return Ok(Some(Document { line, bytes }));
                }
            }
            (Some(_), _) if escaped => escaped = false,
            (Some(_), b'\\') => escaped = true,
            (Some(open), _) if open == byte => (quote, byte) = (None, b'"'),
            (Some(_), b'"') => byte = b'\'',
            (Some(_), _) => {}
            _ if comment || byte == b'#' || byte == b'/' && input.peek(0)? == Some(b'/') => {
                (comment, byte) = (true, b' ');
            }
            (_, b'"' | b'\'') => (quote, byte) = (Some(byte), b'"'),
            (_, b'[' | b'{') if depth == MAX_DEPTH => return past("32 levels of nesting"),
            (_, b'[' | b'{') => depth += 1,
            (_, b']' | b'}') => {
                depth -= 1;
                if bytes[last] == b',' {
                    bytes[last] = b' ';
                }
            }
            (_, b'e' | b'N') => {
                bytes.push(byte);
                for (python, json) in SPELLINGS {
                    if let Some(before) = bytes.strip_suffix(python.as_bytes()) {
                        bytes.splice(before.len().., json.bytes());
                    }
                }
                byte = bytes.pop().unwrap_or(byte);
            }
            _ => {}
        }
        if !byte.is_ascii_whitespace() {
            last = bytes.len();
        }
        bytes.push(byte);
        if depth == 0 {
            break;
        }
    }

    // What ends a statement goes too, and the line's end if nothing else is left.
    while input.peek(0)?.is_some_and(|byte| b" \t,;)".contains(&byte)) {
        input.consume(1, 0);
    }
    if matches!(input.peek(0)?, Some(b'\r' | b'\n')) {
        input.line()?;
    }
    Ok(Some(Document { line, bytes }))
}

/// The offset of the bracket that opens JSON, first on the line or after the like of `plots =`.
fn start(input: &mut Input) -> Result<Option<usize>, Fault> {
    let head = &input.buffered()[..input.buffered().len().min(LOOKAHEAD)];
    if memchr::memchr3(b'\n', b'[', b'{', head).is_some_and(|at| head[at] == b'\n') {
        return Ok(None); // Only a short cut: the line has no bracket.
    }
    // Brackets before the = of `plots: list[int] =` belong to a type.
    let name = skip(input, 0, |byte| byte.is_ascii_alphabetic() || b" _:[]".contains(&byte))?;
    let name = if input.peek(name)? == Some(b'=') { name } else { 0 };
    let start = skip(input, name, |byte| !b"[{\r\n#/\"".contains(&byte))?;
    let opener = input.peek(start)?;
    let before = &input.buffered()[..start];
    let before = before.strip_prefix("\u{feff}".as_bytes()).unwrap_or(before).trim_ascii();
    let is_name = before.len() < 64 && before.iter().filter(|b| b.is_ascii_digit()).count() < 9;
    if !matches!(opener, Some(b'[' | b'{'))
        || !is_name
        || before.last().is_some_and(|b| !b"=:(".contains(b))
    {
        return Ok(None);
    }

    // Titles such as [Puzzle] and rows such as [0 2 0] start with a bracket too.
    let first = skip(input, start + 1, |byte| byte.is_ascii_whitespace() || byte == b'[')?;
    let after = skip(input, first, |byte| byte.is_ascii_alphanumeric() || b".-".contains(&byte))?;
    let comma = skip(input, after, |byte| byte.is_ascii_whitespace())?;
    let is_json = match (opener, input.peek(first)?) {
        (_, None | Some(b'"' | b'\'' | b'[' | b' ')) | (Some(b'{'), Some(b'}')) => true,
        (Some(b'['), Some(b'{' | b']' | b'#' | b'/')) => true,
        (Some(b'['), Some(b'0'..=b'9' | b'-' | b'n' | b'N')) => input.peek(comma)? == Some(b','),
        _ => false,
    };
    Ok(is_json.then_some(start))
}

/// The first offset from `from` whose byte is not `wanted`, looking only so far.
fn skip(input: &mut Input, from: usize, wanted: impl Fn(u8) -> bool) -> Result<usize, Fault> {
    let mut at = from;
    while at < from + LOOKAHEAD && input.peek(at)?.is_some_and(&wanted) {
        at += 1;
    }
    Ok(at)
}
