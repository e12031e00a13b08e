//! A task, checked and narrowed to the lengths that a path can have at all.

use super::{MAX_CELLS, Options, RepairError, Target, border};
use crate::{Maze, Pos, Size};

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
    /// 1 if the border is all wall and stays so, else 0.
    pub margin: usize,
    /// The size inside that margin.
    pub inner: Size,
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

        if !maze.map().is_floor(maze.start()) || !maze.map().is_floor(maze.goal()) {
            return Ok(None);
        }
        // A step changes the colour of a chessboard, so lengths differ from the direct one by twos.
        let direct = maze.start().manhattan(maze.goal());
        let is_used = |pos| maze.map().is_floor(pos) || options.may_toggle(pos, false, size);
        let margin = usize::from(!border::cells(size).any(is_used));
        let inner = Size::new(size.rows - 2 * margin, size.cols - 2 * margin);
        let longest = if direct < 2 { direct } else { longest_path(inner) };
        let (least, most) = target.steps().into_inner();
        let (least, most) = (least.max(direct), most.min(longest));
        if least > most {
            return Ok(None);
        }
        let least = (least + (least - direct) % 2) as u32;
        let most = (most - (most - direct) % 2) as u32;
        Ok((least <= most).then_some(Self {
            maze,
            wanted: Wanted { least, most },
            options,
            margin,
            inner,
        }))
    }

    /// Whether the cell at `pos` may change, unless it is [`pinned`](Self::pinned).
    #[inline]
    pub fn may_toggle(&self, pos: Pos, is_floor: bool) -> bool {
        self.options.may_toggle(pos, is_floor, self.maze.size())
    }

    /// The ends and the locked cells.
    pub fn pinned(&self) -> impl Iterator<Item = Pos> {
        [self.maze.start(), self.maze.goal()].into_iter().chain(self.options.locked.iter().copied())
    }
}

/// No shortest path in a grid of `size` has more steps.
///
/// The grid has `2 * area - rows - cols` pairs of neighbours. A shortest path never comes beside
/// itself, so each pair is one of its steps, or one of at most four at a cell off the path.
fn longest_path(size: Size) -> usize {
    (2 * size.area() + size.rows + size.cols - 1) / 3 - 1
}
