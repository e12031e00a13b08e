//! The one corner that knows about CPUs.
//!
//! Algorithms are written once, over [`Backend`]. Holding a backend proves that the CPU has it.

#[cfg(target_arch = "x86_64")]
mod avx2;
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
    type Lanes: Lanes;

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

    /// These lanes, in registers.
    fn lanes(self, lanes: [u16; LANES]) -> Self::Lanes;
}

pub(crate) const LANES: usize = 8;

/// Eight lanes of 16 bits, one above the other, with the leftmost bit highest.
pub(crate) trait Lanes: Copy {
    fn get(self) -> [u16; LANES];
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn meets(self, other: Self) -> bool;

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
            if let Some($backend) = $crate::search::cpu::Avx2::detect() {
                break 'chosen $work;
            }
            let $backend = $crate::search::cpu::Portable;
            break 'chosen $work;
        }
    };
}
pub(crate) use with_best_backend;
