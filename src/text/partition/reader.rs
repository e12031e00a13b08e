//! Reading cases from a stream, keeping track of the place.

use std::io::BufRead;
use std::mem;

use super::scan;
use crate::grid::{Pos, Size};
use crate::partition::Partition;
use crate::partition::{Builder, Label, PartitionError, Span};
use crate::text::decode::Chars;
use crate::text::{Cause, ReadError};

/// A character's line and column, counted from 1.
#[derive(Debug, Clone, Copy)]
pub(super) struct Place {
    line: usize,
    column: usize,
}

impl Place {
    fn down(self, lines: usize) -> Self {
        if lines == 0 { self } else { Self { line: self.line.saturating_add(lines), column: 1 } }
    }

    fn right(self, columns: usize) -> Self {
        Self { column: self.column.saturating_add(columns), ..self }
    }

    fn fault(self, cause: Cause) -> ReadError {
        cause.at(self.line, self.column)
    }

    /// A fault of the whole case that starts here.
    fn fault_in_case(self, error: impl Into<PartitionError>) -> ReadError {
        self.fault(error.into().into())
    }
}

#[derive(Debug)]
pub(super) struct Reader<R> {
    chars: Chars<R>,
    /// The next character, if it has been taken from `chars` already.
    peeked: Option<char>,
    /// Where the next character stands.
    place: Place,
    has_begun: bool,
}

impl<R: BufRead> Reader<R> {
    pub(super) fn new(source: R) -> Self {
        Self {
            chars: Chars::new(source),
            peeked: None,
            place: Place { line: 1, column: 1 },
            has_begun: false,
        }
    }

    /// The next case, or `None` at `0 0` or at the end of an input that was not blank.
    pub(super) fn case(&mut self, strict: bool) -> Result<Option<Partition>, ReadError> {
        let has_begun = mem::replace(&mut self.has_begun, true);
        if self.next_word()?.is_none() {
            return if has_begun {
                Ok(None)
            } else {
                Err(Cause::Expected("a partition, but the text is blank").into())
            };
        }
        let header = self.place;
        let rows = self.number("the number of rows, or 0 0")?;
        let size = Size::new(rows, self.number("the number of columns")?);
        if size == Size::new(0, 0) {
            return Ok(None);
        }
        if strict {
            Partition::check_contest_size(size).map_err(|error| header.fault_in_case(error))?;
        }
        let partition = self.rows(size, Some(header))?;
        if strict {
            partition.check_contest().map_err(|error| header.fault_in_case(error))?;
        }
        Ok(Some(partition))
    }

    /// The rows of a case. Faults of the whole are placed at its `header`, if it has one.
    pub(super) fn rows(
        &mut self,
        size: Size,
        header: Option<Place>,
    ) -> Result<Partition, ReadError> {
        let placed = |cause: Cause| match header {
            Some(header) => header.fault(cause),
            None => cause.into(),
        };
        let mut builder = Builder::new(size).map_err(|error| placed(Cause::Grid(error)))?;
        let mut row = 0;
        loop {
            row += self.plain_rows(&mut builder, size.rows - row, size.cols)?;
            if row == size.rows {
                return builder.finish().map_err(|error| placed(error.into()));
            }
            match self.next_word()? {
                Some(first) if !first.is_ascii_digit() || header.is_none() => {}
                _ => return Err(placed(Cause::RowCount { expected: size.rows, found: row })),
            }
            self.row(&mut builder, row, size.cols)?;
            row += 1;
        }
    }

    /// Checks that nothing follows but the closing `0 0`.
    pub(super) fn end(&mut self) -> Result<(), ReadError> {
        const END: &str = "the end of the text after one partition";
        self.next_word()?;
        let place = self.place;
        if self.peek()? == Some('0') && (self.number(END)?, self.number(END)?) != (0, 0) {
            return Err(place.fault(Cause::Expected(END)));
        }
        match self.next_word()? {
            Some(_) => Err(self.place.fault(Cause::Expected(END))),
            None => Ok(()),
        }
    }

    /// Reads any row, up to the white space after it.
    fn row(&mut self, builder: &mut Builder, row: usize, cols: usize) -> Result<(), ReadError> {
        let mut col = 0;
        while let Some(found) = self.peek()?.filter(|next| !next.is_whitespace()) {
            let pos = Pos::new(row, col);
            let label = match found {
                'W' | 'w' => Label::White,
                'S' | 's' => Label::Separator,
                'B' | 'b' => Label::Black,
                _ => return Err(self.place.fault(Cause::UnknownLabel { pos, found })),
            };
            if col == cols {
                return Err(self.place.fault(Cause::LongRow { pos }));
            }
            self.advance();
            let repeats = scan::run_length(self.chars.buffered()?, found as u8).min(cols - col - 1);
            self.chars.skip(repeats);
            self.place = self.place.right(repeats);
            builder.push(label, 1 + repeats)?;
            col += 1 + repeats;
        }
        if col < cols {
            return Err(self.place.fault(Cause::ShortRow { pos: Pos::new(row, col), cols }));
        }
        Ok(())
    }

    /// Reads up to `most` rows for as long as they are buffered and read `W+S+B+`, and counts them.
    /// This is a shortcut: [`row`](Self::row) would read them alike.
    fn plain_rows(
        &mut self,
        builder: &mut Builder,
        most: usize,
        cols: usize,
    ) -> Result<usize, ReadError> {
        if most == 0 || cols > scan::MAX_COLS || !self.peeked.is_some_and(char::is_whitespace) {
            return Ok(0);
        }
        self.advance();
        let buffered = self.chars.buffered()?;
        let ending: &[u8] = match buffered.get(cols..) {
            Some([b'\n', ..]) => b"\n",
            Some([b'\r', b'\n', ..]) => b"\r\n",
            Some([b' ', ..]) => b" ",
            _ => return Ok(0),
        };
        let mut spans = [Span::default(); 256];
        let most = most.min(spans.len());
        let count = scan::spans(buffered, cols, ending, &mut spans[..most]);
        builder.push_spans(&spans[..count])?;
        let bytes = count * (cols + ending.len());
        self.chars.skip(bytes);
        self.place = if ending == b" " { self.place.right(bytes) } else { self.place.down(count) };
        Ok(count)
    }

    fn number(&mut self, what: &'static str) -> Result<usize, ReadError> {
        let after_last_word = self.place;
        if self.next_word()?.is_none() {
            return Err(after_last_word.fault(Cause::Expected(what)));
        }
        let (place, mut number) = (self.place, 0_usize);
        while let Some(next) = self.peek()?.filter(|next| !next.is_whitespace()) {
            let digit = next.to_digit(10).ok_or_else(|| place.fault(Cause::Expected(what)))?;
            number = (number.checked_mul(10).and_then(|tens| tens.checked_add(digit as usize)))
                .ok_or_else(|| place.fault(Cause::Expected("a smaller number")))?;
            self.advance();
        }
        Ok(number)
    }

    /// Passes over white space, and shows the character after it.
    fn next_word(&mut self) -> Result<Option<char>, ReadError> {
        while self.peek()?.is_some_and(char::is_whitespace) {
            self.advance();
        }
        Ok(self.peeked)
    }

    fn peek(&mut self) -> Result<Option<char>, ReadError> {
        if self.peeked.is_none() {
            self.peeked = self.chars.next()?;
        }
        Ok(self.peeked)
    }

    /// Passes over the character that was peeked at.
    fn advance(&mut self) {
        self.place = match self.peeked.take() {
            Some('\n') => self.place.down(1),
            _ => self.place.right(1),
        };
    }
}
