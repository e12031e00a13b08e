//! Between a buffer's bytes and bit planes, a chunk of 64 cells at a time.

use crate::grid::layout::{WORD, bit, leftmost};
use crate::search::cpu::{Backend, Chunk, Findings};
use crate::search::route::Trail;
use crate::{Direction, Size};

/// The bytes of a last, short chunk, filled up with walls.
#[inline(always)]
fn padded(bytes: &[u8]) -> Chunk {
    let mut chunk = [b'x'; WORD];
    chunk[..bytes.len()].copy_from_slice(bytes);
    chunk
}

/// Fills in the `floor` plane from `cells`.
#[inline(always)]
pub(super) fn pack<B: Backend>(
    backend: B,
    cells: &[u8],
    size: Size,
    floor: &mut [u64],
) -> Findings {
    let mut tally = backend.empty_tally();
    let (stride, last_cols) = (size.stride(), (size.cols - 1) % WORD + 1);
    if size.cols >= WORD {
        for (row, bytes) in cells.chunks_exact(size.cols).enumerate() {
            let mut word = 1 + row;
            let (chunks, rest) = bytes.as_chunks();
            for chunk in chunks {
                floor[word] = backend.floor(chunk, &mut tally);
                word += stride;
            }
            if let (1.., Some(overlapping)) = (rest.len(), bytes.last_chunk()) {
                floor[word] = backend.floor(overlapping, &mut tally) << (WORD - last_cols);
            }
        }
    } else {
        // Several rows share a chunk, so their bits pass through a queue.
        let (chunks, rest) = cells.as_chunks();
        let mut chunks = chunks.iter();
        let (mut queue, mut queued) = (0_u64, 0);
        for word in &mut floor[1..=size.rows] {
            if queued >= size.cols {
                *word = queue & leftmost(size.cols);
                (queue, queued) = (queue << size.cols, queued - size.cols);
            } else {
                let fresh = match chunks.next() {
                    Some(chunk) => backend.floor(chunk, &mut tally),
                    None => backend.floor(&padded(rest), &mut tally),
                };
                *word = (queue | fresh >> queued) & leftmost(size.cols);
                (queue, queued) = (fresh << (size.cols - queued), queued + WORD - size.cols);
            }
        }
    }
    backend.findings(tally)
}

/// A path as one bit for each byte of the buffer.
///
/// Marking the bytes straight away would miss the cache at every step up or down.
pub(super) struct PathBits<'a> {
    /// A word for each chunk, and some to spare.
    bits: &'a mut [u64],
    cols: usize,
    /// The byte that the path has come to.
    at: usize,
}

impl<'a> PathBits<'a> {
    /// The words that a maze of `size` needs.
    pub(super) fn words(size: Size) -> usize {
        size.area() / WORD + 2
    }

    /// A path that stands on the first cell. `bits` must be zero.
    #[inline(always)]
    pub(super) fn new(bits: &'a mut [u64], size: Size) -> Self {
        bits[0] = bit(0);
        Self { bits, cols: size.cols, at: 0 }
    }

    /// Adds the next cell in `direction`.
    #[inline(always)]
    pub(super) fn step(&mut self, direction: Direction) {
        self.at = match direction {
            Direction::Right => self.at + 1,
            Direction::Down => self.at + self.cols,
            Direction::Left => self.at - 1,
            Direction::Up => self.at - self.cols,
        };
        self.bits[self.at / WORD] |= bit(self.at);
    }

    /// Adds `count` cells from the byte `first` on.
    #[inline(always)]
    pub(super) fn set(&mut self, first: usize, mut count: usize) {
        let (mut chunk, offset) = (first / WORD, first % WORD);
        loop {
            let cells = !u64::MAX.unbounded_shr(count as u32);
            self.bits[chunk] |= cells >> offset;
            self.bits[chunk + 1] |= cells << 1 << (WORD - 1 - offset);
            if count <= WORD {
                return;
            }
            (chunk, count) = (chunk + 1, count - WORD);
        }
    }

    /// Marks the path in `cells`, and wipes `old_marks` if there are any.
    #[inline(always)]
    pub(super) fn mark<B: Backend>(&self, backend: B, cells: &mut [u8], old_marks: bool) {
        let (chunks, rest) = cells.as_chunks_mut();
        for (chunk, &path) in chunks.iter_mut().zip(&*self.bits) {
            if path != 0 || old_marks {
                backend.mark(chunk, path);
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
    fn go(&mut self, direction: Direction, steps: usize) {
        match direction {
            Direction::Right => {
                self.set(self.at + 1, steps);
                self.at += steps;
            }
            Direction::Left => {
                self.at -= steps;
                self.set(self.at, steps);
            }
            Direction::Down | Direction::Up => (0..steps).for_each(|_| self.step(direction)),
        }
    }
}
