//! Opening any door: the run behind it, and with it the runs straight on that have the same ends.

use std::iter;
use std::ops::Range;

use super::{Door, Loop, scan, slant};
use crate::cpu::Backend;
use crate::grid::Pos;
use crate::grid::layout::{WORD, bit};
use crate::search::route::Query;
use crate::search::route::list::List;
use crate::search::route::scratch::Sheet;

/// The most rows of a block in several strips. It bounds the work lost when a later strip cuts a block short.
const TALLEST: usize = 32;

/// Marks the gates behind `door`, lists the doors beyond, and gives the target's steps if it is there.
#[inline(always)]
pub(super) fn open<B: Backend>(
    backend: B,
    query: &Query<'_>,
    sheet: &mut Sheet<'_>,
    door: Door,
    doors: &mut List<'_, Door>,
) -> Result<Option<usize>, Loop> {
    backend.run(
        #[inline(always)]
        || {
            let Query { size, target, .. } = *query;
            let (gate, cols) = (door.pos(size), shut_run(query, sheet, door)?);
            if let Some(far_end) = slant::follow(backend, query, sheet, door, gate, cols.clone()) {
                doors.push(far_end);
                return Ok(None);
            }
            let height = height(query, door, gate, &cols);
            let rows = if door.onwards < 0 {
                gate.row + 1 - height..gate.row + 1
            } else {
                gate.row..gate.row + height
            };
            let top = size.word(Pos::new(rows.start, gate.col));
            sheet.marks[door.plane()][top..top + height]
                .iter_mut()
                .for_each(|gates| *gates |= bit(gate.col));
            for (row, onwards) in [(rows.start.wrapping_sub(1), -1), (rows.end, 1)] {
                for opening in openings(query, row, cols.clone()) {
                    let child = Pos::new(row, gate.col.max(opening.start).min(opening.end - 1));
                    let is_way_back = child.col == gate.col && onwards != door.onwards;
                    let steps = door.steps as usize + gate.manhattan(child);
                    doors.push_if(!is_way_back, Door::new(size, child, steps, onwards));
                    if child.col / WORD != gate.col / WORD {
                        sheet.log(size.word(child));
                    }
                }
            }
            let holds_target = rows.contains(&target.row) && cols.contains(&target.col);
            Ok(holds_target.then(|| door.steps as usize + gate.manhattan(target)))
        },
    )
}

/// The columns of the run behind `door`, unless that run has been entered.
#[inline(always)]
pub(super) fn shut_run(
    query: &Query<'_>,
    sheet: &Sheet<'_>,
    door: Door,
) -> Result<Range<usize>, Loop> {
    let Query { size, floor, .. } = *query;
    let gate = door.pos(size);
    let first = scan::leftwards(size, gate, |word| !floor[word]).map_or(0, |wall| wall + 1);
    let end = scan::rightwards(size, gate, size.cols, |word| !floor[word]);
    let marked = scan::rightwards(size, Pos::new(gate.row, first), end, |word| sheet.marked(word));
    if marked < end { Err(Loop) } else { Ok(first..end) }
}

/// The rows from the gate's onwards in which `cols` is one whole run.
#[inline(always)]
fn height(query: &Query<'_>, door: Door, gate: Pos, cols: &Range<usize>) -> usize {
    let Query { size, floor, .. } = *query;
    // The run, and the walls at its ends.
    let (first, last) = (cols.start.saturating_sub(1), cols.end.min(size.cols - 1));
    let mut height = if door.onwards < 0 { gate.row + 1 } else { size.rows - gate.row };
    if first / WORD < last / WORD {
        height = height.min(TALLEST);
    }
    for strip in first / WORD..last / WORD + 1 {
        let from_first = if strip == first / WORD { u64::MAX >> (first % WORD) } else { u64::MAX };
        let to_last = if strip == last / WORD { bit(last).wrapping_neg() } else { u64::MAX };
        let word = size.word(Pos::new(gate.row, strip * WORD));
        let mask = from_first & to_last;
        height = 1 + scan::alike(floor, word, door.onwards, height - 1, mask, floor[word] & mask);
    }
    height
}

/// The unbroken stretches of floor among `cols` of `row`, which may lie off the map.
#[inline(always)]
fn openings(
    query: &Query<'_>,
    row: usize,
    mut cols: Range<usize>,
) -> impl Iterator<Item = Range<usize>> {
    let Query { size, floor, .. } = *query;
    iter::from_fn(
        #[inline(always)]
        move || {
            let row = Some(row).filter(|&row| row < size.rows)?;
            let first =
                scan::rightwards(size, Pos::new(row, cols.start), cols.end, |word| floor[word]);
            if first == cols.end {
                return None;
            }
            cols.start =
                scan::rightwards(size, Pos::new(row, first), cols.end, |word| !floor[word]);
            Some(first..cols.start)
        },
    )
}
