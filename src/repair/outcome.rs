//! What a search reports, while it runs and when it ends.

use crate::budget::{NoClock, Stop};
use crate::error::Error;
use crate::grid::{Cell, Pos, Size};
use crate::maze::Maze;
use crate::memory;
use crate::search::{Path, Solver};

/// The most cells that a maze under repair may have.
pub const MAX_CELLS: usize = 1 << 28;

/// How a search for a repair ended.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// No repair has fewer edits than this one.
    Optimal(Repair),
    /// It is proven that the options allow no repair. [`Maze::why_impossible`] may tell why.
    Impossible,
    /// The search was stopped before it had a proof.
    #[non_exhaustive]
    Stopped {
        /// What stopped it.
        reason: Stop,
        /// It is proven that no repair has fewer edits than this.
        lower_bound: usize,
        /// The smallest valid repair found, which has more edits than `lower_bound`.
        best: Option<Repair>,
    },
}

impl Outcome {
    /// The optimal repair, or the best of a stopped search.
    pub fn repair(&self) -> Option<&Repair> {
        match self {
            Self::Optimal(repair) => Some(repair),
            Self::Impossible => None,
            Self::Stopped { best, .. } => best.as_ref(),
        }
    }

    /// [`repair`](Self::repair), by value.
    pub fn into_repair(self) -> Option<Repair> {
        match self {
            Self::Optimal(repair) => Some(repair),
            Self::Impossible => None,
            Self::Stopped { best, .. } => best,
        }
    }
}

/// One changed cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Edit {
    /// Where it is.
    pub pos: Pos,
    /// What it becomes.
    pub cell: Cell,
}

/// Edits that give a maze the wanted length, and their result.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Repair {
    edits: Vec<Edit>,
    maze: Maze,
    path: Path,
}

impl Repair {
    /// The result of toggling `cells`, which must leave a path.
    pub(super) fn new(original: &Maze, cells: &[Pos]) -> Result<Self, Error> {
        let toggled = |pos| if original.map().is_floor(pos) { Cell::Wall } else { Cell::Floor };
        let mut edits =
            memory::collected(cells.iter().map(|&pos| Edit { pos, cell: toggled(pos) }))?;
        edits.sort_unstable_by_key(|edit| edit.pos);
        let mut maze = original.try_clone()?;
        edits.iter().try_for_each(|edit| maze.set(edit.pos, edit.cell))?;
        let path = Solver::new().shortest_path(maze.map(), maze.start(), maze.goal())?;
        Ok(Self { edits, maze, path: path.expect("a repair leaves a path") })
    }

    /// The changed cells, row after row. There are none if the maze already met the target.
    pub fn edits(&self) -> &[Edit] {
        &self.edits
    }

    /// The maze after the edits.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The canonical shortest path after the edits.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Keeps only the new maze.
    pub fn into_maze(self) -> Maze {
        self.maze
    }
}

/// How far a running search has got.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Progress {
    /// It is proven that no repair has fewer edits than this.
    pub lower_bound: usize,
    /// The edits of the smallest repair so far.
    pub best: Option<usize>,
    /// The work done, in the units of [`Options::work_limit`](super::Options::work_limit).
    pub work: u64,
}

/// Why a repair could not be searched for. "Impossible" is an [`Outcome`], not an error.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RepairError {
    /// The target is a range with nothing in it, such as `140..=120`.
    #[error("the target is an empty range of steps")]
    EmptyTarget,
    /// The maze is past [`MAX_CELLS`].
    #[error("a maze of {size} is past the limit of {MAX_CELLS} cells for a repair")]
    TooLarge {
        /// The size of the maze.
        size: Size,
    },
    /// A time limit was set on a target with no clock, such as `wasm32-unknown-unknown`.
    #[error("{}", NoClock)]
    NoClock,
    /// A cell in the options lies outside the maze, or memory is short.
    #[error(transparent)]
    Grid(#[from] Error),
}
