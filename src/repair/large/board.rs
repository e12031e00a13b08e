//! A maze under repair, with every cell's distance from both ends.

use super::field::{FAR, Field};
use super::terrain::{SWEEP, SWEEP_WORK, Spot, Terrain};
use crate::memory::TryPush;
use crate::repair::ledger::{Halt, Ledger};
use crate::repair::problem::{Problem, Wanted};

pub(super) struct Board {
    pub terrain: Terrain,
    pub start: Spot,
    pub goal: Spot,
    pub wanted: Wanted,
    pub from_start: Field,
    pub from_goal: Field,
}

impl Board {
    pub fn new(problem: &Problem<'_>, ledger: &mut Ledger<'_>) -> Result<Self, Halt> {
        let terrain = Terrain::new(problem, ledger)?;
        let (start, goal) = (terrain.spot(problem.maze.start()), terrain.spot(problem.maze.goal()));
        let (from_start, from_goal) =
            (Field::new(start, &terrain, ledger)?, Field::new(goal, &terrain, ledger)?);
        let mut board =
            Self { terrain, start, goal, wanted: problem.wanted, from_start, from_goal };
        board.survey(ledger)?;
        Ok(board)
    }

    /// Measures both fields afresh, after any changes to the terrain.
    pub fn survey(&mut self, ledger: &mut Ledger<'_>) -> Result<(), Halt> {
        self.from_start.restart(&self.terrain, ledger)?;
        self.from_goal.restart(&self.terrain, ledger)
    }

    /// The steps of the shortest path, or [`FAR`].
    pub fn steps(&self) -> u32 {
        self.from_goal[self.start]
    }

    /// The steps of the shortest walk from start to goal by way of `spot`, were it floor.
    #[inline]
    pub fn steps_through(&self, spot: Spot) -> u32 {
        self.from_start[spot] + self.from_goal[spot]
    }

    pub fn toggle(&mut self, spot: Spot, ledger: &mut Ledger<'_>) -> Result<(), Halt> {
        self.terrain.toggle(spot);
        let mend = if self.terrain.is_floor(spot) { Field::opened } else { Field::closed };
        mend(&mut self.from_start, spot, &self.terrain, ledger)?;
        mend(&mut self.from_goal, spot, &self.terrain, ledger)
    }

    /// Fills `path` with the cells of a shortest path, which keeps off free cells where it can.
    pub fn trace(&self, path: &mut Vec<Spot>, ledger: &mut Ledger<'_>) -> Result<(), Halt> {
        debug_assert!(self.steps() < FAR);
        path.clear();
        let mut next = Some(self.start);
        while let Some(spot) = next {
            ledger.spend(1)?;
            path.try_push(spot)?;
            next = (self.terrain.floor_around(spot))
                .filter(|&next| self.from_goal[next] < self.from_goal[spot])
                .min_by_key(|&next| self.terrain.is_free(next));
        }
        Ok(())
    }

    /// Adds to `doors` the walls that may open and whose distances from the start and in `onward`
    /// add up to one of `steps`.
    pub fn find_doors(
        &self,
        onward: &Field,
        steps: Wanted,
        doors: &mut Vec<Spot>,
        ledger: &mut Ledger<'_>,
    ) -> Result<(), Halt> {
        let fits = |(before, after): (&u32, &u32)| {
            (before + after).wrapping_sub(steps.least) <= steps.most - steps.least
        };
        let chunks = self.from_start.as_slice().chunks(SWEEP).zip(onward.as_slice().chunks(SWEEP));
        for (chunk, (before, after)) in chunks.enumerate() {
            ledger.spend(SWEEP_WORK)?;
            // Most chunks have no such cell, and a sweep without a branch tells so quickest.
            if before.iter().zip(after).fold(false, |any, pair| any | fits(pair)) {
                ledger.spend(4 * SWEEP_WORK)?;
                for (spot, pair) in ((chunk * SWEEP) as Spot..).zip(before.iter().zip(after)) {
                    if fits(pair) && self.terrain.is_door(spot) {
                        doors.try_push(spot)?;
                    }
                }
            }
        }
        Ok(())
    }
}
