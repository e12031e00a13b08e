//! The tiles of a map, kept from one search to the next.
//!
//! A tile is worked out when a search first reaches it, and keeps the words of the map that it came
//! from. Each later search compares those with the map before it uses the tile, which is far
//! quicker than working it out again. So no edit, and no change of map, can leave a tile stale.

use super::tile::Tile;
use crate::error::Error;
use crate::grid::layout::WORD;
use crate::grid::{Map, Pos, Size};
use crate::memory::{self, TryPush};

/// Marks a tile that no search has reached.
const ABSENT: u32 = u32::MAX;

/// Whether two cells lie in one tile.
#[inline(always)]
pub(super) fn share_a_tile(one: Pos, other: Pos) -> bool {
    (one.row ^ other.row) | (one.col ^ other.col) < WORD
}

#[derive(Default)]
pub(super) struct Cache {
    pub(super) tiles: Vec<Tile>,
    /// For each tile of the map, its place in `tiles`.
    places: Vec<u32>,
    /// The size that `places` is laid out for.
    size: Option<Size>,
    strips: usize,
    /// The number of the present search.
    search: u64,
}

impl Cache {
    /// Starts a search on a map of this size.
    pub(super) fn reset(&mut self, size: Size) -> Result<(), Error> {
        if self.size != Some(size) {
            self.size = None;
            self.tiles.clear();
            memory::regrow(&mut self.places, size.rows.div_ceil(WORD) * size.strips())?;
            self.places.fill(ABSENT);
            (self.size, self.strips) = (Some(size), size.strips());
        }
        self.search += 1;
        Ok(())
    }

    #[inline(always)]
    fn index(&self, pos: Pos) -> usize {
        pos.row / WORD * self.strips + pos.col / WORD
    }

    /// The place in `tiles` of the tile that holds `pos`, which is made ready for this search.
    #[inline(always)]
    pub(super) fn place(&mut self, pos: Pos, map: &Map, goals: &[Pos]) -> Result<usize, Error> {
        let place = self.places[self.index(pos)] as usize;
        match self.tiles.get(place) {
            Some(tile) if tile.checked_by == self.search => Ok(place),
            _ => self.check(pos, map, goals),
        }
    }

    #[inline(never)]
    fn check(&mut self, pos: Pos, map: &Map, goals: &[Pos]) -> Result<usize, Error> {
        let (size, index) = (map.size(), self.index(pos));
        let mut is_stale = self.places[index] == ABSENT;
        if is_stale {
            self.places[index] = self.add_blank()?;
        }
        let place = self.places[index] as usize;
        let tile = &mut self.tiles[place];
        let top = pos.row / WORD * WORD;
        let len = WORD.min(size.rows - top) + 2;
        let cols = [pos.col.wrapping_sub(WORD), pos.col, pos.col + WORD];
        for (col, copy) in cols.into_iter().zip(&mut tile.source) {
            if col / WORD < self.strips {
                // The plane's guard words stand in for the rows above and below the map.
                let words = &map.plane()[size.word(Pos::new(top, col)) - 1..][..len];
                if *words != copy[..len] {
                    copy[..len].copy_from_slice(words);
                    is_stale = true;
                }
            }
        }
        if is_stale {
            tile.build();
        }
        (tile.checked_by, tile.closed) = (self.search, [0; WORD]);
        tile.has_goal = goals.iter().any(|&goal| share_a_tile(goal, pos));
        Ok(place)
    }

    #[cold]
    fn add_blank(&mut self) -> Result<u32, Error> {
        self.tiles.try_push(Tile::BLANK)?;
        Ok(self.tiles.len() as u32 - 1)
    }
}
