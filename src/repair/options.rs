//! What a repair may change, and how hard to look for it.

use std::time::Duration;

use super::border;
use crate::grid::{Pos, Size};

/// The kinds of edit that a repair may make.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Changes {
    /// Walls may open and floor may close.
    #[default]
    Both,
    /// Walls may become floor.
    OpenOnly,
    /// Floor may become wall.
    CloseOnly,
}

/// The rules of a repair and the limits of its search.
///
/// By default any number of cells may open or close, the border stays as it is, and the search
/// stops after [`DEFAULT_WORK`](Self::DEFAULT_WORK).
///
/// ```
/// use std::time::Duration;
///
/// use mazewright::Pos;
/// use mazewright::repair::{Changes, Options};
///
/// let treasure_room = [Pos::new(4, 4), Pos::new(4, 5)];
/// let options = Options::default()
///     .locked(&treasure_room)
///     .changes(Changes::CloseOnly)
///     .time_limit(Duration::from_secs(2));
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct Options<'a> {
    pub(super) max_edits: Option<usize>,
    pub(super) locked: &'a [Pos],
    pub(super) reachable: &'a [Pos],
    pub(super) edit_border: bool,
    pub(super) changes: Changes,
    pub(super) work_limit: Option<u64>,
    pub(super) time_limit: Option<Duration>,
}

impl<'a> Options<'a> {
    /// The work allowed when neither limit is set: some seconds, and ample for any contest task.
    pub const DEFAULT_WORK: u64 = 1_000_000_000;

    /// Allows at most `edits`. A task that needs more is [impossible](super::Outcome::Impossible).
    pub fn max_edits(self, edits: usize) -> Self {
        Self { max_edits: Some(edits), ..self }
    }

    /// Keeps `cells` as they are, in place of any cells locked before.
    pub fn locked(self, cells: &'a [Pos]) -> Self {
        Self { locked: cells, ..self }
    }

    /// Requires a way from the start to each of `cells` after the repair, in place of any cells
    /// given before. Like the ends, they must be floor and never change. One that is cut off at first
    /// is joined up, and those edits count.
    pub fn keep_reachable(self, cells: &'a [Pos]) -> Self {
        Self { reachable: cells, ..self }
    }

    /// Whether the first and last rows and columns may change.
    pub fn edit_border(self, allowed: bool) -> Self {
        Self { edit_border: allowed, ..self }
    }

    /// Allows openings only, closings only, or both.
    pub fn changes(self, changes: Changes) -> Self {
        Self { changes, ..self }
    }

    /// Stops after `work` units, each about one visit to a cell. The count is the same on every
    /// machine, though not in every release. `u64::MAX` is no limit.
    pub fn work_limit(self, work: u64) -> Self {
        Self { work_limit: Some(work), ..self }
    }

    /// Stops after `time`. This lifts the default limit on work, but not one that you set.
    pub fn time_limit(self, time: Duration) -> Self {
        Self { time_limit: Some(time), ..self }
    }

    /// The cells to keep reachable.
    pub(super) fn kept(&self) -> impl Iterator<Item = Pos> {
        self.reachable.iter().copied()
    }

    /// Whether the rules on kinds and on the border let `pos` change, in a maze of `size`.
    #[inline]
    pub(super) fn may_toggle(&self, pos: Pos, is_floor: bool, size: Size) -> bool {
        let banned = if is_floor { Changes::OpenOnly } else { Changes::CloseOnly };
        (self.changes != banned) & (self.edit_border || !border::contains(size, pos))
    }
}
