//! Statuses and the version.

/// How a call ended. The numbers never change, and later releases may add errors.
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
    /// A size or a count is past a limit. A negative number, as a size_t, is.
    MW_TOO_LARGE = 5,
    /// An allocation failed. Every handle is as good as before.
    MW_OUT_OF_MEMORY = 7,
    /// A bug in the library, which stopped the call. Please report it.
    MW_INTERNAL_ERROR = 8,
}
