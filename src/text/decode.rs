//! From bytes as editors save them to numbered lines.
//!
//! The bytes are UTF-8, or UTF-16 of either byte order, with or without a byte-order mark. Lines end
//! in LF, CRLF or CR. Bytes that are not text become U+FFFD, so a title in a legacy encoding does no
//! harm, and a no-break space, as pasted from a web page, becomes a space.

use std::borrow::Cow;
use std::char::REPLACEMENT_CHARACTER;
use std::io::{BufRead, ErrorKind, Read};

use super::{Cause, ReadError};

/// One line of a text, without its line end.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Line<'a> {
    /// Counted from 1.
    pub(crate) number: usize,
    pub(crate) text: &'a str,
}

impl Line<'_> {
    /// Whether the line holds only white space.
    pub(crate) fn is_blank(self) -> bool {
        self.text.trim_start().is_empty()
    }

    /// `cause`, placed at the start of `part`, which is a slice of this line.
    pub(crate) fn fault_at(self, part: &str, cause: Cause) -> ReadError {
        cause.at(self.number, self.column_of(part))
    }

    /// Where `part`, a slice of this line, starts: in characters, counted from 1.
    pub(crate) fn column_of(self, part: &str) -> usize {
        let offset = part.as_ptr().addr().saturating_sub(self.text.as_ptr().addr());
        self.text.char_indices().take_while(|&(index, _)| index < offset).count() + 1
    }
}

/// A whole text with LF line ends. Plain ASCII is not copied.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let is_plain = bytes.is_ascii() && !b"\0\r\x1a".iter().any(|byte| bytes.contains(byte));
    if is_plain && let Ok(text) = str::from_utf8(bytes) {
        return Ok(Cow::Borrowed(text));
    }
    let (mut chars, mut text) = (Chars::new(bytes), String::new());
    text.try_reserve_exact(bytes.len())?;
    while let Some(next) = chars.next()? {
        push(&mut text, next)?;
    }
    Ok(Cow::Owned(text))
}

/// The lines of a [decoded](decode) text.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    text.split_terminator('\n').zip(1..).map(|(text, number)| Line { number, text })
}

/// The lines of a stream, one at a time. It never waits for input past the line asked for.
#[derive(Debug)]
pub(crate) struct LineReader<R> {
    chars: Chars<R>,
    text: String,
    number: usize,
    limit: usize,
}

impl<R: Read> LineReader<R> {
    /// A reader that refuses lines of more than `limit` characters.
    pub(crate) fn new(source: R, limit: usize) -> Self {
        Self { chars: Chars::new(source), text: String::new(), number: 0, limit }
    }

    /// The next line, or `None` at the end.
    pub(crate) fn next_line(&mut self) -> Result<Option<Line<'_>>, ReadError> {
        self.text.clear();
        for length in 0.. {
            match self.chars.next()? {
                None if length == 0 => return Ok(None),
                None | Some('\n') => break,
                Some(_) if length == self.limit => {
                    return Err(Cause::LongLine { limit: self.limit }.on_line(self.number + 1));
                }
                Some(next) => push(&mut self.text, next)?,
            }
        }
        self.number += 1;
        Ok(Some(self.current()))
    }

    /// The line last returned. After the end it is empty and keeps the last number.
    pub(crate) fn current(&self) -> Line<'_> {
        Line { number: self.number, text: &self.text }
    }
}

#[inline]
fn push(text: &mut String, next: char) -> Result<(), ReadError> {
    text.try_reserve(next.len_utf8())?;
    text.push(next);
    Ok(())
}

#[derive(Debug, Clone, Copy)]
enum Encoding {
    Unknown,
    Utf8,
    Utf16 { unit: fn([u8; 2]) -> u16 },
}

/// The characters of a stream, with every line end as LF.
#[derive(Debug)]
pub(super) struct Chars<R> {
    source: R,
    buffer: [u8; 4096],
    head: usize,
    tail: usize,
    ended: bool,
    encoding: Encoding,
    after_cr: bool,
}

impl<R: Read> Chars<R> {
    pub(super) fn new(source: R) -> Self {
        let (buffer, encoding) = ([0; 4096], Encoding::Unknown);
        Self { source, buffer, head: 0, tail: 0, ended: false, encoding, after_cr: false }
    }

    #[inline]
    pub(super) fn next(&mut self) -> Result<Option<char>, ReadError> {
        while let Some(next) = self.next_raw()? {
            let after_cr = std::mem::replace(&mut self.after_cr, next == '\r');
            match next {
                '\n' if after_cr => {}
                // CRLF written through a Windows text stream gains a second CR.
                '\r' if after_cr && self.peek(1)? == b"\n" => {}
                // Joined files carry byte-order marks inside, and DOS ends a file with Ctrl-Z.
                '\u{feff}' | '\x1a' => {}
                '\r' => return Ok(Some('\n')),
                '\u{a0}' => return Ok(Some(' ')),
                _ => return Ok(Some(next)),
            }
        }
        Ok(None)
    }

