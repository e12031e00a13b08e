//! A question about the way between two cells, and how a search for it can end.

use crate::error::Error;
use crate::grid::layout::bit;
use crate::grid::{Pos, Size};

/// One question. Both ends lie inside the map.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Query<'a> {
    pub(crate) size: Size,
    /// A [plane](crate::grid::layout).
    pub(crate) floor: &'a [u64],
    pub(crate) start: Pos,
    pub(crate) goal: Pos,
    pub(crate) max_steps: usize,
}

impl Query<'_> {
    /// Whether both ends are floor, and near enough each other if there were no walls.
    #[inline(always)]
    pub(super) fn may_have_path(&self) -> bool {
        let is_floor = |pos: Pos| self.floor[self.size.word(pos)] & bit(pos.col) != 0;
        is_floor(self.start)
            && is_floor(self.goal)
            && self.start.manhattan(self.goal) <= self.max_steps
    }
}

/// What a search has found out so far.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Finding {
    Steps(usize),
    NoPath,
    Undecided,
}

impl Finding {
    #[inline(always)]
    pub(super) fn steps(self) -> Option<usize> {
        if let Self::Steps(steps) = self { Some(steps) } else { None }
    }
}

/// Why a search from the goal is abandoned.
#[derive(Debug, Clone, Copy)]
pub(super) enum Halt {
    /// The search from the start has won the [race](super::race).
    Overtaken,
    OutOfMemory,
}

/// Positions are checked beforehand, so only an allocation can fail during a search.
impl From<Error> for Halt {
    fn from(_: Error) -> Self {
        Self::OutOfMemory
    }
}
