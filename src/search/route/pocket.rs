//! A look round each end of a long query, in case it is walled in.
//!
//! Otherwise a target in a locked room would cost a search of all the rest of the map.

use super::Query;
use super::heading::{fill_left, fill_right};
use crate::cpu::Backend;
use crate::grid::Pos;
use crate::grid::layout::{LEFTMOST, RIGHTMOST, WORD, bit};

/// Between nearer ends a search costs too little. Further ones lie outside each other's window.
const FAR: usize = 4 * WORD;

/// Whether an end is seen to be cut off from the other.
#[inline(always)]
pub(super) fn holds_an_end(backend: impl Backend, query: &Query<'_>) -> bool {
    let Query { source, target, .. } = *query;
    source.manhattan(target) >= FAR
        && backend.run(
            #[inline(always)]
            || is_walled_in(query, source) || is_walled_in(query, target),
        )
}

/// Whether all that `end` reaches lies inside a window of 64 by 64 cells round it.
#[inline(always)]
fn is_walled_in(query: &Query<'_>, end: Pos) -> bool {
    let Query { size, floor, .. } = *query;
    let corner = Pos::new(end.row.saturating_sub(WORD / 2), end.col.saturating_sub(WORD / 2));
    let (top, shift) = (size.word(corner), corner.col % WORD);
    let floor_of = |row: usize| {
        let right = floor.get(top + row + size.stride()).unwrap_or(&0);
        floor[top + row] << shift | right >> 1 >> (WORD - 1 - shift)
    };
    let sides = if corner.col == 0 { RIGHTMOST } else { LEFTMOST | RIGHTMOST };
    // What flows into each row, and a bit for each row that has yet to pass it on.
    let (mut inflow, mut waiting) = ([0; WORD], 1_u64 << (end.row - corner.row));
    inflow[end.row - corner.row] = bit(end.col - corner.col);
    while waiting != 0 {
        let row = waiting.trailing_zeros() as usize;
        waiting &= waiting - 1;
        let run = fill_right(fill_left(inflow[row], floor_of(row)), floor_of(row));
        if run & sides != 0 || row == WORD - 1 || row == 0 && corner.row > 0 {
            return false;
        }
        inflow[row] = run;
        for next in [row.saturating_sub(1), row + 1] {
            let news = run & floor_of(next) & !inflow[next];
            inflow[next] |= news;
            waiting |= u64::from(news != 0) << next;
        }
    }
    true
}
