//! How a search hands over the path that it found, without a list of its cells in between.

use crate::grid::{Direction, Pos};

/// Up to 16 moves at two bits each, the first in the lowest bits.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Moves {
    /// Zero beyond the last move.
    pub(crate) packed: u32,
    pub(crate) len: usize,
}

impl Moves {
    #[inline(always)]
    pub(crate) fn iter(self) -> impl Iterator<Item = Direction> {
        (0..self.len).map(move |nth| Direction::ALL[(self.packed >> (2 * nth)) as usize % 4])
    }

    /// Where the moves begin if they lead to `end`.
    #[inline(always)]
    pub(super) fn origin(self, end: Pos) -> Pos {
        // A move's low bit says that it is upright, and its high bit that it goes left or up.
        const LOW_BITS: u32 = 0x5555_5555;
        let (upright, backwards) = (self.packed & LOW_BITS, self.packed >> 1 & LOW_BITS);
        let count = |moves: u32| moves.count_ones() as usize;
        let (down, left, up) =
            (count(upright & !backwards), count(backwards & !upright), count(upright & backwards));
        let right = self.len - down - left - up;
        Pos::new(end.row + up - down, end.col + left - right)
    }
}

/// Takes down a path as a search walks it, from its start.
///
/// A walk begins with [`along_row`](Self::along_row), and calls it again after each
/// [`along_column`](Self::along_column). A trail that marks cells can thus leave the ends of an
/// upright stretch to the level stretches.
pub(crate) trait Trail {
    /// Goes `cols` cells to the right, which may be none or negative.
    fn along_row(&mut self, cols: isize);

    /// Goes `rows` cells, at least one: downwards if `down` is 1, upwards if it is -1.
    fn along_column(&mut self, down: isize, rows: usize);

    /// Makes each of `moves`.
    fn along_moves(&mut self, moves: Moves);

    /// Goes one cell along a column and one along a row, `rows` times. Each way is 1 or -1.
    #[inline(always)]
    fn along_diagonal(&mut self, down: isize, right: isize, rows: usize) {
        for _ in 0..rows {
            self.along_column(down, 1);
            self.along_row(right);
        }
    }

    /// Goes `len` cells, at least one, in any direction.
    #[inline(always)]
    fn along_line(&mut self, way: Direction, len: usize) {
        match way {
            Direction::Right => self.along_row(len as isize),
            Direction::Left => self.along_row(-(len as isize)),
            Direction::Down | Direction::Up => {
                self.along_column(if way == Direction::Down { 1 } else { -1 }, len);
                self.along_row(0);
            }
        }
    }
}
