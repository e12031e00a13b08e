//! The distances from one end, mended after each edit at the cost of the cells that change.
//!
//! A wall has a distance too, one more than its nearest floor neighbour, but passes none on. That
//! is the distance it would have if it opened.
//!
//! An opening only lowers distances, so a search from the new floor finds all that change. A
//! closing raises the distance of exactly the cells that lose every neighbour one step nearer. They
//! are found nearest first, forgotten, and searched again from the cells around them.

use std::hint::select_unpredictable as select;
use std::mem;
use std::ops::Index;

use super::queue::Queue;
use super::terrain::{SWEEP, SWEEP_WORK, Spot, Terrain, copy, filled};
use crate::memory::TryPush;
use crate::repair::ledger::{Halt, Ledger};

/// The distance of a cell out of reach. Two of them add up without overflow.
pub(super) const FAR: u32 = 1 << 30;

/// A cell and a distance for it.
#[derive(Debug, Clone, Copy, Default)]
struct Seed {
    steps: u32,
    spot: Spot,
}

pub(super) struct Field {
    source: Spot,
    steps: Vec<u32>,
    /// Where the next [`spread`](Self::spread) starts.
    seeds: Vec<Seed>,
    queue: Queue<Seed>,
}

impl Field {
    /// A field with every cell out of reach, until it is [restarted](Self::restart).
    pub fn new(source: Spot, terrain: &Terrain, ledger: &mut Ledger<'_>) -> Result<Self, Halt> {
        let steps = filled(terrain.len(), FAR, ledger)?;
        Ok(Self { source, steps, seeds: Vec::new(), queue: Queue::default() })
    }

    /// Measures the distances afresh.
    pub fn restart(&mut self, terrain: &Terrain, ledger: &mut Ledger<'_>) -> Result<(), Halt> {
        for chunk in self.steps.chunks_mut(SWEEP) {
            ledger.spend(SWEEP_WORK)?;
            chunk.fill(FAR);
        }
        self.seeds.clear();
        self.steps[self.source as usize] = 0;
        self.opened(self.source, terrain, ledger)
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
        self.suspect_children(Seed { steps: self[spot], spot }, true, terrain)?;
        while let Some(suspect @ Seed { steps, spot }) = self.queue.pop() {
            ledger.spend(1)?;
            // Mending a cell costs several times as much as measuring it.
            if self.queue.history().len() > terrain.len() / 16 + 64 {
                return self.restart(terrain, ledger);
            }
            let is_lost = (self[spot] == steps) & (self.nearest(spot, terrain) >= steps);
            self.steps[spot as usize] = select(is_lost, FAR, self[spot]);
            self.suspect_children(suspect, is_lost & terrain.is_floor(spot), terrain)?;
        }
        for &Seed { steps: before, spot } in self.queue.history() {
            ledger.spend(1)?;
            let steps = (self.nearest(spot, terrain) + 1).min(FAR);
            let is_floor = terrain.is_floor(spot);
            // Floor waits its turn, or else each cell would make a seed of the next.
            self.steps[spot as usize] = select(is_floor, self[spot], steps);
            if is_floor & (before < steps) & (steps < FAR) {
                self.seeds.try_push(Seed { steps, spot })?;
            }
        }
        self.seeds.iter().for_each(|seed| self.steps[seed.spot as usize] = seed.steps);
        self.spread(terrain, ledger, |_| Ok(()))
    }

    /// Queues the cells one step further than `parent`, if it `is_gone`.
    #[inline(always)]
    fn suspect_children(
        &mut self,
        parent: Seed,
        is_gone: bool,
        terrain: &Terrain,
    ) -> Result<(), Halt> {
        let steps = parent.steps + 1;
        for spot in terrain.around(parent.spot) {
            self.queue.push_if(Seed { steps, spot }, is_gone & (self[spot] == steps))?;
        }
        Ok(())
    }

    /// The least distance of the floor beside `spot`.
    #[inline(always)]
    fn nearest(&self, spot: Spot, terrain: &Terrain) -> u32 {
        let mut nearest = FAR;
        for next in terrain.around(spot) {
            nearest = nearest.min(select(terrain.is_floor(next), self[next], FAR));
        }
        nearest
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
        sort_farthest_first(&mut self.seeds, ledger)?;
        self.queue.clear();
        loop {
            ledger.spend(1)?;
            self.queue.forget();
            let queued = self.queue.peek();
            let is_due = |seed: &mut Seed| queued.is_none_or(|queued| seed.steps <= queued.steps);
            let Some(from) = self.seeds.pop_if(is_due).or_else(|| self.queue.pop()) else {
                return Ok(());
            };
            let steps = from.steps + 1;
            for spot in terrain.around(from.spot) {
                let (is_lower, is_floor) = (steps < self[spot], terrain.is_floor(spot));
                self.steps[spot as usize] = steps.min(self[spot]);
                self.queue.push_if(Seed { steps, spot }, is_lower & is_floor)?;
                if is_lower & !is_floor {
                    lowered_wall(spot)?;
                }
            }
        }
    }
}

/// Sorts in a way that can be stopped: many seeds go through a radix sort, a byte at a time.
fn sort_farthest_first(seeds: &mut Vec<Seed>, ledger: &mut Ledger<'_>) -> Result<(), Halt> {
    if seeds.len() <= SWEEP {
        seeds.sort_unstable_by_key(|seed| (!seed.steps, seed.spot));
        return Ok(());
    }
    let mut sorted = filled(seeds.len(), Seed::default(), ledger)?;
    for shift in [0, 8, 16, 24] {
        let digit = |seed: &Seed| usize::from((!seed.steps >> shift) as u8);
        let mut places = [0; 256];
        for chunk in seeds.chunks(SWEEP) {
            ledger.spend(2 * SWEEP_WORK)?;
            chunk.iter().for_each(|seed| places[digit(seed)] += 1);
        }
        if places.contains(&seeds.len()) {
            continue;
        }
        places.iter_mut().fold(0, |place, count| place + mem::replace(count, place));
        for chunk in seeds.chunks(SWEEP) {
            ledger.spend(4 * SWEEP_WORK)?;
            for seed in chunk {
                sorted[places[digit(seed)]] = *seed;
                places[digit(seed)] += 1;
            }
        }
        mem::swap(seeds, &mut sorted);
    }
    Ok(())
}

impl Index<Spot> for Field {
    type Output = u32;

    #[inline]
    fn index(&self, spot: Spot) -> &u32 {
        &self.steps[spot as usize]
    }
}
