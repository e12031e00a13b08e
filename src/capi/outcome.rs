//! What mw_maze_repair(), in the next chapter, reports.

use std::mem::MaybeUninit;
use std::ptr;

use libc::c_char;

use super::arguments::require;
use super::basics::{MW_NONE, mw_pos, mw_status};
use super::failure::guard;
use super::map::mw_cell;
use super::maze::mw_maze;
use super::results::{deliver_array, deliver_text};
use crate::grid::Cell;
use crate::repair::{Edit, Outcome, Stop};

/// How a search for a repair ended. The last three stopped it before it had a proof.
#[repr(C)]
pub enum mw_outcome_kind {
    /// The outcome is NULL.
    MW_OUTCOME_NONE = 0,
    /// No repair has fewer edits than this one.
    MW_OUTCOME_OPTIMAL = 1,
    /// It is proven that the options allow no repair.
    MW_OUTCOME_IMPOSSIBLE = 2,
    MW_OUTCOME_WORK_LIMIT = 3,
    MW_OUTCOME_TIME_LIMIT = 4,
    MW_OUTCOME_CANCELLED = 5,
}

/// One changed cell, and what it becomes.
#[repr(C)]
pub struct mw_edit {
    pub pos: mw_pos,
    pub cell: mw_cell,
}

/// The result of a search. Its repair is the optimal one, or the best so far of a stopped search,
/// which may have none. It never changes.
pub struct mw_outcome(pub(super) Outcome);

#[unsafe(no_mangle)]
pub extern "C" fn mw_outcome_free(outcome: Option<Box<mw_outcome>>) {
    drop(outcome);
}

/// How the search ended.
#[unsafe(no_mangle)]
pub extern "C" fn mw_outcome_get_kind(outcome: Option<&mw_outcome>) -> mw_outcome_kind {
    use mw_outcome_kind::*;
    outcome.map_or(MW_OUTCOME_NONE, |outcome| match outcome.0 {
        Outcome::Optimal(_) => MW_OUTCOME_OPTIMAL,
        Outcome::Impossible => MW_OUTCOME_IMPOSSIBLE,
        Outcome::Stopped { reason: Stop::WorkLimit, .. } => MW_OUTCOME_WORK_LIMIT,
        Outcome::Stopped { reason: Stop::TimeLimit, .. } => MW_OUTCOME_TIME_LIMIT,
        Outcome::Stopped { reason: Stop::Cancelled, .. } => MW_OUTCOME_CANCELLED,
    })
}

/// It is proven that no repair has fewer edits than this. MW_NONE if none is possible.
#[unsafe(no_mangle)]
pub extern "C" fn mw_outcome_lower_bound(outcome: Option<&mw_outcome>) -> usize {
    outcome.map_or(MW_NONE, |outcome| match &outcome.0 {
        Outcome::Optimal(repair) => repair.edits().len(),
        Outcome::Impossible => MW_NONE,
        Outcome::Stopped { lower_bound, .. } => *lower_bound,
    })
}

/// The maze after the repair, or NULL if there is no repair.
#[unsafe(no_mangle)]
pub extern "C" fn mw_outcome_maze(outcome: Option<&mw_outcome>) -> Option<&mw_maze> {
    let maze = outcome?.0.repair()?.maze();
    // SAFETY: the handle is a transparent wrapper.
    Some(unsafe { &*ptr::from_ref(maze).cast() })
}

/// The number of edits: 0 if the maze already met the target, and if there is no repair.
#[unsafe(no_mangle)]
pub extern "C" fn mw_outcome_edit_count(outcome: Option<&mw_outcome>) -> usize {
    outcome.map_or(0, |outcome| outcome.edits().len())
}

/// Copies the edits, row after row. That needs a capacity of mw_outcome_edit_count().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mw_outcome_edits(
    outcome: Option<&mw_outcome>,
    edits: *mut mw_edit,
    capacity: usize,
) -> mw_status {
    guard(|| {
        require!(outcome);
        let items = outcome.edits().iter().map(|edit| mw_edit {
            pos: edit.pos.into(),
            cell: if edit.cell == Cell::Wall { mw_cell::MW_WALL } else { mw_cell::MW_FLOOR },
        });
        // SAFETY: the caller vouches for the capacity.
        unsafe { deliver_array((edits, capacity, "edits"), items.len(), items) }
    })
}

/// Writes the contest's output: "Zmien: EDITS" and the maze, or "NEDA SA". A stopped search writes
/// a line that starts with "Stopped:" and gives the bounds, and then any repaired maze.
#[unsafe(no_mangle)]
pub extern "C" fn mw_outcome_write(
    outcome: Option<&mw_outcome>,
    text: Option<&mut MaybeUninit<*mut c_char>>,
) -> mw_status {
    guard(|| {
        require!(outcome, text);
        deliver_text(text, &outcome.0)
    })
}

impl mw_outcome {
    fn edits(&self) -> &[Edit] {
        self.0.repair().map_or(&[], |repair| repair.edits())
    }
}
