//! A walk from cell to cell.

use std::fmt;

use super::route::Trail;
use crate::error::Error;
use crate::grid::{Direction, Pos};
use crate::memory;

/// A walk between cells that share a side, stored at one byte a step.
///
/// Its length is counted in steps, one fewer than its cells. It displays as its moves.
///
/// ```
/// use mazewright::{Cell, Map, Maze, Pos, Size};
///
/// let room = Maze::corner_to_corner(Map::filled(Size::new(2, 3), Cell::Floor)?);
/// let path = room.shortest_path().expect("nothing is in the way");
/// assert_eq!(path.steps(), 3);
/// assert_eq!(path.to_string(), "RRD");
/// assert_eq!(path.cells().last(), Some(Pos::new(1, 2)));
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Path {
    start: Pos,
    end: Pos,
    moves: Vec<Direction>,
}

impl Path {
    /// The path of `moves` from `start`, which must stay inside some grid.
    pub(crate) fn new(start: Pos, moves: Vec<Direction>) -> Self {
        Self { start, end: moves.iter().fold(start, |pos, &direction| pos.step(direction)), moves }
    }

    /// The first cell.
    pub fn start(&self) -> Pos {
        self.start
    }

    /// The last cell.
    pub fn end(&self) -> Pos {
        self.end
    }

    /// The number of steps: 0 for a path that starts on its goal.
    pub fn steps(&self) -> usize {
        self.moves.len()
    }

    /// The direction of each step.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// The cells in order, both ends included.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Pos> + Clone {
        let mut pos = self.start;
        (0..self.moves.len() + 1).map(move |taken| {
            if taken > 0 {
                pos = pos.step(self.moves[taken - 1]);
            }
            pos
        })
    }
}

/// The moves that a recorder writes at once. Too many do no harm: the next stretch overwrites them.
const BURST: usize = 16;

/// Takes down a path of known length.
pub(super) struct Recorder {
    moves: Vec<Direction>,
    taken: usize,
}

impl Recorder {
    #[inline]
    pub(super) fn new(steps: usize) -> Result<Self, Error> {
        Ok(Self { moves: memory::filled(steps + BURST, Direction::Right)?, taken: 0 })
    }

    #[inline]
    pub(super) fn finish(mut self, start: Pos, end: Pos) -> Path {
        self.moves.truncate(self.taken);
        Path { start, end, moves: self.moves }
    }

    #[inline(always)]
    fn go(&mut self, direction: Direction, steps: usize) {
        let ahead = &mut self.moves[self.taken..];
        match steps {
            ..=BURST => ahead[..BURST].fill(direction),
            _ => ahead[..steps].fill(direction),
        }
        self.taken += steps;
    }
}

impl Trail for Recorder {
    #[inline(always)]
    fn along_row(&mut self, cols: isize) {
        self.go(if cols < 0 { Direction::Left } else { Direction::Right }, cols.unsigned_abs());
    }

    #[inline(always)]
    fn along_column(&mut self, down: isize, rows: usize) {
        self.go(if down < 0 { Direction::Up } else { Direction::Down }, rows);
    }
}

/// Writes the moves, such as `RRDL`.
impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves.iter().try_for_each(|direction| direction.fmt(f))
    }
}
