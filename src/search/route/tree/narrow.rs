//! The fast path of [`block`](super::block), for runs that lie within one word, as most do.

use std::mem::take;

use super::{Door, LONG};
use crate::cpu::Backend;
use crate::grid::layout::WORD;
use crate::search::route::heading::{fill_left, run_right};
use crate::search::route::list::List;
use crate::search::route::{Query, scratch::Sheet};

/// Opens `doors` and all behind them, but postpones those more than `bound` steps from the source.
///
/// It stops at any other run, in a long or diagonal corridor, at the target's word, and at a run
/// that is open already, and returns its door.
#[inline(never)]
pub(super) fn open<'a, B: Backend>(
    backend: B,
    query: &Query<'_>,
    sheet: &mut Sheet<'_>,
    bound: usize,
    doors: &mut List<'a, Door>,
    postponed: &mut List<'a, Door>,
) -> Option<Door> {
    backend.run(
        #[inline(always)]
        || {
            // A list of its own can stay in registers.
            let mut stack = take(doors);
            let unusual = open_until_unusual(query, sheet, bound, &mut stack, postponed);
            *doors = stack;
            unusual
        },
    )
}

#[inline(always)]
fn open_until_unusual(
    query: &Query<'_>,
    sheet: &mut Sheet<'_>,
    bound: usize,
    doors: &mut List<'_, Door>,
    postponed: &mut List<'_, Door>,
) -> Option<Door> {
    let Query { size, floor, target, .. } = *query;
    let [from_above, from_below] = sheet.marks.each_mut().map(|plane| &mut plane[..floor.len()]);
    let edges = size.strip_edges();
    let target_word = size.word(target) as u32;
    loop {
        let Door { mut word, mut steps, shift, onwards } = doors.pop()?;
        let here = 1_u64.wrapping_shl(shift);
        let (gates, other_gates) = if onwards < 0 {
            (&mut *from_below, &*from_above)
        } else {
            (&mut *from_above, &*from_below)
        };
        if steps as usize > bound {
            postpone(postponed, word, steps, shift, onwards);
            continue;
        }
        // Passes the rows that hold `run`, and tells whether it stopped short of their end.
        let pass = |gates: &mut [u64], word: &mut u32, steps: &mut u32, run: u64| {
            let with_ends = run << 1 | run | run >> 1;
            let last = *steps + (LONG as u32).min(target_word.abs_diff(*word));
            while floor[*word as usize] & with_ends == run {
                if *steps == last {
                    return true;
                }
                gates[*word as usize] |= here;
                (*word, *steps) = (word.wrapping_add_signed(onwards), *steps + 1);
            }
            false
        };
        if here & edges == 0 && pass(gates, &mut word, &mut steps, here) {
            return Some(Door { word, steps, shift, onwards });
        }
        let cells = floor[word as usize];
        if cells & here == 0 {
            continue;
        }
        let (left, right) = (fill_left(here, cells), run_right(here, cells));
        let run = left | right;
        let shut = run & !floor[word.wrapping_add_signed(onwards) as usize];
        if run & (gates[word as usize] | other_gates[word as usize]) != 0
            || word == target_word
            || shut == here && run != here && is_slanted(floor, word, run, onwards)
            || run & edges != 0 && needs_block(query, word, run, onwards)
        {
            return Some(Door { word, steps, shift, onwards });
        }
        gates[word as usize] |= here;
        // A gate lies where an opening begins, as seen from this one, or straight on.
        let (left, right) = (left ^ here, right ^ here);
        let list =
            |doors: &mut List<'_, Door>, word: u32, steps: u32, straight_on: u64, onwards: i32| {
                let side = floor[word as usize];
                let mut gates = side & (left & !(side << 1) | right & !(side >> 1) | straight_on);
                loop {
                    let child = gates.trailing_zeros();
                    let steps = steps.wrapping_add(child.abs_diff(shift));
                    doors.push_if(gates != 0, Door { word, steps, shift: child, onwards });
                    gates &= gates.wrapping_sub(1);
                    if gates == 0 {
                        break;
                    }
                }
            };
        list(doors, word.wrapping_add_signed(-onwards), steps + 1, 0, -onwards);
        (word, steps) = (word.wrapping_add_signed(onwards), steps + 1);
        if shut == 0 && run & edges == 0 && pass(gates, &mut word, &mut steps, run) {
            return Some(Door { word, steps, shift, onwards });
        }
        list(doors, word, steps, here, onwards);
    }
}

/// Whether `run` seems to lie in a diagonal corridor that goes on for some rows.
#[inline(never)]
fn is_slanted(floor: &[u64], word: u32, run: u64, onwards: i32) -> bool {
    let is_moved = |rows: i32, bits: i32| {
        let cells = floor.get(word.wrapping_add_signed(rows * onwards) as usize).unwrap_or(&0);
        let run = run.rotate_left((rows * bits) as u32);
        cells & (run << 1 | run | run >> 1) == run
    };
    [1, -1].into_iter().any(|bits| [-1, 1, 4].into_iter().all(|rows| is_moved(rows, bits)))
}

/// Whether `run`, at the edge of its strip, goes on beyond it or into a long corridor.
#[inline(always)]
fn needs_block(query: &Query<'_>, word: u32, run: u64, onwards: i32) -> bool {
    let cells = |offset: isize| {
        query.floor.get((word as usize).wrapping_add_signed(offset)).copied().unwrap_or(0)
    };
    let (stride, onwards) = (query.size.stride() as isize, onwards as isize);
    let spills = run >> (WORD - 1) & cells(-stride) | run << (WORD - 1) & cells(stride);
    spills != 0 || run & !(cells(onwards) & cells(2 * onwards) & cells(4 * onwards)) == 0
}

/// Inlined, this would have every door loaded whole, which stalls on the stores of its fields.
#[cold]
#[inline(never)]
fn postpone(postponed: &mut List<'_, Door>, word: u32, steps: u32, shift: u32, onwards: i32) {
    postponed.push(Door { word, steps, shift, onwards });
}
