//! Decodes a stream, refuses what is not text, and hands out lines.

use super::Fault;
use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;
use memchr::{memchr, memchr2};
use std::borrow::Cow;
use std::io::{self, Read};
use std::mem;

const MAX_LINE: usize = 8 << 20;
const CHUNK: usize = 128 << 10;
const BINARY: &str = "this is a binary file, not text: save the plans as CSV or as plain text";

pub struct Input {
    source: Box<dyn Read>,
    /// `buffer[start..end]` has been read, and not yet consumed.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// The number of the line that `start` is in.
    number: u64,
    sniffed: bool,
    ended: bool,
}

/// UTF-8, or else Windows-1252, in which every byte means something.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes)
        .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0, Cow::from)
}

impl Input {
    pub fn new(source: impl Read + 'static) -> Self {
        let (source, buffer) = (Box::new(source), Vec::new());
        Self { source, buffer, start: 0, end: 0, number: 1, sniffed: false, ended: false }
    }

    pub(super) fn number(&self) -> u64 {
        self.number
    }

    pub(super) fn buffered(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    pub(super) fn has_line(&self) -> bool {
        memchr2(b'\n', b'\r', self.buffered()).is_some()
    }

    /// Moves past some buffered bytes, which hold this many line ends.
    pub(super) fn consume(&mut self, bytes: usize, line_ends: u64) {
        self.start += bytes;
        self.number += line_ends;
    }

    /// The byte that is `offset` ahead, unless the input ends before it.
    #[inline]
    pub(super) fn peek(&mut self, offset: usize) -> Result<Option<u8>, Fault> {
        while self.start + offset >= self.end && self.fill()? {}
        Ok(self.buffered().get(offset).copied())
    }

    /// The next line and its number. LF, CRLF and CR all end a line.
    pub fn line(&mut self) -> Result<Option<(u64, Cow<'_, str>)>, Fault> {
        let mut length = 0;
        while length <= MAX_LINE && self.peek(length)?.is_some_and(|byte| !b"\r\n".contains(&byte))
        {
            let rest = &self.buffered()[length..];
            length += memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        }
        let number = self.number;
        if memchr(0, &self.buffered()[..length]).is_some() {
            return Err(Fault::at(number, BINARY.into()));
        }
        if length > MAX_LINE {
            let message =
                "this line is past the limit of 8 MiB, so the rest of the file is not read";
            return Err(Fault::at(number, message.into()));
        }
        let ending = match self.peek(length)? {
            None if length == 0 => return Ok(None),
            None => 0,
            Some(b'\r') if self.peek(length + 1)? == Some(b'\n') => 2,
            Some(_) => 1,
        };
        let start = self.start;
        self.consume(length + ending, 1);
        Ok(Some((number, decode(&self.buffer[start..start + length]))))
    }

    /// Reads more, and returns whether there was any.
    fn fill(&mut self) -> Result<bool, Fault> {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        if self.buffer.len() < self.end + CHUNK {
            self.buffer.resize(self.end + CHUNK, 0);
        }
        let before = self.end;
        while !self.ended && (self.end == before || !self.sniffed && self.end < 4) {
            match self.source.read(&mut self.buffer[self.end..]) {
                Ok(count) => (self.end, self.ended) = (self.end + count, count == 0),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error.into()),
            }
        }
        if !mem::replace(&mut self.sniffed, true) {
            return self.sniff();
        }
        Ok(self.end > before)
    }

    /// Tells the kind of file from its first bytes, and starts again on them if it is UTF-16.
    fn sniff(&mut self) -> Result<bool, Fault> {
        let refuse = |message: &str| Err(Fault::whole_file(message.into()));
        let encoding = match self.buffered() {
            [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
                return refuse("this is a workbook or an archive, not text: save the sheet as CSV");
            }
            [b'%', b'P', b'D', b'F', ..] => return refuse(BINARY),
            [0xff, 0xfe, ..] | [1..=127, 0, 1..=127, 0, ..] => UTF_16LE,
            [0xfe, 0xff, ..] | [0, 1..=127, 0, 1..=127, ..] => UTF_16BE,
            head if head.iter().take(80).any(|&byte| byte == 0) => return refuse(BINARY),
            head => return Ok(!head.is_empty()),
        };
        let head = io::Cursor::new(self.buffered().to_vec());
        let rest = mem::replace(&mut self.source, Box::new(io::empty()));
        let mut decoder = DecodeReaderBytesBuilder::new();
        self.source = Box::new(decoder.encoding(Some(encoding)).build(head.chain(rest)));
        (self.end, self.ended) = (0, false);
        self.fill()
    }
}
