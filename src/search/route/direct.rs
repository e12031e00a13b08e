//! The first stage: is there a path without a detour?
//!
//! This is level 0 of the [flood](super::flood), and leaves the same marks. It prepares no next
//! level, so it needs no lists: one pass over the strips, from the source's to the target's.

use std::ops::Range;

use super::heading::{Heading, Inwards, Leftwards, Rightwards};
use super::scratch::Sheet;
use super::{Marks, Query, Verdict};
use crate::Pos;
use crate::grid::layout::{LEFTMOST, RIGHTMOST, WORD, bit};
use crate::search::cpu::Backend;

pub(super) fn search<B: Backend>(backend: B, query: &Query<'_>, sheet: &mut Sheet<'_>) -> Verdict {
    backend.run(
        #[inline(always)]
        || match query.source.row < query.target.row {
            true => cross_strips::<true>(query, sheet),
            false => cross_strips::<false>(query, sheet),
        },
    )
}

#[inline(always)]
fn cross_strips<const DOWN: bool>(query: &Query<'_>, sheet: &mut Sheet<'_>) -> Verdict {
    let Query { size, floor, source, target, .. } = *query;
    let leftwards = source.col >= target.col;
    let (exit, to_entrance) = if leftwards { (LEFTMOST, 1) } else { (RIGHTMOST, WORD as u32 - 1) };
    let stride = if leftwards { size.stride().wrapping_neg() } else { size.stride() };
    let last_origin = size.word(Pos::new(source.row, target.col));
    let mut strip =
        Strip::<DOWN> { origin: size.word(source), rows: source.row.abs_diff(target.row) + 1 };
    // The rows, counted from the source's, in which cells are entered from the side.
    let mut entered = 0..1;
    let mut previous = None;
    loop {
        let entrance = |marks: &[Marks], word: usize| match previous {
            Some(stride) => (marks[word.wrapping_sub(stride)][0] & exit).rotate_left(to_entrance),
            None => bit(source.col),
        };
        let end = if leftwards && (strip.origin != last_origin || target.col % WORD == 0) {
            strip.fill(Leftwards, floor, sheet.marks, entered.clone(), entrance)
        } else if strip.origin != last_origin {
            strip.fill(Rightwards, floor, sheet.marks, entered.clone(), entrance)
        } else {
            strip.fill(Inwards::to(target.col), floor, sheet.marks, entered.clone(), entrance)
        };
        sheet.log_span(strip.word(entered.start), strip.word(end - 1));
        if strip.origin == last_origin {
            return match sheet.marks[size.word(target)][0] & bit(target.col) {
                0 => Verdict::Undecided,
                _ => Verdict::Steps(source.manhattan(target)),
            };
        }
        let leaves = |&row: &usize| sheet.marks[strip.word(row)][0] & exit != 0;
        let Some(first) = (entered.start..end).find(leaves) else { return Verdict::Undecided };
        entered = first..(first..end).rfind(leaves).unwrap_or(first) + 1;
        strip.origin = strip.origin.wrapping_add(stride);
        previous = Some(stride);
    }
}

/// The words of one strip from the source's row to the target's.
#[derive(Clone, Copy)]
struct Strip<const DOWN: bool> {
    origin: usize,
    rows: usize,
}

impl<const DOWN: bool> Strip<DOWN> {
    #[inline(always)]
    fn word(self, row: usize) -> usize {
        if DOWN { self.origin + row } else { self.origin - row }
    }

    /// Fills the rows `entered`, and those after for as long as the fill lives. Returns their end.
    #[inline(always)]
    fn fill(
        self,
        heading: impl Heading,
        floor: &[u64],
        marks: &mut [Marks],
        entered: Range<usize>,
        entrance: impl Fn(&[Marks], usize) -> u64,
    ) -> usize {
        let marks = &mut marks[..floor.len()];
        let mut run = 0;
        for word in entered.clone().map(|row| self.word(row)) {
            run = heading.fill((run | entrance(marks, word)) & floor[word], floor[word]);
            marks[word][0] = run;
        }
        for row in entered.end..self.rows {
            let word = self.word(row);
            run = heading.fill(run & floor[word], floor[word]);
            if run == 0 {
                return row;
            }
            marks[word][0] = run;
        }
        self.rows
    }
}
