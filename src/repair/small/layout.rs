//! Which bit stands for which cell.

use super::bits::Bits;
use crate::repair::border;
use crate::repair::problem::Problem;
use crate::{Pos, Size};

/// A maze at some point of a search.
#[derive(Debug, Clone, Copy)]
pub(super) struct State<const N: usize> {
    pub floor: Bits<N>,
    /// The cells that may still change.
    pub free: Bits<N>,
}

impl<const N: usize> State<N> {
    /// The walls that may open.
    #[inline]
    pub fn doors(self) -> Bits<N> {
        self.free - self.floor
    }

    /// One state for each of `cells`, in which it has changed and those before it are frozen.
    #[inline]
    pub fn branches(mut self, cells: Bits<N>) -> impl Iterator<Item = Self> {
        cells.singles().map(move |cell| {
            self.free ^= cell;
            Self { floor: self.floor ^ cell, ..self }
        })
    }
}

/// The cells row after row, with a spare bit between rows so that no shift wraps round. A border of
/// walls that cannot open is left out, which lets the contest's mazes fit in two words.
#[derive(Debug, Clone, Copy)]
pub(in crate::repair) struct Layout {
    margin: usize,
    inner: Size,
}

impl Layout {
    /// `None` if the maze is too large for any bitboard.
    pub fn new(problem: &Problem<'_>) -> Option<Self> {
        let (map, Size { rows, cols }) = (problem.maze.map(), problem.maze.size());
        if rows * cols > 1024 {
            return None;
        }
        let is_used = |pos| map.is_floor(pos) || problem.may_toggle(pos, false);
        let margin = usize::from(!border::cells(map.size()).any(is_used));
        let layout = Self { margin, inner: Size::new(rows - 2 * margin, cols - 2 * margin) };
        (layout.stride() < 64).then_some(layout)
    }

    /// The number of words that hold the maze.
    pub fn words(self) -> usize {
        (self.inner.rows * self.stride() - 1).div_ceil(64)
    }

    pub(super) fn stride(self) -> usize {
        self.inner.cols + 1
    }

    pub(super) fn bit(self, pos: Pos) -> Option<usize> {
        let inner = Pos::new(pos.row.wrapping_sub(self.margin), pos.col.wrapping_sub(self.margin));
        self.inner.contains(inner).then(|| inner.row * self.stride() + inner.col)
    }

    pub(super) fn pos(self, bit: usize) -> Pos {
        Pos::new(bit / self.stride() + self.margin, bit % self.stride() + self.margin)
    }

    pub(super) fn cell<const N: usize>(self, pos: Pos) -> Bits<N> {
        self.bit(pos).map_or(Bits::NONE, Bits::only)
    }

    /// The maze before any edit.
    pub(super) fn state<const N: usize>(self, problem: &Problem<'_>) -> State<N> {
        let (mut floor, mut free) = (Bits::NONE, Bits::NONE);
        for row in 0..self.inner.rows {
            for col in 0..self.inner.cols {
                let pos = Pos::new(row + self.margin, col + self.margin);
                let is_floor = problem.maze.map().is_floor(pos);
                floor.insert_if(row * self.stride() + col, is_floor);
                free.insert_if(row * self.stride() + col, problem.may_toggle(pos, is_floor));
            }
        }
        State { floor, free: problem.pinned().fold(free, |free, pos| free - self.cell(pos)) }
    }
}
