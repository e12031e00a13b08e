//! The baseline: breadth-first search with a flat queue on a padded byte grid, as fast as in C.

#![allow(unsafe_code)]

use mazewright::{Pos, Size};

const FLOOR: u8 = 0;
const WALL: u8 = 4;

pub struct FlatBfs {
    width: usize,
    /// Floor, wall, or for a visited cell its distance modulo 3, plus 1.
    cells: Vec<u8>,
    queue: Vec<u32>,
}

impl FlatBfs {
    /// A search on the course buffer `bytes`.
    pub fn new(bytes: &[u8], size: Size) -> Self {
        let width = size.cols + 2;
        let mut cells = vec![WALL; width * (size.rows + 2)];
        for (padded, row) in cells[width + 1..].chunks_mut(width).zip(bytes.chunks(size.cols)) {
            for (cell, &byte) in padded.iter_mut().zip(row) {
                *cell = if byte == b'x' { WALL } else { FLOOR };
            }
        }
        Self { width, queue: Vec::with_capacity(cells.len()), cells }
    }

    /// Shows `visit` the cells of the canonical path, and returns its steps.
    pub fn walk(&mut self, start: Pos, goal: Pos, mut visit: impl FnMut(Pos)) -> Option<usize> {
        let Self { width, cells, queue } = self;
        queue.drain(..).for_each(|at| cells[at as usize] = FLOOR);
        let [from, to] = [start, goal].map(|pos| (pos.row + 1) * *width + pos.col + 1);
        let moves = [(1, 0, 1), (*width as isize, 1, 0), (-1, 0, -1), (-(*width as isize), -1, 0)];
        if cells[from] == WALL || cells[to] == WALL {
            return None;
        }
        cells[to] = 1;
        queue.push(to as u32);
        let (labels, room, mut head, mut tail) = (cells.as_mut_ptr(), queue.as_mut_ptr(), 0, 1);
        // SAFETY: floor has a cell on every side, and is queued once, so the queue's room suffices.
        unsafe {
            while head < tail && *labels.add(from) == FLOOR {
                let at = *room.add(head) as usize;
                let label = *labels.add(at) % 3 + 1;
                head += 1;
                for (offset, ..) in moves {
                    let next = at.wrapping_add_signed(offset);
                    if *labels.add(next) == FLOOR {
                        *labels.add(next) = label;
                        room.add(tail).write(next as u32);
                        tail += 1;
                    }
                }
            }
            queue.set_len(tail);
        }
        if cells[from] == FLOOR {
            return None;
        }
        let (mut at, mut pos, mut steps) = (from, start, 0);
        visit(pos);
        while at != to {
            let nearer = (cells[at] + 1) % 3 + 1;
            let (offset, down, right) =
                *moves.iter().find(|step| cells[at.wrapping_add_signed(step.0)] == nearer)?;
            at = at.wrapping_add_signed(offset);
            pos = Pos::new(pos.row.wrapping_add_signed(down), pos.col.wrapping_add_signed(right));
            steps += 1;
            visit(pos);
        }
        Some(steps)
    }
}
