//! Mazes of up to 16 by 16, the course's own sizes, where setting up the general search would take
//! longer than the whole job does here.

use std::array;

use super::bits::{MARK, check, padded, unmark};
use super::checkerboard::{self, Rows, SIDE, Ways};
use super::straight;
use crate::grid::layout::{WORD, bit, leftmost};
use crate::search::cpu::Backend;
use crate::search::route::fill_left;
use crate::{Error, Size};

/// One word for each row, as in a [plane](crate::grid::layout).
type Words = [u64; SIDE];

/// [`solve`](super::solve) for a checked size of at most [`SIDE`] by [`SIDE`].
#[inline(always)]
pub(super) fn solve<B: Backend>(
    backend: B,
    cells: &mut [u8],
    size: Size,
) -> Result<Option<usize>, Error> {
    let (floor, has_marks) = pack(backend, cells, size)?;
    let clear = |cells: &mut [u8]| has_marks.then(|| unmark(cells));
    // The cells from which steps right and down lead to the goal.
    let (mut leads_on, mut below) = ([0; SIDE], bit(size.cols - 1));
    for (leads_on, &floor) in leads_on.iter_mut().zip(&floor).take(size.rows).rev() {
        below = fill_left(below & floor, floor);
        *leads_on = below;
    }
    if below & bit(0) != 0 {
        clear(cells);
        straight::mark(cells, size, 1, 0, &leads_on);
        return Ok(Some(size.rows + size.cols - 2));
    }
    let floor: Rows = array::from_fn(|row| (floor[row] >> (WORD - SIDE)) as u16);
    let Some((steps, ways)) = checkerboard::search(backend, &floor, size.last()) else {
        return Ok(None);
    };
    clear(cells);
    mark_along(&ways, cells, size);
    Ok(Some(steps))
}

/// The floor of `cells`, and whether they hold marks.
#[inline(always)]
fn pack<B: Backend>(backend: B, cells: &[u8], size: Size) -> Result<(Words, bool), Error> {
    const CHUNKS: usize = SIDE * SIDE / WORD;
    let (mut packed, mut tally) = ([0; CHUNKS + 1], backend.empty_tally());
    let (chunks, rest) = cells.as_chunks();
    for (bits, chunk) in packed.iter_mut().zip(chunks) {
        *bits = backend.floor(chunk, &mut tally);
    }
    if !rest.is_empty() {
        packed[chunks.len()] = backend.floor(&padded(rest), &mut tally);
    }
    // Four rows fit in a word. Past the last row there is only padding, which is wall.
    let mut floor = [0; SIDE];
    for (nth, rows) in floor.as_chunks_mut::<4>().0.iter_mut().enumerate() {
        let (chunk, offset) = (4 * nth * size.cols / WORD % CHUNKS, 4 * nth * size.cols % WORD);
        let mut bits = packed[chunk] << offset | packed[chunk + 1] >> 1 >> (WORD - 1 - offset);
        for row in rows {
            (*row, bits) = (bits & leftmost(size.cols), bits << size.cols);
        }
    }
    Ok((floor, check(backend.findings(tally), cells, size)?))
}

/// Marks the cells that `ways` lead through, from the start to the goal.
#[inline(always)]
fn mark_along([right, down, left, up]: &Ways, cells: &mut [u8], size: Size) {
    let (mut row, mut here, mut at) = (0, 1 << (SIDE - 1), 0);
    cells[at] = MARK;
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
