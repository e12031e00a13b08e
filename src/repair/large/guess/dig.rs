//! A path that is short enough and opens few walls.
//!
//! Charge a toll for each wall, and take the cheapest path. The higher the toll, the fewer walls
//! and the more steps, so bisection finds the highest toll whose path is still short enough.

use std::collections::VecDeque;

use super::Guesser;
use crate::memory::TryPush;
use crate::repair::large::terrain::{Spot, filled};
use crate::repair::ledger::{Halt, Ledger};

/// The price of a step, against which a toll of 1 only breaks ties.
const STEP: u64 = 1 << 10;

impl Guesser {
    pub(super) fn dig(&mut self, ledger: &mut Ledger<'_>) -> Result<(), Halt> {
        let wanted = self.board.wanted;
        let (mut low, mut high) = (0, 2 * STEP * u64::from(wanted.most).min(1 << 20));
        let mut toll = 1 + self.random.below(high.min(8 * STEP) as usize - 1) as u64;
        // Two tolls within a few per cent of each other seldom give different paths.
        while high - low > 1 + high / 32 {
            if !self.cheapest_path(toll, ledger)? {
                return Ok(());
            }
            if self.spots.len() - 1 <= wanted.most as usize {
                low = toll;
            } else {
                high = toll;
            }
            toll = ((low + 1) * high).isqrt();
        }
        self.cheapest_path(low, ledger)?;
        self.open_spots(ledger)
    }

    /// Puts the cheapest path in `spots`, if there is any. Dijkstra's algorithm needs no heap here:
    /// with only two prices, a queue for each stays in order.
    fn cheapest_path(&mut self, toll: u64, ledger: &mut Ledger<'_>) -> Result<bool, Halt> {
        const UNSEEN: u8 = 4;
        let (terrain, start, goal) = (&self.board.terrain, self.board.start, self.board.goal);
        // The direction in which each cell was entered. The first way into a cell is the cheapest,
        // since all ways in pay the same for it.
        let mut entered = filled(terrain.len(), UNSEEN, ledger)?;
        let mut queues: [VecDeque<(u64, Spot)>; 2] = Default::default();
        let (mut price, mut spot) = (0, start);
        entered[start as usize] = 0;
        while spot != goal {
            ledger.spend(3)?;
            for (direction, next) in (0..).zip(terrain.around(spot)) {
                let is_door = terrain.is_door(next);
                if entered[next as usize] == UNSEEN && (is_door || terrain.is_floor(next)) {
                    entered[next as usize] = direction;
                    let queue = &mut queues[usize::from(is_door)];
                    queue.try_reserve(1)?;
                    queue.push_back((price + STEP + if is_door { toll } else { 0 }, next));
                }
            }
            let waiting = queues.iter_mut().filter(|queue| !queue.is_empty());
            let Some(next) = waiting.min_by_key(|queue| queue[0].0).and_then(VecDeque::pop_front)
            else {
                return Ok(false);
            };
            (price, spot) = next;
        }
        self.spots.clear();
        self.spots.try_push(goal)?;
        while spot != start {
            ledger.spend(1)?;
            spot = terrain.around(spot)[usize::from(entered[spot as usize] ^ 2)];
            self.spots.try_push(spot)?;
        }
        Ok(true)
    }
}
