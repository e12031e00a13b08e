//! The floor that a search has not visited yet, as a copy of the map that it wears away.
//!
//! One bit then says both "floor" and "new". A short search must not pay for copying a large map, so
//! the copy is made in *blocks* of words, and a search loads each before it can come to it.

use std::ops::Range;

use crate::error::Error;
use crate::grid::layout::bit;
use crate::grid::{Pos, Size};
use crate::memory;

/// The words in a block.
pub(super) const BLOCK: usize = 64;

/// The memory of an [`Open`], which serves search after search on maps of any size.
#[derive(Debug, Default)]
pub(crate) struct OpenBuffer {
    cells: Vec<u64>,
    is_loaded: Vec<bool>,
    loaded: Range<usize>,
}

impl OpenBuffer {
    /// All of `floor`, which is a [plane](crate::grid::layout) of `size`.
    #[inline(always)]
    pub(super) fn open<'a>(&'a mut self, size: Size, floor: &'a [u64]) -> Result<Open<'a>, Error> {
        self.is_loaded[std::mem::take(&mut self.loaded)].fill(false);
        memory::regrow(&mut self.cells, floor.len())?;
        memory::regrow(&mut self.is_loaded, floor.len().div_ceil(BLOCK))?;
        let Self { cells, is_loaded, loaded } = self;
        Ok(Open { size, floor, cells: &mut cells[..floor.len()], is_loaded, loaded })
    }
}

/// The floor that is still open to one search.
pub(super) struct Open<'a> {
    pub(super) size: Size,
    pub(super) floor: &'a [u64],
    /// A plane like `floor`. Blocks that are not loaded hold whatever an earlier search left.
    pub(super) cells: &'a mut [u64],
    pub(super) is_loaded: &'a mut [bool],
    /// The blocks from the first loaded one to the last.
    pub(super) loaded: &'a mut Range<usize>,
}

impl Open<'_> {
    /// Loads all words within `reach` of `word`, where `reach` is at most half a block.
    #[inline(always)]
    pub(super) fn load_around(&mut self, word: usize, reach: usize) {
        debug_assert!(2 * reach <= BLOCK);
        for word in [word.saturating_sub(reach), (word + reach).min(self.floor.len() - 1)] {
            if !self.is_loaded[word / BLOCK] {
                self.load(word / BLOCK);
            }
        }
    }

    #[cold]
    #[inline(never)]
    fn load(&mut self, block: usize) {
        let words = self.words(block);
        self.cells[words.clone()].copy_from_slice(&self.floor[words]);
        self.is_loaded[block] = true;
        let Range { start, end } = *self.loaded;
        *self.loaded = if start == end { block } else { start.min(block) }..end.max(block + 1);
    }

    fn words(&self, block: usize) -> Range<usize> {
        block * BLOCK..self.floor.len().min((block + 1) * BLOCK)
    }

    /// The open cells of any word, loaded or not. Outside the plane there are none.
    #[inline(always)]
    pub(super) fn get(&self, word: usize) -> u64 {
        let is_loaded = self.is_loaded.get(word / BLOCK) == Some(&true);
        *if is_loaded { &*self.cells } else { self.floor }.get(word).unwrap_or(&0)
    }

    pub(super) fn is_visited(&self, pos: Pos) -> bool {
        let word = self.size.word(pos);
        (self.floor[word] ^ self.get(word)) & bit(pos.col) != 0
    }

    /// The leftmost cell and the visited cells of each word that has any.
    pub(super) fn visited(&self) -> impl Iterator<Item = (Pos, u64)> {
        let words = self
            .loaded
            .clone()
            .filter(|&block| self.is_loaded[block])
            .flat_map(|block| self.words(block));
        let visited = words.map(|word| (word, self.floor[word] ^ self.cells[word]));
        visited
            .filter(|&(_, cells)| cells != 0)
            .map(|(word, cells)| (self.size.first_cell(word), cells))
    }
}
