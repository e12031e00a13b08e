//! Where the searches get the costs of cells from.

use std::fmt;

use crate::cpu::matrix::{Matrix, Number, ORDER};
use crate::grid::{Grid, Pos, Size};

/// What multiplies the length of a step.
#[derive(Clone, Copy, Default)]
pub(super) enum Terrain<'a> {
    #[default]
    Uniform,
    Cells(&'a dyn CellCosts),
    Steps(&'a (dyn Fn(Pos, Pos) -> u32 + Sync)),
}

impl Terrain<'_> {
    /// Copies the costs of the 16 by 16 cells from `corner`: 1 each, if cells have none. What lies
    /// outside the map may be left as it is.
    #[inline(always)]
    pub(super) fn read<N: Readable>(self, corner: Pos, costs: &mut Matrix<N>) {
        match self {
            Self::Cells(cells) => N::read(cells, corner, costs),
            Self::Uniform | Self::Steps(_) => costs.0 = [[N::clamped(1); ORDER]; ORDER],
        }
    }
}

/// A number as which costs can be read. Those too high for it become its highest value.
pub(super) trait Readable: Number {
    fn read(cells: &dyn CellCosts, corner: Pos, costs: &mut Matrix<Self>);
}

impl Readable for u16 {
    fn read(cells: &dyn CellCosts, corner: Pos, costs: &mut Matrix<Self>) {
        cells.read_u16(corner, costs);
    }
}

impl Readable for u32 {
    fn read(cells: &dyn CellCosts, corner: Pos, costs: &mut Matrix<Self>) {
        cells.read_u32(corner, costs);
    }
}

impl fmt::Debug for Terrain<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Uniform => f.write_str("Uniform"),
            Self::Cells(costs) => f.debug_tuple("Cells").field(&costs.size()).finish(),
            Self::Steps(_) => f.write_str("Steps"),
        }
    }
}

/// A cost for each cell. It is read a tile at a time, so that the searches are compiled once for
/// all types of cost and still pay for few indirect calls.
pub(crate) trait CellCosts: Sync {
    fn size(&self) -> Size;
    fn cost(&self, pos: Pos) -> u32;
    fn read_u16(&self, corner: Pos, costs: &mut Matrix<u16>);
    fn read_u32(&self, corner: Pos, costs: &mut Matrix<u32>);
}

/// Costs that lie row after row in a slice.
pub(crate) trait RowMajor: Sync {
    type Cost: Copy + Into<u32>;

    fn cells(&self) -> (Size, &[Self::Cost]);
}

impl<T: Copy + Into<u32> + Sync> RowMajor for Grid<T> {
    type Cost = T;

    fn cells(&self) -> (Size, &[T]) {
        (self.size(), self.as_slice())
    }
}

impl<R: RowMajor> CellCosts for R {
    fn size(&self) -> Size {
        self.cells().0
    }

    fn cost(&self, pos: Pos) -> u32 {
        let (size, cells) = self.cells();
        cells[size.index(pos)].into()
    }

    fn read_u16(&self, corner: Pos, costs: &mut Matrix<u16>) {
        copy_square(self.cells(), corner, costs);
    }

    fn read_u32(&self, corner: Pos, costs: &mut Matrix<u32>) {
        copy_square(self.cells(), corner, costs);
    }
}

#[inline(always)]
fn copy_square<T: Copy + Into<u32>, N: Number>(
    (size, cells): (Size, &[T]),
    corner: Pos,
    square: &mut Matrix<N>,
) {
    let convert = |cell: T| N::clamped(cell.into().into());
    let width = ORDER.min(size.cols - corner.col);
    for (row, costs) in (corner.row..size.rows).zip(&mut square.0) {
        let cells = &cells[size.index(Pos::new(row, corner.col))..][..width];
        match <&[T; ORDER]>::try_from(cells) {
            Ok(whole) => *costs = whole.map(convert),
            Err(_) => costs.iter_mut().zip(cells).for_each(|(cost, &cell)| *cost = convert(cell)),
        }
    }
}
