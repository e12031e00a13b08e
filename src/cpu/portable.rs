//! The backend for every CPU: plain loops that the compiler turns into SSE2 or NEON.

use std::array;

use super::{Backend, Chunk, Findings, Lanes, OCTET, QUAD};
use crate::grid::layout::WORD;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Portable;

/// Multiplying by this moves the low bit of byte `i` to bit `63 - i`, and bit `7 - i` to the top of
/// byte `i`, with no two terms in one place.
const DIAGONAL: u64 = 0x8040_2010_0804_0201;

impl Backend for Portable {
    type Tally = Findings;
    type Octet = u128;
    type Quad = [u64; QUAD];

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
    fn octet(self, lanes: [u16; OCTET]) -> u128 {
        lanes.iter().fold(0, |bits, &lane| bits << u16::BITS | u128::from(lane))
    }

    #[inline(always)]
    fn quad(self, lanes: [u64; QUAD]) -> [u64; QUAD] {
        lanes
    }
}

/// The top lane is the highest.
impl Lanes for u128 {
    type Array = [u16; OCTET];

    #[inline(always)]
    fn lanes(&self) -> [u16; OCTET] {
        array::from_fn(|lane| (self >> (u16::BITS as usize * (OCTET - 1 - lane))) as u16)
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self & other
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self | other
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        self ^ other
    }

    #[inline(always)]
    fn meets(self, other: Self) -> bool {
        self & other != 0
    }

    #[inline(always)]
    fn neighbours(self) -> [Self; 4] {
        const RIGHT_EDGE: u128 = u128::MAX / u16::MAX as u128;
        [(self & !RIGHT_EDGE) >> 1, self << 1 & !RIGHT_EDGE, self << u16::BITS, self >> u16::BITS]
    }
}

impl Lanes for [u64; QUAD] {
    type Array = Self;

    #[inline(always)]
    fn lanes(&self) -> Self {
        *self
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        array::from_fn(|lane| self[lane] & other[lane])
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        array::from_fn(|lane| self[lane] | other[lane])
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        array::from_fn(|lane| self[lane] ^ other[lane])
    }

    #[inline(always)]
    fn meets(self, other: Self) -> bool {
        self.and(other) != [0; QUAD]
    }

    #[inline(always)]
    fn neighbours(self) -> [Self; 4] {
        let [a, b, c, d] = self;
        [self.map(|lane| lane >> 1), self.map(|lane| lane << 1), [b, c, d, 0], [0, a, b, c]]
    }
}
