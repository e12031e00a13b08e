//! What closing each cell of a shortest path would do to the length, for all its cells at once.
//!
//! Hang every cell on the path cell where its shortest way from the start leaves the path. Two
//! neighbours `u` and `v` that hang on the cells numbered `a < b` make a bypass:
//!
//! ```text
//!          . . . u v . . .          steps: from_start(u) + 1 + from_goal(v)
//!          .             .
//!    S . . a . . . . . . b . . C
//! ```
//!
//! It avoids everything between `a` and `b`, since the way from `v` to the goal gains nothing by
//! going back before `b`. So closing a cell leaves a path no longer than the best bypass over it.
//! And a path that avoids one step of this path must somewhere cross from the cells hung before
//! that step to those hung after it, so it is no shorter than the best bypass over the step. Closing
//! a cell removes two steps. In a corridor the two bounds are equal.

use std::hint::select_unpredictable;

use super::board::Board;
use super::field::FAR;
use super::queue::Queue;
use super::terrain::{Spot, filled};
use crate::repair::ledger::{Halt, Ledger};

const UNHUNG: u32 = u32::MAX;

/// A free cell of the path, with bounds on the steps once it is closed. Past the target, a bound
/// only tells that it is.
#[derive(Debug, Clone, Copy)]
pub(super) struct Closing {
    pub spot: Spot,
    pub at_least: u32,
    pub at_most: u32,
}

pub(super) struct Bypasses {
    path: Vec<Spot>,
    /// For each cell in `hung`, the number of the path cell that it hangs on.
    hook: Vec<u32>,
    hung: Queue<Spot>,
    /// The best bypass over each cell (slot `2 * i`) and the step after it (slot `2 * i + 1`).
    best: RangeMinima,
}

impl Bypasses {
    pub fn new(board: &Board, ledger: &mut Ledger<'_>) -> Result<Self, Halt> {
        let hook = filled(board.terrain.len(), UNHUNG, ledger)?;
        Ok(Self { path: Vec::new(), hook, hung: Queue::default(), best: RangeMinima::default() })
    }

    /// The closings along a shortest path of `board`, from the start.
    pub fn closings<'a>(
        &'a mut self,
        board: &'a Board,
        ledger: &mut Ledger<'_>,
    ) -> Result<impl Iterator<Item = Closing> + use<'a>, Halt> {
        for &spot in self.hung.history().iter().chain(&self.path) {
            ledger.spend(1)?;
            self.hook[spot as usize] = UNHUNG;
        }
        self.hung.clear();
        board.trace(&mut self.path, ledger)?;
        self.hang(board, ledger)?;
        self.measure(board, ledger)?;
        let best = &self.best;
        let free = self.path.iter().enumerate().filter(|&(_, &spot)| board.terrain.is_free(spot));
        Ok(free.map(|(index, &spot)| Closing {
            spot,
            at_least: best.get(2 * index - 1).max(best.get(2 * index + 1)),
            at_most: best.get(2 * index),
        }))
    }

    /// Hangs the cells that lie on a walk no longer than the target.
    fn hang(&mut self, board: &Board, ledger: &mut Ledger<'_>) -> Result<(), Halt> {
        (0..).zip(&self.path).for_each(|(index, &spot)| self.hook[spot as usize] = index);
        for (index, &root) in (0..).zip(&self.path) {
            self.hung.push_if(root, true)?;
            while let Some(spot) = self.hung.pop() {
                ledger.spend(1)?;
                for next in board.terrain.around(spot) {
                    let hook = &mut self.hook[next as usize];
                    let is_child = (*hook == UNHUNG)
                        & board.terrain.is_floor(next)
                        & (board.from_start[next] > board.from_start[spot])
                        & (board.steps_through(next) <= board.wanted.most);
                    *hook = select_unpredictable(is_child, index, *hook);
                    self.hung.push_if(next, is_child)?;
                }
            }
        }
        Ok(())
    }

    fn measure(&mut self, board: &Board, ledger: &mut Ledger<'_>) -> Result<(), Halt> {
        self.best.reset(2 * self.path.len())?;
        for &spot in self.hung.history() {
            ledger.spend(1)?;
            let leaves = self.hook[spot as usize] as usize;
            for next in board.terrain.around(spot) {
                let joins = self.hook[next as usize];
                if (joins == UNHUNG) | (joins as usize <= leaves) {
                    continue;
                }
                if (spot, next) != (self.path[leaves], self.path[leaves + 1]) {
                    let steps = board.from_start[spot] + 1 + board.from_goal[next];
                    self.best.lower(2 * leaves + 1, 2 * joins as usize, steps);
                }
            }
        }
        Ok(())
    }
}

/// Slots that start at [`FAR`] and are lowered a range at a time: a segment tree.
#[derive(Default)]
struct RangeMinima {
    nodes: Vec<u32>,
}

impl RangeMinima {
    fn reset(&mut self, slots: usize) -> Result<(), Halt> {
        self.nodes.clear();
        self.nodes.try_reserve(2 * slots)?;
        self.nodes.resize(2 * slots, FAR);
        Ok(())
    }

    /// Lowers the slots `from..to` to `value` at most.
    fn lower(&mut self, from: usize, to: usize, value: u32) {
        let leaves = self.nodes.len() / 2;
        let (mut from, mut to) = (from + leaves, to + leaves);
        while from < to {
            for node in [from, to - 1] {
                self.nodes[node] = self.nodes[node].min(value);
            }
            (from, to) = (from.div_ceil(2), to / 2);
        }
    }

    fn get(&self, slot: usize) -> u32 {
        let leaf = slot + self.nodes.len() / 2;
        (0..=leaf.ilog2()).map(|level| self.nodes[leaf >> level]).fold(FAR, u32::min)
    }
}
