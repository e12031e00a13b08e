//! Finding a level's open cells in the planes alone, after a list has overflowed.
//!
//! This keeps the lists small on any map. A list overflows only after work in proportion to the
//! map's size, which pays for the pass over it.

use super::Flood;
use crate::grid::Pos;
use crate::grid::layout::WORD;
use crate::search::route::Query;
use crate::search::route::scratch::Sheet;

/// The `nth` of `0..count` in an order that comes from both ends and finishes on `centre`.
fn inwards(nth: usize, centre: usize, count: usize) -> usize {
    if nth < centre { nth } else { count - 1 - (nth - centre) }
}

impl Flood<'_> {
    /// Lists more of this level in `current`, or nothing if it is finished. `done` counts words.
    ///
    /// Strips come from the outside in, and none is begun before the last has been swept, so no
    /// free step leads back to a word that is done.
    pub(super) fn rescan(&mut self, sheet: &mut Sheet<'_>, done: &mut usize) {
        let Query { size, floor, target, .. } = self.query;
        let (last_level, stride) = (&*sheet.marks[(self.level + 1) % 2], size.stride());
        while self.current.is_empty() && *done < size.rows * size.strips() {
            let strip = inwards(*done / size.rows, target.col / WORD, size.strips());
            let top = size.word(Pos::new(0, strip * WORD));
            // This level comes in only across an edge that it may cross for free.
            let beside = |word: usize, is_free: bool| match last_level.get(word) {
                Some(_) if is_free => sheet.marked(word),
                Some(&cells) => cells,
                None => 0,
            };
            let first = *done % size.rows;
            let end = size.rows.min(first + self.current.room());
            for word in (first..end).map(|nth| top + inwards(nth, target.row, size.rows)) {
                let inflow = last_level[word] << 1
                    | last_level[word] >> 1
                    | last_level[word - 1]
                    | last_level[word + 1]
                    | beside(word.wrapping_sub(stride), strip <= target.col / WORD) << (WORD - 1)
                    | beside(word + stride, strip >= target.col / WORD) >> (WORD - 1);
                self.current.offer(
                    inflow & floor[word] & !sheet.marked(word),
                    word as u32,
                    (top + target.row) as u32,
                );
            }
            *done += end - first;
        }
        sheet.log_all();
    }
}
