//! A task, checked and narrowed to the lengths that a path can have at all.

use super::{MAX_CELLS, Options, RepairError, Target};
use crate::{Cell, Maze, Pos};

/// The accepted steps of the shortest path. Both ends have the parity that every path has.
#[derive(Debug, Clone, Copy)]
pub(super) struct Wanted {
    pub least: u32,
    pub most: u32,
}

impl Wanted {
    pub fn contains(self, steps: u32) -> bool {
        self.least <= steps && steps <= self.most
    }

    /// How many steps too few or too many `steps` is.
    pub fn miss(self, steps: u32) -> u32 {
        steps.abs_diff(steps.clamp(self.least, self.most))
    }
}

/// A task whose ends are floor, and whose target is not out of the question.
pub(super) struct Problem<'a> {
    pub maze: &'a Maze,
    pub wanted: Wanted,
    pub options: &'a Options<'a>,
}

impl<'a> Problem<'a> {
    /// `None` if no maze of this size with these ends meets the target.
    pub fn new(
        maze: &'a Maze,
        target: Target,
        options: &'a Options<'a>,
    ) -> Result<Option<Self>, RepairError> {
        let size = maze.size();
        if size.area() > MAX_CELLS {
            return Err(RepairError::TooLarge { size });
        }
        if target.steps().is_empty() {
            return Err(RepairError::EmptyTarget);
        }
        options.locked.iter().try_for_each(|&pos| size.inside(pos).map(drop))?;

        // A step changes the colour of a chessboard, so lengths differ from the direct one by twos.
        let direct = maze.start().manhattan(maze.goal());
        // A shortest path never takes all four cells of a square.
        let longest = size.area() - (size.rows / 2) * (size.cols / 2) - 1;
        let (least, most) = target.steps().into_inner();
        let (least, most) =
            (least.max(direct), most.min(if direct < 2 { direct } else { longest }));
        if least > most || !maze.map().is_floor(maze.start()) || !maze.map().is_floor(maze.goal()) {
            return Ok(None);
        }
        let least = (least + (least - direct) % 2) as u32;
        let most = (most - (most - direct) % 2) as u32;
        Ok((least <= most).then_some(Self { maze, wanted: Wanted { least, most }, options }))
    }

    /// Whether the cell at `pos` may change, unless it is [`pinned`](Self::pinned).
    #[inline]
    pub fn may_toggle(&self, pos: Pos, is_floor: bool) -> bool {
        self.options.changes.may_make(if is_floor { Cell::Wall } else { Cell::Floor })
            & !self.options.keeps_border_at(pos, self.maze.size())
    }

    /// The ends and the locked cells.
    pub fn pinned(&self) -> impl Iterator<Item = Pos> {
        [self.maze.start(), self.maze.goal()].into_iter().chain(self.options.locked.iter().copied())
    }
}
