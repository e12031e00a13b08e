//! Square matrices of 16 by 16 unsigned numbers, worked on a row at a time.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

use std::ops::BitOr;

use super::Backend;

/// The rows of a matrix, and the numbers in a row.
pub(crate) const ORDER: usize = 16;

pub(crate) type Row<N> = [N; ORDER];

#[derive(Debug, Clone, Copy, PartialEq)]
#[repr(align(32))]
pub(crate) struct Matrix<N>(pub(crate) [Row<N>; ORDER]);

impl<N: Number> Matrix<N> {
    pub(crate) const MAX: Self = Self([[N::MAX; ORDER]; ORDER]);
}

/// `u16` or `u32`.
pub(crate) trait Number: Copy + Ord + BitOr<Output = Self> + Into<u64> {
    const ZERO: Self;
    const MAX: Self;

    /// `value`, or `MAX` if that is less.
    fn clamped(value: u64) -> Self;
    fn saturating_add(self, other: Self) -> Self;
    fn saturating_sub(self, other: Self) -> Self;
    fn wrapping_mul(self, other: Self) -> Self;
}

macro_rules! number {
    ($($type:ty),+) => {$(
        impl Number for $type {
            const ZERO: Self = 0;
            const MAX: Self = <$type>::MAX;

            #[inline(always)]
            fn clamped(value: u64) -> Self {
                value.min(Self::MAX.into()) as Self
            }

            #[inline(always)]
            fn saturating_add(self, other: Self) -> Self {
                self.saturating_add(other)
            }

            #[inline(always)]
            fn saturating_sub(self, other: Self) -> Self {
                self.saturating_sub(other)
            }

            #[inline(always)]
            fn wrapping_mul(self, other: Self) -> Self {
                self.wrapping_mul(other)
            }
        }
    )+};
}
number!(u16, u32);

/// The operations on matrices that differ between CPUs. Every backend gives the same results.
pub(crate) trait MatrixOps<N: Number>: Backend {
    type Vector: Vector<N>;

    fn load(self, row: &Row<N>) -> Self::Vector;
    fn transpose(self, from: &Matrix<N>, to: &mut Matrix<N>);

    #[inline(always)]
    fn splat(self, number: N) -> Self::Vector {
        self.load(&[number; ORDER])
    }
}

/// A row in registers. Operations on two of them work number by number.
pub(crate) trait Vector<N>: Copy {
    fn row(self) -> Row<N>;
    fn min(self, other: Self) -> Self;
    fn saturating_add(self, other: Self) -> Self;
    fn saturating_sub(self, other: Self) -> Self;
    fn wrapping_mul(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    /// `MAX` where the two are equal, and 0 elsewhere.
    fn equal(self, other: Self) -> Self;
    /// The least of the numbers.
    fn least(self) -> N;
    /// Each number moved one place to the right, with `MAX` in the first.
    fn shifted_right(self) -> Self;
    /// Each number moved one place to the left, with `MAX` in the last.
    fn shifted_left(self) -> Self;
}

#[cfg(test)]
mod tests {
    use std::array::from_fn;
    use std::fmt::Debug;

    use super::*;
    use crate::cpu::{Portable, with_best_backend};

    /// Checks each operation against its definition, on numbers from both ends of the range.
    fn check<N: Number + Debug>(cpu: impl MatrixOps<N>) {
        let max: u64 = N::MAX.into();
        let numbers = [0, 1, 2, 77, max / 2, max / 2 + 1, max - 77, max - 1, max, max / 3, 300];
        let number = |i: usize| N::clamped(numbers[i * i * i / 7 % numbers.len()]);
        let matrix = Matrix(from_fn(|row| from_fn(|col| number(row * ORDER + col))));
        for (a, b) in matrix.0.iter().flat_map(|a| matrix.0.iter().map(move |b| (a, b))) {
            let each = |f: fn(u64, u64, u64) -> u64| {
                from_fn(|i| N::clamped(f(a[i].into(), b[i].into(), max)))
            };
            let (x, y) = (cpu.load(a), cpu.load(b));
            assert_eq!(x.min(y).row(), each(|a, b, _| a.min(b)));
            assert_eq!(x.saturating_add(y).row(), each(|a, b, _| a + b));
            assert_eq!(x.saturating_sub(y).row(), each(|a, b, _| a.saturating_sub(b)));
            assert_eq!(x.wrapping_mul(y).row(), each(|a, b, max| (a * b) & max));
            assert_eq!(x.or(y).row(), each(|a, b, _| a | b));
            assert_eq!(x.equal(y).row(), each(|a, b, max| if a == b { max } else { 0 }));
            assert_eq!(Some(x.or(y).least()), each(|a, b, _| a | b).into_iter().min());
            let at = |i: usize| *a.get(i).unwrap_or(&N::MAX);
            assert_eq!(x.shifted_right().row(), from_fn(|i| at(i.wrapping_sub(1))));
            assert_eq!(x.shifted_left().row(), from_fn(|i| at(i + 1)));
        }
        let counting =
            |row: usize, col: usize| N::clamped((row * ORDER + col) as u64 * (max / 256));
        let mut transposed = Matrix::MAX;
        cpu.transpose(&Matrix(from_fn(|row| from_fn(|col| counting(row, col)))), &mut transposed);
        assert_eq!(transposed.0, from_fn(|row| from_fn(|col| counting(col, row))));
    }

    #[test]
    fn every_backend_does_what_is_defined() {
        check::<u16>(Portable);
        check::<u32>(Portable);
        with_best_backend!(|cpu| (check::<u16>(cpu), check::<u32>(cpu)));
    }
}
