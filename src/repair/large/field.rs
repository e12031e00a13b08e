//! The distances from one end, mended after each edit at the cost of the cells that change.
//!
//! A wall has a distance too, one more than its nearest floor neighbour, but passes none on. That
//! is the distance it would have if it opened.
//!
//! An opening only lowers distances, so a search from the new floor finds all that change. A
//! closing raises the distance of exactly the cells that lose every neighbour one step nearer. They
//! are found nearest first, forgotten, and searched again from the cells around them.

use std::ops::Index;

use super::terrain::{SWEEP, SWEEP_WORK, Spot, Terrain, copy, filled};
use crate::memory::TryPush;
use crate::repair::ledger::{Halt, Ledger};

/// The distance of a cell out of reach. Two of them add up without overflow.
pub(super) const FAR: u32 = 1 << 30;

/// A cell and a distance for it, ordered by distance.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Seed {
    pub steps: u32,
    pub spot: Spot,
}

pub(super) struct Field {
    steps: Vec<u32>,
    /// Where the next [`spread`](Self::spread) starts.
    seeds: Vec<Seed>,
    queue: Vec<Seed>,
}

impl Field {
    /// A field with every cell out of reach.
    pub fn new(terrain: &Terrain, ledger: &mut Ledger<'_>) -> Result<Self, Halt> {
        let steps = filled(terrain.len(), FAR, ledger)?;
        Ok(Self { steps, seeds: Vec::new(), queue: Vec::new() })
    }

    /// Measures the distances from `source` afresh.
    pub fn restart(
        &mut self,
        source: Spot,
        terrain: &Terrain,
        ledger: &mut Ledger<'_>,
    ) -> Result<(), Halt> {
        for chunk in self.steps.chunks_mut(SWEEP) {
            ledger.spend(SWEEP_WORK)?;
            chunk.fill(FAR);
        }
        self.steps[source as usize] = 0;
        self.opened(source, terrain, ledger)
    }

    pub fn as_slice(&self) -> &[u32] {
        &self.steps
    }

    pub fn copy_from(&mut self, other: &Self, ledger: &mut Ledger<'_>) -> Result<(), Halt> {
        copy(&other.steps, &mut self.steps, ledger)
    }

    /// Mends the field after `spot` has become floor.
    pub fn opened(
        &mut self,
        spot: Spot,
        terrain: &Terrain,
        ledger: &mut Ledger<'_>,
    ) -> Result<(), Halt> {
        self.seed(spot)?;
        self.spread(terrain, ledger, |_| Ok(()))
    }

    /// Mends the field after `spot` has become a wall.
    pub fn closed(
        &mut self,
        spot: Spot,
        terrain: &Terrain,
        ledger: &mut Ledger<'_>,
    ) -> Result<(), Halt> {
        self.queue.clear();
        self.queue.try_push(Seed { steps: self[spot], spot })?;
        let mut head = 0;
        while let Some(&lost) = self.queue.get(head) {
            ledger.spend(2)?;
            head += 1;
            if head > 1 && !terrain.is_floor(lost.spot) {
                continue;
            }
            for next in terrain.around(lost.spot) {
                if self[next] == lost.steps + 1 && self.nearest(next, terrain) != lost.steps {
                    self.steps[next as usize] = FAR;
                    self.queue.try_push(Seed { steps: lost.steps + 1, spot: next })?;
                }
            }
        }
        for index in 1..self.queue.len() {
            ledger.spend(1)?;
            let spot = self.queue[index].spot;
            let steps = self.nearest(spot, terrain) + 1;
            if steps < FAR && terrain.is_floor(spot) {
                self.seeds.try_push(Seed { steps, spot })?;
            } else {
                self.steps[spot as usize] = steps.min(FAR);
            }
        }
        self.seeds.iter().for_each(|seed| self.steps[seed.spot as usize] = seed.steps);
        self.spread(terrain, ledger, |_| Ok(()))
    }

    /// The least distance of the floor beside `spot`.
    #[inline]
    fn nearest(&self, spot: Spot, terrain: &Terrain) -> u32 {
        let through = |next| self[next] | (u32::from(!terrain.is_floor(next)) * FAR);
        terrain.around(spot).into_iter().map(through).fold(FAR, u32::min)
    }

    /// Has the next [`spread`](Self::spread) go on from `spot`, even if it is a wall.
    pub fn seed(&mut self, spot: Spot) -> Result<(), Halt> {
        if self[spot] < FAR {
            self.seeds.try_push(Seed { steps: self[spot], spot })?;
        }
        Ok(())
    }

    /// Lowers every distance that a walk over floor from a seed can lower, and tells `lowered_wall`
    /// of the walls among them.
    pub fn spread(
        &mut self,
        terrain: &Terrain,
        ledger: &mut Ledger<'_>,
        mut lowered_wall: impl FnMut(Spot) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        self.seeds.sort_unstable_by(|a, b| b.cmp(a));
        self.queue.clear();
        let mut head = 0;
        loop {
            ledger.spend(1)?;
            let queued = self.queue.get(head).copied();
            let is_due = |seed: &mut Seed| queued.is_none_or(|queued| seed.steps <= queued.steps);
            let Some(Seed { steps, spot }) = self.seeds.pop_if(is_due).or_else(|| {
                head += 1;
                queued
            }) else {
                return Ok(());
            };
            for next in terrain.around(spot) {
                if steps + 1 < self[next] {
                    self.steps[next as usize] = steps + 1;
                    if terrain.is_floor(next) {
                        self.queue.try_push(Seed { steps: steps + 1, spot: next })?;
                    } else {
                        lowered_wall(next)?;
                    }
                }
            }
        }
    }
}

impl Index<Spot> for Field {
    type Output = u32;

    #[inline]
    fn index(&self, spot: Spot) -> &u32 {
        &self.steps[spot as usize]
    }
}
