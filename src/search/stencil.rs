//! Bits over a map, for the queries that are not between two cells.

use super::route::{fill_left, fill_right};
use crate::error::Error;
use crate::grid::layout::{LEFTMOST, RIGHTMOST, WORD, bit};
use crate::grid::{Map, Pos, Size};
use crate::memory::{self, TryPush};
use crate::search::Region;

/// What a query notes about the cells of one word.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Notes {
    /// A two-bit label for each cell. The cells with a label other than 0 are the *covered* ones.
    pub(super) label: [u64; 2],
    /// The cells at which a search ends.
    pub(super) wanted: u64,
}

impl Notes {
    #[inline]
    pub(super) fn covered(self) -> u64 {
        self.label[0] | self.label[1]
    }
}

/// Notes for each word of a map, which cost no more to clear than they did to make.
#[derive(Debug, Default)]
pub(super) struct Stencil {
    notes: Vec<Notes>,
    /// The words with any notes.
    touched: Vec<u32>,
    /// Cells of a word that [`spill`](Self::spill) has yet to go on from.
    pending: Vec<(u32, u64)>,
}

impl Stencil {
    /// Clears all notes, and makes room for a map of `size`.
    pub(super) fn reset(&mut self, size: Size) -> Result<(), Error> {
        for word in self.touched.drain(..) {
            self.notes[word as usize] = Notes::default();
        }
        memory::regrow(&mut self.notes, size.words())
    }

    #[inline]
    pub(super) fn notes(&self, word: usize) -> Notes {
        self.notes[word]
    }

    /// The notes of `word`, to which the caller must add something.
    #[inline]
    pub(super) fn add_to(&mut self, word: usize) -> Result<&mut Notes, Error> {
        let notes = &mut self.notes[word];
        if notes.covered() | notes.wanted == 0 {
            self.touched.try_push(word as u32)?;
        }
        Ok(notes)
    }

    /// Covers everything that `sources` reach, a word at a time and in no particular order.
    pub(super) fn spill(&mut self, map: &Map, sources: &[Pos]) -> Result<(), Error> {
        let (size, floor) = (map.size(), map.plane());
        self.reset(size)?;
        self.pending.clear();
        for &source in sources {
            self.pending.try_push((size.word(source) as u32, bit(source.col)))?;
        }
        while let Some((word, seeds)) = self.pending.pop() {
            let word = word as usize;
            let open = floor[word] & !self.notes[word].covered();
            if seeds & open == 0 {
                continue;
            }
            let runs = fill_right(fill_left(seeds & open, open), open);
            self.add_to(word)?.label[0] |= runs;
            // Up and down come off the stack first, so that a strip is finished in one go.
            for (word, cells) in [
                (word.wrapping_sub(size.stride()), (runs & LEFTMOST) >> (WORD - 1)),
                (word + size.stride(), (runs & RIGHTMOST) << (WORD - 1)),
                (word - 1, runs),
                (word + 1, runs),
            ] {
                if word < floor.len() && cells & floor[word] & !self.notes[word].covered() != 0 {
                    self.pending.try_push((word as u32, cells))?;
                }
            }
        }
        Ok(())
    }

    /// The covered cells of a map of `size`.
    pub(super) fn region(&self, size: Size) -> Result<Region, Error> {
        let words = self.touched.iter().map(|&word| word as usize);
        Region::new(words.map(|word| (size.first_cell(word), self.notes[word].covered())))
    }
}
