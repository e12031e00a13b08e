//! The explorer: the depth-first walk that courses teach, one step at a time.
//!
//! At each cell the rat takes the first unexplored floor among right, down, left, up. With none, it
//! goes back the way it came. It finds a path whenever there is one, but not always a shortest.

use std::mem::MaybeUninit;

use libc::c_int;

use super::arguments::require;
use super::basics::{mw_pos, mw_status};
use super::failure::guard;
use super::maze::mw_maze;
use super::path::{deliver_path, mw_path};
use super::results::deliver;
use crate::maze::explore::{Explorer, Options, Step};

/// One thing that the rat does.
#[repr(C)]
pub enum mw_step {
    /// The walk is over, and nothing happened.
    MW_STEP_NONE = 0,
    /// It enters an unexplored cell and drops a crumb.
    MW_STEP_ADVANCE = 1,
    /// It has nothing left to try, and returns to the cell it came from.
    MW_STEP_GO_BACK = 2,
    /// It stands on the goal, which ends the walk.
    MW_STEP_ARRIVE = 3,
    /// It is back at the start with nothing left to try, which ends the walk.
    MW_STEP_GIVE_UP = 4,
}

/// The rat in its own copy of a maze.
pub struct mw_explorer(pub(super) Explorer);

/// A rat at the start of `maze`.
#[unsafe(no_mangle)]
pub extern "C" fn mw_explorer_new(
    maze: Option<&mw_maze>,
    explorer: Option<&mut MaybeUninit<Box<mw_explorer>>>,
) -> mw_status {
    guard(|| {
        require!(maze, explorer);
        deliver(explorer, mw_explorer(Explorer::new(&maze.0)?))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn mw_explorer_free(explorer: Option<Box<mw_explorer>>) {
    drop(explorer);
}

/// Takes the next step, so that `while (mw_explorer_next(rat))` walks to the end.
#[unsafe(no_mangle)]
pub extern "C" fn mw_explorer_next(explorer: Option<&mut mw_explorer>) -> mw_step {
    match explorer.and_then(|explorer| explorer.0.next()) {
        None => mw_step::MW_STEP_NONE,
        Some(Step::Advance(_)) => mw_step::MW_STEP_ADVANCE,
        Some(Step::GoBack(_)) => mw_step::MW_STEP_GO_BACK,
        Some(Step::Arrive) => mw_step::MW_STEP_ARRIVE,
        Some(Step::GiveUp) => mw_step::MW_STEP_GIVE_UP,
    }
}

/// Where the rat is.
#[unsafe(no_mangle)]
pub extern "C" fn mw_explorer_pos(explorer: Option<&mw_explorer>) -> mw_pos {
    explorer.map(|explorer| explorer.0.pos().into()).unwrap_or_default()
}

/// The crumb at `pos`: 0 if unexplored or outside, else 16 plus where the rat came from, which is 8
/// for north, 4 for east, 2 for south, 1 for west, and nothing at the start.
#[unsafe(no_mangle)]
pub extern "C" fn mw_explorer_crumb(explorer: Option<&mw_explorer>, pos: mw_pos) -> u8 {
    explorer.and_then(|explorer| explorer.0.crumbs().get(pos.into()).copied()).unwrap_or(0)
}

/// The way that the crumbs mark from the start to the rat.
#[unsafe(no_mangle)]
pub extern "C" fn mw_explorer_trail(
    explorer: Option<&mw_explorer>,
    path: Option<&mut MaybeUninit<Box<mw_path>>>,
) -> mw_status {
    guard(|| {
        require!(explorer, path);
        deliver(path, mw_path(explorer.0.trail()?))
    })
}

/// Walks to the end, and gives the path found, or MW_NO_PATH. The rat stays at the end even if
/// there is no path or no memory for it, and the call may be repeated.
///
/// With `shortcuts`, where four consecutive cells form a 2 x 2 square the middle two are dropped,
/// always at the square nearest the start, until none is left.
#[unsafe(no_mangle)]
pub extern "C" fn mw_explorer_finish(
    explorer: Option<&mut mw_explorer>,
    shortcuts: c_int,
    path: Option<&mut MaybeUninit<Box<mw_path>>>,
) -> mw_status {
    guard(|| {
        require!(explorer, path);
        deliver_path(path, explorer.0.finish(&Options::default().shortcuts(shortcuts != 0))?)
    })
}
