//! The backend for every CPU: plain loops that the compiler turns into SSE2 or NEON.

use std::array;

use super::{Backend, Board, Chunk, Findings, SIDE};
use crate::grid::layout::WORD;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Portable;

/// Multiplying by this moves the low bit of byte `i` to bit `63 - i`, and bit `7 - i` to the top of
/// byte `i`, with no two terms in one place.
const DIAGONAL: u64 = 0x8040_2010_0804_0201;

impl Backend for Portable {
    type Tally = Findings;
    type Board = Words;

    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    fn empty_tally(self) -> Findings {
        Findings::default()
    }

    #[inline]
    fn floor(self, chunk: &Chunk, tally: &mut Findings) -> u64 {
        let mut is_floor: Chunk = [0; WORD];
        let (mut known, mut marks) = (true, false);
        for (is_floor, &byte) in is_floor.iter_mut().zip(chunk) {
            // Each pair differs in one bit: `*` and `.`, `X` and `x`.
            let floor = (byte == b' ') | (byte | 0x04 == b'.');
            known &= floor | (byte == b'#') | (byte | 0x20 == b'x');
            marks |= byte == b'*';
            *is_floor = u8::from(floor);
        }
        tally.unknown |= !known;
        tally.marks |= marks;
        let gather = |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(DIAGONAL) >> 56;
        is_floor.as_chunks().0.iter().fold(0, |bits, eight| bits << 8 | gather(eight))
    }

    fn findings(self, tally: Findings) -> Findings {
        tally
    }

    #[inline]
    fn mark(self, chunk: &mut Chunk, path: u64) {
        let mut on_path: Chunk = [0; WORD];
        for (eight, bits) in on_path.as_chunks_mut().0.iter_mut().zip(path.to_be_bytes()) {
            *eight = u64::from(bits).wrapping_mul(DIAGONAL).to_le_bytes();
        }
        for (byte, on_path) in chunk.iter_mut().zip(on_path) {
            *byte = if on_path >= 0x80 { b'*' } else { *byte };
        }
    }

    #[inline(always)]
    fn board(self, rows: [u16; SIDE]) -> Words {
        Words(array::from_fn(|word| {
            (0..4).map(|lane| u64::from(rows[4 * lane + word]) << (SIDE * lane)).sum()
        }))
    }
}

/// A board whose rows are dealt out to four words in turn, so most steps up or down need no shift.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Words([u64; 4]);

impl Board for Words {
    #[inline(always)]
    fn rows(self) -> [u16; SIDE] {
        array::from_fn(|row| (self.0[row % 4] >> (SIDE * (row / 4))) as u16)
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    #[inline(always)]
    fn meets(self, other: Self) -> bool {
        self.and(other).0 != [0; 4]
    }

    #[inline(always)]
    fn approaches(self) -> [Self; 4] {
        const LAST_COLUMN: u64 = 0x0001_0001_0001_0001;
        let [a, b, c, d] = self.0;
        [
            Self(self.0.map(|word| word << 1 & !LAST_COLUMN)),
            Self([b, c, d, a >> SIDE]),
            Self(self.0.map(|word| (word & !LAST_COLUMN) >> 1)),
            Self([d << SIDE, a, b, c]),
        ]
    }
}
