//! Paths.

use std::mem::MaybeUninit;

use libc::c_char;

use super::arguments::require;
use super::basics::{mw_pos, mw_status};
use super::failure::{Failure, guard};
use super::results::{deliver, deliver_array, deliver_text};
use crate::search::Path;

/// A walk from cell to cell. It never changes.
pub struct mw_path(pub(super) Path);

#[unsafe(no_mangle)]
pub extern "C" fn mw_path_free(path: Option<Box<mw_path>>) {
    drop(path);
}

/// The number of steps: 0 for a path that starts on its goal.
#[unsafe(no_mangle)]
pub extern "C" fn mw_path_steps(path: Option<&mw_path>) -> usize {
    path.map_or(0, |path| path.0.steps())
}

/// The first cell.
#[unsafe(no_mangle)]
pub extern "C" fn mw_path_start(path: Option<&mw_path>) -> mw_pos {
    path.map(|path| path.0.start().into()).unwrap_or_default()
}

/// The last cell.
#[unsafe(no_mangle)]
pub extern "C" fn mw_path_end(path: Option<&mw_path>) -> mw_pos {
    path.map(|path| path.0.end().into()).unwrap_or_default()
}

/// Copies the cells in order, both ends included. That needs a capacity of steps + 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mw_path_cells(
    path: Option<&mw_path>,
    cells: *mut mw_pos,
    capacity: usize,
) -> mw_status {
    guard(|| {
        require!(path);
        let items = path.0.cells().map(mw_pos::from);
        // SAFETY: the caller vouches for the capacity.
        unsafe { deliver_array((cells, capacity, "cells"), items.len(), items) }
    })
}

/// A letter for each step, such as "RRDLU" for right, right, down, left, up.
#[unsafe(no_mangle)]
pub extern "C" fn mw_path_moves(
    path: Option<&mw_path>,
    text: Option<&mut MaybeUninit<*mut c_char>>,
) -> mw_status {
    guard(|| {
        require!(path, text);
        deliver_text(text, &path.0)
    })
}

/// Hands over what a search found.
pub(super) fn deliver_path(
    output: &mut MaybeUninit<Box<mw_path>>,
    found: Option<Path>,
) -> Result<(), Failure> {
    deliver(output, mw_path(found.ok_or_else(Failure::no_path)?))
}
