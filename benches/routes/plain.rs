//! The baseline for costs: Dial's buckets on a padded grid of bytes, as fast as in C.

#![allow(unsafe_code)]

use mazewright::{Grid, Pos};

/// Buckets in the ring. Costs must be less.
const RING: usize = 16;

/// The least cost with four neighbours, where 0 is a wall. The first touch of a cell is final.
pub fn bucket_queue(costs: &Grid<u8>, start: Pos, goal: Pos) -> Option<i64> {
    let width = costs.size().cols + 1;
    let mut cells = vec![0u8; width * (costs.size().rows + 2)];
    for (padded, row) in cells[width..].chunks_mut(width).zip(costs.rows()) {
        padded[..row.len()].copy_from_slice(row);
    }
    let [start, goal] = [start, goal].map(|pos| (pos.row + 1) * width + pos.col);
    let mut buckets = [(); RING].map(|()| Vec::<u32>::with_capacity(cells.len()));
    let (room, mut lens) = (buckets.each_mut().map(Vec::as_mut_ptr), [0; RING]);
    cells[start] = 0;
    let (mut total, mut waiting) = (0, 1);
    // SAFETY: each cell has one on every side, and is queued once, so a bucket's room suffices.
    unsafe {
        (*room[0], lens[0]) = (start as u32, 1);
        while waiting > 0 {
            for i in 0..lens[total % RING] {
                let at = *room[total % RING].add(i) as usize;
                if at == goal {
                    return Some(total as i64);
                }
                for next in [at + 1, at + width, at - 1, at - width] {
                    let cost = cells.get_unchecked_mut(next);
                    if *cost != 0 {
                        let slot = (total + usize::from(std::mem::take(cost))) % RING;
                        *room[slot].add(lens[slot]) = next as u32;
                        (lens[slot], waiting) = (lens[slot] + 1, waiting + 1);
                    }
                }
            }
            waiting -= std::mem::take(&mut lens[total % RING]);
            total += 1;
        }
    }
    None
}
