//! A set of cells in a few machine words, so that one layer of a search is a few shifts.

use std::array;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub};

/// A set of numbers below `64 * N`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Bits<const N: usize>([u64; N]);

impl<const N: usize> Bits<N> {
    pub const CAPACITY: usize = 64 * N;
    pub const NONE: Self = Self([0; N]);

    #[inline]
    pub fn only(member: usize) -> Self {
        Self(array::from_fn(|word| u64::from(word == member / 64) << (member % 64)))
    }

    #[inline]
    pub fn insert_if(&mut self, member: usize, condition: bool) {
        self.0[member / 64] |= u64::from(condition) << (member % 64);
    }

    #[inline]
    pub fn contains(self, member: usize) -> bool {
        self.meets(Self::only(member))
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The set of just the lowest member.
    #[inline]
    pub fn lowest(self) -> Self {
        let mut searching = true;
        Self(self.0.map(|word| {
            let lowest = if searching { word & word.wrapping_neg() } else { 0 };
            searching &= word == 0;
            lowest
        }))
    }

    /// Each member as a set of its own, lowest first.
    #[inline]
    pub fn singles(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let lowest = self.lowest();
            self ^= lowest;
            (!lowest.is_empty()).then_some(lowest)
        })
    }

    /// The members, lowest first.
    pub fn members(self) -> impl Iterator<Item = usize> {
        self.singles().map(|single| {
            let word = single.0.iter().take_while(|&&word| word == 0).count();
            64 * word + single.0[word].trailing_zeros() as usize
        })
    }

    /// The numbers that differ from a member by 1 or by `stride`, which is between 1 and 63.
    #[inline]
    pub fn around(self, stride: u32) -> Self {
        Self(array::from_fn(|index| {
            let word = self.0[index];
            let below = if index == 0 { 0 } else { self.0[index - 1] };
            let above = if index == N - 1 { 0 } else { self.0[index + 1] };
            let shifted = |by| word << by | below >> (64 - by) | word >> by | above << (64 - by);
            shifted(1) | shifted(stride)
        }))
    }
}

macro_rules! word_by_word {
    ($($name:ident $method:ident $assign_name:ident $assign_method:ident,)*) => {$(
        impl<const N: usize> $name for Bits<N> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(array::from_fn(|word| self.0[word].$method(other.0[word])))
            }
        }

        impl<const N: usize> $assign_name for Bits<N> {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    )*};
}

word_by_word! {
    BitAnd bitand BitAndAssign bitand_assign,
    BitOr bitor BitOrAssign bitor_assign,
    BitXor bitxor BitXorAssign bitxor_assign,
}

/// The members that `other` lacks.
impl<const N: usize> Sub for Bits<N> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}
