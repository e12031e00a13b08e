//! The first stage: is there a path without a detour?
//!
//! This is level 0 of the [flood](super::flood), and leaves the same marks. It prepares no next
//! level, so it needs no lists: one pass over the strips, from the source's to the target's.

use std::iter::zip;
use std::ops::Range;

use super::heading::{Heading, Inwards, Leftwards, Rightwards};
use super::scratch::Sheet;
use super::{Query, Verdict};
use crate::cpu::Backend;
use crate::grid::Pos;
use crate::grid::layout::{WORD, bit};

pub(super) fn search(backend: impl Backend, query: &Query<'_>, sheet: &mut Sheet<'_>) -> Verdict {
    let Query { size, source, target, .. } = *query;
    backend.run(
        #[inline(always)]
        || match (source.row < target.row, source.col < target.col) {
            (false, false) => Strip::<false, false>::fill_all(query, sheet),
            (false, true) => Strip::<false, true>::fill_all(query, sheet),
            (true, false) => Strip::<true, false>::fill_all(query, sheet),
            (true, true) => Strip::<true, true>::fill_all(query, sheet),
        },
    );
    match sheet.marks[0][size.word(target)] & bit(target.col) {
        0 => Verdict::Undecided,
        _ => Verdict::Steps(source.manhattan(target)),
    }
}

/// One strip of a pass that heads down or up, and right or left. Rows count from the source's.
struct Strip<const DOWN: bool, const RIGHT: bool> {
    /// The word in the source's row, here and in the strip before.
    origin: usize,
    last_origin: usize,
    /// The rows up to and with the target's.
    rows: usize,
    /// The rows from the first to the last that the strip before leads into.
    entered: Range<usize>,
    /// What comes into the first row from elsewhere: the source.
    seed: u64,
}

impl<const DOWN: bool, const RIGHT: bool> Strip<DOWN, RIGHT> {
    #[inline(always)]
    fn fill_all(query: &Query<'_>, sheet: &mut Sheet<'_>) {
        let Query { size, floor, source, target, .. } = *query;
        let (origin, rows) = (size.word(source), source.row.abs_diff(target.row) + 1);
        let mut strip =
            Self { origin, last_origin: origin, rows, entered: 0..0, seed: bit(source.col) };
        loop {
            let is_targets = strip.origin == size.word(Pos::new(source.row, target.col));
            let end = if is_targets && (RIGHT || !target.col.is_multiple_of(WORD)) {
                strip.fill(Inwards::to(target.col), floor, sheet.marks[0])
            } else if RIGHT {
                strip.fill(Rightwards, floor, sheet.marks[0])
            } else {
                strip.fill(Leftwards, floor, sheet.marks[0])
            };
            let (origin, filled) = (strip.origin, strip.entered.start..end);
            sheet.log_span(Self::words(origin, filled.clone()));
            if is_targets {
                return;
            }
            let leads_on = |&row: &usize| {
                Self::leaving(sheet.marks[0][Self::words(origin, row..row + 1).start]) != 0
            };
            let (Some(first), Some(last)) =
                (filled.clone().find(leads_on), filled.rev().find(leads_on))
            else {
                return;
            };
            let next = if RIGHT { origin + size.stride() } else { origin - size.stride() };
            strip =
                Self { origin: next, last_origin: origin, rows, entered: first..last + 1, seed: 0 };
        }
    }

    /// Fills the entered rows, and those after for as long as the fill lives. Returns their end.
    #[inline(always)]
    fn fill(&self, heading: impl Heading, floor: &[u64], reached: &mut [u64]) -> usize {
        let mut run = self.seed;
        let [here, beside] =
            [self.origin, self.last_origin].map(|origin| Self::words(origin, self.entered.clone()));
        if let Ok([reached, beside]) = reached.get_disjoint_mut([here.clone(), beside]) {
            let mut words = zip(zip(&floor[here], reached), beside);
            while let Some(((&floor, reached), beside)) = Self::next(&mut words) {
                run = heading.fill((run | Self::leaving(*beside)) & floor, floor);
                *reached = run;
            }
        }
        let rest = Self::words(self.origin, self.entered.end..self.rows);
        let mut words = zip(&floor[rest.clone()], &mut reached[rest]);
        while let Some((&floor, reached)) = Self::next(&mut words)
            && run & floor != 0
        {
            run = heading.fill(run & floor, floor);
            *reached = run;
        }
        self.rows - words.len()
    }

    #[inline(always)]
    fn words(origin: usize, rows: Range<usize>) -> Range<usize> {
        if DOWN {
            origin + rows.start..origin + rows.end
        } else {
            origin + 1 - rows.end..origin + 1 - rows.start
        }
    }

    #[inline(always)]
    fn next<I: DoubleEndedIterator>(words: &mut I) -> Option<I::Item> {
        if DOWN { words.next() } else { words.next_back() }
    }

    /// The cell of `run` at the edge towards the target, moved to where it enters the next strip.
    #[inline(always)]
    fn leaving(run: u64) -> u64 {
        if RIGHT { run << (WORD - 1) } else { run >> (WORD - 1) }
    }
}
