//! Where a breadth-first search ends.

use std::ops::Range;

use super::entry::Entry;
use crate::grid::{Pos, Size};

/// A set of cells at which a search stops.
pub(crate) trait Goals: Copy {
    /// Whether there can be any, so that the search must [remember its paths](super::trace).
    const EXIST: bool = true;

    /// Whether the cell may be a goal. This is asked of every cell, so it may be rough.
    fn may_hold(self, entry: Entry) -> bool;

    /// Whether any of `cells` in any of `words` is a goal.
    fn hold_any(self, words: Range<usize>, cells: u64) -> bool;

    #[inline(always)]
    fn hold(self, entry: Entry) -> bool {
        self.hold_any(entry.word()..entry.word() + 1, entry.bit())
    }
}

/// The search visits every cell in reach.
#[derive(Clone, Copy)]
pub(crate) struct NoGoal;

impl Goals for NoGoal {
    const EXIST: bool = false;

    #[inline(always)]
    fn may_hold(self, _: Entry) -> bool {
        false
    }

    #[inline(always)]
    fn hold_any(self, _: Range<usize>, _: u64) -> bool {
        false
    }
}

#[derive(Clone, Copy)]
pub(crate) struct OneGoal {
    word: usize,
    cell: u64,
}

impl OneGoal {
    #[inline(always)]
    pub(crate) fn new(size: Size, goal: Pos) -> Self {
        Self { word: size.word(goal), cell: crate::grid::layout::bit(goal.col) }
    }
}

impl Goals for OneGoal {
    #[inline(always)]
    fn may_hold(self, entry: Entry) -> bool {
        entry.word_above() == self.word - 1
    }

    #[inline(always)]
    fn hold_any(self, words: Range<usize>, cells: u64) -> bool {
        words.contains(&self.word) && cells & self.cell != 0
    }
}

/// The goals are the cells of a [plane](crate::grid::layout).
impl Goals for &[u64] {
    #[inline(always)]
    fn may_hold(self, entry: Entry) -> bool {
        self[entry.word()] != 0
    }

    #[inline(always)]
    fn hold_any(self, words: Range<usize>, cells: u64) -> bool {
        self[words].iter().fold(0, |goals, word| goals | word) & cells != 0
    }
}
