//! The general stage: a flood by detours.
//!
//! A cell's *level* is the number of steps away from the target on its shortest way from the source
//! (Hadlock's detour number), so that
//!
//! ```text
//! steps(source, cell) = manhattan(source, target) - manhattan(cell, target) + 2 * level(cell)
//! ```
//!
//! Steps towards the target are free, so a level takes in whole runs of a row at once:
//!
//! ```text
//! T 2 2 2 2      T target (level 2), S source (level 0), # wall
//! # # # # 2
//! 0 0 S 1 2
//! ```
//!
//! Levels are finished in order, so each cell gets its true level. Neighbours' distances from the
//! source differ by exactly one, so the parity of their levels tells which is the nearer. That is
//! all that is stored: a plane for the even levels and one for the odd.

mod rescan;
mod sweep;
mod walk;

pub(crate) use walk::Levels;
pub(super) use walk::walk;

use super::list::List;
use super::prune::Pruner;
use super::scratch::{ListRoom, Sheet, Storage};
use super::{Query, Verdict};
use crate::cpu::Backend;
use crate::error::Error;
use crate::grid::Pos;
use crate::grid::layout::{WORD, bit};

/// Cells of one word to go on from. Some may have been reached since they were listed.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Seeds {
    bits: u64,
    word: u32,
    /// The word of the same strip in the target's row, where free steps up or down end.
    stop: u32,
}

impl List<'_, Seeds> {
    /// Lists `bits` of `word`, if there are any.
    #[inline(always)]
    fn offer(&mut self, bits: u64, word: u32, stop: u32) {
        self.push_if(bits != 0, Seeds { bits, word, stop });
    }
}

struct Flood<'a> {
    query: Query<'a>,
    level: usize,
    /// What this level has yet to sweep from.
    current: List<'a, Seeds>,
    /// Runs of this level that touch the edge of their strip.
    at_edge: List<'a, Seeds>,
    /// What the next level sweeps from.
    next: List<'a, Seeds>,
}

/// Floods until the level that holds the target is finished.
///
/// Once its work could have paid for a pass over the map, it asks `give_way` whether to stop.
pub(super) fn search<'a, S: Storage>(
    backend: impl Backend,
    query: &mut Query<'a>,
    sheet: &mut Sheet<'_>,
    room: &mut ListRoom<S, Seeds, 3>,
    pruner: &mut Pruner<'a, S>,
    mut give_way: Option<&dyn Fn() -> bool>,
) -> Result<Verdict, Error> {
    let Query { size, source, target, max_steps, .. } = *query;
    let [current, at_edge, next] = room.lists(size, 3)?;
    let mut flood = Flood { query: *query, level: 0, current, at_edge, next };
    let stop = size.word(Pos::new(target.row, source.col));
    flood.current.offer(bit(source.col), size.word(source) as u32, stop as u32);
    sheet.wipe();
    sheet.log(size.word(source));
    // In entries of work. On a map of a few words the pass is worth it from the outset.
    let (census_cost, pruning_cost) = ((size.words() / 16).saturating_sub(8), size.words());
    let mut entries = 0;
    loop {
        let steps = source.manhattan(target).saturating_add(2 * flood.level);
        if flood.current.is_empty() || steps > max_steps {
            return Ok(Verdict::NoPath);
        }
        entries += flood.current.items().len();
        if entries >= census_cost && give_way.take().is_some_and(|give_way| give_way()) {
            return Ok(Verdict::Undecided);
        }
        if entries > pruning_cost {
            pruner.prune(backend, query)?;
            flood.query.floor = query.floor;
        }
        flood.finish_level(backend, sheet);
        if sheet.marks[flood.level % 2][size.word(target)] & bit(target.col) != 0 {
            return Ok(Verdict::Steps(steps));
        }
        std::mem::swap(&mut flood.current, &mut flood.next);
        flood.level += 1;
    }
}

impl Flood<'_> {
    /// Sweeps from `current`, and from all that free steps lead to, and leaves it empty.
    #[inline(always)]
    fn finish_level<B: Backend>(&mut self, backend: B, sheet: &mut Sheet<'_>) {
        // What a list drops for lack of room is found again in the planes.
        let (mut rescanned, mut next_is_incomplete) = (None, false);
        while !self.current.is_empty() {
            if self.current.overflowed() {
                rescanned.get_or_insert(0);
            }
            backend.run(
                #[inline(always)]
                || self.sweep_current(sheet),
            );
            self.current.clear();
            if self.at_edge.overflowed() {
                rescanned.get_or_insert(0);
                next_is_incomplete = true;
            }
            self.cross_edges(sheet);
            if let (true, Some(rescanned)) = (self.current.is_empty(), &mut rescanned) {
                self.rescan(sheet, rescanned);
            }
        }
        while next_is_incomplete && !self.next.overflowed() {
            // An overflow tells the next level to rescan.
            self.next.push(Seeds { bits: 0, word: 1, stop: 1 });
        }
    }

    /// Lists the cells that `at_edge` touches in the strips on either side, and leaves it empty.
    #[inline(always)]
    fn cross_edges(&mut self, sheet: &mut Sheet<'_>) {
        let Query { size, floor, target, .. } = self.query;
        let target_word = size.word(target);
        for &Seeds { bits, word, stop } in self.at_edge.items() {
            let (word, stop) = (word as usize, stop as usize);
            let mut cross = |bits: u64, stride: usize, is_free: bool| {
                let word = word.wrapping_add(stride);
                if bits != 0 && word < floor.len() && bits & floor[word] & !sheet.marked(word) != 0
                {
                    let list = if is_free { &mut self.current } else { &mut self.next };
                    list.offer(bits, word as u32, stop.wrapping_add(stride) as u32);
                    sheet.log(word);
                }
            };
            cross(bits >> (WORD - 1), size.stride().wrapping_neg(), stop > target_word);
            cross(bits << (WORD - 1), size.stride(), stop < target_word);
        }
        self.at_edge.clear();
    }
}
