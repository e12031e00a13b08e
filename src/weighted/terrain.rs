//! Where the searches get the costs of cells from.

use std::fmt;

use super::tiling::SIDE;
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
    /// Copies the costs of the tile at `corner`: 1 each, if cells have none. What lies outside the
    /// map may be left as it is.
    #[inline(always)]
    pub(super) fn read_tile(self, corner: Pos, costs: &mut TileCosts<u32>) {
        match self {
            Self::Cells(cells) => cells.read_tile(corner, costs),
            Self::Uniform | Self::Steps(_) => *costs = [[1; SIDE]; SIDE],
        }
    }

    /// The same in 16 bits, with all that is higher than `u16::MAX - 1` cut down to that.
    #[inline(always)]
    pub(super) fn read_narrow_tile(self, corner: Pos, costs: &mut TileCosts<u16>) {
        match self {
            Self::Cells(cells) => cells.read_narrow_tile(corner, costs),
            Self::Uniform | Self::Steps(_) => *costs = [[1; SIDE]; SIDE],
        }
    }

    /// The cost of a cell of the map.
    pub(super) fn cost(self, pos: Pos) -> u32 {
        match self {
            Self::Cells(cells) => cells.cost(pos),
            Self::Uniform | Self::Steps(_) => 1,
        }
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

type TileCosts<T> = [[T; SIDE]; SIDE];

/// A cost for each cell. It is read a tile at a time, so that the searches are compiled once for
/// all types of cost and still pay for few indirect calls.
pub(crate) trait CellCosts: Sync {
    fn size(&self) -> Size;
    fn cost(&self, pos: Pos) -> u32;
    fn read_tile(&self, corner: Pos, costs: &mut TileCosts<u32>);
    fn read_narrow_tile(&self, corner: Pos, costs: &mut TileCosts<u16>);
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

    fn read_tile(&self, corner: Pos, costs: &mut TileCosts<u32>) {
        copy_tile(self.cells(), corner, costs, Into::into);
    }

    fn read_narrow_tile(&self, corner: Pos, costs: &mut TileCosts<u16>) {
        copy_tile(self.cells(), corner, costs, |cost| {
            cost.into().min(u32::from(u16::MAX) - 1) as u16
        });
    }
}

#[inline(always)]
fn copy_tile<T: Copy, U>(
    (size, cells): (Size, &[T]),
    corner: Pos,
    tile: &mut TileCosts<U>,
    convert: impl Fn(T) -> U,
) {
    let width = SIDE.min(size.cols - corner.col);
    for (row, costs) in (corner.row..size.rows).zip(tile) {
        let cells = &cells[size.index(Pos::new(row, corner.col))..][..width];
        match <&[T; SIDE]>::try_from(cells) {
            Ok(whole) => *costs = whole.map(&convert),
            Err(_) => costs.iter_mut().zip(cells).for_each(|(cost, &cell)| *cost = convert(cell)),
        }
    }
}
