//! The rat's maze, as the C course sets it.

use std::ffi::{c_char, c_int};

use super::basics::mw_status::*;
use super::failure::{self, Failure, guard};
use crate::course;
use crate::grid::Size;

/// The largest size whose square fits an `int`.
const MAX_SIZE: c_int = c_int::MAX.isqrt();

/// Marks a shortest path from the top left of `maze` to its bottom right. Returns 1 if there is
/// one, and else 0.
///
/// `maze` holds size * size bytes, row after row, with no line ends and no NUL. 'x', 'X' and '#'
/// are walls. ' ', '.' and '*' are floor.
///
/// On 1, the cells of the path hold '*', both ends included, and any other '*' has become ' '. Of
/// several shortest paths this is the canonical one: it takes the first of right, down, left, up
/// that stays on a shortest path. It is the same on every CPU and in every release.
///
/// On 0, the buffer is untouched, and mw_last_error() says why: there is no path, `maze` is NULL,
/// `size` is not positive or its square overflows an int, a byte is neither wall nor floor, or
/// memory is short.
///
/// It prints nothing, touches no byte outside the buffer, and may run on many threads at once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn solve_maze(maze: *mut c_char, size: c_int) -> c_int {
    let status = guard(|| {
        if maze.is_null() {
            return Err(Failure::invalid("maze is NULL"));
        }
        if !(1..=MAX_SIZE).contains(&size) {
            return Err(Failure::invalid(format_args!("size {size} is not from 1 to {MAX_SIZE}")));
        }
        let size = Size::new(size as usize, size as usize);
        // SAFETY: the caller vouches for this many bytes.
        let cells = unsafe { std::slice::from_raw_parts_mut(maze.cast(), size.area()) };
        solve(cells, size).map(drop)
    });
    (status == MW_OK).into()
}

/// Why the calling thread's latest solve_maze() returned 0, or its latest call with a status did
/// not return MW_OK: one line that names the cause and the place. It is empty after a success.
///
/// Never NULL. The text belongs to the thread, and its next such call overwrites it.
#[unsafe(no_mangle)]
pub extern "C" fn mw_last_error() -> *const c_char {
    failure::message()
}

/// [`course::solve`], with a reason if there is no path.
#[inline(always)]
pub(super) fn solve(cells: &mut [u8], size: Size) -> Result<usize, Failure> {
    course::solve(cells, size)?.ok_or_else(|| {
        let reason = match cells {
            [b'x' | b'X' | b'#', ..] => "no path: the start, at the top left, is a wall",
            [.., b'x' | b'X' | b'#'] => "no path: the goal, at the bottom right, is a wall",
            _ => "no path",
        };
        Failure::new(MW_NO_PATH, reason)
    })
}
