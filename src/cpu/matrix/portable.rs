//! Matrices in plain loops, which compilers turn into what vectors the CPU has.

use super::{Matrix, MatrixOps, Number, ORDER, Row, Vector};
use crate::cpu::Portable;

#[inline(always)]
fn zip<N: Number>(mut one: Row<N>, other: Row<N>, combine: impl Fn(N, N) -> N) -> Row<N> {
    for i in 0..ORDER {
        one[i] = combine(one[i], other[i]);
    }
    one
}

impl<N: Number> Vector<N> for Row<N> {
    #[inline(always)]
    fn row(self) -> Self {
        self
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        zip(self, other, N::min)
    }

    #[inline(always)]
    fn saturating_add(self, other: Self) -> Self {
        zip(self, other, N::saturating_add)
    }

    #[inline(always)]
    fn saturating_sub(self, other: Self) -> Self {
        zip(self, other, N::saturating_sub)
    }

    #[inline(always)]
    fn wrapping_mul(self, other: Self) -> Self {
        zip(self, other, N::wrapping_mul)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        zip(self, other, N::bitor)
    }

    #[inline(always)]
    fn equal(self, other: Self) -> Self {
        zip(self, other, |a, b| if a == b { N::MAX } else { N::ZERO })
    }

    #[inline(always)]
    fn least(self) -> N {
        self.into_iter().fold(N::MAX, N::min)
    }

    #[inline(always)]
    fn shifted_right(self) -> Self {
        let mut row = [N::MAX; ORDER];
        row[1..].copy_from_slice(&self[..ORDER - 1]);
        row
    }

    #[inline(always)]
    fn shifted_left(self) -> Self {
        let mut row = [N::MAX; ORDER];
        row[..ORDER - 1].copy_from_slice(&self[1..]);
        row
    }
}

impl<N: Number> MatrixOps<N> for Portable {
    type Vector = Row<N>;

    #[inline(always)]
    fn load(self, row: &Row<N>) -> Row<N> {
        *row
    }

    /// Interleaving the two halves rotates each number's index by one bit. Four such rotations swap
    /// row and column.
    #[inline(always)]
    fn transpose(self, from: &Matrix<N>, to: &mut Matrix<N>) {
        let mut between = Matrix::MAX;
        interleave(from, &mut between);
        interleave(&between, to);
        interleave(to, &mut between);
        interleave(&between, to);
    }
}

fn interleave<N: Number>(from: &Matrix<N>, to: &mut Matrix<N>) {
    let (upper, lower) = from.0.as_flattened().split_at(ORDER * ORDER / 2);
    for (i, pair) in to.0.as_flattened_mut().chunks_exact_mut(2).enumerate() {
        (pair[0], pair[1]) = (upper[i], lower[i]);
    }
}
