//! The stage for small maps with loops: the [checkerboard] search, whose steps cost less there than
//! the lists of the [flood](super::flood). It leaves the same marks.

use std::array;

use super::scratch::Sheet;
use super::{Query, Verdict};
use crate::cpu::{Backend, Lanes, QUAD};
use crate::grid::Size;
use crate::grid::layout::{STRIPES, WORD, bit};
use crate::search::checkerboard::{self, Reached};

/// The registers that hold one colour.
const REGISTERS: usize = WORD / 2 / QUAD;

#[inline(always)]
pub(super) fn fits(size: Size) -> bool {
    size.rows <= WORD && size.cols <= WORD
}

/// The half of its pair, the register and the lane that hold `row`.
#[inline(always)]
fn place(row: usize) -> (usize, usize, usize) {
    (row % 2, row / 2 % REGISTERS, row / 2 / REGISTERS % QUAD)
}

#[inline(never)]
pub(super) fn search<B: Backend>(backend: B, query: &Query<'_>, sheet: &mut Sheet<'_>) -> Verdict {
    let Query { size, floor, source, target, max_steps } = *query;
    backend.run(
        #[inline(always)]
        || {
            let mut rows = [0; WORD];
            rows[..size.rows].copy_from_slice(&floor[1..=size.rows]);
            let mut sources = [[backend.quad([0; QUAD]); REGISTERS]; 2];
            let mut floor = sources;
            for first in 0..2 * REGISTERS {
                let lanes = array::from_fn(|lane| rows[first + 2 * REGISTERS * lane]);
                floor[first % 2][first / 2] = backend.quad(lanes);
            }
            let only = |lane, col| {
                backend.quad(array::from_fn(|at| if at == lane { bit(col) } else { 0 }))
            };
            let (half, register, lane) = place(source.row);
            sources[half][register] = only(lane, source.col);
            let (half, register, lane) = place(target.row);
            let wanted = only(lane, target.col);
            let dark = backend.quad([STRIPES >> ((half + target.col) % 2); QUAD]);
            let reached = checkerboard::spread(
                floor,
                sources,
                dark,
                #[inline(always)]
                |rounds, cells| cells[register].meets(wanted) || 2 * rounds > max_steps,
            );
            let Some(reached) = reached else { return Verdict::NoPath };
            let steps = 2 * reached.rounds + source.manhattan(target) % 2;
            mark_levels(query, &reached, (steps - source.manhattan(target)) / 2, sheet);
            if steps <= max_steps { Verdict::Steps(steps) } else { Verdict::NoPath }
        },
    )
}

/// A cell's level is the target's, less the rounds between the two, plus half their Manhattan distance.
#[inline(always)]
fn mark_levels(
    query: &Query<'_>,
    reached: &Reached<impl Lanes<Array = [u64; QUAD]>, REGISTERS>,
    target_level: usize,
    sheet: &mut Sheet<'_>,
) {
    let Query { size, target, .. } = *query;
    let odd_if_even: [u64; 4] =
        array::from_fn(|rows| odd_halves(target.col, rows + 2 * target_level));
    sheet.log_span(1..1 + size.rows);
    let [at_even, at_odd] = sheet.marks.each_mut().map(|plane| &mut plane[1..=size.rows]);
    for (row, (at_even, at_odd)) in at_even.iter_mut().zip(at_odd).enumerate() {
        let (half, register, lane) = place(row);
        let [all, even] =
            [&reached.all, &reached.even].map(|rows| rows[half][register].lanes()[lane]);
        let odd = odd_if_even[row.abs_diff(target.row) % 4] ^ !even;
        (*at_even, *at_odd) = (all & !odd, all & odd);
    }
}

/// The columns for which half of `offset` plus the distance to `col`, rounded down, is odd.
#[inline(always)]
fn odd_halves(col: usize, offset: usize) -> u64 {
    const PAIRS: u64 = 0x3333_3333_3333_3333;
    let rightwards = PAIRS.rotate_right(col as u32).rotate_left(offset as u32);
    let leftwards = PAIRS.rotate_right(col as u32 + 3).rotate_right(offset as u32);
    let from_col = u64::MAX >> col;
    rightwards & from_col | leftwards & !from_col
}
