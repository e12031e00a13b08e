//! How near the goal each cell comes if some more walls may open.
//!
//! Round 0 is the field from the goal. Each round after it goes on from the walls that the round
//! before has reached, so round `n` holds the shortest walks that pass through at most `n` walls.
//! Closings only lengthen walks, so these distances bound those of every repair from below.

use super::board::Board;
use super::field::Field;
use super::terrain::Spot;
use crate::memory::TryPush;
use crate::repair::ledger::{Halt, Ledger};

pub(super) struct Doors {
    pub to_goal: Field,
    /// The doors whose distance fell in the last round.
    fresh: Vec<Spot>,
}

impl Doors {
    pub fn new(board: &Board, ledger: &mut Ledger<'_>) -> Result<Self, Halt> {
        Ok(Self { to_goal: Field::new(board.goal, &board.terrain, ledger)?, fresh: Vec::new() })
    }

    /// Goes back to round 0.
    pub fn reset(&mut self, board: &Board, ledger: &mut Ledger<'_>) -> Result<(), Halt> {
        self.to_goal.copy_from(&board.from_goal, ledger)?;
        self.fresh.clear();
        for spot in 0..board.terrain.len() as Spot {
            ledger.spend(usize::from(spot % 4 == 0))?;
            if self.to_goal[spot] < board.wanted.most && board.terrain.is_door(spot) {
                self.fresh.try_push(spot)?;
            }
        }
        Ok(())
    }

    /// Whether more rounds would change nothing that matters.
    pub fn is_final(&self) -> bool {
        self.fresh.is_empty()
    }

    /// Allows one more wall.
    pub fn next_round(&mut self, board: &Board, ledger: &mut Ledger<'_>) -> Result<(), Halt> {
        for door in self.fresh.drain(..) {
            ledger.spend(1)?;
            self.to_goal.seed(door)?;
        }
        self.to_goal.spread(&board.terrain, ledger, |wall| {
            if board.terrain.is_door(wall) {
                self.fresh.try_push(wall)?;
            }
            Ok(())
        })
    }
}
