//! The partition itself, and what can be asked of it.

use std::ops::RangeInclusive;

use super::check;
use super::error::PartitionError;
use super::label::{Label, Run};
use super::rows::{Builder, Rows};
use crate::error::Error;
use crate::grid::{Grid, Pos, Size};
use crate::memory;

/// A grid cut in two: the sides `W` and `B`, and the separator `S` between them.
///
/// Cells touch at edges and at corners. Each side is one connected piece of at least one cell, and
/// the sides do not touch. The separator may have any shape. Memory grows with the number of
/// [runs](Self::runs), not of cells.
///
/// ```
/// use mazewright::partition::Label;
/// use mazewright::{Partition, Pos};
///
/// let partition: Partition = "WSBB WSSB WWSB".parse()?;
/// assert_eq!(partition.cell_count(Label::Separator), 4);
/// assert_eq!(partition.get(Pos::new(2, 1)), Some(Label::White));
/// assert!(partition.is_minimal());
/// # Ok::<(), mazewright::text::ReadError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Partition {
    pub(super) rows: Rows,
}

impl Partition {
    /// The numbers of rows and of columns that the contest allows.
    const CONTEST_EXTENT: RangeInclusive<usize> = 3..=200;

    /// A partition that asks `label` for each cell, row after row.
    ///
    /// # Errors
    /// The sides touch, or one is empty or in pieces. The size is empty or too large, or memory is
    /// short.
    pub fn from_fn(
        size: Size,
        mut label: impl FnMut(Pos) -> Label,
    ) -> Result<Self, PartitionError> {
        let mut builder = Builder::new(size)?;
        size.positions().try_for_each(|pos| builder.push(label(pos), 1))?;
        builder.finish()
    }

    /// The partition with these labels.
    ///
    /// # Errors
    /// The sides touch, or one is empty or in pieces, or memory is short.
    pub fn from_grid(labels: &Grid<Label>) -> Result<Self, PartitionError> {
        let mut builder = Builder::new(labels.size())?;
        let mut runs = labels.rows().flat_map(|row| row.chunk_by(Label::eq));
        runs.try_for_each(|run| builder.push(run[0], run.len()))?;
        builder.finish()
    }

    /// A label for every cell.
    ///
    /// # Errors
    /// Memory is short.
    pub fn to_grid(&self) -> Result<Grid<Label>, Error> {
        let mut labels = memory::with_capacity(self.size().area())?;
        self.runs().for_each(|run| labels.resize(labels.len() + run.cols.len(), run.label));
        Grid::from_vec(self.size(), labels)
    }

    /// The numbers of rows and columns.
    pub fn size(&self) -> Size {
        self.rows.size
    }

    /// The label at `pos`, or `None` outside the grid.
    pub fn get(&self, pos: Pos) -> Option<Label> {
        self.size().contains(pos).then(|| self.rows.label(pos))
    }

    /// The number of cells that have `label`.
    #[inline]
    pub fn cell_count(&self, label: Label) -> usize {
        self.runs().filter(|run| run.label == label).map(|run| run.cols.len()).sum()
    }

    /// All cells in reading order, as runs that are as long as can be.
    #[inline]
    pub fn runs(&self) -> impl Iterator<Item = Run> + Clone {
        self.rows.runs()
    }

    /// The cells of the separator, in reading order.
    pub fn separator(&self) -> impl Iterator<Item = Pos> + Clone {
        let runs = self.runs().filter(|run| run.label == Label::Separator);
        runs.flat_map(|Run { row, cols, .. }| cols.map(move |col| Pos { row, col }))
    }

    /// Whether no proper subset of the separator keeps the sides apart: each of its cells touches
    /// both.
    pub fn is_minimal(&self) -> bool {
        self.spare_cell().is_none()
    }

    /// Checks what the contest promises of its input. [`improve`](Self::improve) needs only the
    /// second of the three.
    ///
    /// # Errors
    /// The rows or columns are not 3 to 200, a row does not read `W+S+B+`, or the separator is not
    /// minimal.
    pub fn check_contest(&self) -> Result<(), PartitionError> {
        Self::check_contest_size(self.size())?;
        self.rows.spans().map_err(|pos| PartitionError::NotContestRow { pos })?;
        self.spare_cell().map_or(Ok(()), |pos| Err(PartitionError::NotMinimal { pos }))
    }

    pub(crate) fn check_contest_size(size: Size) -> Result<(), PartitionError> {
        let allowed = [size.rows, size.cols].iter().all(|n| Self::CONTEST_EXTENT.contains(n));
        if allowed { Ok(()) } else { Err(PartitionError::NotContestSize { size }) }
    }

    pub(crate) fn try_clone(&self) -> Result<Self, Error> {
        Ok(Self { rows: self.rows.try_clone()? })
    }

    fn spare_cell(&self) -> Option<Pos> {
        let touches = |pos, side| self.size().neighbours8(pos).any(|n| self.rows.label(n) == side);
        self.separator().find(|&pos| !touches(pos, Label::White) || !touches(pos, Label::Black))
    }
}

impl Builder {
    /// The partition, once every cell has its label.
    pub(crate) fn finish(self) -> Result<Partition, PartitionError> {
        let rows = self.into_rows();
        check::sides(&rows)?;
        Ok(Partition { rows })
    }
}
