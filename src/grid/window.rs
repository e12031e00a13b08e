//! A rectangle within a grid, for values that only a part of the grid has.

use super::geometry::{Pos, Size};
use crate::error::Error;
use crate::memory;

/// A rectangle of cells. Its values lie row after row.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Window {
    /// The top left cell.
    pub(crate) corner: Pos,
    pub(crate) size: Size,
}

impl Window {
    pub(crate) const EMPTY: Self = Self { corner: Pos::new(0, 0), size: Size::new(0, 0) };

    /// The window from `first`, at its top left, up to and with `last`.
    fn between(first: Pos, last: Pos) -> Self {
        Self { corner: first, size: Size::new(last.row + 1 - first.row, last.col + 1 - first.col) }
    }

    /// The smallest window that holds `cells`.
    pub(crate) fn around(cells: impl Iterator<Item = Pos>) -> Self {
        cells.fold(Self::EMPTY, Self::with)
    }

    /// The bottom right cell, if there is any.
    #[inline]
    fn last(self) -> Option<Pos> {
        (self.size.rows > 0).then(|| self.pos(self.size.last()))
    }

    /// Where a cell that is counted from the window's corner lies in the grid.
    #[inline]
    pub(crate) fn pos(self, inner: Pos) -> Pos {
        Pos::new(self.corner.row + inner.row, self.corner.col + inner.col)
    }

    /// The smallest window that holds this one and `pos`.
    #[inline]
    pub(crate) fn with(self, pos: Pos) -> Self {
        let (first, last) = self.last().map_or((pos, pos), |last| (self.corner, last));
        Self::between(
            Pos::new(first.row.min(pos.row), first.col.min(pos.col)),
            Pos::new(last.row.max(pos.row), last.col.max(pos.col)),
        )
    }

    /// This window with a `margin` on every side, as far as a grid of `size` reaches.
    pub(crate) fn widened(self, margin: usize, size: Size) -> Self {
        let (Pos { row, col }, Some(last)) = (self.corner, self.last()) else { return self };
        Self::between(
            Pos::new(row.saturating_sub(margin), col.saturating_sub(margin)),
            Pos::new(
                last.row.saturating_add(margin).min(size.rows - 1),
                last.col.saturating_add(margin).min(size.cols - 1),
            ),
        )
    }

    /// The place of `pos` among the window's values, if it lies inside.
    #[inline]
    pub(crate) fn index(self, pos: Pos) -> Option<usize> {
        let inner =
            Pos::new(pos.row.wrapping_sub(self.corner.row), pos.col.wrapping_sub(self.corner.col));
        self.size.contains(inner).then(|| self.size.index(inner))
    }

    /// Every cell, row after row.
    pub(crate) fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        self.size.positions().map(move |inner| self.pos(inner))
    }

    /// The smallest window round those of this one's `values` that are in use.
    pub(crate) fn trimmed<T>(self, values: &[T], is_used: impl Fn(&T) -> bool + Copy) -> Self {
        let (Some(first), Some(last)) =
            (values.iter().position(is_used), values.iter().rposition(is_used))
        else {
            return Self::EMPTY;
        };
        let (first, last) = (self.size.pos(first), self.size.pos(last));
        let (mut left, mut right) = (first.col.min(last.col), first.col.max(last.col));
        // Each row is read only as far as it could widen the window.
        for row in values.chunks_exact(self.size.cols).take(last.row + 1).skip(first.row) {
            left = row[..left].iter().position(is_used).unwrap_or(left);
            right += row[right..].iter().rposition(is_used).unwrap_or(0);
        }
        Self::between(self.pos(Pos::new(first.row, left)), self.pos(Pos::new(last.row, right)))
    }

    /// Those of this window's `values` that lie in `part` of it.
    pub(crate) fn cut<T: Copy>(self, values: &[T], part: Self) -> Result<Vec<T>, Error> {
        let mut kept = memory::with_capacity(part.size.area())?;
        let rows = values[self.index(part.corner).unwrap_or(0)..].chunks(self.size.cols.max(1));
        rows.take(part.size.rows).for_each(|row| kept.extend_from_slice(&row[..part.size.cols]));
        Ok(kept)
    }
}
