//! Reading cases from a stream, keeping track of the place.

use std::io::Read;

use super::scan;
use crate::partition::{Builder, Label, PartitionError};
use crate::text::decode::Chars;
use crate::text::{Cause, ReadError};
use crate::{Partition, Pos, Size};

/// A character's line and column, counted from 1.
#[derive(Debug, Clone, Copy)]
pub(super) struct Place {
    line: usize,
    column: usize,
}

impl Place {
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
}

impl<R: Read> Reader<R> {
    pub(super) fn new(source: R) -> Self {
        Self { chars: Chars::new(source), peeked: None, place: Place { line: 1, column: 1 } }
    }

    /// The next case, or `None` at `0 0` or the end of the input.
    pub(super) fn case(&mut self, strict: bool) -> Result<Option<Partition>, ReadError> {
        if self.next_word()?.is_none() {
            return Ok(None);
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
        while row < size.rows {
            match self.next_word()? {
                Some(first) if !first.is_ascii_digit() || header.is_none() => {}
                _ => return Err(placed(Cause::RowCount { expected: size.rows, found: row })),
            }
            self.row(&mut builder, row, size.cols)?;
            row += 1;
            row += self.plain_rows(&mut builder, size.rows - row, size.cols)?;
        }
        builder.finish().map_err(|error| placed(error.into()))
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
            let repeats = scan::run_length(self.chars.buffered(), found as u8).min(cols - col - 1);
            self.chars.skip(repeats);
            self.place.column = self.place.column.saturating_add(repeats);
            builder.push(label, 1 + repeats)?;
            col += 1 + repeats;
        }
        if col < cols {
            return Err(self.place.fault(Cause::ShortRow { pos: Pos::new(row, col), cols }));
        }
        Ok(())
    }

    /// After a row, reads up to `most` more for as long as they are buffered lines of `W+S+B+`, and
    /// counts them. This is a shortcut: [`row`](Self::row) would read them alike.
    fn plain_rows(
        &mut self,
        builder: &mut Builder,
        most: usize,
        cols: usize,
    ) -> Result<usize, ReadError> {
        if self.peeked != Some('\n') {
            return Ok(0);
        }
        let buffered = self.chars.buffered();
        let mut rest = buffered;
        let mut count = 0;
        while count < most
            && let Some((row, [b'\n', after @ ..] | [b'\r', b'\n', after @ ..])) =
                rest.split_at_checked(cols)
            && let Some(span) = scan::span(row)
        {
            builder.push_span(span)?;
            (rest, count) = (after, count + 1);
        }
        let bytes = buffered.len() - rest.len();
        self.chars.skip(bytes);
        self.place.line = self.place.line.saturating_add(count);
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
        let Place { line, column } = self.place;
        self.place = match self.peeked.take() {
            Some('\n') => Place { line: line.saturating_add(1), column: 1 },
            _ => Place { line, column: column.saturating_add(1) },
        };
    }
}
