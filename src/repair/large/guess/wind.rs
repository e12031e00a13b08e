//! A path that is long enough, and the closings that make it the shortest.
//!
//! On a sketch of the maze, a walker leaves the start and walls up everything beside its trail. Its
//! steps so far plus its distance from the goal is the length that the sketch would have if the
//! walker stopped. One move keeps that length, and the walker takes the move that raises it most
//! without passing the target.
//!
//! The walker's path never comes beside itself, so in the real maze every shortcut has a cell off
//! that path. Closing one such cell of each shortcut ends with a repair, unless locks forbid it.

use std::cmp::Reverse;

use super::Guesser;
use crate::memory::TryPush;
use crate::repair::large::terrain::Spot;
use crate::repair::ledger::{Halt, Ledger};

impl Guesser {
    pub(super) fn wind(&mut self, ledger: &mut Ledger<'_>) -> Result<(), Halt> {
        self.draw_sketch(ledger)?;
        if !self.walk(ledger)? {
            return Ok(());
        }
        self.open_spots(ledger)?;
        self.spots.iter().for_each(|&spot| self.board.terrain.set_free(spot, false));

        // Choosing each closing well takes longer, so the first try does without.
        let is_choosy = self.laying.tries > 0 && self.random.percent(50);
        let mut spare = 2 * ledger.to_beat().min(self.original.len());
        while self.board.steps() < self.board.wanted.least && spare > 0 {
            let closing = if is_choosy {
                let closings = self.bypasses.closings(&self.board, ledger)?;
                closings.min_by_key(|closing| Reverse(closing.at_least)).map(|closing| closing.spot)
            } else {
                self.board.trace(&mut self.spots, ledger)?;
                self.spots.iter().copied().find(|&spot| self.board.terrain.is_free(spot))
            };
            let Some(spot) = closing else { break };
            self.edit(spot, ledger)?;
            spare -= 1;
        }
        Ok(())
    }

    /// Copies the board. The floor alone may hold no path long enough, so later tries open a random
    /// share of the doors.
    fn draw_sketch(&mut self, ledger: &mut Ledger<'_>) -> Result<(), Halt> {
        self.sketch.copy_from(&self.board.terrain, ledger)?;
        let share = match self.laying.tries {
            0 => 0,
            1 => 100,
            _ => self.random.below(11).pow(2) as u32,
        };
        for spot in 0..self.sketch.len() as Spot {
            ledger.spend(1)?;
            if self.sketch.is_door(spot) && self.random.percent(share) {
                self.sketch.toggle(spot);
            }
        }
        self.sketch_field.restart(&self.sketch, ledger)
    }

    /// Puts the walker's path in `spots`, and tells whether it is long enough.
    fn walk(&mut self, ledger: &mut Ledger<'_>) -> Result<bool, Halt> {
        let (wanted, real) = (self.board.wanted, &self.board.terrain);
        let (sketch, field) = (&mut self.sketch, &mut self.sketch_field);
        // Keeping to one order of directions makes the walker hug walls, which wastes least room.
        let order = self.random.below(4);
        let whim = if self.laying.tries < 2 { 0 } else { self.random.below(30) as u32 };
        let is_fixed_floor = |spot| real.is_floor(spot) && !self.original.is_free(spot);

        self.spots.clear();
        let (mut head, mut steps) = (self.board.start, 0);
        sketch.toggle(head);
        field.closed(head, sketch, ledger)?;
        while steps + field[head] < wanted.least {
            ledger.spend(8)?;
            self.spots.try_push(head)?;
            steps += 1;
            let around = sketch.around(head);
            if around.contains(&self.board.goal) {
                return Ok(false);
            }
            let exits = around.map(|spot| sketch.is_floor(spot).then_some(spot));
            for spot in exits.into_iter().flatten() {
                sketch.toggle(spot);
                field.closed(spot, sketch, ledger)?;
            }
            let is_whim = self.random.percent(whim);
            let best = (0..4)
                .filter_map(|turn| exits[turn ^ order])
                .filter(|&spot| steps + field[spot] <= wanted.most)
                .max_by_key(|&spot| {
                    // Floor that cannot close draws the walker along, so it is best not met.
                    let is_clear = !sketch.floor_around(spot).any(is_fixed_floor);
                    let length = if is_whim { self.random.bits() as u32 } else { field[spot] };
                    (is_fixed_floor(spot), is_clear, length, real.is_floor(spot))
                });
            let Some(best) = best else { return Ok(false) };
            head = best;
        }
        let mut next = Some(head);
        while let Some(spot) = next {
            ledger.spend(1)?;
            self.spots.try_push(spot)?;
            next = (sketch.floor_around(spot).filter(|&next| field[next] < field[spot]))
                .max_by_key(|&next| real.is_floor(next));
        }
        Ok(true)
    }
}
