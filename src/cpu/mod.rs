//! Vector operations, and the choice of the backend that does them. Nothing here knows about mazes.
//!
//! Algorithms are written once, over [`Backend`]. Holding a backend proves that the CPU has it.

#[cfg(target_arch = "x86_64")]
mod avx2;
pub(crate) mod matrix;
mod portable;

#[cfg(target_arch = "x86_64")]
pub(crate) use avx2::Avx2;
pub(crate) use portable::Portable;

/// As many bytes as a `u64` has bits.
pub(crate) type Chunk = [u8; CHUNK];
const CHUNK: usize = u64::BITS as usize;

/// A way to sort bytes into classes, where a class is a set of bits. It is given in two forms, of
/// which each backend uses the faster.
pub(crate) trait Classes {
    /// By low nibble, what turns a printable ASCII byte into its class when the two are XORed.
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code, reason = "only AVX2 reads it"))]
    const BY_NIBBLE: [u8; 16];

    /// The class of any byte.
    fn of(byte: u8) -> u8;
}

/// The operations that differ between CPUs. Every backend gives the same results.
pub(crate) trait Backend: Copy {
    /// The classes that some calls of [`classify`](Self::classify) have seen.
    type Tally: Copy;
    /// Eight lanes of 16 bits.
    type Octet: Lanes<Array = [u16; OCTET]>;
    /// Four lanes of 64 bits.
    type Quad: Lanes<Array = [u64; QUAD]>;

    /// Runs `work`, compiled for this CPU as far as it is inlined.
    fn run<T>(self, work: impl FnOnce() -> T) -> T;

    /// The tally of no bytes.
    fn empty_tally(self) -> Self::Tally;

    /// The top bit of each byte's class, with the first byte in the highest bit.
    fn classify<C: Classes>(self, chunk: &Chunk, tally: &mut Self::Tally) -> u64;

    /// Whether any byte in `tally` had any of `bits` in its class. After a byte that is not printable
    /// ASCII, the answer may be yes for any bits.
    fn has_seen(self, tally: Self::Tally, bits: u8) -> bool;

    /// Writes `byte` wherever `bits` has one, with the first byte in the highest bit.
    fn blend(self, chunk: &mut Chunk, bits: u64, byte: u8);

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
