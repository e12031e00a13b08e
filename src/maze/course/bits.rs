//! Between a buffer's bytes and bit planes, a chunk of 64 cells at a time.

use crate::grid::layout::{WORD, bit, leftmost};
use crate::search::cpu::{Backend, Chunk, Findings};
use crate::search::route::Trail;
use crate::{Error, Size};

pub(super) const MARK: u8 = b'*';

/// The bytes of a last, short chunk, filled up with walls.
#[inline(always)]
pub(super) fn padded(bytes: &[u8]) -> Chunk {
    let mut chunk = [b'x'; WORD];
    chunk[..bytes.len()].copy_from_slice(bytes);
    chunk
}

/// Whether `cells` holds marks, or the error for its first unknown byte.
#[inline(always)]
pub(super) fn check(findings: Findings, cells: &[u8], size: Size) -> Result<bool, Error> {
    if findings.unknown
        && let Some(index) = cells.iter().position(|byte| !b"xX# .*".contains(byte))
    {
        return Err(Error::UnknownByte { pos: size.pos(index), byte: cells[index] });
    }
    Ok(findings.marks)
}

/// Turns every mark into a space.
#[inline(always)]
pub(super) fn unmark(cells: &mut [u8]) {
    cells.iter_mut().for_each(|byte| *byte = if *byte == MARK { b' ' } else { *byte });
}

/// Overwrites the `floor` plane from `cells`, and tells whether they hold marks.
#[inline(never)]
pub(super) fn pack<B: Backend>(
    backend: B,
    cells: &[u8],
    size: Size,
    floor: &mut [u64],
) -> Result<bool, Error> {
    let findings = backend.run(
        #[inline(always)]
        || pack_unchecked(backend, cells, size, floor),
    );
    check(findings, cells, size)
}

#[inline(always)]
fn pack_unchecked<B: Backend>(backend: B, cells: &[u8], size: Size, floor: &mut [u64]) -> Findings {
    let mut tally = backend.empty_tally();
    if size.cols >= WORD {
        // The chunks of a short last strip reach back into the strip before.
        let (stride, overlap) = (size.stride(), size.cols.wrapping_neg() % WORD);
        for (row, bytes) in cells.chunks_exact(size.cols).enumerate() {
            let mut word = 1 + row;
            for chunk in bytes.as_chunks().0 {
                floor[word] = backend.floor(chunk, &mut tally);
                word += stride;
            }
            if let (1.., Some(overlapping)) = (overlap, bytes.last_chunk()) {
                floor[word] = backend.floor(overlapping, &mut tally) << overlap;
            }
        }
    } else {
        // Several rows share a chunk. Pack the chunks, then spread the rows out from the last.
        let (chunks, rest) = cells.as_chunks();
        for (bits, chunk) in floor.iter_mut().zip(chunks) {
            *bits = backend.floor(chunk, &mut tally);
        }
        if !rest.is_empty() {
            floor[chunks.len()] = backend.floor(&padded(rest), &mut tally);
        }
        for row in (0..size.rows).rev() {
            let (chunk, offset) = (row * size.cols / WORD, row * size.cols % WORD);
            let both = u128::from(floor[chunk]) << WORD | u128::from(floor[chunk + 1]);
            floor[1 + row] = (both << offset >> WORD) as u64 & leftmost(size.cols);
        }
    }
    floor.iter_mut().step_by(size.stride()).for_each(|guard| *guard = 0);
    backend.findings(tally)
}

/// A path as one bit for each byte of the buffer.
///
/// Marking the bytes straight away would miss the cache at every step up or down.
pub(super) struct PathBits<'a> {
    /// A word for each chunk.
    bits: &'a mut [u64],
    cols: usize,
    /// The byte that the path has come to.
    at: usize,
}

impl<'a> PathBits<'a> {
    /// The words that a maze of `size` needs.
    pub(super) fn words(size: Size) -> usize {
        size.area().div_ceil(WORD)
    }

    /// A path that stands on the first cell. `bits` must be zero.
    #[inline(always)]
    pub(super) fn new(bits: &'a mut [u64], size: Size) -> Self {
        bits[0] = bit(0);
        Self { bits, cols: size.cols, at: 0 }
    }

    /// Adds the cells from the byte `first` to the byte `last`.
    #[inline(always)]
    fn set(&mut self, first: usize, last: usize) {
        let (from_first, to_last) = (u64::MAX >> (first % WORD), leftmost(last % WORD + 1));
        if first / WORD == last / WORD {
            self.bits[first / WORD] |= from_first & to_last;
        } else {
            self.bits[first / WORD] |= from_first;
            (first / WORD + 1..last / WORD).for_each(|chunk| self.bits[chunk] |= u64::MAX);
            self.bits[last / WORD] |= to_last;
        }
    }

    /// Marks the path in `cells`.
    #[inline(always)]
    pub(super) fn mark<B: Backend>(&self, backend: B, cells: &mut [u8]) {
        let (chunks, rest) = cells.as_chunks_mut();
        // Most of a large maze is far from the path, so look at several chunks' bits at once.
        for (chunks, bits) in chunks.chunks_mut(8).zip(self.bits.chunks(8)) {
            if bits != [0; 8] {
                for (chunk, &path) in chunks.iter_mut().zip(bits).filter(|&(_, &path)| path != 0) {
                    backend.mark(chunk, path);
                }
            }
        }
        if !rest.is_empty() {
            let mut chunk = padded(rest);
            backend.mark(&mut chunk, self.bits[chunks.len()]);
            rest.copy_from_slice(&chunk[..rest.len()]);
        }
    }
}

impl Trail for PathBits<'_> {
    #[inline(always)]
    fn along_row(&mut self, cols: isize) {
        let end = self.at.wrapping_add_signed(cols);
        self.set(self.at.min(end), self.at.max(end));
        self.at = end;
    }

    #[inline(always)]
    fn along_diagonal(&mut self, down: isize, right: isize, rows: usize) {
        for _ in 0..rows {
            for bytes in [down * self.cols as isize, right] {
                self.at = self.at.wrapping_add_signed(bytes);
                self.bits[self.at / WORD] |= bit(self.at);
            }
        }
    }

    #[inline(always)]
    fn along_column(&mut self, down: isize, rows: usize) {
        // The stretch along a row that follows includes the last cell.
        self.at = self.at.wrapping_add_signed(down * self.cols as isize);
        for _ in 1..rows {
            self.bits[self.at / WORD] |= bit(self.at);
            self.at = self.at.wrapping_add_signed(down * self.cols as isize);
        }
    }
}
