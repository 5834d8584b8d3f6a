//! Buffers a stream, refuses what is not text, and hands out lines.

pub mod decode;

use crate::message::fault::Fault;
use encoding_rs_io::DecodeReaderBytesBuilder;
use memchr::{memchr, memchr_iter, memchr3, memrchr2};
use std::{borrow::Cow, io, io::Read};

pub const MAX_LINE: usize = 8 << 20;
/// How far the end of a quoted field is looked for, past its first line break.
const MAX_QUOTED: usize = 1 << 20;
const CHUNK: usize = 128 << 10;
/// A zero among so many first bytes makes the whole file binary.
const SNIFFED_BYTES: usize = 80;
const WORKBOOK: &str = "this is a workbook or an archive: save the sheet as CSV";
const LONG_FIELD: &str =
    "this quoted field does not end within the limit of 1 MiB, so the rest is not read";
const BINARY: &str = "this is a binary file, or in another encoding: save it as UTF-8";

#[derive(Default)]
pub struct Input {
    /// None once it has ended.
    source: Option<Box<dyn Read>>,
    /// `buffer[start..end]` has been read, and not yet consumed.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// Whether there has been a quote or a bracket so far. Until then, no line is searched for one.
    pub has_structure: bool,
    /// Where the last whole line in the buffer ends.
    lines_end: usize,
    /// The number of the line that `start` is in.
    number: u64,
    sniffed: bool,
    /// Whether the next line stands among the records of a table.
    pub is_among_records: bool,
    /// Whether this is one value of a file. It has no limit on its lines, and its end is no cut.
    pub is_value: bool,
}

pub struct Line<'a> {
    pub number: u64,
    pub text: Cow<'a, str>,
    /// The line breaks inside its quoted fields.
    pub breaks: u64,
    /// Whether the file ends inside it.
    pub is_cut: bool,
    /// How many bytes it took, with its ending.
    bytes: usize,
}

impl Input {
    pub fn new(source: impl Read + 'static) -> Self {
        let mut decoder = DecodeReaderBytesBuilder::new();
        let source = decoder.utf8_passthru(true).strip_bom(true).build(source);
        Self { source: Some(Box::new(source)), number: 1, ..Self::default() }
    }

    pub fn of_text(text: String) -> Self {
        let has_structure = memchr3(b'"', b'[', b'{', text.as_bytes()).is_some();
        let (end, whole) = (text.len(), Self { number: 1, is_value: true, ..Self::default() });
        Self { buffer: text.into(), end, lines_end: end, has_structure, ..whole }
    }

