//! Marking a path in a buffer.

use super::bits::padded;
use crate::Size;
use crate::grid::layout::{WORD, bit, leftmost};
use crate::search::cpu::Backend;
use crate::search::route::Trail;

pub(super) const MARK: u8 = b'*';

/// Turns every mark into a space.
#[inline(always)]
pub(super) fn unmark(cells: &mut [u8]) {
    cells.iter_mut().for_each(|byte| *byte = if *byte == MARK { b' ' } else { *byte });
}

/// Marks the bytes up to and with `last`. Short stretches all take the same instructions.
#[inline(always)]
pub(super) fn mark_stretch(bytes: &mut [u8], last: usize) {
    const SHORT: usize = 16;
    static MASKS: [[u8; SHORT]; 2] = [[u8::MAX; SHORT], [0; SHORT]];
    match bytes.first_chunk_mut::<SHORT>() {
        Some(short) if last < SHORT => {
            let mask = &MASKS.as_flattened()[SHORT - 1 - last..][..SHORT];
            let mask = u128::from_ne_bytes(mask.try_into().unwrap_or_default());
            let marks = u128::from_ne_bytes([MARK; SHORT]);
            *short = (u128::from_ne_bytes(*short) & !mask | marks & mask).to_ne_bytes();
        }
        _ => bytes[..=last].fill(MARK),
    }
}

/// Marks the bytes of a path as it goes.
pub(super) struct Pen<'a> {
    pub(super) cells: &'a mut [u8],
    pub(super) cols: usize,
    /// The byte that the path has come to.
    pub(super) at: usize,
}

impl Trail for Pen<'_> {
    #[inline(always)]
    fn along_row(&mut self, cols: isize) {
        let end = self.at.wrapping_add_signed(cols);
        mark_stretch(&mut self.cells[self.at.min(end)..], cols.unsigned_abs());
        self.at = end;
    }

    #[inline(always)]
    fn along_column(&mut self, down: isize, rows: usize) {
        // The stretch along a row that follows includes the last cell.
        self.at = self.at.wrapping_add_signed(down * self.cols as isize);
        for _ in 1..rows {
            self.cells[self.at] = MARK;
            self.at = self.at.wrapping_add_signed(down * self.cols as isize);
        }
    }

    #[inline(always)]
    fn along_diagonal(&mut self, down: isize, right: isize, rows: usize) {
        for _ in 0..rows {
            for bytes in [down * self.cols as isize, right] {
                self.at = self.at.wrapping_add_signed(bytes);
                self.cells[self.at] = MARK;
            }
        }
    }
}

/// A path as one bit for each byte of the buffer.
///
/// On a large maze a [`Pen`] would miss the cache at every step up or down.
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
