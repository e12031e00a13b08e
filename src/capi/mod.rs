//! The C boundary.

#![allow(unsafe_code)]

use libc::{c_char, c_int};

use crate::{Size, course};

/// Marks the shortest path through a square maze, and returns whether there is one.
///
/// # Safety
/// `maze` is NULL or valid for `size * size` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn solve_maze(maze: *mut c_char, size: c_int) -> c_int {
    let (false, 1..=46_340) = (maze.is_null(), size) else { return 0 };
    let size = Size::new(size as usize, size as usize);
    // SAFETY: the caller vouches for this many bytes.
    let cells = unsafe { std::slice::from_raw_parts_mut(maze.cast(), size.area()) };
    matches!(course::solve(cells, size), Ok(Some(_))).into()
}
