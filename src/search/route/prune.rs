//! Filling in dead ends, once a search has gone on long enough to pay for a pass over the map.
//!
//! A cell with fewer than two neighbours lies on no path between two other cells, so a search may
//! carry on without it at any moment and give the same answer. One round of vector instructions
//! shortens all dead ends by a cell, for a small part of what exploring them would cost.

use super::Query;
use super::scratch::Storage;
use crate::cpu::Backend;
use crate::error::Error;
use crate::grid::Pos;
use crate::grid::layout::{LEFTMOST, RIGHTMOST, WORD, bit};

/// The rows that are worked on at once. Floor outside them counts as staying.
const TILE: usize = 128;
/// The most rounds for a tile.
const ROUNDS: usize = 48;
/// Rounds end when they change fewer than one word in this many.
const WORTHWHILE: usize = 8;

/// Room for the floor without its dead ends, until it has been used.
pub(super) struct Pruner<'a, S: Storage>(Option<&'a mut S::Slab<u64>>);

impl<'a, S: Storage> Pruner<'a, S> {
    #[inline(always)]
    pub(super) fn new(room: &'a mut S::Slab<u64>) -> Self {
        Self(Some(room))
    }

    /// The first time, gives `query` a floor with fewer dead ends.
    #[inline(always)]
    pub(super) fn prune(
        &mut self,
        backend: impl Backend,
        query: &mut Query<'a>,
    ) -> Result<(), Error> {
        // In a flat map the guard words would take this plane past the memory bound.
        if let (Some(room), 16..) = (self.0.take(), query.size.rows) {
            let pruned = &mut S::room(room, query.floor.len())?[..query.floor.len()];
            prune_tiles(backend, query, pruned);
            query.floor = pruned;
        }
        Ok(())
    }
}

#[inline(never)]
fn prune_tiles(backend: impl Backend, query: &Query<'_>, pruned: &mut [u64]) {
    let Query { size, floor, source, target, .. } = *query;
    backend.run(
        #[inline(always)]
        || {
            let (mut tile, mut other, mut kept) = ([0; TILE + 2], [0; TILE + 2], [0; TILE]);
            for col in (0..size.cols).step_by(WORD) {
                for row in (0..size.rows).step_by(TILE) {
                    let (top, rows) = (size.word(Pos { row, col }), TILE.min(size.rows - row));
                    let (tile, other, kept) =
                        (&mut tile[..rows + 2], &mut other[..rows + 2], &mut kept[..rows]);
                    tile.copy_from_slice(&floor[top - 1..=top + rows]);
                    (other[0], other[rows + 1]) = (tile[0], tile[rows + 1]);
                    kept.fill(0);
                    let beside = |top: usize| floor.get(top..).unwrap_or_default();
                    for (kept, left) in kept.iter_mut().zip(beside(top.wrapping_sub(size.stride())))
                    {
                        *kept |= (left & RIGHTMOST) << (WORD - 1);
                    }
                    for (kept, right) in kept.iter_mut().zip(beside(top + size.stride())) {
                        *kept |= (right & LEFTMOST) >> (WORD - 1);
                    }
                    for end in [source, target] {
                        if let Some(kept) = kept.get_mut(size.word(end).wrapping_sub(top)) {
                            *kept |= bit(end.col);
                        }
                    }
                    for _ in 0..ROUNDS / 2 {
                        shorten(tile, kept, other);
                        if shorten(other, kept, tile) * WORTHWHILE < rows {
                            break;
                        }
                    }
                    pruned[top - 1..=top + rows].copy_from_slice(tile);
                }
            }
        },
    );
}

/// Copies `rows` to `shorter` without the tips of dead ends, and counts the words that had any.
/// The first and last row are only read.
#[inline(always)]
fn shorten(rows: &[u64], kept: &[u64], shorter: &mut [u64]) -> usize {
    let (rows, shorter) = (&rows[..kept.len() + 2], &mut shorter[1..=kept.len()]);
    let mut changed = 0;
    for at in 0..kept.len() {
        let (above, cells, below) = (rows[at], rows[at + 1], rows[at + 2]);
        let (left, right) = (cells >> 1, cells << 1);
        let has_two = left & right | above & below | (left | right) & (above | below);
        shorter[at] = cells & (has_two | kept[at]);
        changed += usize::from(shorter[at] != cells);
    }
    changed
}
