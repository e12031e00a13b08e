//! Quick tries at a repair, with no claim to be least. They give a stopped search something to
//! offer, and spare a complete one its last round.
//!
//! Two kinds take turns. [Climbing](climb) makes one good edit after another, and finds small
//! repairs. The other kind lays a whole path first, and finds a repair however far the target is:
//! it [digs](dig) if the maze is too long, and [winds](wind) if it is then too short.

mod climb;
mod dig;
mod wind;

use super::board::Board;
use super::bypass::Bypasses;
use super::field::Field;
use super::terrain::{Spot, Terrain};
use crate::memory::TryPush;
use crate::random::Random;
use crate::repair::ledger::{Halt, Ledger};
use crate::repair::problem::Problem;

/// How one kind of try has fared.
#[derive(Clone, Copy)]
struct Record {
    tries: u64,
    work: u64,
    /// The edits of its last repair that was the best so far.
    best: usize,
}

impl Record {
    const NONE: Self = Self { tries: 0, work: 0, best: usize::MAX };

    /// The kind with less of this goes next, so the one in the lead gets most of the work.
    fn debt(self, rival: Self) -> u64 {
        self.work.saturating_mul(if self.best < rival.best { 1 } else { 4 })
    }
}

pub(in crate::repair) struct Guesser {
    original: Terrain,
    board: Board,
    /// The cells that differ from the original. They are frozen on the board.
    edits: Vec<Spot>,
    bypasses: Bypasses,
    random: Random,
    climbing: Record,
    laying: Record,
    /// Room for a second maze and its distances.
    sketch: Terrain,
    sketch_field: Field,
    /// Room for a path or another list of cells.
    spots: Vec<Spot>,
}

impl Guesser {
    pub fn new(problem: &Problem<'_>, ledger: &mut Ledger<'_>) -> Result<Self, Halt> {
        let board = Board::new(problem, ledger)?;
        Ok(Self {
            original: Terrain::new(problem, ledger)?,
            edits: Vec::new(),
            bypasses: Bypasses::new(&board, ledger)?,
            random: Random::new(0),
            climbing: Record::NONE,
            laying: Record::NONE,
            sketch: Terrain::new(problem, ledger)?,
            sketch_field: Field::new(board.goal, &board.terrain, ledger)?,
            spots: Vec::new(),
            board,
        })
    }

    /// Makes one try, and offers the ledger any repair that comes of it.
    pub fn guess(&mut self, ledger: &mut Ledger<'_>) -> Result<(), Halt> {
        let (work, to_beat) = (ledger.work(), ledger.to_beat());
        let is_climb = self.climbing.debt(self.laying) <= self.laying.debt(self.climbing);
        // The first path laid is the surest way to a repair. No other try may hog the search.
        let is_first_path = !is_climb && self.laying.tries == 0 && self.climbing.best == usize::MAX;
        let allowance =
            if is_first_path { u64::MAX } else { work + 32 * self.original.len() as u64 };
        ledger.attempt(allowance, |ledger| self.try_once(is_climb, ledger))?;

        let record = if is_climb { &mut self.climbing } else { &mut self.laying };
        record.tries += 1;
        record.work += ledger.work() - work;
        if ledger.to_beat() < to_beat {
            record.best = ledger.to_beat();
        }
        Ok(())
    }

    fn try_once(&mut self, is_climb: bool, ledger: &mut Ledger<'_>) -> Result<(), Halt> {
        self.edits.clear();
        self.board.terrain.copy_from(&self.original, ledger)?;
        self.board.survey(ledger)?;
        if is_climb {
            self.climb(ledger)?;
        } else {
            if self.board.steps() > self.board.wanted.most {
                self.dig(ledger)?;
            }
            if self.board.steps() < self.board.wanted.least {
                self.wind(ledger)?;
            }
        }
        if self.board.wanted.contains(self.board.steps()) {
            self.offer(ledger)?;
            self.drop_needless_edits(ledger)?;
            self.offer(ledger)?;
        }
        Ok(())
    }

    fn edit(&mut self, spot: Spot, ledger: &mut Ledger<'_>) -> Result<(), Halt> {
        self.edits.try_push(spot)?;
        self.board.terrain.set_free(spot, false);
        self.board.toggle(spot, ledger)
    }

    /// Opens the walls among `spots`, with one survey for them all.
    fn open_spots(&mut self, ledger: &mut Ledger<'_>) -> Result<(), Halt> {
        for &spot in &self.spots {
            ledger.spend(1)?;
            if !self.board.terrain.is_floor(spot) {
                self.edits.try_push(spot)?;
                self.board.terrain.set_free(spot, false);
                self.board.terrain.toggle(spot);
            }
        }
        self.board.survey(ledger)
    }

    /// Takes back closings that block no shortcut, and openings that no shortest path uses.
    fn drop_needless_edits(&mut self, ledger: &mut Ledger<'_>) -> Result<(), Halt> {
        for index in (0..self.edits.len()).rev() {
            ledger.spend(1)?;
            let (spot, board) = (self.edits[index], &mut self.board);
            let needless = match board.terrain.is_floor(spot) {
                true => board.steps_through(spot) > board.steps(),
                false => board.steps_through(spot) >= board.wanted.least,
            };
            if needless {
                board.toggle(self.edits.swap_remove(index), ledger)?;
            }
        }
        Ok(())
    }

    fn offer(&self, ledger: &mut Ledger<'_>) -> Result<(), Halt> {
        ledger.offer(self.edits.iter().map(|&spot| self.original.pos(spot)))
    }
}
