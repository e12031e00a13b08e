//! The search between two cells, 64 cells at a time.
//!
//! A search spreads from a *source* until it has settled a *target*. What it leaves is read the
//! other way, so the source is the caller's goal: the walk then begins at the caller's start, and
//! can choose the canonical step. Stages take turns on one sheet of marks, and all give the same path.
//!
//! | Stage | Settles | Gives up when |
//! |---|---|---|
//! | [`direct`] | Open ground | The path needs a detour |
//! | [`flood`] | Any map | Its front stays thin: the way is winding |
//! | [`tree`] | Winding ways | It finds a loop |
//! | [`flood`] again | Any map | Never |

mod direct;
mod flood;
mod heading;
mod list;
mod scratch;
mod tree;

pub(crate) use flood::Levels;
pub(super) use heading::{fill_left, fill_right};
#[cfg(test)]
pub(crate) use scratch::Item;
pub(crate) use scratch::{Heap, Scratch, Stack, Storage};

use super::cpu::Backend;
use crate::grid::layout::bit;
use crate::{Direction, Error, Pos, Size};
use flood::Patience;
use tree::Gates;

/// Two planes, interleaved: what a stage notes about the cells of one word.
type Marks = [u64; 2];

/// One question. Both ends lie inside the map.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Query<'a> {
    pub(crate) size: Size,
    /// A [plane](crate::grid::layout).
    pub(crate) floor: &'a [u64],
    pub(crate) source: Pos,
    pub(crate) target: Pos,
    pub(crate) max_steps: usize,
}

impl Query<'_> {
    /// Whether both ends are floor, and near enough each other.
    #[inline(always)]
    fn is_open(&self) -> bool {
        let is_floor = |pos: Pos| self.floor[self.size.word(pos)] & bit(pos.col) != 0;
        is_floor(self.source)
            && is_floor(self.target)
            && self.source.manhattan(self.target) <= self.max_steps
    }
}

/// What a stage found out.
#[derive(Debug, Clone, Copy)]
enum Verdict {
    Steps(usize),
    NoPath,
    Undecided,
}

/// A settled query, with the marks that lead from its target back to its source.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Route<'a> {
    pub(crate) steps: usize,
    way: Way<'a>,
}

#[derive(Debug, Clone, Copy)]
enum Way<'a> {
    Levels(Levels<'a>),
    Gates(Gates<'a>),
}

/// Takes down a walk, one straight stretch at a time.
pub(crate) trait Trail {
    /// `steps` more steps in `direction`, which may be none.
    fn go(&mut self, direction: Direction, steps: usize);
}

impl Route<'_> {
    /// Walks the canonical path from the target to the source.
    #[inline(always)]
    pub(crate) fn walk(&self, trail: &mut impl Trail) {
        match self.way {
            Way::Levels(levels) => levels.walk(self.steps, trail),
            Way::Gates(gates) => gates.walk(self.steps, trail),
        }
    }
}

/// Answers `query`, or gives `None` if no path is short enough.
#[inline(always)]
pub(crate) fn search<'a, B: Backend, S: Storage>(
    backend: B,
    query: &Query<'a>,
    scratch: &'a mut Scratch<S>,
) -> Result<Option<Route<'a>>, Error> {
    let Query { size, floor, target, .. } = *query;
    if !query.is_open() {
        return Ok(None);
    }
    let mut sheet = scratch.sheet.blank(size)?;
    let mut verdict = direct::search(backend, query, &mut sheet);
    if let Verdict::Undecided = verdict {
        verdict =
            flood::search(backend, query, &mut sheet, &mut scratch.seeds, Patience::UntilWinding)?;
    }
    if let Verdict::Undecided = verdict {
        verdict = tree::search(backend, query, &mut sheet, &mut scratch.doors)?;
        if let Verdict::Steps(steps) = verdict {
            let way = Way::Gates(Gates { size, floor, marks: sheet.marks, target });
            return Ok(Some(Route { steps, way }));
        }
    }
    if let Verdict::Undecided = verdict {
        verdict = flood::search(backend, query, &mut sheet, &mut scratch.seeds, Patience::Endless)?;
    }
    let Verdict::Steps(steps) = verdict else { return Ok(None) };
    Ok(Some(Route { steps, way: Way::Levels(Levels { size, marks: sheet.marks, target }) }))
}

/// Answers `query` by the flood alone, whose marks show every shortest path.
pub(super) fn levels<'a, B: Backend>(
    backend: B,
    query: &Query<'a>,
    scratch: &'a mut Scratch<Heap>,
) -> Result<Option<Levels<'a>>, Error> {
    let Query { size, target, .. } = *query;
    if !query.is_open() {
        return Ok(None);
    }
    let mut sheet = scratch.sheet.blank(size)?;
    let verdict = flood::search(backend, query, &mut sheet, &mut scratch.seeds, Patience::Endless)?;
    Ok(matches!(verdict, Verdict::Steps(_)).then_some(Levels { size, marks: sheet.marks, target }))
}
