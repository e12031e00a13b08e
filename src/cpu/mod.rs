//! The one corner that knows about CPUs.
//!
//! Algorithms are written once, over [`Backend`]. Holding a backend proves that the CPU has it.

#[cfg(target_arch = "x86_64")]
mod avx2;
pub(crate) mod matrix;
mod portable;

#[cfg(target_arch = "x86_64")]
pub(crate) use avx2::Avx2;
pub(crate) use portable::Portable;

use crate::grid::layout::WORD;

/// As many bytes of a course buffer as make one word.
pub(crate) type Chunk = [u8; WORD];

/// The operations that differ between CPUs. Every backend gives the same results.
pub(crate) trait Backend: Copy {
    /// What a run of [`floor`](Self::floor) calls has seen.
    type Tally: Copy;
    /// Eight lanes of 16 bits.
    type Octet: Lanes<Array = [u16; OCTET]>;
    /// Four lanes of 64 bits.
    type Quad: Lanes<Array = [u64; QUAD]>;

    /// Runs `work`, compiled for this CPU as far as it is inlined.
    fn run<T>(self, work: impl FnOnce() -> T) -> T;

    /// The tally of no bytes.
    fn empty_tally(self) -> Self::Tally;

    /// A set bit for each byte of floor, with the first byte in the highest bit.
    fn floor(self, chunk: &Chunk, tally: &mut Self::Tally) -> u64;

    /// What the bytes in `tally` held.
    fn findings(self, tally: Self::Tally) -> Findings;

    /// Writes `*` where `path` has a bit, with the first byte in the highest bit.
    fn mark(self, chunk: &mut Chunk, path: u64);

    fn octet(self, lanes: [u16; OCTET]) -> Self::Octet;
    fn quad(self, lanes: [u64; QUAD]) -> Self::Quad;
}

pub(crate) const OCTET: usize = 8;
pub(crate) const QUAD: usize = 4;

/// A register of lanes, one above the other, each with its leftmost bit highest.
pub(crate) trait Lanes: Copy {
    type Array;

    fn lanes(&self) -> Self::Array;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn meets(self, other: Self) -> bool;

    /// The bits of `one` where this has a bit, and elsewhere those of `other`.
    #[inline(always)]
    fn choose(self, one: Self, other: Self) -> Self {
        one.xor(other).and(self).xor(other)
    }

    /// For each bit, the one on its left, on its right, in the lane below and in the lane above.
    fn neighbours(self) -> [Self; 4];
}

/// What a buffer held besides plain walls and floor.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Findings {
    /// A byte that is neither wall nor floor.
    pub(crate) unknown: bool,
    /// A `*`.
    pub(crate) marks: bool,
}

/// Evaluates `$work` with `$backend` bound to the best backend that this CPU has.
macro_rules! with_best_backend {
    (|$backend:ident| $work:expr) => {
        'chosen: {
            #[cfg(target_arch = "x86_64")]
            if let Some($backend) = $crate::cpu::Avx2::detect() {
                break 'chosen $work;
            }
            let $backend = $crate::cpu::Portable;
            break 'chosen $work;
        }
    };
}
pub(crate) use with_best_backend;
