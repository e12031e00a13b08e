//! A walk from cell to cell.

use std::fmt;

use super::route::Trail;
use crate::{Direction, Error, Pos, memory};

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

    /// A path that has yet to leave `start`, with room to [go](Trail::go) for `steps`.
    pub(super) fn with_capacity(start: Pos, steps: usize) -> Result<Self, Error> {
        Ok(Self::new(start, memory::with_capacity(steps)?))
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

impl Trail for Path {
    #[inline(always)]
    fn go(&mut self, direction: Direction, steps: usize) {
        for _ in 0..steps {
            self.moves.push(direction);
            self.end = self.end.step(direction);
        }
    }
}

/// Writes the moves, such as `RRDL`.
impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves.iter().try_for_each(|direction| direction.fmt(f))
    }
}
