//! A map with a start and a goal, and what a classroom does with one.

pub mod explore;
pub mod generate;

use crate::error::Error;
use crate::grid::{Cell, Map, Pos, Size};
use crate::memory;
use crate::search::{Path, Solver};

/// A [`Map`] with a start and a goal.
///
/// The ends lie inside the map. They may coincide, and one on a wall means that there is no path.
///
/// ```
/// use mazewright::{Cell, Map, Maze, Pos, Size};
///
/// let room = Map::filled(Size::new(2, 3), Cell::Floor)?;
/// let mut maze = Maze::new(room, Pos::new(0, 0), Pos::new(0, 2))?;
/// maze.set(Pos::new(0, 1), Cell::Wall)?;
/// assert_eq!(maze.shortest_path().expect("a way round").to_string(), "DRRU");
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Maze {
    map: Map,
    start: Pos,
    goal: Pos,
}

impl Maze {
    /// A maze that leads from `start` to `goal` on `map`.
    ///
    /// # Errors
    /// An end lies outside the map.
    pub fn new(map: Map, start: Pos, goal: Pos) -> Result<Self, Error> {
        Ok(Self { start: map.size().inside(start)?, goal: map.size().inside(goal)?, map })
    }

    /// A maze that leads from the top left of `map` to its bottom right.
    pub fn corner_to_corner(map: Map) -> Self {
        Self { start: Pos::new(0, 0), goal: map.size().last(), map }
    }

    /// The walls and floor.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// Keeps only the map.
    pub fn into_map(self) -> Map {
        self.map
    }

    /// The numbers of rows and columns.
    pub fn size(&self) -> Size {
        self.map.size()
    }

    /// Where a path begins.
    pub fn start(&self) -> Pos {
        self.start
    }

    /// Where a path ends.
    pub fn goal(&self) -> Pos {
        self.goal
    }

    /// Changes one cell.
    ///
    /// # Errors
    /// `pos` lies outside the maze.
    pub fn set(&mut self, pos: Pos, cell: Cell) -> Result<(), Error> {
        self.map.set(pos, cell)
    }

    /// Moves the start.
    ///
    /// # Errors
    /// `start` lies outside the maze.
    pub fn set_start(&mut self, start: Pos) -> Result<(), Error> {
        self.start = self.size().inside(start)?;
        Ok(())
    }

    /// Moves the goal.
    ///
    /// # Errors
    /// `goal` lies outside the maze.
    pub fn set_goal(&mut self, goal: Pos) -> Result<(), Error> {
        self.goal = self.size().inside(goal)?;
        Ok(())
    }

    /// The canonical shortest path from the start to the goal, or `None` if there is no path.
    ///
    /// Of several shortest paths, the canonical one always takes the first of right, down, left, up
    /// that stays on a shortest path. It is the same on every CPU and in every release.
    ///
    /// This allocates as the standard library does. [`Solver::shortest_path`] keeps its buffers and
    /// reports lack of memory.
    pub fn shortest_path(&self) -> Option<Path> {
        memory::or_abort(Solver::new().shortest_path(&self.map, self.start, self.goal))
    }

    /// `clone` that reports lack of memory.
    pub(crate) fn try_clone(&self) -> Result<Self, Error> {
        Ok(Self { map: self.map.try_clone()?, ..*self })
    }
}
