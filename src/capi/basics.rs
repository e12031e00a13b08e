//! Statuses, positions and sizes.
//!
//! Two events end the process where you might expect a status.
//!
//! A thread that is cancelled, or exits, inside a watcher cannot unwind through the library. If the
//! thread may be cancelled, hold that off with pthread_setcancelstate() for the length of the call.
//!
//! A thread's first call makes the system allocate its mw_last_error() text, and the system aborts
//! if it cannot. With glibc that is so only if dlopen() loaded the library. To rule it out, call
//! mw_last_error() once on each thread while there is memory.

use crate::grid::{Pos, Size};

/// The header's `MW_NONE`, which build.rs defines.
pub(super) const MW_NONE: usize = usize::MAX;

/// How a call ended. The numbers of all enums are fixed, and later releases may add more.
#[repr(C)]
#[derive(Clone, Copy, PartialEq)]
pub enum mw_status {
    /// Success: the outputs are written.
    MW_OK = 0,
    /// An answer, not an error: no path joins the ends.
    MW_NO_PATH = 1,
    /// A NULL pointer, an empty size, an unknown enum value, or options that cannot be met.
    MW_INVALID_ARGUMENT = 2,
    /// A text, or the content of some cells, is not what the call needs.
    MW_INVALID_INPUT = 3,
    /// A position lies outside the grid.
    MW_OUT_OF_BOUNDS = 4,
    /// A size or a count is past a limit, as a negative number is once it is a size_t.
    MW_TOO_LARGE = 5,
    /// An output array has too little capacity.
    MW_BUFFER_TOO_SMALL = 6,
    /// An allocation failed.
    MW_OUT_OF_MEMORY = 7,
    /// A bug in the library stopped the call.
    MW_INTERNAL_ERROR = 8,
}

/// A cell's place, counted from 0 at the top left. `row` is a game's y, and `col` its x.
#[repr(C)]
#[derive(Debug, Clone, Copy, Default)]
pub struct mw_pos {
    pub row: usize,
    pub col: usize,
}

/// The extent of a grid.
#[repr(C)]
#[derive(Debug, Clone, Copy, Default)]
pub struct mw_size {
    pub rows: usize,
    pub cols: usize,
}

impl From<mw_pos> for Pos {
    fn from(mw_pos { row, col }: mw_pos) -> Self {
        Self { row, col }
    }
}

impl From<Pos> for mw_pos {
    fn from(Pos { row, col }: Pos) -> Self {
        Self { row, col }
    }
}

impl From<mw_size> for Size {
    fn from(mw_size { rows, cols }: mw_size) -> Self {
        Self { rows, cols }
    }
}

impl From<Size> for mw_size {
    fn from(Size { rows, cols }: Size) -> Self {
        Self { rows, cols }
    }
}
