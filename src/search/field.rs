//! The distance of every cell from a set of sources.

use crate::{Grid, Pos, Size};

/// Marks a cell that no source reaches.
pub(super) const UNREACHED: u32 = u32::MAX;

/// The steps from every cell to the nearest of some sources.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DistanceField {
    pub(super) steps: Grid<u32>,
}

impl DistanceField {
    /// The size of the map.
    pub fn size(&self) -> Size {
        self.steps.size()
    }

    /// The steps from `pos` to the nearest source: `None` on a wall, out of reach or outside.
    pub fn get(&self, pos: Pos) -> Option<usize> {
        self.steps.get(pos).filter(|&&steps| steps != UNREACHED).map(|&steps| steps as usize)
    }

    /// Every cell in reach with its distance, row after row.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, usize)> + Clone {
        self.size().positions().filter_map(|pos| Some((pos, self.get(pos)?)))
    }
}
