//! The backend for x86-64 with AVX2 and the bit-manipulation sets that came with it.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Backend, Board, Chunk, Findings, SIDE};

/// Proof that the CPU has every feature that [`Backend::run`] enables.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Avx2(());

impl Avx2 {
    #[inline]
    pub(crate) fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }
}

/// Lanes that are all ones while every byte was known, and once a byte was a mark.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Tally {
    known: __m256i,
    marks: __m256i,
}

/// A shuffle table that maps exactly `bytes` to themselves. Their low nibbles must differ.
const fn table(bytes: &[u8]) -> __m256i {
    // The filler has its high bit set, and a shuffle maps every such byte to zero.
    let mut table = [0x80; 16];
    let mut next = 0;
    while next < bytes.len() {
        table[bytes[next] as usize % 16] = bytes[next];
        next += 1;
    }
    // SAFETY: the sizes agree, and any bits are a valid vector.
    unsafe { transmute::<[[u8; 16]; 2], __m256i>([table; 2]) }
}

const FLOOR: __m256i = table(b" .*");
/// Every known byte but `X`, whose low nibble is that of `x`.
const KNOWN: __m256i = table(b" .*x#");

#[inline(always)]
fn halves(chunk: &Chunk) -> [__m256i; 2] {
    // SAFETY: the sizes agree, and any bits are a valid vector.
    unsafe { transmute::<Chunk, [__m256i; 2]>(*chunk) }
}

#[inline]
#[target_feature(enable = "avx2")]
fn equals(bytes: __m256i, byte: u8) -> __m256i {
    _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(byte as i8))
}

/// The floor among 32 bytes. Byte `i` of the result covers the `i`th eight, their first on top.
#[inline]
#[target_feature(enable = "avx2")]
fn floor(bytes: __m256i, tally: &mut Tally) -> u32 {
    let (low, high) = (0x0001_0203_0405_0607, 0x0809_0A0B_0C0D_0E0F);
    let bytes = _mm256_shuffle_epi8(bytes, _mm256_setr_epi64x(low, high, low, high));
    let is_in = |table| _mm256_cmpeq_epi8(_mm256_shuffle_epi8(table, bytes), bytes);
    let known = _mm256_or_si256(is_in(KNOWN), equals(bytes, b'X'));
    tally.known = _mm256_and_si256(tally.known, known);
    tally.marks = _mm256_or_si256(tally.marks, equals(bytes, b'*'));
    _mm256_movemask_epi8(is_in(FLOOR)) as u32
}

/// 32 bytes with `path` marked, the first byte in its highest bit.
#[inline]
#[target_feature(enable = "avx2")]
fn marked(bytes: __m256i, path: u32) -> __m256i {
    const EACH: i64 = 0x0101_0101_0101_0101;
    let which_byte = _mm256_setr_epi64x(3 * EACH, 2 * EACH, EACH, 0);
    let which_bit = _mm256_set1_epi64x(0x0102_0408_1020_4080);
    let spread = _mm256_shuffle_epi8(_mm256_set1_epi32(path as i32), which_byte);
    let on_path = _mm256_cmpeq_epi8(_mm256_and_si256(spread, which_bit), which_bit);
    _mm256_blendv_epi8(bytes, _mm256_set1_epi8(b'*' as i8), on_path)
}

impl Backend for Avx2 {
    type Tally = Tally;
    type Board = Register;

    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `self` proves that the CPU has these features.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn empty_tally(self) -> Tally {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { Tally { known: _mm256_set1_epi8(-1), marks: _mm256_setzero_si256() } }
    }

    #[inline(always)]
    fn floor(self, chunk: &Chunk, tally: &mut Tally) -> u64 {
        let [first, second] = halves(chunk);
        // SAFETY: `self` proves that the CPU has AVX2.
        let (first, second) = unsafe { (floor(first, tally), floor(second, tally)) };
        (u64::from(second) << 32 | u64::from(first)).swap_bytes()
    }

    #[inline(always)]
    fn findings(self, tally: Tally) -> Findings {
        // SAFETY: `self` proves that the CPU has AVX2.
        let (known, marks) =
            unsafe { (_mm256_movemask_epi8(tally.known), _mm256_movemask_epi8(tally.marks)) };
        Findings { unknown: known != -1, marks: marks != 0 }
    }

    #[inline(always)]
    fn mark(self, chunk: &mut Chunk, path: u64) {
        let [first, second] = halves(chunk);
        // SAFETY: `self` proves that the CPU has AVX2. The sizes agree, and any bits are bytes.
        *chunk = unsafe {
            let halves = [marked(first, (path >> 32) as u32), marked(second, path as u32)];
            transmute::<[__m256i; 2], Chunk>(halves)
        };
    }

    #[inline(always)]
    fn board(self, rows: [u16; SIDE]) -> Register {
        // SAFETY: the sizes agree, and any bits are a valid vector.
        Register(unsafe { transmute::<[u16; SIDE], __m256i>(rows) })
    }
}

/// A board with a row in each lane. Only an [`Avx2`] makes one, so it is proof of AVX2 as well.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Register(__m256i);

impl Board for Register {
    #[inline(always)]
    fn rows(self) -> [u16; SIDE] {
        // SAFETY: the sizes agree, and any bits are valid rows.
        unsafe { transmute::<__m256i, [u16; SIDE]>(self.0) }
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        // SAFETY: `self` proves that the CPU has AVX2.
        Self(unsafe { _mm256_and_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        // SAFETY: `self` proves that the CPU has AVX2.
        Self(unsafe { _mm256_or_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: `self` proves that the CPU has AVX2.
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn meets(self, other: Self) -> bool {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { _mm256_testz_si256(self.0, other.0) == 0 }
    }

    #[inline(always)]
    fn approaches(self) -> [Self; 4] {
        let rows = self.0;
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe {
            // Byte shifts stay within a half, so each needs the other half beside it.
            let (lower_half, upper_half) = (
                _mm256_permute2x128_si256::<0x81>(rows, rows),
                _mm256_permute2x128_si256::<0x08>(rows, rows),
            );
            [
                Self(_mm256_slli_epi16::<1>(rows)),
                Self(_mm256_alignr_epi8::<2>(lower_half, rows)),
                Self(_mm256_srli_epi16::<1>(rows)),
                Self(_mm256_alignr_epi8::<14>(rows, upper_half)),
            ]
        }
    }
}