    /// The text that [`Self::of_text`] was given.
    pub fn text(&self) -> Cow<'_, str> {
        decode::decode(&self.buffer)
    }

    pub fn number(&self) -> u64 {
        self.number
    }

    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    pub fn has_line(&self) -> bool {
        self.start < self.lines_end
    }

    /// Moves past some buffered bytes, which hold this many line ends.
    pub fn consume(&mut self, bytes: usize, line_ends: u64) {
        self.start += bytes;
        self.number += line_ends;
    }

    /// The byte that is `offset` ahead, unless the input ends before it.
    #[inline(always)]
    pub fn peek(&mut self, offset: usize) -> Result<Option<u8>, Fault> {
        while self.start + offset >= self.end && self.fill()? {}
        Ok(self.buffered().get(offset).copied())
    }

    /// LF, CRLF and CR all end a line, unless they are inside a quoted field. Outside a table, a
    /// quote in a comment opens none.
    pub fn line(&mut self, is_in_table: bool) -> Result<Option<Line<'_>>, Fault> {
        let (number, mut length, mut breaks) = (self.number, self.line_end(0)?, 0);
        while let Some(after) = self.quoted_end(length, is_in_table)? {
            breaks += memchr_iter(b'\n', &self.buffered()[length..after]).count() as u64;
            length = self.line_end(after)?;
        }
        let ending = match self.peek(length)? {
            None if length == 0 => return Ok(None),
            None => 0,
            Some(b'\r') if self.peek(length + 1)? == Some(b'\n') => 2,
            Some(_) => 1,
        };
        let start = self.start;
        self.consume(length + ending, 1 + breaks);
        let text = decode::decode(&self.buffer[start..start + length]);
        let is_cut = ending == 0 && !self.is_value;
        Ok(Some(Line { number, text, breaks, is_cut, bytes: length + ending }))
    }

    /// Whether the next line of a table passes a test. It stays in the input.
    pub fn next_line_is(&mut self, test: impl FnOnce(&str) -> bool) -> bool {
        let Ok(Some(line)) = self.line(true) else { return false };
        let (passes, bytes, number) = (test(&line.text), line.bytes, line.number);
        (self.start, self.number) = (self.start - bytes, number);
        passes
    }

    fn line_end(&mut self, mut end: usize) -> Result<usize, Fault> {
        let limit = if self.is_value { usize::MAX } else { MAX_LINE };
        while end <= limit {
            let rest = &self.buffered()[end..];
            end += memchr3(b'\n', b'\r', 0, rest).unwrap_or(rest.len());
            match self.peek(end)? {
                Some(0) => return Err(Fault::at(self.number, BINARY)),
                None | Some(b'\n' | b'\r') if end <= limit => return Ok(end),
                _ => {}
            }
        }
        Err(Fault::at(self.number, "this line is past the limit of 8 MiB, so the rest is not read"))
    }

    /// If the first `length` bytes end inside a quoted field, the offset past its closing quote.
    fn quoted_end(&mut self, length: usize, is_in_table: bool) -> Result<Option<usize>, Fault> {
        let line = &self.buffered()[..length];

        let is_comment = line.starts_with(b"#") && !is_in_table && !self.is_value;
        let first = if self.has_structure && !is_comment { memchr(b'"', line) } else { None };
        let Some(first) = first else { return Ok(None) };
        let follows_field = line.windows(2).any(|pair| matches!(pair, [b',' | b';' | b'\t', b'"']));
        let is_closed = memchr_iter(b'"', line).count().is_multiple_of(2);
        let opens_field = first == 0 || follows_field;
        if is_closed || !opens_field {
            return Ok(None);
        }
        let mut at = length;
        while let Some(byte) = self.peek(at)?.filter(|_| at - length < MAX_QUOTED) {
            at += match (byte, self.peek(at + 1)?) {
                (b'"', Some(b'"')) => 2,
                (b'"', next) if next.is_none_or(|b| b",;\t\r\n".contains(&b)) => {
                    return Ok(Some(at + 1));
                }
                (b'"', _) => break,
                _ => 1,
            };
        }
        if is_in_table && at - length >= MAX_QUOTED {
            return Err(Fault::at(self.number, LONG_FIELD));
        }
        Ok(None)
    }

    /// Reads more, and returns whether there was any.
    fn fill(&mut self) -> Result<bool, Fault> {
        if self.source.is_none() {
            return Ok(false);
        } else if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        if self.buffer.len() < self.end + CHUNK {
            self.buffer.resize(self.end + CHUNK, 0);
        }
        let before = self.end;
        while let Some(source) = &mut self.source
            && (self.end == before || !self.sniffed && self.end < 4)
        {
            match source.read(&mut self.buffer[self.end..]) {
                Ok(0) => self.source = None,
                Ok(count) => self.end += count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error.into()),
            }
        }
        let new = &self.buffer[before..self.end];
        self.has_structure = self.has_structure || memchr3(b'"', b'[', b'{', new).is_some();
        self.lines_end = memrchr2(b'\n', b'\r', new).map_or(0, |at| before + at + 1);
        if !self.sniffed {
            self.sniffed = true;
            refuse_other_kinds(self.buffered()).map_err(Fault::whole_file)?;
        }
        Ok(self.end > before)
    }
}

/// Knows a file that is not text by its first bytes.
fn refuse_other_kinds(head: &[u8]) -> Result<(), &'static str> {
    let has_zero = head.iter().take(SNIFFED_BYTES).any(|&byte| byte == 0);
    match head {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(WORKBOOK),
        [0x1f, 0x8b, ..] => Err("this is compressed: try `zcat FILE | valid-plan`"),
        _ if has_zero || head.starts_with(b"%PDF") => Err(BINARY),
        _ => Ok(()),
    }
}
