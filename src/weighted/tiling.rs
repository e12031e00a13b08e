//! Square tiles of a map, each set up when a search first touches it.
//!
//! So a search takes time and memory for what it explores, and the next has little to wipe.

use crate::cpu::matrix::ORDER;
use crate::error::Error;
use crate::grid::layout::WORD;
use crate::grid::{Map, Pos, Size};
use crate::memory::{self, TryPush};

/// The side of a tile, in cells. With one more row and column, a tile fills a matrix.
pub(super) const SIDE: usize = ORDER - 1;

/// The top left cell of the tile that holds `pos`.
#[inline(always)]
pub(super) const fn corner_of(pos: Pos) -> Pos {
    Pos::new(pos.row / SIDE * SIDE, pos.col / SIDE * SIDE)
}

/// The place of `pos` among the cells of its tile, row after row.
#[inline(always)]
pub(super) const fn within_tile(pos: Pos) -> usize {
    pos.row % SIDE * SIDE + pos.col % SIDE
}

/// The floor of the 16 by 16 cells from `corner`: a row each, with its rightmost cell in bit 0.
#[inline(always)]
pub(super) fn floor_bits(map: &Map, corner: Pos) -> [u16; ORDER] {
    let (size, shift, mut rows) = (map.size(), corner.col % WORD, [0; ORDER]);
    let words = |col| {
        &map.plane()[size.word(Pos::new(corner.row, col))..][..ORDER.min(size.rows - corner.row)]
    };
    for (row, word) in rows.iter_mut().zip(words(corner.col)) {
        *row = (word << shift >> (WORD - ORDER)) as u16;
    }
    let next_strip = corner.col - shift + WORD;
    if shift > WORD - ORDER && next_strip < size.cols {
        for (row, word) in rows.iter_mut().zip(words(next_strip)) {
            *row |= (word >> (2 * WORD - ORDER - shift)) as u16;
        }
    }
    rows
}

/// Marks a tile that the search has not touched.
const ABSENT: u32 = u32::MAX;

pub(super) struct Tiling<T> {
    /// The tiles in the order in which they were touched.
    pub(super) tiles: Vec<T>,
    /// The top left cell of each.
    pub(super) corners: Vec<Pos>,
    /// For each tile of the map, its place in `tiles`.
    places: Vec<u32>,
    tiles_across: usize,
    /// The search's goals, ordered by their tiles.
    goals: Vec<Pos>,
}

impl<T> Default for Tiling<T> {
    fn default() -> Self {
        let (tiles, corners, places, goals) = Default::default();
        Self { tiles, corners, places, tiles_across: 0, goals }
    }
}

impl<T> Tiling<T> {
    /// Forgets the last search.
    pub(super) fn reset(&mut self, size: Size, goals: &[Pos]) -> Result<(), Error> {
        self.tiles.clear();
        while let Some(corner) = self.corners.pop() {
            let index = self.index(corner);
            self.places[index] = ABSENT;
        }
        self.tiles_across = size.cols.div_ceil(SIDE);
        let count = size.rows.div_ceil(SIDE) * self.tiles_across;
        if self.places.len() < count {
            self.places = memory::filled(count, ABSENT)?;
        }
        self.goals.clear();
        self.goals.try_reserve(goals.len())?;
        self.goals.extend(goals);
        self.goals.sort_unstable_by_key(|&goal| corner_of(goal));
        Ok(())
    }

    #[inline(always)]
    fn index(&self, pos: Pos) -> usize {
        pos.row / SIDE * self.tiles_across + pos.col / SIDE
    }

    /// The place in `tiles` of the tile that holds `pos`, which lies on the map.
    #[inline(always)]
    pub(super) fn place(&self, pos: Pos) -> Option<usize> {
        Some(self.places[self.index(pos)] as usize).filter(|&place| place < self.tiles.len())
    }

    /// Adds the tile that holds `pos`, and returns its place.
    #[inline]
    pub(super) fn add(&mut self, pos: Pos, tile: T) -> Result<usize, Error> {
        let (place, index) = (self.tiles.len(), self.index(pos));
        self.corners.try_push(corner_of(pos))?;
        self.tiles.try_push(tile)?;
        self.places[index] = place as u32;
        Ok(place)
    }

    /// The goals in the tile at `corner`.
    #[inline]
    pub(super) fn goals_in(&self, corner: Pos) -> &[Pos] {
        let rest = &self.goals[self.goals.partition_point(|&goal| corner_of(goal) < corner)..];
        &rest[..rest.partition_point(|&goal| corner_of(goal) == corner)]
    }
}
