//! A cell in the queue of the search, packed so that a step is one addition.
//!
//! ```text
//! bits 63..37                  36..6    5..0
//!      the word above it       a note   its bit within the word
//! ```

use crate::grid::layout::{LEFTMOST, RIGHTMOST, WORD};
use crate::grid::{Direction, Pos, Size};

/// The bits of an entry's note.
pub(super) const NOTE_BITS: u32 = 31;
const NOTE_SHIFT: u32 = WORD.ilog2();
const WORD_SHIFT: u32 = NOTE_SHIFT + NOTE_BITS;
const NOTE_MASK: u64 = ((1 << NOTE_BITS) - 1) << NOTE_SHIFT;

// Every word's index must fit. A map of one row has the most words, as half of them are guards.
const _: () = assert!(2 * (Size::MAX_CELLS / WORD) + 4 < 1 << (u64::BITS - WORD_SHIFT));

/// A cell, with a [note](super::trace) of the last moves that led to it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Entry(u64);

/// What to add to an entry for a step that stays within its strip, and is recorded in its note.
#[derive(Debug)]
#[repr(align(32))]
pub(super) struct Increments {
    /// For each set of directions, those of its members in canonical order. From the lowest, the bits
    /// of a set are right, up, left and down.
    by_set: [[u64; 4]; 16],
}

impl Increments {
    /// The increments for the move that has `earlier` moves before it in the note.
    pub(super) const fn new(earlier: usize) -> Self {
        const ROW: u64 = 1 << WORD_SHIFT;
        let place = 1 << (NOTE_SHIFT as usize + 2 * earlier);
        let [r, d, l, u] = [u64::MAX, ROW + place, 1 + 2 * place, ROW.wrapping_neg() + 3 * place];
        #[rustfmt::skip]
        let by_set = [
            [0, 0, 0, 0], [r, 0, 0, 0], [u, 0, 0, 0], [r, u, 0, 0],
            [l, 0, 0, 0], [r, l, 0, 0], [l, u, 0, 0], [r, l, u, 0],
            [d, 0, 0, 0], [r, d, 0, 0], [d, u, 0, 0], [r, d, u, 0],
            [d, l, 0, 0], [r, d, l, 0], [d, l, u, 0], [r, d, l, u],
        ];
        Self { by_set }
    }
}

impl Entry {
    #[inline(always)]
    pub(super) fn new(size: Size, pos: Pos, note: usize) -> Self {
        Self(((size.word(pos) - 1) as u64) << WORD_SHIFT | (!pos.col % WORD) as u64).with_note(note)
    }

    /// The word above the cell. It is stored instead of the cell's own, so that one check of bounds
    /// covers the three words that a step reads.
    #[inline(always)]
    pub(super) fn word_above(self) -> usize {
        (self.0 >> WORD_SHIFT) as usize
    }

    #[inline(always)]
    pub(super) fn word(self) -> usize {
        self.word_above() + 1
    }

    /// The cell's bit in its word.
    #[inline(always)]
    pub(super) fn bit(self) -> u64 {
        RIGHTMOST.wrapping_shl(self.0 as u32)
    }

    #[inline(always)]
    pub(super) fn pos(self, size: Size) -> Pos {
        let Pos { row, col } = size.first_cell(self.word());
        Pos::new(row, col + !self.0 as usize % WORD)
    }

    #[inline(always)]
    pub(super) fn note(self) -> usize {
        ((self.0 & NOTE_MASK) >> NOTE_SHIFT) as usize
    }

    #[inline(always)]
    pub(super) fn with_note(self, note: usize) -> Self {
        debug_assert!(note < 1 << NOTE_BITS);
        Self(self.0 & !NOTE_MASK | (note as u64) << NOTE_SHIFT)
    }

    /// The next cell in `direction`, if that lies in the same strip.
    #[inline(always)]
    pub(super) fn step(self, direction: Direction, increments: &Increments) -> Self {
        Self(self.0.wrapping_add(increments.by_set[15][direction as usize]))
    }

    /// The word and the bit of the next cell in any strip. Off the side of the map, the word is not
    /// in the plane.
    #[inline(always)]
    pub(super) fn neighbour(self, direction: Direction, stride: usize) -> (usize, u64) {
        match (direction, self.word(), self.bit()) {
            (Direction::Right, word, RIGHTMOST) => (word + stride, LEFTMOST),
            (Direction::Right, word, cell) => (word, cell >> 1),
            (Direction::Down, word, cell) => (word + 1, cell),
            (Direction::Left, word, LEFTMOST) => (word.wrapping_sub(stride), RIGHTMOST),
            (Direction::Left, word, cell) => (word, cell << 1),
            (Direction::Up, word, cell) => (word - 1, cell),
        }
    }

    /// The entry of that cell, if it lies in the plane.
    #[inline(always)]
    pub(super) fn step_across(
        self,
        direction: Direction,
        increments: &Increments,
        stride: usize,
    ) -> Self {
        // This undoes the carry out of the column, and moves by a strip instead.
        let to_next_strip = ((stride as u64) << WORD_SHIFT) + WORD as u64;
        let next = self.step(direction, increments).0;
        Self(match (direction, self.bit()) {
            (Direction::Right, RIGHTMOST) => next.wrapping_add(to_next_strip),
            (Direction::Left, LEFTMOST) => next.wrapping_sub(to_next_strip),
            _ => next,
        })
    }

    /// Writes the neighbours whose bits were found above, beside and below this cell to the first of
    /// four `slots`, in the canonical order, and counts them. It overwrites the other slots too.
    #[inline(always)]
    pub(super) fn write_neighbours(
        self,
        [above, beside, below]: [u64; 3],
        increments: &Increments,
        slots: &mut [Self],
    ) -> usize {
        let round_cell = above | beside | below.rotate_left(2);
        let set = round_cell.rotate_left(1).rotate_right(self.0 as u32) as usize % 16;
        let [first, second, third, fourth] = increments.by_set[set];
        let add = |increment: u64| Self(self.0.wrapping_add(increment));
        slots.copy_from_slice(&[add(first), add(second), add(third), add(fourth)]);
        set.count_ones() as usize
    }
}
