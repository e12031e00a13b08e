//! Mazes of up to 16 by 16, the course's own sizes, where setting up the general search would take
//! longer than the whole job does here.

use std::array;

use super::bits::PathBits;
use crate::grid::layout::{WORD, bit};
use crate::search::cpu::{Backend, Board, SIDE};
use crate::{Direction, Pos, Size};

/// Marks the canonical path in `cells`, whose floor is the [plane](crate::grid::layout) `floor`.
#[inline(always)]
pub(super) fn solve<B: Backend>(
    backend: B,
    floor: &[u64; SIDE + 2],
    size: Size,
    cells: &mut [u8],
    old_marks: bool,
) -> Option<usize> {
    let mut bits = [0; SIDE * SIDE / WORD + 2];
    let mut path = PathBits::new(&mut bits, size);
    let rows = &floor[1..=size.rows];
    let steps = match walk_without_detour(rows, size, &mut path) {
        Some(steps) => steps,
        None => ripple(backend, floor, size, &mut path)?,
    };
    path.mark(backend, cells, old_marks);
    Some(steps)
}

/// Walks the path if there is one that only goes right and down.
#[inline(always)]
fn walk_without_detour(floor: &[u64], size: Size, path: &mut PathBits<'_>) -> Option<usize> {
    // The cells that lead to the goal by such steps. An addition carries along each run.
    let mut leads_on = [0; SIDE];
    let mut below = bit(size.cols - 1);
    for (leads_on, &floor) in leads_on.iter_mut().zip(floor).rev() {
        below = floor & (below | !floor.wrapping_add(below & floor));
        *leads_on = below;
    }
    if below & bit(0) == 0 {
        return None;
    }
    let mut col = 0;
    for (row, leads_on) in leads_on[..size.rows].iter().enumerate() {
        let cells = (leads_on << col).leading_ones() as usize;
        path.set(row * size.cols + col, cells);
        col += cells - 1;
    }
    Some(size.rows + size.cols - 2)
}

/// Walks the path after a breadth-first search of the whole board at once.
#[inline(always)]
fn ripple<B: Backend>(
    backend: B,
    floor: &[u64; SIDE + 2],
    size: Size,
    path: &mut PathBits<'_>,
) -> Option<usize> {
    let row = |word: u64| (word >> (WORD - SIDE)) as u16;
    let only = |pos: Pos| {
        let mut rows = [0; SIDE];
        rows[pos.row] = row(bit(pos.col));
        backend.board(rows)
    };
    let mut open = backend.board(array::from_fn(|at| row(floor[1 + at])));
    let (mut front, start) = (only(size.last()).and(open), only(Pos::new(0, 0)));
    // The cells from which a step right, down or left leads nearer the goal.
    let mut leads = [backend.board([0; SIDE]); 3];
    let mut steps = 0;
    while !front.meets(start) {
        if !front.meets(front) {
            return None;
        }
        open = open.without(front);
        let [right, down, left, up] = front.approaches();
        leads = [
            leads[0].or(right.and(open)),
            leads[1].or(down.and(open)),
            leads[2].or(left.and(open)),
        ];
        front = right.or(left).or(down.or(up)).and(open);
        steps += 1;
    }
    let leads = [leads[0].rows(), leads[1].rows(), leads[2].rows()];
    let (mut row, mut here) = (0, 1 << (SIDE - 1));
    for _ in 0..steps {
        let leads = |direction: Direction| leads[direction as usize][row % SIDE] & here != 0;
        if leads(Direction::Right) {
            here >>= 1;
            path.step(Direction::Right);
        } else if leads(Direction::Down) {
            row += 1;
            path.step(Direction::Down);
        } else if leads(Direction::Left) {
            here <<= 1;
            path.step(Direction::Left);
        } else {
            row -= 1;
            path.step(Direction::Up);
        }
    }
    Some(steps)
}
