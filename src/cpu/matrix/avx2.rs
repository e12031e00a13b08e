//! Matrices with AVX2: a row of `u16` is one register, and a row of `u32` two.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Matrix, MatrixOps, ORDER, Row, Vector};
use crate::cpu::Avx2;

/// A row in `N` registers. Only an [`Avx2`] makes one, so holding one proves that the CPU has it.
#[derive(Clone, Copy)]
pub(crate) struct Registers<const N: usize>([__m256i; N]);

/// Defines methods that combine two rows register by register.
macro_rules! pairwise {
    ($($name:ident($a:ident, $b:ident) = $result:expr;)+) => {$(
        #[inline(always)]
        fn $name(mut self, other: Self) -> Self {
            for i in 0..self.0.len() {
                let ($a, $b) = (self.0[i], other.0[i]);
                // SAFETY: `self` proves that the CPU has AVX2.
                self.0[i] = unsafe { $result };
            }
            self
        }
    )+};
}

/// The upper half of `low` and the lower half of `high`: what a shift across halves needs.
#[inline]
#[target_feature(enable = "avx2")]
fn straddle(low: __m256i, high: __m256i) -> __m256i {
    _mm256_permute2x128_si256::<0x21>(low, high)
}

impl Vector<u16> for Registers<1> {
    pairwise! {
        min(a, b) = _mm256_min_epu16(a, b);
        saturating_add(a, b) = _mm256_adds_epu16(a, b);
        saturating_sub(a, b) = _mm256_subs_epu16(a, b);
        wrapping_mul(a, b) = _mm256_mullo_epi16(a, b);
        or(a, b) = _mm256_or_si256(a, b);
        equal(a, b) = _mm256_cmpeq_epi16(a, b);
    }

    #[inline(always)]
    fn row(self) -> Row<u16> {
        // SAFETY: both types are 32 bytes, any of which are valid.
        unsafe { transmute(self.0) }
    }

    #[inline(always)]
    fn least(self) -> u16 {
        let [all] = self.0;
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe {
            let half =
                _mm_min_epu16(_mm256_castsi256_si128(all), _mm256_extracti128_si256::<1>(all));
            _mm_cvtsi128_si32(_mm_minpos_epu16(half)) as u16
        }
    }

    #[inline(always)]
    fn shifted_right(self) -> Self {
        let [all] = self.0;
        // SAFETY: `self` proves that the CPU has AVX2.
        Self([unsafe { _mm256_alignr_epi8::<14>(all, straddle(_mm256_set1_epi8(-1), all)) }])
    }

    #[inline(always)]
    fn shifted_left(self) -> Self {
        let [all] = self.0;
        // SAFETY: `self` proves that the CPU has AVX2.
        Self([unsafe { _mm256_alignr_epi8::<2>(straddle(all, _mm256_set1_epi8(-1)), all) }])
    }
}

impl Vector<u32> for Registers<2> {
    pairwise! {
        min(a, b) = _mm256_min_epu32(a, b);
        saturating_add(a, b) = _mm256_add_epi32(_mm256_min_epu32(a, _mm256_xor_si256(b, _mm256_set1_epi8(-1))), b);
        saturating_sub(a, b) = _mm256_sub_epi32(_mm256_max_epu32(a, b), b);
        wrapping_mul(a, b) = _mm256_mullo_epi32(a, b);
        or(a, b) = _mm256_or_si256(a, b);
        equal(a, b) = _mm256_cmpeq_epi32(a, b);
    }

    #[inline(always)]
    fn row(self) -> Row<u32> {
        // SAFETY: both types are 64 bytes, any of which are valid.
        unsafe { transmute(self.0) }
    }

    #[inline(always)]
    fn least(self) -> u32 {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe {
            let eight = _mm256_min_epu32(self.0[0], self.0[1]);
            let four =
                _mm_min_epu32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256::<1>(eight));
            let two = _mm_min_epu32(four, _mm_srli_si128::<8>(four));
            _mm_cvtsi128_si32(_mm_min_epu32(two, _mm_srli_si128::<4>(two))) as u32
        }
    }

    #[inline(always)]
    fn shifted_right(self) -> Self {
        let [low, high] = self.0;
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe {
            let first = _mm256_alignr_epi8::<12>(low, straddle(_mm256_set1_epi8(-1), low));
            Self([first, _mm256_alignr_epi8::<12>(high, straddle(low, high))])
        }
    }

    #[inline(always)]
    fn shifted_left(self) -> Self {
        let [low, high] = self.0;
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe {
            let second = _mm256_alignr_epi8::<4>(straddle(high, _mm256_set1_epi8(-1)), high);
            Self([_mm256_alignr_epi8::<4>(straddle(low, high), low), second])
        }
    }
}

/// Defines loading and transposing for one type of number.
///
/// A matrix is transposed in squares whose rows are half a register long. Two squares, one above
/// the other, share the registers, and rounds of interleaving transpose both at once.
macro_rules! matrix_ops {
    ($number:ty, $registers:literal, $low:ident, $high:ident) => {
        impl MatrixOps<$number> for Avx2 {
            type Vector = Registers<$registers>;

            #[inline(always)]
            fn load(self, row: &Row<$number>) -> Self::Vector {
                // SAFETY: both types have the same size, and any bytes are valid.
                Registers(unsafe { transmute::<Row<$number>, [__m256i; $registers]>(*row) })
            }

            #[inline(always)]
            fn transpose(self, from: &Matrix<$number>, to: &mut Matrix<$number>) {
                const SIDE: usize = ORDER / 2 / $registers;
                for pair in 0..2 * $registers * $registers {
                    let (across, down) = (pair / $registers, pair - pair / $registers * $registers);
                    let (top, left) = (down * 2 * SIDE, across * SIDE);
                    // SAFETY: `self` proves that the CPU has AVX2. Each load and store covers just
                    // the slice that its pointer comes from.
                    unsafe {
                        let mut rows = [_mm256_setzero_si256(); SIDE];
                        for i in 0..SIDE {
                            let upper = from.0[top + i][left..][..SIDE].as_ptr();
                            let lower = from.0[top + SIDE + i][left..][..SIDE].as_ptr();
                            rows[i] = _mm256_loadu2_m128i(lower.cast(), upper.cast());
                        }
                        for _ in 0..SIDE.ilog2() {
                            let before = rows;
                            for i in 0..SIDE / 2 {
                                rows[2 * i] = $low(before[i], before[i + SIDE / 2]);
                                rows[2 * i + 1] = $high(before[i], before[i + SIDE / 2]);
                            }
                        }
                        for i in 0..SIDE {
                            let room = to.0[left + i][top..][..2 * SIDE].as_mut_ptr();
                            _mm256_storeu_si256(room.cast(), rows[i]);
                        }
                    }
                }
            }
        }
    };
}
matrix_ops!(u16, 1, _mm256_unpacklo_epi16, _mm256_unpackhi_epi16);
matrix_ops!(u32, 2, _mm256_unpacklo_epi32, _mm256_unpackhi_epi32);
