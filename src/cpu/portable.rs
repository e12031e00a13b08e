//! The backend for every CPU: plain loops that the compiler turns into SSE2 or NEON.

use std::array;

use super::{Backend, CHUNK, Chunk, Classes, Lanes, OCTET, QUAD};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Portable;

/// Multiplying by this moves the low bit of byte `i` to bit `63 - i`, and bit `7 - i` to the top of
/// byte `i`, with no two terms in one place.
const DIAGONAL: u64 = 0x8040_2010_0804_0201;

impl Backend for Portable {
    type Tally = u8;
    type Octet = u128;
    type Quad = [u64; QUAD];

    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    fn empty_tally(self) -> u8 {
        0
    }

    #[inline]
    fn classify<C: Classes>(self, chunk: &Chunk, tally: &mut u8) -> u64 {
        let (mut top_bits, mut seen) = ([0; CHUNK], 0);
        for (top_bit, &byte) in top_bits.iter_mut().zip(chunk) {
            (*top_bit, seen) = (C::of(byte) >> 7, seen | C::of(byte));
        }
        *tally |= seen;
        let gather = |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(DIAGONAL) >> 56;
        top_bits.as_chunks().0.iter().fold(0, |bits, eight| bits << 8 | gather(eight))
    }

    fn has_seen(self, tally: u8, bits: u8) -> bool {
        tally & bits != 0
    }

    #[inline]
    fn blend(self, chunk: &mut Chunk, bits: u64, byte: u8) {
        let mut in_top_bits = [0; CHUNK];
        for (eight, bits) in in_top_bits.as_chunks_mut().0.iter_mut().zip(bits.to_be_bytes()) {
            *eight = u64::from(bits).wrapping_mul(DIAGONAL).to_le_bytes();
        }
        for (old, in_top_bit) in chunk.iter_mut().zip(in_top_bits) {
            *old = if in_top_bit >= 0x80 { byte } else { *old };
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
