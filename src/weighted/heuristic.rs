//! A lower bound on the cost from a cell to the nearest goal.
//!
//! It is what the way would cost without walls or turns, if every cell cost 1. No step costs less
//! than that, so the bound falls by no more than a step costs: it is consistent, and A* never has
//! to reopen a cell.

use super::rules::{Moves, Rules};
use crate::grid::Pos;

/// Up to this many goals are measured one by one, and more by the rectangle around them.
pub(super) const FEW_GOALS: usize = 8;

/// The cost of crossing open ground.
#[derive(Clone, Copy, Default)]
pub(super) struct Octile {
    /// What a cell of the longer side costs, and what a cell of the shorter side adds to it.
    pub(super) longer: u64,
    pub(super) shorter: u64,
}

impl Octile {
    pub(super) fn new(rules: &Rules<'_>) -> Self {
        let (straight, diagonal) = rules.lengths();
        let diagonal = if rules.moves == Moves::Four { u64::MAX } else { diagonal.into() };
        // Cheap diagonals can zigzag along a row, and two straight steps can replace a dear one.
        let longer = diagonal.min(straight.into());
        Self { longer, shorter: diagonal.min(2 * longer) - longer }
    }

    /// The cost of going this many rows and columns. The limit on a map's size keeps it in range.
    #[inline(always)]
    pub(super) fn cost(self, rows: usize, cols: usize) -> u64 {
        self.longer * rows.max(cols) as u64 + self.shorter * rows.min(cols) as u64
    }

    #[inline(always)]
    pub(super) fn between(self, one: Pos, other: Pos) -> u64 {
        self.cost(one.row.abs_diff(other.row), one.col.abs_diff(other.col))
    }

    /// The cost to the nearest of `goals`.
    #[inline(always)]
    pub(super) fn nearest(self, pos: Pos, goals: &[Pos]) -> u64 {
        match *goals {
            [goal] => self.between(pos, goal),
            _ => goals.iter().map(|&goal| self.between(pos, goal)).min().unwrap_or(0),
        }
    }
}

/// The smallest rectangle around some cells.
#[derive(Clone, Copy, Default)]
pub(super) struct Rectangle {
    /// The top left and the bottom right cell.
    pub(super) first: Pos,
    pub(super) last: Pos,
}

impl Rectangle {
    /// The rectangle around one cell or more.
    pub(super) fn around(cells: &[Pos]) -> Self {
        let corner = |pick: fn(usize, usize) -> usize| {
            cells.iter().fold(cells[0], |a, b| Pos::new(pick(a.row, b.row), pick(a.col, b.col)))
        };
        Self { first: corner(usize::min), last: corner(usize::max) }
    }

    /// The cell of the rectangle that is nearest to `pos`.
    #[inline(always)]
    pub(super) fn nearest(self, pos: Pos) -> Pos {
        let Self { first, last } = self;
        Pos::new(pos.row.max(first.row).min(last.row), pos.col.max(first.col).min(last.col))
    }
}

#[derive(Clone, Copy)]
pub(super) enum Heuristic<'a> {
    /// There is no goal, which makes A* Dijkstra's algorithm.
    Zero,
    Nearest(Octile, &'a [Pos]),
    Around(Octile, Rectangle),
}

impl<'a> Heuristic<'a> {
    pub(super) fn new(rules: &Rules<'_>, goals: &'a [Pos]) -> Self {
        match goals.len() {
            0 => Self::Zero,
            1..=FEW_GOALS => Self::Nearest(Octile::new(rules), goals),
            _ => Self::Around(Octile::new(rules), Rectangle::around(goals)),
        }
    }

    #[inline(always)]
    pub(super) fn at(&self, pos: Pos) -> u64 {
        match *self {
            Self::Zero => 0,
            Self::Nearest(octile, goals) => octile.nearest(pos, goals),
            Self::Around(octile, goals) => octile.between(pos, goals.nearest(pos)),
        }
    }
}
