//! The distance of every cell from a set of sources.

use super::ripple::Visit;
use crate::error::Error;
use crate::grid::{Pos, Size};
use crate::memory;

/// Marks a cell that no source reaches.
const UNREACHED: u32 = u32::MAX;

/// The steps from every cell to the nearest of some sources.
///
/// It takes 4 bytes for each cell of the smallest rectangle around the cells in reach.
///
/// ```
/// use mazewright::{Map, Pos, Solver};
///
/// let map: Map = ".#.#.\n...#.\n".parse()?;
/// let field = Solver::new().distance_field(&map, &[Pos::new(0, 0)])?;
/// assert_eq!(field.get(Pos::new(0, 2)), Some(4));
/// assert_eq!(field.get(Pos::new(0, 4)), None);
/// assert_eq!(field.next_cell(Pos::new(0, 2)), Some(Pos::new(1, 2)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct DistanceField {
    size: Size,
    /// The top left cell and the size of the rectangle that `steps` covers.
    corner: Pos,
    window: Size,
    steps: Vec<u32>,
}

impl DistanceField {
    pub(super) fn new(size: Size, visits: &[Visit]) -> Result<Self, Error> {
        let (mut corner, mut end) = (size.last(), Pos::new(0, 0));
        for Pos { row, col } in visits.iter().map(|visit| visit.pos()) {
            corner = Pos::new(corner.row.min(row), corner.col.min(col));
            end = Pos::new(end.row.max(row + 1), end.col.max(col + 1));
        }
        let window =
            Size::new(end.row.saturating_sub(corner.row), end.col.saturating_sub(corner.col));
        let mut field =
            Self { size, corner, window, steps: memory::filled(window.area(), UNREACHED)? };
        for visit in visits {
            let index = window.index(field.in_window(visit.pos()));
            field.steps[index] = visit.steps;
        }
        Ok(field)
    }

    #[inline]
    fn in_window(&self, pos: Pos) -> Pos {
        Pos::new(pos.row.wrapping_sub(self.corner.row), pos.col.wrapping_sub(self.corner.col))
    }

    /// The size of the map.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The steps from `pos` to the nearest source: `None` on a wall, out of reach or outside.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<usize> {
        let pos = Some(self.in_window(pos)).filter(|&pos| self.window.contains(pos))?;
        let steps = self.steps[self.window.index(pos)];
        (steps != UNREACHED).then_some(steps as usize)
    }

    /// The cell after `pos` on the [canonical](crate::Maze::shortest_path) way to the nearest
    /// source, so that one field can steer any number of pursuers.
    ///
    /// It is `None` on a source, and wherever [`get`](Self::get) is.
    pub fn next_cell(&self, pos: Pos) -> Option<Pos> {
        let nearer = self.get(pos)?.checked_sub(1)?;
        self.size.neighbours4(pos).find(|&next| self.get(next) == Some(nearer))
    }

    /// Every cell in reach with its distance, row after row.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, usize)> + Clone {
        let on_map = |pos: Pos| Pos::new(self.corner.row + pos.row, self.corner.col + pos.col);
        let cells = self.window.positions().zip(&self.steps);
        cells
            .filter(|&(_, &steps)| steps != UNREACHED)
            .map(move |(pos, &steps)| (on_map(pos), steps as usize))
    }
}
