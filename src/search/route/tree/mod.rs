//! The stage for winding mazes: a search over runs, exact as long as it meets no loop.
//!
//! A *run* is a stretch of floor in one row, from wall to wall. Without loops the runs form a tree,
//! so each is entered from one parent only. Its *gate* is the cell nearest the source, and every
//! other cell of the run is as many steps further as it lies from the gate:
//!
//! ```text
//! # # # S 1 2 # # #      S source; digits are steps from it
//! # 3 2 G 2 3 4 5 #      G gates
//! # G # # # # G 6 #
//! ```
//!
//! So a run costs one step of the search, however wide its corridor and whichever way that leads,
//! and runs can be taken in any order. The gate of a child lies straight on from its parent's gate,
//! or where an opening begins as seen from there.
//!
//! The search ends once every [`Door`] still shut lies off all paths as short as the one found. A
//! shorter or equal path therefore stays among the opened runs. If no run was entered twice, those
//! are a tree, and the distances in it are the true ones.

mod walk;

pub(super) use walk::Gates;

use super::heading::{fill_left, run_right};
use super::list::List;
use super::scratch::{ListRoom, Sheet, Storage};
use super::{Query, Verdict};
use crate::grid::layout::{LEFTMOST, RIGHTMOST, WORD, bit};
use crate::search::cpu::Backend;
use crate::{Error, Pos};

/// The plane of gates whose parent is the row above.
const FROM_ABOVE: usize = 0;
/// The plane of gates whose parent is the row below.
const FROM_BELOW: usize = 1;

/// The gate of a run that is not open yet.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Door {
    row: u32,
    col: u32,
    steps: u32,
    from: u32,
}

impl Door {
    #[inline(always)]
    fn new(pos: Pos, steps: usize, from: usize) -> Self {
        Self { row: pos.row as u32, col: pos.col as u32, steps: steps as u32, from: from as u32 }
    }

    #[inline(always)]
    fn pos(self) -> Pos {
        Pos::new(self.row as usize, self.col as usize)
    }
}

/// A run was entered twice.
struct Loop;

struct Tree<'a, 'sheet, 'list> {
    query: Query<'a>,
    sheet: &'a mut Sheet<'sheet>,
    doors: List<'list, Door>,
    steps_to_target: Option<usize>,
}

pub(super) fn search<B: Backend>(
    backend: B,
    query: &Query<'_>,
    sheet: &mut Sheet<'_>,
    room: &mut ListRoom<impl Storage, Door, 2>,
) -> Result<Verdict, Error> {
    let lists = room.lists(query.size, 8)?;
    sheet.wipe();
    Ok(open_doors(backend, query, sheet, lists))
}

