//! Steps towards the target, for a whole word at once.

use crate::grid::layout::WORD;
pub(super) use crate::grid::word::run_right;
pub(crate) use crate::grid::word::{fill_left, fill_right};

/// Which steps along a row lead towards the target, within one strip.
pub(super) trait Heading: Copy {
    /// `seeds`, and all of `open` that steps towards the target reach from them.
    fn fill(self, seeds: u64, open: u64) -> u64;

    /// The cells one step away from the target from `run`, and perhaps some that `fill` covers.
    fn retreat(self, run: u64) -> u64;
}

/// In a strip that has no column left of the target.
#[derive(Clone, Copy)]
pub(super) struct Leftwards;

/// In a strip left of the target.
#[derive(Clone, Copy)]
pub(super) struct Rightwards;

/// In the target's own strip.
#[derive(Clone, Copy)]
pub(super) struct Inwards {
    /// The columns up to the target's, and those from the target's on.
    left: u64,
    right: u64,
}

impl Inwards {
    #[inline(always)]
    pub(super) fn to(target_col: usize) -> Self {
        let right = u64::MAX >> (target_col % WORD);
        Self { left: !(right >> 1), right }
    }
}

impl Heading for Leftwards {
    #[inline(always)]
    fn fill(self, seeds: u64, open: u64) -> u64 {
        fill_left(seeds, open)
    }

    #[inline(always)]
    fn retreat(self, run: u64) -> u64 {
        run >> 1
    }
}

impl Heading for Rightwards {
    #[inline(always)]
    fn fill(self, seeds: u64, open: u64) -> u64 {
        fill_right(seeds, open)
    }

    #[inline(always)]
    fn retreat(self, run: u64) -> u64 {
        run << 1
    }
}

impl Heading for Inwards {
    #[inline(always)]
    fn fill(self, seeds: u64, open: u64) -> u64 {
        fill_left(seeds & self.right, open & self.right)
            | fill_right(seeds & self.left, open & self.left)
    }

    #[inline(always)]
    fn retreat(self, run: u64) -> u64 {
        run << 1 | run >> 1
    }
}
