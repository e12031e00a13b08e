//! The cells of a maze under repair, a byte each, inside a frame of walls.

use crate::repair::ledger::{Halt, Ledger};
use crate::repair::problem::Problem;
use crate::{Pos, memory};

/// The index of a cell in a [`Terrain`].
pub(super) type Spot = u32;

const FLOOR: u8 = 1;
/// The cell may still change.
const FREE: u8 = 2;

pub(super) struct Terrain {
    cells: Vec<u8>,
    /// One more than the width: the same column of walls ends a row and begins the next.
    stride: u32,
}

impl Terrain {
    pub fn new(problem: &Problem<'_>, ledger: &mut Ledger<'_>) -> Result<Self, Halt> {
        let (map, size) = (problem.maze.map(), problem.maze.size());
        let stride = size.cols + 1;
        // The frame is two rows thick, so that a wall beside floor has four neighbours too.
        let len = (size.rows + 4) * stride;
        let mut terrain = Self { cells: filled(len, 0, ledger)?, stride: stride as u32 };
        for pos in size.positions() {
            ledger.spend(1)?;
            let (spot, is_floor) = (terrain.spot(pos), map.is_floor(pos));
            terrain.cells[spot as usize] = u8::from(is_floor) * FLOOR;
            terrain.set_free(spot, problem.may_toggle(pos, is_floor));
        }
        problem.pinned().for_each(|pos| terrain.set_free(terrain.spot(pos), false));
        Ok(terrain)
    }

    pub fn copy_from(&mut self, other: &Self, ledger: &mut Ledger<'_>) -> Result<(), Halt> {
        copy(&other.cells, &mut self.cells, ledger)
    }

    /// The number of spots, frame included.
    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn spot(&self, pos: Pos) -> Spot {
        (pos.row as u32 + 2) * self.stride + pos.col as u32
    }

    pub fn pos(&self, spot: Spot) -> Pos {
        Pos::new((spot / self.stride - 2) as usize, (spot % self.stride) as usize)
    }

    /// Right, down, left, up.
    #[inline]
    pub fn around(&self, spot: Spot) -> [Spot; 4] {
        [spot + 1, spot + self.stride, spot - 1, spot - self.stride]
    }

    #[inline]
    pub fn floor_around(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        self.around(spot).into_iter().filter(|&next| self.is_floor(next))
    }

    #[inline]
    pub fn is_floor(&self, spot: Spot) -> bool {
        self.cells[spot as usize] & FLOOR != 0
    }

    #[inline]
    pub fn is_free(&self, spot: Spot) -> bool {
        self.cells[spot as usize] & FREE != 0
    }

    /// Whether `spot` is a wall that may open.
    #[inline]
    pub fn is_door(&self, spot: Spot) -> bool {
        self.cells[spot as usize] == FREE
    }

    #[inline]
    pub fn set_free(&mut self, spot: Spot, free: bool) {
        let cell = &mut self.cells[spot as usize];
        *cell = (*cell & FLOOR) | (u8::from(free) * FREE);
    }

    pub fn toggle(&mut self, spot: Spot) {
        self.cells[spot as usize] ^= FLOOR;
    }
}

/// The cells that a plain sweep handles between two payments of work.
pub(super) const SWEEP: usize = 1 << 10;
/// The work of sweeping that many: a sweep is far quicker than a search.
pub(super) const SWEEP_WORK: usize = SWEEP / 16;

/// `vec![value; len]` that can be stopped, since touching gigabytes takes a while.
pub(super) fn filled<T: Copy>(
    len: usize,
    value: T,
    ledger: &mut Ledger<'_>,
) -> Result<Vec<T>, Halt> {
    let mut items = memory::with_capacity(len)?;
    while items.len() < len {
        ledger.spend(SWEEP_WORK)?;
        items.resize(len.min(items.len() + SWEEP), value);
    }
    Ok(items)
}

/// `copy_from_slice` that can be stopped.
pub(super) fn copy<T: Copy>(from: &[T], to: &mut [T], ledger: &mut Ledger<'_>) -> Result<(), Halt> {
    for (to, from) in to.chunks_mut(SWEEP).zip(from.chunks(SWEEP)) {
        ledger.spend(SWEEP_WORK)?;
        to.copy_from_slice(from);
    }
    Ok(())
}
