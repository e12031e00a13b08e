//! The cost of every cell in reach of some sources.

use super::heading::Heading;
use super::tiling::{SIDE, within_tile};
use crate::error::Error;
use crate::grid::{Pos, Size};
use crate::memory;

/// The cost of a cell that no source reaches.
pub(super) const UNREACHED: i64 = i64::MAX;

#[derive(Debug, Clone)]
pub(super) struct FieldTile {
    /// Its top left cell.
    pub(super) corner: Pos,
    pub(super) costs: [i64; SIDE * SIDE],
    /// The first step towards the source.
    pub(super) next: [Option<Heading>; SIDE * SIDE],
}

impl FieldTile {
    /// A tile with no cell in reach.
    pub(super) fn blank(corner: Pos) -> Self {
        Self { corner, costs: [UNREACHED; SIDE * SIDE], next: [None; SIDE * SIDE] }
    }
}

/// For each cell, the least of a source's starting value plus the cost of the way between the two.
///
/// [`Router::field_to`](super::Router::field_to) and [`field_from`](super::Router::field_from)
/// make one. It takes 9 bytes a cell, for the tiles of 15 by 15 cells that the search touched.
///
/// ```
/// use mazewright::weighted::{Router, Rules};
/// use mazewright::{Map, Pos};
///
/// // The gold on the right is worth a detour of three steps.
/// let (map, exit, gold): (Map, _, _) = (".....\n".parse()?, Pos::new(0, 0), Pos::new(0, 4));
/// let field = Router::new().field_to(&map, &Rules::default(), [(exit, 0), (gold, -3)])?;
/// assert_eq!(field.get(Pos::new(0, 1)), Some(0));
/// assert_eq!(field.next_cell(Pos::new(0, 1)), Some(Pos::new(0, 2)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct CostField {
    size: Size,
    tiles: Vec<FieldTile>,
    /// The rectangle around the tiles, counted in tiles.
    first: Pos,
    window: Size,
    /// For each tile of that rectangle, its place in `tiles` or one past their end.
    places: Vec<u32>,
}

impl CostField {
    pub(super) fn new(size: Size, tiles: Vec<FieldTile>) -> Result<Self, Error> {
        let (mut first, mut end) = (size.last(), Pos::new(0, 0));
        for Pos { row, col } in tiles.iter().map(|tile| tile.corner) {
            first = Pos::new(first.row.min(row / SIDE), first.col.min(col / SIDE));
            end = Pos::new(end.row.max(row / SIDE + 1), end.col.max(col / SIDE + 1));
        }
        let window =
            Size::new(end.row.saturating_sub(first.row), end.col.saturating_sub(first.col));
        let places = memory::filled(window.area(), tiles.len() as u32)?;
        let mut field = Self { size, tiles, first, window, places };
        for (place, tile) in (0..).zip(&field.tiles) {
            let index = window.index(field.in_window(tile.corner));
            field.places[index] = place;
        }
        Ok(field)
    }

    #[inline]
    fn in_window(&self, pos: Pos) -> Pos {
        let row = (pos.row / SIDE).wrapping_sub(self.first.row);
        Pos::new(row, (pos.col / SIDE).wrapping_sub(self.first.col))
    }

    #[inline]
    fn tile(&self, pos: Pos) -> Option<&FieldTile> {
        let tile = Some(self.in_window(pos)).filter(|&tile| self.window.contains(tile))?;
        self.tiles.get(self.places[self.window.index(tile)] as usize)
    }

    /// The size of the map.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cost at `pos`: `None` on a wall, out of reach, past the limit on cost, or outside.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<i64> {
        Some(self.tile(pos)?.costs[within_tile(pos)]).filter(|&cost| cost != UNREACHED)
    }

    /// The neighbour of `pos` on a cheapest way between it and a source. Its cost is lower.
    ///
    /// It is `None` wherever [`get`](Self::get) is, and on a source that no other one undercuts.
    /// With a cost for turning, each cell chooses as if the way ended there, so a chain of next
    /// cells may turn more often than a cheapest route.
    #[inline]
    pub fn next_cell(&self, pos: Pos) -> Option<Pos> {
        Some(self.next_heading(pos)?.step(pos))
    }

    /// The step to the [next cell](Self::next_cell).
    #[inline]
    pub(crate) fn next_heading(&self, pos: Pos) -> Option<Heading> {
        self.tile(pos)?.next[within_tile(pos)]
    }

    /// Every cell in reach with its cost, in no promised order.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, i64)> + Clone {
        self.tiles.iter().flat_map(|FieldTile { corner, costs, .. }| {
            let reached = costs.iter().enumerate().filter(|&(_, &cost)| cost != UNREACHED);
            reached.map(|(i, &cost)| (Pos::new(corner.row + i / SIDE, corner.col + i % SIDE), cost))
        })
    }
}
