//! The outermost cells of a maze, which a repair leaves alone unless told otherwise.

use crate::grid::{Pos, Size};

/// Whether `pos` is in the first or last row or column.
#[inline]
pub(crate) fn contains(size: Size, pos: Pos) -> bool {
    pos.row == 0 || pos.col == 0 || pos.row == size.rows - 1 || pos.col == size.cols - 1
}

/// The cells in the first or last row or column, row after row.
pub(crate) fn cells(size: Size) -> impl Iterator<Item = Pos> {
    (0..size.rows).flat_map(move |row| {
        let gap = if row == 0 || row == size.rows - 1 { 1 } else { (size.cols - 1).max(1) };
        (0..size.cols).step_by(gap).map(move |col| Pos { row, col })
    })
}
