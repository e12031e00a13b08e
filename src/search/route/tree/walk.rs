//! Reading a finished tree search: the way from its target back to its source.

use super::{FROM_ABOVE, FROM_BELOW};
use crate::grid::layout::{WORD, bit};
use crate::search::route::{Marks, Trail};
use crate::{Direction, Pos, Size};

/// The gates of a tree search that reached its target.
#[derive(Debug, Clone, Copy)]
pub(in crate::search::route) struct Gates<'a> {
    pub(in crate::search::route) size: Size,
    pub(in crate::search::route) floor: &'a [u64],
    pub(in crate::search::route) marks: &'a [Marks],
    pub(in crate::search::route) target: Pos,
}

impl Gates<'_> {
    /// Walks the canonical path, of `steps` steps, from the target to the source.
    ///
    /// Each run is left at its gate, but for one case: down comes before left, so a walk leftwards
    /// to a parent below turns down as soon as it is over the opening.
    #[inline(always)]
    pub(in crate::search::route) fn walk(&self, mut steps: usize, trail: &mut impl Trail) {
        let Self { size, floor, marks, target: mut pos } = *self;
        let gates = |word: usize| marks[word][FROM_ABOVE] | marks[word][FROM_BELOW];
        let has = |pos: Pos, from: usize| marks[size.word(pos)][from] & bit(pos.col) != 0;
        while steps > 0 {
            let ahead = self.first_right(pos, |word| gates(word) | !floor[word]);
            let (gate, sideways) =
                if ahead.col < size.cols && gates(size.word(ahead)) & bit(ahead.col) != 0 {
                    (ahead, Direction::Right)
                } else {
                    (self.first_left(pos, gates), Direction::Left)
                };
            let down = has(gate, FROM_BELOW);
            let mut col = gate.col;
            if down && sideways == Direction::Left {
                col = pos.col.min(self.first_right(gate, |word| !floor[word + 1]).col - 1);
            }
            if col != pos.col {
                trail.go(sideways, col.abs_diff(pos.col));
                (steps, pos.col) = (steps - col.abs_diff(pos.col), col);
            }
            if steps == 0 {
                return;
            }
            let (from, step) = if down { (FROM_BELOW, 1) } else { (FROM_ABOVE, usize::MAX) };
            let (mut word, mut rows) = (size.word(pos).wrapping_add(step), 1);
            while rows < steps && marks[word][from] & bit(col) != 0 {
                (word, rows) = (word.wrapping_add(step), rows + 1);
            }
            trail.go(if down { Direction::Down } else { Direction::Up }, rows);
            (steps, pos.row) = (steps - rows, pos.row.wrapping_add(rows.wrapping_mul(step)));
        }
    }

    /// The first cell from `pos` rightwards that `cells` has, or else the one past the last strip.
    #[inline(always)]
    fn first_right(&self, mut pos: Pos, cells: impl Fn(usize) -> u64) -> Pos {
        while pos.col < self.size.cols {
            let ahead = cells(self.size.word(pos)) << (pos.col % WORD);
            if ahead != 0 {
                return Pos::new(pos.row, pos.col + ahead.leading_zeros() as usize);
            }
            pos.col += WORD - pos.col % WORD;
        }
        pos
    }

    /// The first cell from `pos` leftwards that `cells` has. There must be one.
    #[inline(always)]
    fn first_left(&self, mut pos: Pos, cells: impl Fn(usize) -> u64) -> Pos {
        loop {
            let ahead = cells(self.size.word(pos)) >> (WORD - 1 - pos.col % WORD);
            if ahead != 0 {
                return Pos::new(pos.row, pos.col - ahead.trailing_zeros() as usize);
            }
            pos.col -= pos.col % WORD + 1;
        }
    }
}
