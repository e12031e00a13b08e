//! From bytes as editors save them to numbered lines.
//!
//! The bytes are UTF-8, or UTF-16 of either byte order, with or without a byte-order mark. Lines end
//! in LF, CRLF or CR. Bytes that are not text become U+FFFD, so a title in a legacy encoding does no
//! harm, and a no-break space, as pasted from a web page, becomes a space.

use std::borrow::Cow;
use std::char::REPLACEMENT_CHARACTER;
use std::io::{BufRead, ErrorKind};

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
        chars.copy_plain(&mut text, usize::MAX)?;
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

impl<R: BufRead> LineReader<R> {
    /// A reader that refuses lines of more than `limit` characters.
    pub(crate) fn new(source: R, limit: usize) -> Self {
        Self { chars: Chars::new(source), text: String::new(), number: 0, limit }
    }

    /// The next line, or `None` at the end.
    pub(crate) fn next_line(&mut self) -> Result<Option<Line<'_>>, ReadError> {
        self.text.clear();
        let mut length = 0;
        loop {
            length += self.chars.copy_plain(&mut self.text, self.limit - length)?;
            match self.chars.next()? {
                None if length == 0 => return Ok(None),
                None | Some('\n') => break,
                Some(_) if length == self.limit => {
                    return Err(Cause::LongLine { limit: self.limit }.on_line(self.number + 1));
                }
                Some(next) => push(&mut self.text, next)?,
            }
            length += 1;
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
    /// Bytes taken from `source` to decode one character. The rest stay there, to be read in place.
    held: [u8; 4],
    held_len: usize,
    ended: bool,
    encoding: Encoding,
    after_cr: bool,
}

impl<R: BufRead> Chars<R> {
    pub(super) fn new(source: R) -> Self {
        let encoding = Encoding::Unknown;
        Self { source, held: [0; 4], held_len: 0, ended: false, encoding, after_cr: false }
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

    /// The bytes that come next, if ASCII among them stands for itself. It may wait for input.
    #[inline]
    pub(super) fn buffered(&mut self) -> Result<&[u8], ReadError> {
        if !self.is_in_place() {
            return Ok(&[]);
        }
        if self.after_cr && self.fill()?.starts_with(b"\n") {
            self.skip(1);
        }
        self.fill()
    }

    /// Passes over `len` [buffered](Self::buffered) bytes, which are ASCII and do not end in CR.
    #[inline]
    pub(super) fn skip(&mut self, len: usize) {
        self.source.consume(len);
        self.after_cr &= len == 0;
    }

    /// Moves up to `most` characters to `text` while they are buffered and printable ASCII, and
    /// counts them. This is a shortcut: [`next`](Self::next) would read them alike.
    #[inline]
    fn copy_plain(&mut self, text: &mut String, most: usize) -> Result<usize, ReadError> {
        let bytes = self.buffered()?;
        let bytes = &bytes[..most.min(bytes.len())];
        let len = bytes.iter().take_while(|byte| matches!(byte, b' '..=b'~')).count();
        text.try_reserve(len)?;
        text.push_str(str::from_utf8(&bytes[..len]).unwrap_or_default());
        self.skip(len);
        Ok(len)
    }

    /// Whether the source's buffer starts with the next character, in UTF-8.
    #[inline]
    fn is_in_place(&self) -> bool {
        matches!(self.encoding, Encoding::Utf8) && self.held_len == 0
    }

    #[inline]
    fn next_raw(&mut self) -> Result<Option<char>, ReadError> {
        if self.is_in_place()
            && let Some(&first @ ..0x80) = self.fill()?.first()
        {
            self.source.consume(1);
            return Ok(Some(char::from(first)));
        }
        self.decode_next()
    }

    fn decode_next(&mut self) -> Result<Option<char>, ReadError> {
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
                return self.decode_next();
            }
        };
        self.held.rotate_left(len);
        self.held_len -= len;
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
    fn peek(&mut self, len: usize) -> Result<&[u8], ReadError> {
        while self.held_len < len && !self.ended {
            if let Some(&byte) = self.fill()?.first() {
                self.source.consume(1);
                self.held[self.held_len] = byte;
                self.held_len += 1;
            }
        }
        Ok(&self.held[..len.min(self.held_len)])
    }

    /// The source's buffer, which is empty at the end and after an interrupted read.
    #[inline]
    fn fill(&mut self) -> Result<&[u8], ReadError> {
        // A terminal reports its end only once.
        if self.ended {
            return Ok(&[]);
        }
        match self.source.fill_buf() {
            Ok(bytes) => {
                self.ended = bytes.is_empty();
                Ok(bytes)
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => Ok(&[]),
            Err(error) => Err(Cause::Io(error.kind()).into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::BufReader;

    use super::*;

    /// The lines of `bytes`, which must not depend on where a buffer ends.
    fn streamed(bytes: &[u8]) -> Vec<String> {
        let whole = decode(bytes).unwrap();
        for capacity in 1..=bytes.len() {
            let mut reader = LineReader::new(BufReader::with_capacity(capacity, bytes), 9);
            for line in lines(&whole) {
                assert_eq!(reader.next_line(), Ok(Some(line)));
            }
            assert_eq!(reader.next_line(), Ok(None));
        }
        lines(&whole).map(|line| line.text.to_owned()).collect()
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
    fn the_limit_counts_characters() {
        assert_eq!(
            streamed("\n123456789\r\r\n1234é678\t\x1a".as_bytes()),
            ["", "123456789", "1234é678\t"]
        );
        for long in ["1234567890", "123456789é", "é234567890"] {
            assert!(LineReader::new(long.as_bytes(), 9).next_line().is_err());
        }
    }

    #[test]
    fn an_endless_line_is_refused() {
        let error =
            LineReader::new(BufReader::new(std::io::repeat(b'#')), 9).next_line().unwrap_err();
        assert_eq!(error.to_string(), "line 1: the line is longer than 9 characters");
    }
}
