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

use super::list::List;
use super::scratch::{ListRoom, Sheet, Storage};
use super::{Marks, Query, Verdict};
use crate::grid::layout::{WORD, bit};
use crate::search::cpu::Backend;
use crate::{Error, Pos};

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
    fn offer(&mut self, bits: u64, word: usize, stop: usize) {
        self.push_if(bits != 0, Seeds { bits, word: word as u32, stop: stop as u32 });
    }
}

/// How long a flood goes on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Patience {
    /// Until it has a verdict.
    Endless,
    /// Or until it has needed many levels for little ground, while starting again is still cheap.
    UntilWinding,
}

/// The most entries that the average level of a winding way starts from.
const THIN_FRONT: usize = 48;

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
pub(super) fn search<B: Backend>(
    backend: B,
    query: &Query<'_>,
    sheet: &mut Sheet<'_>,
    room: &mut ListRoom<impl Storage, Seeds, 3>,
    patience: Patience,
) -> Result<Verdict, Error> {
    let [current, at_edge, next] = room.lists(query.size, 3)?;
    Ok(Flood { query: *query, level: 0, current, at_edge, next }.run(backend, sheet, patience))
}

impl Flood<'_> {
    fn run<B: Backend>(mut self, backend: B, sheet: &mut Sheet<'_>, patience: Patience) -> Verdict {
        let Query { size, source, target, max_steps, .. } = self.query;
        sheet.wipe();
        let stop = size.word(Pos::new(target.row, source.col));
        self.current.offer(bit(source.col), size.word(source), stop);
        sheet.log(size.word(source));
        // The tree search reads whole runs, so the levels so far must have paid for a row of words.
        let winding_level =
            if patience == Patience::Endless { usize::MAX } else { 3 + size.strips() };
        let mut entries = 0;
        loop {
            let steps = source.manhattan(target) + 2 * self.level;
            if self.current.is_empty() || steps > max_steps {
                return Verdict::NoPath;
            }
            entries += self.current.items().len();
            if self.level >= winding_level
                && entries <= THIN_FRONT * self.level.min(8 * winding_level)
            {
                return Verdict::Undecided;
            }
            self.finish_level(backend, sheet);
            if sheet.marks[size.word(target)][self.level % 2] & bit(target.col) != 0 {
                return Verdict::Steps(steps);
            }
            std::mem::swap(&mut self.current, &mut self.next);
            self.level += 1;
        }
    }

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
                || self.sweep_current(sheet.marks),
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
                if bits != 0 && word < floor.len() && bits & open(floor, sheet.marks, word) != 0 {
                    let list = if is_free { &mut self.current } else { &mut self.next };
                    list.offer(bits, word, stop.wrapping_add(stride));
                    sheet.log(word);
                }
            };
            cross(bits >> (WORD - 1), size.stride().wrapping_neg(), stop > target_word);
            cross(bits << (WORD - 1), size.stride(), stop < target_word);
        }
        self.at_edge.clear();
    }
}

/// The floor in `word` that no level has reached.
#[inline(always)]
fn open(floor: &[u64], marks: &[Marks], word: usize) -> u64 {
    floor[word] & !(marks[word][0] | marks[word][1])
}
