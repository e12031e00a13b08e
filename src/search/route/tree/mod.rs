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
//! So a run costs the same whichever way its corridor leads, and runs can be opened in any order.
//! The gate of a child is the cell of its opening that is nearest the parent's gate.
//!
//! The search ends once every [`Door`] still shut is further from the source than the target is.
//! Every shortest path therefore stays among the opened runs. If none was entered twice, they are a
//! tree, and the distances in it are the true ones.
//!
//! Corridors are passed without a look at their marks. One that is entered from both ends leaves a
//! door to an open run, which shows when that door's turn comes, or else at the end.

mod block;
mod census;
mod narrow;
mod scan;
mod slant;
mod walk;

pub(super) use census::is_likely;
pub(super) use walk::walk;

use super::prune::Pruner;
use super::scratch::{ListRoom, Sheet, Storage};
use super::{Query, Verdict};
use crate::cpu::Backend;
use crate::error::Error;
use crate::grid::layout::{WORD, bit};
use crate::grid::{Direction, Pos, Size};

/// The plane of gates whose parent is the row above.
const FROM_ABOVE: usize = 0;
/// The plane of gates whose parent is the row below.
const FROM_BELOW: usize = 1;

/// From this many rows on, an upright corridor is taken several words at a time.
const LONG: usize = 64;

/// The gate of a run that is not open yet.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Door {
    word: u32,
    steps: u32,
    /// Which bit of the word the gate is, from the lowest.
    shift: u32,
    /// The change of row that leads away from the parent: 1 or -1.
    onwards: i32,
}

impl Door {
    #[inline(always)]
    fn new(size: Size, pos: Pos, steps: usize, onwards: i32) -> Self {
        let shift = bit(pos.col).trailing_zeros();
        Self { word: size.word(pos) as u32, steps: steps as u32, shift, onwards }
    }

    #[inline(always)]
    fn pos(self, size: Size) -> Pos {
        let Pos { row, col } = size.first_cell(self.word as usize);
        Pos::new(row, col + WORD - 1 - self.shift as usize)
    }

    #[inline(always)]
    fn plane(self) -> usize {
        if self.onwards < 0 { FROM_BELOW } else { FROM_ABOVE }
    }
}

/// A run was entered twice.
struct Loop;

/// Opens doors in rounds, each with a higher bound on their steps from the source.
pub(super) fn search<'a, S: Storage>(
    backend: impl Backend,
    query: &mut Query<'a>,
    sheet: &mut Sheet<'_>,
    room: &mut ListRoom<S, Door, 2>,
    pruner: &mut Pruner<'a, S>,
) -> Result<Verdict, Error> {
    let Query { size, floor, source, target, max_steps } = *query;
    let [mut doors, mut postponed] = room.lists(size, 8)?;
    sheet.wipe();
    sheet.log(size.word(source));
    doors.push(Door::new(size, source, 0, 1));
    // The source has no parent, so the run above it is one more child.
    if floor[size.word(source) - 1] & bit(source.col) != 0 {
        doors.push(Door::new(size, source.step(Direction::Up), 1, -1));
    }
    let (mut found, mut explored) = (None, 0_usize);
    let (mut least, mut limit) = (source.manhattan(target), max_steps);
    while !doors.is_empty() && least <= limit {
        // With few doors, going too far costs less than another round.
        let bound = least.saturating_add(least / 16 + 32 + 512 / doors.items().len()).min(limit);
        // Each door leads about as many cells far as the round allows.
        explored = explored.saturating_add(doors.items().len().saturating_mul(bound - least));
        if explored > size.words() / 2 {
            pruner.prune(backend, query)?;
        }
        while let Some(door) =
            narrow::open(backend, query, sheet, bound, &mut doors, &mut postponed)
        {
            match block::open(backend, query, sheet, door, &mut doors) {
                Ok(steps) => found = found.or(steps),
                Err(Loop) => return Ok(Verdict::Undecided),
            }
        }
        if doors.overflowed() || postponed.overflowed() {
            return Ok(Verdict::Undecided);
        }
        std::mem::swap(&mut doors, &mut postponed);
        least = doors.items().iter().map(|door| door.steps as usize).min().unwrap_or(0);
        limit = limit.min(found.unwrap_or(limit));
    }
    if doors.items().iter().any(|&door| block::shut_run(query, sheet, door).is_err()) {
        return Ok(Verdict::Undecided);
    }
    Ok(found.filter(|&steps| steps <= max_steps).map_or(Verdict::NoPath, Verdict::Steps))
}
