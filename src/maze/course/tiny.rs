//! Mazes of up to 16 by 16, the course's own sizes, where setting up the general search would take
//! longer than the whole job does here.

use std::array;

use super::bits::{MARK, check, padded, unmark};
use crate::grid::layout::{WORD, bit, leftmost};
use crate::search::cpu::{Backend, Board, SIDE};
use crate::search::route::fill_left;
use crate::{Error, Size};

/// One word for each row, as in a [plane](crate::grid::layout).
type Rows = [u64; SIDE];

/// [`solve`](super::solve) for a checked size of at most [`SIDE`] by [`SIDE`].
#[inline(always)]
pub(super) fn solve<B: Backend>(
    backend: B,
    cells: &mut [u8],
    size: Size,
) -> Result<Option<usize>, Error> {
    const CHUNKS: usize = SIDE * SIDE / WORD;
    let (mut packed, mut tally) = ([0; CHUNKS + 1], backend.empty_tally());
    let (chunks, rest) = cells.as_chunks();
    for (bits, chunk) in packed.iter_mut().zip(chunks) {
        *bits = backend.floor(chunk, &mut tally);
    }
    if !rest.is_empty() {
        packed[chunks.len()] = backend.floor(&padded(rest), &mut tally);
    }
    let has_marks = check(backend.findings(tally), cells, size)?;
    // Past the last row there is only padding, which is wall.
    let floor: Rows = array::from_fn(|row| {
        let (chunk, offset) = (row * size.cols / WORD % CHUNKS, row * size.cols % WORD);
        let both = u128::from(packed[chunk]) << WORD | u128::from(packed[chunk + 1]);
        (both << offset >> WORD) as u64 & leftmost(size.cols)
    });
    let begin = |cells: &mut [u8]| {
        if has_marks {
            unmark(cells);
        }
        cells[0] = MARK;
    };
    if let Some(leads_on) = without_detour(&floor, size) {
        begin(cells);
        return Ok(Some(mark_right_and_down(&leads_on, cells, size)));
    }
    let Some((steps, ways)) = ripple(backend, &floor, size) else { return Ok(None) };
    begin(cells);
    mark_along(&ways, cells, size);
    Ok(Some(steps))
}

/// The cells from which steps right and down lead to the goal, if the start is one of them.
#[inline(always)]
fn without_detour(floor: &Rows, size: Size) -> Option<Rows> {
    let mut leads_on = [0; SIDE];
    let mut below = bit(size.cols - 1);
    for (leads_on, &floor) in leads_on.iter_mut().zip(floor).take(size.rows).rev() {
        below = fill_left(below & floor, floor);
        *leads_on = below;
    }
    (below & bit(0) != 0).then_some(leads_on)
}

/// Marks the path that goes as far right in each row as `leads_on` allows, and returns its steps.
#[inline(always)]
fn mark_right_and_down(leads_on: &Rows, cells: &mut [u8], size: Size) -> usize {
    // First which steps go down, then the cells: neither loop has a branch to mispredict.
    let (mut col, mut goes_down) = (0, 0_u32);
    for (row, leads_on) in leads_on.iter().enumerate().take(size.rows) {
        col += (leads_on << (col + 1)).leading_ones() as usize;
        goes_down |= 1 << (row + col);
    }
    let (steps, mut at) = (size.rows + size.cols - 2, 0);
    for step in 0..steps {
        at += if goes_down >> step & 1 == 0 { 1 } else { size.cols };
        cells[at] = MARK;
    }
    steps
}

/// For right, down, left and up, the cells whose canonical step that is.
type Ways = [[u16; SIDE]; 4];

/// A breadth-first search of the whole board at once, and the steps that it takes to the start.
#[inline(always)]
fn ripple<B: Backend>(backend: B, floor: &Rows, size: Size) -> Option<(usize, Ways)> {
    let row = |word: u64| (word >> (WORD - SIDE)) as u16;
    let [mut start, mut goal] = [[0; SIDE]; 2];
    (start[0], goal[size.rows - 1]) = (row(bit(0)), row(bit(size.cols - 1)));
    let (start, floor) = (backend.board(start), backend.board(array::from_fn(|at| row(floor[at]))));
    let mut front = backend.board(goal).and(floor);
    let beyond_goal = floor.without(front);
    let (mut open, mut steps) = (beyond_goal, 0);
    let [mut right, mut down, mut left] = [backend.board([0; SIDE]); 3];
    while !front.meets(start) {
        if !front.meets(front) {
            return None;
        }
        let by = front.approaches();
        (right, down, left) =
            (right.or(by[0].and(open)), down.or(by[1].and(open)), left.or(by[2].and(open)));
        front = by[0].or(by[2]).or(by[1].or(by[3])).and(open);
        (open, steps) = (open.without(front), steps + 1);
    }
    let up = beyond_goal.without(right.or(down).or(left));
    Some((
        steps,
        [right.rows(), down.without(right).rows(), left.without(right.or(down)).rows(), up.rows()],
    ))
}

/// Marks the cells that `ways` lead through, from the start to the goal.
#[inline(always)]
fn mark_along([right, down, left, up]: &Ways, cells: &mut [u8], size: Size) {
    let (mut row, mut here, mut at) = (0, 1 << (SIDE - 1), 0);
    while at < cells.len() - 1 {
        while right[row % SIDE] & here != 0 {
            (here, at) = (here >> 1, at + 1);
            cells[at] = MARK;
        }
        while left[row % SIDE] & here != 0 {
            (here, at) = (here << 1, at - 1);
            cells[at] = MARK;
        }
        while down[row % SIDE] & here != 0 {
            (row, at) = (row + 1, at + size.cols);
            cells[at] = MARK;
        }
        while up[row % SIDE] & here != 0 {
            (row, at) = (row - 1, at - size.cols);
            cells[at] = MARK;
        }
    }
}
