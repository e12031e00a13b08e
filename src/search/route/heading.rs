//! Steps towards the target, for a whole word at once.

use crate::grid::layout::WORD;

/// All of `open` that `seeds` reach by going left. The addition carries along each run.
#[inline(always)]
pub(crate) fn fill_left(seeds: u64, open: u64) -> u64 {
    open & !open.wrapping_add(seeds) | seeds
}

/// All of `open` that the leftmost of `seeds` reaches by going right.
#[inline(always)]
pub(super) fn run_right(seeds: u64, open: u64) -> u64 {
    let from_seed = u64::MAX.unbounded_shr(seeds.leading_zeros());
    from_seed ^ u64::MAX.unbounded_shr((from_seed & !open).leading_zeros())
}

/// All of `open` that `seeds` reach by going right, which no carry does.
#[inline(always)]
pub(crate) fn fill_right(seeds: u64, open: u64) -> u64 {
    let run = run_right(seeds, open);
    if seeds & !run == 0 {
        return run;
    }
    let (mut filled, mut open) = (seeds, open);
    for distance in [1, 2, 4, 8, 16, 32] {
        filled |= filled >> distance & open;
        open &= open >> distance;
    }
    filled
}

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
