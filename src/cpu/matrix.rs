//! Square matrices of 16 by 16 numbers of 16 bits, whose rows fill a vector each.

use super::{Backend, Portable};

/// The rows of a matrix, and the numbers in a row.
pub(crate) const ORDER: usize = 16;

pub(crate) type Row = [u16; ORDER];

#[derive(Debug, Clone, Copy, PartialEq)]
#[repr(align(32))]
pub(crate) struct Matrix(pub(crate) [Row; ORDER]);

/// The operations on matrices that differ between CPUs. Every backend gives the same results.
pub(crate) trait MatrixOps: Backend {
    type Vector: Vector;

    fn load(self, row: &Row) -> Self::Vector;
    fn transpose(self, from: &Matrix, to: &mut Matrix);

    #[inline(always)]
    fn splat(self, number: u16) -> Self::Vector {
        self.load(&[number; ORDER])
    }
}

/// A row in registers. Operations on two of them work number by number.
pub(crate) trait Vector: Copy {
    fn row(self) -> Row;
    fn min(self, other: Self) -> Self;
    fn saturating_add(self, other: Self) -> Self;
    fn saturating_sub(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    /// `u16::MAX` where the two are equal, and 0 elsewhere.
    fn equal(self, other: Self) -> Self;
    /// The least of the numbers.
    fn least(self) -> u16;
}

#[inline(always)]
fn zip(mut one: Row, other: Row, combine: impl Fn(u16, u16) -> u16) -> Row {
    for i in 0..ORDER {
        one[i] = combine(one[i], other[i]);
    }
    one
}

impl Vector for Row {
    #[inline(always)]
    fn row(self) -> Row {
        self
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        zip(self, other, Ord::min)
    }

    #[inline(always)]
    fn saturating_add(self, other: Self) -> Self {
        zip(self, other, u16::saturating_add)
    }

    #[inline(always)]
    fn saturating_sub(self, other: Self) -> Self {
        zip(self, other, u16::saturating_sub)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        zip(self, other, |a, b| a | b)
    }

    #[inline(always)]
    fn equal(self, other: Self) -> Self {
        zip(self, other, |a, b| u16::from(a == b).wrapping_neg())
    }

    #[inline(always)]
    fn least(self) -> u16 {
        self.into_iter().fold(u16::MAX, Ord::min)
    }
}

impl MatrixOps for Portable {
    type Vector = Row;

    #[inline(always)]
    fn load(self, row: &Row) -> Row {
        *row
    }

    /// Interleaving the two halves rotates each number's index by one bit, and compilers turn it
    /// into vector code. Four such rotations swap row and column.
    #[inline(always)]
    fn transpose(self, from: &Matrix, to: &mut Matrix) {
        fn interleave(from: &Matrix, to: &mut Matrix) {
            let (upper, lower) = from.0.as_flattened().split_at(ORDER * ORDER / 2);
            for (i, pair) in to.0.as_flattened_mut().chunks_exact_mut(2).enumerate() {
                (pair[0], pair[1]) = (upper[i], lower[i]);
            }
        }
        let mut between = Matrix([[0; ORDER]; ORDER]);
        interleave(from, &mut between);
        interleave(&between, to);
        interleave(to, &mut between);
        interleave(&between, to);
    }
}

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{Matrix, MatrixOps, ORDER, Row, Vector};
    use crate::cpu::Avx2;

    /// A row in one register. Only an [`Avx2`] makes one.
    #[derive(Clone, Copy)]
    pub(crate) struct Wide(__m256i);

    impl Vector for Wide {
        #[inline(always)]
        fn row(self) -> Row {
            // SAFETY: both types are 32 bytes, any of which are valid.
            unsafe { transmute(self.0) }
        }

        #[inline(always)]
        fn min(self, other: Self) -> Self {
            // SAFETY: a `Wide` proves that the CPU has AVX2.
            Self(unsafe { _mm256_min_epu16(self.0, other.0) })
        }

        #[inline(always)]
        fn saturating_add(self, other: Self) -> Self {
            // SAFETY: a `Wide` proves that the CPU has AVX2.
            Self(unsafe { _mm256_adds_epu16(self.0, other.0) })
        }

        #[inline(always)]
        fn saturating_sub(self, other: Self) -> Self {
            // SAFETY: a `Wide` proves that the CPU has AVX2.
            Self(unsafe { _mm256_subs_epu16(self.0, other.0) })
        }

        #[inline(always)]
        fn or(self, other: Self) -> Self {
            // SAFETY: a `Wide` proves that the CPU has AVX2.
            Self(unsafe { _mm256_or_si256(self.0, other.0) })
        }

        #[inline(always)]
        fn equal(self, other: Self) -> Self {
            // SAFETY: a `Wide` proves that the CPU has AVX2.
            Self(unsafe { _mm256_cmpeq_epi16(self.0, other.0) })
        }

        #[inline(always)]
        fn least(self) -> u16 {
            // SAFETY: a `Wide` proves that the CPU has AVX2.
            unsafe {
                let (low, high) =
                    (_mm256_castsi256_si128(self.0), _mm256_extracti128_si256::<1>(self.0));
                _mm_cvtsi128_si32(_mm_minpos_epu16(_mm_min_epu16(low, high))) as u16
            }
        }
    }

    impl MatrixOps for Avx2 {
        type Vector = Wide;

        #[inline(always)]
        fn load(self, row: &Row) -> Wide {
            // SAFETY: both types are 32 bytes, any of which are valid.
            Wide(unsafe { transmute::<Row, __m256i>(*row) })
        }

        /// Each half of the columns goes on its own, with its upper and lower eight rows in the two
        /// lanes of eight vectors. Three rounds of interleaving then transpose both lanes at once.
        #[inline(always)]
        fn transpose(self, from: &Matrix, to: &mut Matrix) {
            const HALF: usize = ORDER / 2;
            for first in [0, HALF] {
                // SAFETY: `self` proves that the CPU has AVX2, and each load reads half a row.
                unsafe {
                    let mut rows = [_mm256_setzero_si256(); HALF];
                    for (i, row) in rows.iter_mut().enumerate() {
                        let (upper, lower) = (&from.0[i][first..], &from.0[i + HALF][first..]);
                        *row = _mm256_loadu2_m128i(lower.as_ptr().cast(), upper.as_ptr().cast());
                    }
                    for _ in 0..3 {
                        let before = rows;
                        for i in 0..HALF / 2 {
                            rows[2 * i] = _mm256_unpacklo_epi16(before[i], before[i + HALF / 2]);
                            rows[2 * i + 1] =
                                _mm256_unpackhi_epi16(before[i], before[i + HALF / 2]);
                        }
                    }
                    for (i, &row) in rows.iter().enumerate() {
                        to.0[first + i] = Wide(row).row();
                    }
                }
            }
        }
    }
}