fn open_doors<B: Backend>(
    backend: B,
    query: &Query<'_>,
    sheet: &mut Sheet<'_>,
    lists: [List<'_, Door>; 2],
) -> Verdict {
    backend.run(
        #[inline(always)]
        || {
            let [doors, postponed] = lists;
            Tree { query: *query, sheet, doors, steps_to_target: None }
                .run(postponed)
                .unwrap_or(Verdict::Undecided)
        },
    )
}

impl<'list> Tree<'_, '_, 'list> {
    /// Opens doors in rounds, each with a higher bound on the length of a path through them.
    #[inline(always)]
    fn run(mut self, mut postponed: List<'list, Door>) -> Result<Verdict, Loop> {
        let Query { size, floor, source, target, max_steps, .. } = self.query;
        self.sheet.log(size.word(source));
        self.doors.push(Door::new(source, 0, FROM_ABOVE));
        // The source has no parent, so the run above it is one more child.
        let above = Door::new(Pos::new(source.row.wrapping_sub(1), source.col), 1, FROM_BELOW);
        self.doors.push_if(floor[size.word(source) - 1] & bit(source.col) != 0, above);
        let mut bound = source.manhattan(target);
        loop {
            let mut least = usize::MAX;
            while let Some(door) = self.doors.pop() {
                let at_best = (door.steps as usize).saturating_add(door.pos().manhattan(target));
                if at_best <= bound {
                    self.open(door)?;
                } else {
                    least = least.min(at_best);
                    postponed.push(door);
                }
            }
            if self.doors.overflowed() || postponed.overflowed() {
                return Ok(Verdict::Undecided);
            }
            let found = self.steps_to_target.filter(|&steps| steps <= max_steps);
            let limit = found.unwrap_or(max_steps);
            if postponed.is_empty() || least > limit {
                return Ok(found.map_or(Verdict::NoPath, Verdict::Steps));
            }
            bound = least.saturating_add(least / 16 + 32).min(limit);
            std::mem::swap(&mut self.doors, &mut postponed);
        }
    }

    /// Marks the gate of the run behind `door`, and lists the doors of its children.
    #[inline(always)]
    fn open(&mut self, door: Door) -> Result<(), Loop> {
        let Query { size, floor, target, .. } = self.query;
        let marks = &mut self.sheet.marks[..floor.len()];
        let (mut gate, mut steps, from) = (door.pos(), door.steps as usize, door.from as usize % 2);
        let (mut word, here) = (size.word(gate), bit(gate.col));
        // An upright corridor is a chain of one-cell runs. A loop through it shows at its far end.
        if here & (LEFTMOST | RIGHTMOST) == 0 && gate.col != target.col {
            let (first, step) = (word, 1_usize.wrapping_sub(2 * from));
            while floor[word] & (here << 1 | here | here >> 1) == here {
                marks[word][from] |= here;
                word = word.wrapping_add(step);
            }
            if floor[word] & here == 0 {
                return Ok(());
            }
            gate.row = gate.row.wrapping_add(word.wrapping_sub(first));
            steps += word.abs_diff(first);
        }
        let (left, right) = (fill_left(here, floor[word]), run_right(here, floor[word]));
        let straight_on = [here * from as u64, here * (1 - from as u64)];
        let children = |side: u64, straight_on| {
            side & (left & !(side << 1) & !here | right & !(side >> 1) & !here | straight_on)
        };
        let doors =
            [children(floor[word - 1], straight_on[0]), children(floor[word + 1], straight_on[1])];
        let origin = Origin { gate, steps };
        self.claim(origin, word, gate.col / WORD, left | right, doors)?;
        self.sheet.marks[word][from] |= here;
        if left & LEFTMOST != 0 {
            self.extend::<true>(origin, word)?;
        }
        if right & RIGHTMOST != 0 {
            self.extend::<false>(origin, word)?;
        }
        Ok(())
    }

    /// Follows a run from `word` into the strips on one side.
    #[inline(always)]
    fn extend<const LEFT: bool>(&mut self, origin: Origin, mut word: usize) -> Result<(), Loop> {
        let Query { size, floor, .. } = self.query;
        let (entrance, exit) = if LEFT { (RIGHTMOST, LEFTMOST) } else { (LEFTMOST, RIGHTMOST) };
        let mut strip = origin.gate.col / WORD;
        loop {
            let last = word;
            word = if LEFT { word.wrapping_sub(size.stride()) } else { word + size.stride() };
            strip = if LEFT { strip.wrapping_sub(1) } else { strip + 1 };
            let Some(&row) = floor.get(word).filter(|&row| row & entrance != 0) else {
                return Ok(());
            };
            let run = if LEFT { fill_left(entrance, row) } else { run_right(entrance, row) };
            let children = |side: u64, last_side: u64| {
                let continued = if LEFT {
                    side << 1 | last_side >> (WORD - 1)
                } else {
                    side >> 1 | last_side << (WORD - 1)
                };
                run & side & !continued
            };
            let doors = [
                children(floor[word - 1], floor[last - 1]),
                children(floor[word + 1], floor[last + 1]),
            ];
            if doors != [0; 2] {
                self.sheet.log(word - 1);
                self.sheet.log(word + 1);
            }
            self.claim(origin, word, strip, run, doors)?;
            if run & exit == 0 {
                return Ok(());
            }
        }
    }

    /// Takes in the part of a run that lies in one word, with its doors `[above, below]`.
    #[inline(always)]
    fn claim(
        &mut self,
        origin: Origin,
        word: usize,
        strip: usize,
        run: u64,
        doors: [u64; 2],
    ) -> Result<(), Loop> {
        let (Origin { gate, steps }, target) = (origin, self.query.target);
        let [from_above, from_below] = self.sheet.marks[word];
        if (from_above | from_below) & run != 0 {
            return Err(Loop);
        }
        if gate.row == target.row && strip == target.col / WORD && run & bit(target.col) != 0 {
            self.steps_to_target = Some(steps + gate.col.abs_diff(target.col));
        }
        for (mut doors, row, from) in
            [(doors[0], gate.row.wrapping_sub(1), FROM_BELOW), (doors[1], gate.row + 1, FROM_ABOVE)]
        {
            loop {
                let col = (strip * WORD + WORD - 1).wrapping_sub(doors.trailing_zeros() as usize);
                let steps = (steps + 1).wrapping_add(col.abs_diff(gate.col));
                self.doors.push_if(doors != 0, Door::new(Pos { row, col }, steps, from));
                doors &= doors.wrapping_sub(1);
                if doors == 0 {
                    break;
                }
            }
        }
        Ok(())
    }
}

/// The gate of the run being opened, and its steps from the source.
#[derive(Clone, Copy)]
struct Origin {
    gate: Pos,
    steps: usize,
}
