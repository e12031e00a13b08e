//! Open ground, solved in one reading of the buffer: the path goes only right and down.
//!
//! The general search finds such a path too, but only after its planes are packed and cleared.
//! Here each row is judged while its bytes come in, from the last row up, and the attempt ends at
//! the first row that leads nowhere.

use std::iter::zip;

use super::bits::{MARK, unmark};
use crate::Size;
use crate::grid::layout::{LEFTMOST, WORD};
use crate::search::cpu::{Backend, Chunk};

/// Marks the canonical path if it needs no detour and every byte is known. `room` is a blank plane.
#[inline(never)]
pub(super) fn solve<B: Backend>(
    backend: B,
    cells: &mut [u8],
    size: Size,
    room: &mut [u64],
) -> bool {
    backend.run(
        #[inline(always)]
        || {
            // A single strip gets its own copy of the loops, without the inner ones.
            match size.strips() {
                1 => solve_strips(backend, cells, size, 1, room),
                strips => solve_strips(backend, cells, size, strips, room),
            }
        },
    )
}

#[inline(always)]
fn solve_strips<B: Backend>(
    backend: B,
    cells: &mut [u8],
    size: Size,
    strips: usize,
    room: &mut [u64],
) -> bool {
    let leads_on = &mut room[..(size.rows + 1) * strips];
    let mut tally = backend.empty_tally();
    let has_path = cells.len() >= WORD
        && sweep(
            cells,
            size,
            strips,
            leads_on,
            #[inline(always)]
            |chunk| backend.floor(chunk, &mut tally),
        );
    let findings = backend.findings(tally);
    if !has_path || findings.unknown {
        return false;
    }
    if findings.marks {
        unmark(cells);
    }
    mark(cells, size, strips, indent(size), leads_on);
    true
}

/// The bits before a row's first cell. Rows are words in a line, and end with their last word.
#[inline(always)]
fn indent(size: Size) -> usize {
    size.cols.wrapping_neg() % WORD
}

/// Notes the cells from which steps right and down lead to the goal, and whether the start is one.
///
/// `leads_on` has one row too many, of zeros.
#[inline(always)]
fn sweep(
    cells: &[u8],
    size: Size,
    strips: usize,
    leads_on: &mut [u64],
    mut floor: impl FnMut(&Chunk) -> u64,
) -> bool {
    let mut rows = leads_on.rchunks_exact_mut(strips);
    let mut below = &rows.next().unwrap_or_default()[1..];
    let (mut first_below, mut carry, mut end) = (0, true, cells.len());
    for row in rows {
        let (first, rest) = row.split_at_mut(1);
        let mut any = 0;
        let chunks = cells[end - (strips - 1) * WORD..end].as_chunks().0;
        for ((leads_on, &below), chunk) in zip(zip(&mut *rest, below), chunks).rev() {
            *leads_on = fill_left(floor(chunk), below, &mut carry);
            any |= *leads_on;
        }
        end -= size.cols;
        // Near the end of a narrow maze, the chunk begins in an earlier row.
        let start = end.min(cells.len() - WORD);
        let Some(chunk) = cells[start..].first_chunk() else { return false };
        first[0] =
            fill_left(floor(chunk) << (end - start) >> indent(size), first_below, &mut carry);
        if any | first[0] == 0 {
            return false;
        }
        (first_below, below, carry) = (first[0], rest, false);
    }
    first_below & LEFTMOST >> indent(size) != 0
}

/// The `floor` that leads right and then down into `below`. `carry` is the cell beyond each edge.
#[inline(always)]
fn fill_left(floor: u64, below: u64, carry: &mut bool) -> u64 {
    let seeds = floor & below;
    let sum = u128::from(floor) + u128::from(seeds) + u128::from(*carry);
    *carry = sum >> WORD != 0;
    floor & !(sum as u64) | seeds
}

/// Marks the path that goes as far right in each row as `leads_on` allows, whose rows have `indent`.
#[inline(always)]
pub(super) fn mark(cells: &mut [u8], size: Size, strips: usize, indent: usize, leads_on: &[u64]) {
    let (mut at, mut word, mut strip, mut shift) = (0, 0, 0, indent);
    while at < cells.len() {
        let further = (leads_on[word] << 1 << shift).leading_ones() as usize;
        mark_stretch(&mut cells[at..], further);
        (at, shift) = (at + further, shift + further);
        if strip + 1 < strips && shift == WORD - 1 && leads_on[word + 1] & LEFTMOST != 0 {
            (at, word, strip, shift) = (at + 1, word + 1, strip + 1, 0);
        } else {
            (at, word) = (at + size.cols, word + strips);
        }
    }
}

/// Marks the bytes up to and with `last`. Short stretches all take the same instructions.
#[inline(always)]
fn mark_stretch(bytes: &mut [u8], last: usize) {
    const SHORT: usize = 16;
    static MASKS: [[u8; SHORT]; 2] = [[u8::MAX; SHORT], [0; SHORT]];
    match bytes.first_chunk_mut::<SHORT>() {
        Some(short) if last < SHORT => {
            let mask = &MASKS.as_flattened()[SHORT - 1 - last..][..SHORT];
            let mask = u128::from_ne_bytes(mask.try_into().unwrap_or_default());
            let marks = u128::from_ne_bytes([MARK; SHORT]);
            *short = (u128::from_ne_bytes(*short) & !mask | marks & mask).to_ne_bytes();
        }
        _ => bytes[..=last].fill(MARK),
    }
}
