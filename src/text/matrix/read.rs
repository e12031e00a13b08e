//! Reading a matrix as walls and floor.

use super::meaning::Meaning;
use super::syntax::Matrix;
use crate::grid::{Grid, Pos, Size};
use crate::memory;
use crate::text::cells::{Cells, Letter};
use crate::text::detect::frame::{Frame, RowShape};
use crate::text::detect::header::{self, SizeHeader};
use crate::text::detect::kind::{is_matrix_row, opens_a_list};
use crate::text::detect::refusal::{WALL_BITS, is_wall_bits};
use crate::text::error::{Cause, ReadError, Result};
use crate::text::form::Header;
use crate::text::words::{self, Line, is_bracket, numbers, value, words};

impl RowShape for Meaning {
    fn header(&self, line: Line, below: &[Line]) -> Result<Option<SizeHeader>> {
        let Some([rows @ (1..), cols @ (1..)]) = numbers(line.text) else { return Ok(None) };
        let mut below = below.iter().filter(|line| !line.is_empty());
        let Some(next) = below.next() else { return Ok(None) };
        let size = Size::new(rows, cols);
        // Above rows of two entries, the line may as well be one of them.
        if words(next.text).count() == 2 && !next.text.contains(is_bracket) {
            if size != Size::new(1 + below.count(), 2) {
                return Ok(None);
            } else if words(line.text).all(|word| self.role(word).is_some()) {
                return Err(header::header_or_row(size, line));
            }
        }
        header::announce(Header::Size, rows, cols, line).map(Some)
    }

    fn is_row(&self, line: Line, below: &[Line], _: bool) -> bool {
        let next = below.iter().find(|line| !line.is_empty());
        let is_count = numbers(line.text).zip(next).is_some_and(|([count], next)| {
            let is_shorter = line.text.trim().len() < next.text.trim().len();
            words(next.text).count() > 1 || (is_shorter && count == words::trimmed(below).len())
        });
        let is_known = !line.is_empty() && words(line.text).all(|word| self.role(word).is_some());
        let is_comment = line.text.starts_with("# ") && !is_known;
        (is_matrix_row(line.text) || is_known || opens_a_list(line.text))
            && !is_count
            && !is_comment
    }
}

/// The matrix in the body of `frame`, which is a part of `text`.
pub(crate) fn parse<'a>(text: &'a str, frame: &Frame, meaning: &Meaning) -> Result<Matrix<'a>> {
    let body = words::trimmed(frame.body);
    let first_line = body.first().map_or(1, |line| line.number);
    let matrix = Matrix::parse(words::span(text, body), first_line, meaning.has_digits())?;
    let Size { rows, cols } = matrix.size;
    let counts_up = |(pos, entry): (Pos, &str)| value(entry) == Some(pos.col as f64);
    match frame.header {
        Some(SizeHeader { size, line, .. }) if size.rows != rows => {
            Err(Cause::RowCount { expected: size.rows, found: rows }.on_line(line))
        }
        Some(SizeHeader { size, .. }) if size.cols != cols => {
            Err(Cause::Ragged { expected: size.cols, found: cols }.on_line(first_line))
        }
        // A data frame is saved with the numbers of its columns on top.
        None if cols > 4
            && rows > 1
            && matrix.has_plain_lines()
            && matrix.cells().take(cols).all(counts_up) =>
        {
            Err(header::header_or_row(Size::new(rows - 1, cols), body[0]))
        }
        _ => Ok(matrix),
    }
}

/// The cells of `matrix`.
pub(crate) fn read(matrix: &Matrix, meaning: &Meaning) -> Result<Cells> {
    let mut cells = Cells::new(matrix.size)?;
    matrix.cells().try_for_each(|(pos, entry)| add(&mut cells, matrix, meaning, pos, entry))?;
    Ok(cells)
}

#[inline]
pub(super) fn add(
    cells: &mut Cells,
    matrix: &Matrix,
    meaning: &Meaning,
    pos: Pos,
    entry: &str,
) -> Result<()> {
    let Some(role) = meaning.role(entry) else {
        let cause = match (value(entry), entry.parse()) {
            (Some(_), _) => Cause::NeedsWallValues,
            (_, Ok(found)) => Cause::Stray { found },
            _ if entry.contains(',') => {
                Cause::Expected("a number, with a point before any decimals")
            }
            _ => Cause::Expected("a number"),
        };
        return Err(matrix.fault(entry, cause));
    };
    cells.add(pos, role, || {
        let (line, column) = matrix.place(entry);
        Letter { glyph: Meaning::glyph(entry).unwrap_or_default(), line, column }
    })
}

/// What the caller must say before a text of numbers can be read, or why it cannot be read at all.
pub(crate) fn what_is_missing(text: &str, lines: &[Line]) -> Result<ReadError> {
    let meaning = Meaning::binary();
    let matrix = parse(text, &Frame::new(lines, &meaning)?, &meaning)?;
    let values = || matrix.cells().map(|(_, entry)| value(entry));
    if values().flatten().all(|value| value == 0.0 || value == 1.0) {
        return Ok(Cause::NeedsLegend.into());
    }
    let small = values()
        .map(|value| value.filter(|v| *v >= 0.0 && v.fract() == 0.0).map_or(u8::MAX, |v| v as u8));
    let small = Grid::from_vec(matrix.size, memory::collected(small)?)?;
    Ok(if is_wall_bits(&small) { WALL_BITS } else { Cause::NeedsWallValues }.into())
}
