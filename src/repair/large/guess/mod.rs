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

pub(in crate::repair) struct Guesser {
    original: Terrain,
    board: Board,
    /// The cells that differ from the original. They are frozen on the board.
    edits: Vec<Spot>,
    bypasses: Bypasses,
    random: Random,
    tries: u64,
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
            tries: 0,
            sketch: Terrain::new(problem, ledger)?,
            sketch_field: Field::new(&board.terrain, ledger)?,
            spots: Vec::new(),
            board,
        })
    }

    /// Makes one try, and offers the ledger any repair that comes of it.
    pub fn guess(&mut self, ledger: &mut Ledger<'_>) -> Result<(), Halt> {
        self.tries += 1;
        self.edits.clear();
        self.board.terrain.copy_from(&self.original, ledger)?;
        self.board.survey(ledger)?;

        // Near the bound, only climbing has much chance of doing better.
        let is_close = ledger.to_beat() <= ledger.lower_bound() + 4;
        if self.tries % if is_close { 16 } else { 2 } == 1 {
            if self.board.steps() > self.board.wanted.most {
                self.dig(ledger)?;
            }
            if self.board.steps() < self.board.wanted.least {
                self.wind(ledger)?;
            }
        } else {
            self.climb(ledger)?;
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
