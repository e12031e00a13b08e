//! The search between two cells, 64 cells at a time.
//!
//! A search spreads from a *source* until it has settled a *target*. What it leaves is read the
//! other way, so the source is the caller's goal: the walk then begins at the caller's start, and
//! can choose the canonical step. Stages take turns on one sheet of marks, and all give that path.
//!
//! | Stage | Settles | Hands over when |
//! |---|---|---|
//! | [`pocket`] | An end that is walled in | Both lead away |
//! | [`direct`] | Open ground | The path needs a detour |
//! | [`flood`] | Any map | It has worked a while, and the map seems to have no loops |
//! | [`tree`] | Maps without loops | It meets a loop after all |
//! | [`flood`] again | Any map | Never |
//!
//! A long search, in either of the last two ways, has the map's dead ends filled in by [`prune`].
//! On a map of up to 64 by 64 cells, [`dense`] takes the place of the flood.

mod dense;
mod direct;
mod flood;
mod heading;
mod list;
mod pocket;
mod prune;
mod scratch;
mod tree;

pub(crate) use flood::Levels;
pub(crate) use heading::{fill_left, fill_right};
#[cfg(test)]
pub(crate) use scratch::Item;
pub(crate) use scratch::{Heap, Scratch, Stack, Storage};

use crate::cpu::Backend;
use crate::error::Error;
use crate::grid::layout::bit;
use crate::grid::{Pos, Size};
use prune::Pruner;

/// The two planes in which a stage has noted what it found.
type Marks<'a> = [&'a [u64]; 2];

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
    marks: Marks<'a>,
    /// Whether the marks are the gates of [`tree`], and not the levels of [`flood`].
    has_gates: bool,
}

/// Takes down a walk: a stretch along a row first and last, and after each along a column.
pub(crate) trait Trail {
    /// Goes `cols` cells to the right, which may be none or negative.
    fn along_row(&mut self, cols: isize);

    /// Goes `rows` cells, at least one: downwards if `down` is 1, upwards if it is -1.
    fn along_column(&mut self, down: isize, rows: usize);

    /// Goes one cell along a column and one along a row, `rows` times. Each way is 1 or -1.
    #[inline(always)]
    fn along_diagonal(&mut self, down: isize, right: isize, rows: usize) {
        for _ in 0..rows {
            self.along_column(down, 1);
            self.along_row(right);
        }
    }
}

impl Route<'_> {
    /// Walks the canonical path from the target of `query`, which this answers, to its source.
    #[inline(always)]
    pub(crate) fn walk(&self, backend: impl Backend, query: &Query<'_>, trail: &mut impl Trail) {
        match self.has_gates {
            true => tree::walk(backend, query, self.marks, self.steps, trail),
            false => flood::walk(query, self.marks, self.steps, trail),
        }
    }
}

/// What a caller has done before a search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Before {
    Nothing,
    /// It has read the whole map, so another pass costs little, and it found no path without a detour.
    Sweep,
}

/// Answers `query`, or gives `None` if no path is short enough.
#[inline(always)]
pub(crate) fn search<'a, B: Backend, S: Storage>(
    backend: B,
    query: &Query<'a>,
    scratch: &'a mut Scratch<S>,
    before: Before,
) -> Result<Option<Route<'a>>, Error> {
    if !query.is_open() || pocket::holds_an_end(backend, query) {
        return Ok(None);
    }
    let Scratch { sheet, seeds, doors, pruned } = scratch;
    let mut sheet = sheet.blank(query.size)?;
    let mut verdict = Verdict::Undecided;
    if before == Before::Nothing {
        verdict = direct::search(backend, query, &mut sheet);
    }
    let (is_small, is_tree) = (dense::fits(query.size), || tree::is_likely(backend, query));
    let (query, pruner) = (&mut { *query }, &mut Pruner::new(pruned));
    let mut has_gates = false;
    let is_census_cheap = is_small || before == Before::Sweep;
    if let (Verdict::Undecided, false) = (verdict, is_census_cheap) {
        verdict = flood::search(backend, query, &mut sheet, seeds, pruner, Some(&is_tree))?;
    }
    if let Verdict::Undecided = verdict
        && (!is_census_cheap || is_tree())
    {
        verdict = tree::search(backend, query, &mut sheet, doors, pruner)?;
        has_gates = matches!(verdict, Verdict::Steps(_));
    }
    if let Verdict::Undecided = verdict {
        verdict = match is_small {
            true => dense::search(backend, query, &mut sheet),
            false => flood::search(backend, query, &mut sheet, seeds, pruner, None)?,
        };
    }
    let Verdict::Steps(steps) = verdict else { return Ok(None) };
    Ok(Some(Route { steps, marks: sheet.into_marks(), has_gates }))
}

/// Answers `query` by the tree search alone, however unfit the map: `None` if that meets a loop.
#[cfg(test)]
pub(crate) fn by_tree<'a>(
    backend: impl Backend,
    query: &Query<'a>,
    scratch: &'a mut Scratch<Heap>,
) -> Option<Option<Route<'a>>> {
    let Scratch { sheet, doors, pruned, .. } = scratch;
    let (mut sheet, pruner) = (sheet.blank(query.size).unwrap(), &mut Pruner::new(pruned));
    match tree::search(backend, &mut { *query }, &mut sheet, doors, pruner).unwrap() {
        Verdict::Steps(steps) => {
            Some(Some(Route { steps, marks: sheet.into_marks(), has_gates: true }))
        }
        Verdict::NoPath => Some(None),
        Verdict::Undecided => None,
    }
}

/// Answers `query` by the flood alone.
pub(crate) fn by_flood<'a>(
    backend: impl Backend,
    query: &Query<'a>,
    scratch: &'a mut Scratch<impl Storage>,
) -> Result<Option<Route<'a>>, Error> {
    if !query.is_open() {
        return Ok(None);
    }
    let mut sheet = scratch.sheet.blank(query.size)?;
    let (seeds, pruner) = (&mut scratch.seeds, &mut Pruner::new(&mut scratch.pruned));
    let verdict = flood::search(backend, &mut { *query }, &mut sheet, seeds, pruner, None)?;
    let Verdict::Steps(steps) = verdict else { return Ok(None) };
    Ok(Some(Route { steps, marks: sheet.into_marks(), has_gates: false }))
}

/// Answers `query` with marks that show every shortest path.
pub(super) fn levels<'a>(
    backend: impl Backend,
    query: &Query<'a>,
    scratch: &'a mut Scratch<Heap>,
) -> Result<Option<Levels<'a>>, Error> {
    Ok(by_flood(backend, query, scratch)?.map(|route| Levels { query: *query, marks: route.marks }))
}
