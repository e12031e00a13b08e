//! One edit after another, each bringing the length about as near the target as one edit can.

use super::Guesser;
use crate::random::Random;
use crate::repair::large::field::FAR;
use crate::repair::large::terrain::Spot;
use crate::repair::ledger::{Halt, Ledger};
use crate::repair::problem::Wanted;

/// How many edits in a row may bring the length no nearer.
const PATIENCE: u32 = 6;

impl Guesser {
    pub(super) fn climb(&mut self, ledger: &mut Ledger<'_>) -> Result<(), Halt> {
        let wanted = self.board.wanted;
        // The first climb is greedy. Later ones misjudge their gains, and so go other ways.
        let blur = if self.climbing.tries == 0 { 0 } else { self.random.below(101) };
        let (mut nearest, mut idle) = (wanted.miss(self.board.steps()), 0);
        while nearest > 0 && idle < PATIENCE && self.edits.len() + 1 < ledger.to_beat() {
            let mut choice = Choice { miss: wanted.miss(self.board.steps()), blur, best: None };
            if self.board.steps() > wanted.most {
                self.weigh_openings(&mut choice, nearest, ledger)?;
            } else {
                for closing in self.bypasses.closings(&self.board, ledger)? {
                    ledger.spend(2)?;
                    choice.weigh(closing.spot, wanted.miss(closing.at_most), &mut self.random);
                }
            }
            let Some((_, spot)) = choice.best else { break };
            self.edit(spot, ledger)?;
            let miss = wanted.miss(self.board.steps());
            (nearest, idle) = if miss < nearest { (miss, 0) } else { (nearest, idle + 1) };
        }
        Ok(())
    }

    fn weigh_openings(
        &mut self,
        choice: &mut Choice,
        nearest: u32,
        ledger: &mut Ledger<'_>,
    ) -> Result<(), Halt> {
        let board = &self.board;
        // After a closing that cut the maze, a door gains only if it beats the length before.
        choice.miss = nearest;
        let shorter = Wanted { least: 0, most: board.steps().min(FAR) - 1 };
        self.spots.clear();
        board.find_doors(&board.from_goal, shorter, &mut self.spots, ledger)?;
        for &door in &self.spots {
            ledger.spend(1)?;
            choice.weigh(door, board.wanted.miss(board.steps_through(door)), &mut self.random);
        }
        Ok(())
    }
}

/// The best edit so far: one that hits the target, else one of the larger gains, else any.
struct Choice {
    /// How far the length is from the target without the edit.
    miss: u32,
    /// The percentage by which a gain may be underrated.
    blur: usize,
    best: Option<((u64, u64), Spot)>,
}

impl Choice {
    fn weigh(&mut self, spot: Spot, miss: u32, random: &mut Random) {
        let gain = u64::from(self.miss.saturating_sub(miss));
        let rated = gain * (100 - random.below(self.blur + 1)) as u64;
        let score = (if miss == 0 { u64::MAX } else { rated }, random.bits());
        self.best = self.best.max(Some((score, spot)));
    }
}