    #[inline]
    fn next_raw(&mut self) -> Result<Option<char>, ReadError> {
        let Some(&first) = self.peek(1)?.first() else { return Ok(None) };
        let (next, len) = match self.encoding {
            Encoding::Utf8 if first.is_ascii() => (Some(char::from(first)), 1),
            Encoding::Utf8 => self.peek_utf8()?,
            Encoding::Utf16 { unit } => self.peek_utf16(unit)?,
            Encoding::Unknown => {
                self.encoding = match self.peek(2)? {
                    [0xff, 0xfe] | [1..=0xff, 0] => Encoding::Utf16 { unit: u16::from_le_bytes },
                    [0xfe, 0xff] | [0, 1..=0xff] => Encoding::Utf16 { unit: u16::from_be_bytes },
                    _ => Encoding::Utf8,
                };
                return self.next_raw();
            }
        };
        self.head += len;
        Ok(Some(next.unwrap_or(REPLACEMENT_CHARACTER)))
    }

    /// The next character, if it is one, and its length in bytes.
    fn peek_utf8(&mut self) -> Result<(Option<char>, usize), ReadError> {
        for len in 2..=4 {
            match str::from_utf8(self.peek(len)?) {
                Ok(text) => return Ok((text.chars().next(), text.len())),
                Err(error) if error.error_len().is_some() => break,
                Err(_) => {}
            }
        }
        Ok((None, 1))
    }

    /// The next character, if it is one, and its length in bytes.
    fn peek_utf16(&mut self, unit: fn([u8; 2]) -> u16) -> Result<(Option<char>, usize), ReadError> {
        let &[a, b] = self.peek(2)? else { return Ok((None, 1)) };
        let first = unit([a, b]);
        if let Some(next) = char::from_u32(first.into()) {
            return Ok((Some(next), 2));
        }
        let &[_, _, c, d] = self.peek(4)? else { return Ok((None, 2)) };
        let next = char::decode_utf16([first, unit([c, d])]).next().and_then(Result::ok);
        Ok((next, if next.is_some() { 4 } else { 2 }))
    }

    /// The next `len` bytes, or fewer at the end.
    #[inline]
    fn peek(&mut self, len: usize) -> Result<&[u8], ReadError> {
        while self.tail - self.head < len && !self.ended {
            self.refill()?;
        }
        Ok(&self.buffer[self.head..self.tail.min(self.head + len)])
    }

    #[cold]
    fn refill(&mut self) -> Result<(), ReadError> {
        self.buffer.copy_within(self.head..self.tail, 0);
        (self.head, self.tail) = (0, self.tail - self.head);
        match self.source.read(&mut self.buffer[self.tail..]) {
            Ok(0) => self.ended = true,
            Ok(len) => self.tail += len,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(Cause::Io(error.kind()).into()),
        }
        Ok(())
    }
}

/// Hands out one byte a read, so that the rest stay in the source's buffer, to be scanned in place.
#[derive(Debug)]
pub(super) struct Sips<R>(pub(super) R);

impl<R: Read> Read for Sips<R> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.by_ref().take(1).read(buffer)
    }
}

impl<R: BufRead> Chars<Sips<R>> {
    /// The bytes that come next, if ASCII among them stands for itself. It may wait for input.
    pub(super) fn buffered(&mut self) -> Result<&[u8], ReadError> {
        if !matches!(self.encoding, Encoding::Utf8) || self.head < self.tail || self.ended {
            return Ok(&[]);
        }
        if self.after_cr && self.fill()?.starts_with(b"\n") {
            self.skip(1);
        }
        self.fill()
    }

    /// Passes over `len` [buffered](Self::buffered) bytes, which are ASCII and do not end in CR.
    pub(super) fn skip(&mut self, len: usize) {
        self.source.0.consume(len);
        self.after_cr &= len == 0;
    }

    fn fill(&mut self) -> Result<&[u8], ReadError> {
        match self.source.0.fill_buf() {
            Err(error) if error.kind() == ErrorKind::Interrupted => Ok(&[]),
            result => result.map_err(|error| Cause::Io(error.kind()).into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Hands out one byte a call, so that every character straddles a refill.
    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }

    fn streamed(bytes: &[u8]) -> Vec<String> {
        let (mut reader, mut all) = (LineReader::new(Trickle(bytes), 9), Vec::new());
        while let Some(line) = reader.next_line().unwrap() {
            assert_eq!(line.number, all.len() + 1);
            all.push(line.text.to_owned());
        }
        let whole = decode(bytes).unwrap();
        assert_eq!(lines(&whole).map(|line| line.text).collect::<Vec<_>>(), all);
        all
    }

    #[test]
    fn every_encoding_and_line_end_gives_the_same_lines() {
        let expected = ["a é█🐀", "", "b"];
        for end in ["\n", "\r\n", "\r"] {
            for (mark, last) in [("", ""), ("", end), ("\u{feff}", ""), ("\u{feff}", end)] {
                let text = format!("{mark}{}{last}", expected.join(end));
                assert_eq!(streamed(text.as_bytes()), expected);
                for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
                    let wide: Vec<u8> = text.encode_utf16().flat_map(bytes).collect();
                    assert_eq!(streamed(&wide), expected);
                }
            }
        }
    }

    #[test]
    fn bytes_that_are_not_text_are_replaced() {
        assert_eq!(streamed(b"a\xe9\nb\xe2\x96"), ["a\u{fffd}", "b\u{fffd}\u{fffd}"]);
        assert_eq!(streamed(b"\xff\xfe\x00\xd8a\0b"), ["\u{fffd}a\u{fffd}"]);
    }

    #[test]
    fn an_endless_line_is_refused() {
        let error = LineReader::new(std::io::repeat(b'#'), 9).next_line().unwrap_err();
        assert_eq!(error.to_string(), "line 1: the line is longer than 9 characters");
    }
}
