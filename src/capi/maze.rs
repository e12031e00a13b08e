//! Mazes: a map with a start and a goal.

use std::mem::MaybeUninit;

use libc::c_int;

use super::arguments::require;
use super::basics::{mw_pos, mw_status};
use super::failure::guard;
use super::map::{mw_cell, mw_map};
use super::path::{deliver_path, mw_path};
use super::results::deliver;
use crate::maze::Maze;
use crate::search::Solver;

/// A map and two ends inside it. They may coincide, and one on a wall means that there is no path.
// Hidden from cbindgen, as on `mw_map`.
#[cfg_attr(feature = "capi", repr(transparent))]
pub struct mw_maze(pub(super) Maze);

/// A maze on a copy of `map`.
#[unsafe(no_mangle)]
pub extern "C" fn mw_maze_new(
    map: Option<&mw_map>,
    start: mw_pos,
    goal: mw_pos,
    maze: Option<&mut MaybeUninit<Box<mw_maze>>>,
) -> mw_status {
    guard(|| {
        require!(map, maze);
        deliver(maze, mw_maze(Maze::new(map.0.try_clone()?, start.into(), goal.into())?))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn mw_maze_free(maze: Option<Box<mw_maze>>) {
    drop(maze);
}

/// The maze's own map, for its size and cells, and for a solver. It follows later changes.
#[unsafe(no_mangle)]
pub extern "C" fn mw_maze_map(maze: Option<&mw_maze>) -> Option<&mw_map> {
    maze.map(|maze| mw_map::borrowed(maze.0.map()))
}

/// Where a path begins.
#[unsafe(no_mangle)]
pub extern "C" fn mw_maze_start(maze: Option<&mw_maze>) -> mw_pos {
    maze.map(|maze| maze.0.start().into()).unwrap_or_default()
}

/// Where a path ends.
#[unsafe(no_mangle)]
pub extern "C" fn mw_maze_goal(maze: Option<&mw_maze>) -> mw_pos {
    maze.map(|maze| maze.0.goal().into()).unwrap_or_default()
}

/// Makes `pos` the mw_cell `cell`.
#[unsafe(no_mangle)]
pub extern "C" fn mw_maze_set(maze: Option<&mut mw_maze>, pos: mw_pos, cell: c_int) -> mw_status {
    guard(|| {
        require!(maze);
        Ok(maze.0.set(pos.into(), mw_cell::read(cell)?)?)
    })
}

/// Moves the start.
#[unsafe(no_mangle)]
pub extern "C" fn mw_maze_set_start(maze: Option<&mut mw_maze>, start: mw_pos) -> mw_status {
    guard(|| {
        require!(maze);
        Ok(maze.0.set_start(start.into())?)
    })
}

/// Moves the goal.
#[unsafe(no_mangle)]
pub extern "C" fn mw_maze_set_goal(maze: Option<&mut mw_maze>, goal: mw_pos) -> mw_status {
    guard(|| {
        require!(maze);
        Ok(maze.0.set_goal(goal.into())?)
    })
}

/// The canonical shortest path, as solve_maze() defines it, or MW_NO_PATH.
#[unsafe(no_mangle)]
pub extern "C" fn mw_maze_shortest_path(
    maze: Option<&mw_maze>,
    path: Option<&mut MaybeUninit<Box<mw_path>>>,
) -> mw_status {
    guard(|| {
        require!(maze, path);
        let maze = &maze.0;
        deliver_path(path, Solver::new().shortest_path(maze.map(), maze.start(), maze.goal())?)
    })
}
