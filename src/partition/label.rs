//! The label of a cell, and runs of one label.

use std::fmt;
use std::ops::Range;

use crate::grid::Pos;

/// The part that a cell belongs to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Label {
    /// `W`: one side, in the contest the left.
    White,
    /// `S`: what keeps the sides apart.
    Separator,
    /// `B`: the other side.
    Black,
}

impl Label {
    /// The capital letter that stands for it.
    pub(crate) const fn letter(self) -> u8 {
        b"WSB"[self as usize]
    }
}

/// Writes `W`, `S` or `B`.
impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(self.letter()).fmt(f)
    }
}

/// Cells side by side in one row that have the same label.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Run {
    /// Their row.
    pub row: usize,
    /// Their columns.
    pub cols: Range<usize>,
    /// Their label.
    pub label: Label,
}

impl Run {
    pub(super) fn first(&self) -> Pos {
        Pos::new(self.row, self.cols.start)
    }
}
