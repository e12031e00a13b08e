//! Paths that are too short and share no free cell. Each needs a closing of its own.

use super::board::Board;
use super::terrain::{Spot, filled};
use crate::memory::TryPush;
use crate::repair::ledger::{Halt, Ledger};

/// What a cell is to the search for the next shortcut.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Unseen,
    Seen,
    /// A free cell of an earlier shortcut.
    Taken,
}

/// A cell that the search has reached, and its parent's place among such cells.
#[derive(Clone, Copy)]
struct Visit {
    spot: Spot,
    steps: u32,
    parent: u32,
}

pub(super) struct Shortcuts {
    marks: Vec<Mark>,
    visits: Vec<Visit>,
    /// The free cells of the shortcuts found, one shortcut after another.
    taken: Vec<Spot>,
}

impl Shortcuts {
    pub fn new(board: &Board, ledger: &mut Ledger<'_>) -> Result<Self, Halt> {
        let marks = filled(board.terrain.len(), Mark::Unseen, ledger)?;
        Ok(Self { marks, visits: Vec::new(), taken: Vec::new() })
    }

    /// Looks for up to `enough` shortcuts on a board that is too short. Returns how many there are,
    /// and the free cells, in order, of the one with the fewest.
    pub fn pack(
        &mut self,
        board: &Board,
        enough: usize,
        ledger: &mut Ledger<'_>,
    ) -> Result<(usize, &[Spot]), Halt> {
        self.taken.drain(..).for_each(|spot| self.marks[spot as usize] = Mark::Unseen);
        let (mut count, mut fewest) = (0, 0..usize::MAX);
        while count < enough && !fewest.is_empty() {
            let first = self.taken.len();
            if !self.take_one(board, ledger)? {
                break;
            }
            count += 1;
            if self.taken.len() - first < fewest.len() {
                fewest = first..self.taken.len();
            }
        }
        Ok((count, &self.taken[fewest]))
    }

    /// A breadth-first search of only the cells from which the goal is still too near.
    fn take_one(&mut self, board: &Board, ledger: &mut Ledger<'_>) -> Result<bool, Halt> {
        self.visits.try_push(Visit { spot: board.start, steps: 0, parent: 0 })?;
        self.marks[board.start as usize] = Mark::Seen;
        let mut head = 0;
        while let Some(&Visit { spot, steps, .. }) = self.visits.get(head)
            && spot != board.goal
        {
            ledger.spend(2)?;
            for next in board.terrain.floor_around(spot) {
                if self.marks[next as usize] == Mark::Unseen
                    && steps + 1 + board.from_goal[next] < board.wanted.least
                {
                    self.marks[next as usize] = Mark::Seen;
                    self.visits.try_push(Visit {
                        spot: next,
                        steps: steps + 1,
                        parent: head as u32,
                    })?;
                }
            }
            head += 1;
        }
        self.visits.iter().for_each(|visit| self.marks[visit.spot as usize] = Mark::Unseen);

        let found = head < self.visits.len();
        while found && head != 0 {
            let Visit { spot, parent, .. } = self.visits[head];
            if board.terrain.is_free(spot) {
                self.marks[spot as usize] = Mark::Taken;
                self.taken.try_push(spot)?;
            }
            head = parent as usize;
        }
        self.visits.clear();
        Ok(found)
    }
}
