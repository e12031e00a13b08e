//! The complete search for mazes of any size: depth first over edits, one edit deeper each round.
//!
//! At every node there is a list of cells of which any repair within the budget must change one:
//!
//! - Too short: the free cells of one path that is too short. While all of them stay floor, so does
//!   that path, whatever else opens.
//! - Too long, or cut off: the walls that can be the first new opening on the final path, because
//!   the walk to them and the best walk on through the remaining openings are within the target.
//!
//! The search tries each in turn. Once a cell's branch has failed, no repair changes that cell, so
//! it is frozen for the later branches, and no set of edits is met twice.
//!
//! A round in which the budget never ruled anything out would fail with any budget, and proves the
//! task impossible.

use super::board::Board;
use super::bypass::Bypasses;
use super::doors::Doors;
use super::shortcuts::Shortcuts;
use super::terrain::Spot;
use crate::memory::TryPush;
use crate::repair::Proof;
use crate::repair::ledger::{Halt, Ledger};
use crate::repair::problem::{Problem, Wanted};

/// A node on the way from the root. Its branches are `branches[first..]`, up to the next node's.
#[derive(Clone, Copy)]
struct Node {
    first: usize,
    /// The next branch to try. Those before it are frozen.
    next: usize,
    /// The branch whose edit is on the board.
    edit: Option<Spot>,
    /// Whether an opening was considered anywhere below that edit.
    met_doors: bool,
}

pub(in crate::repair) struct Search {
    board: Board,
    doors: Doors,
    bypasses: Bypasses,
    shortcuts: Shortcuts,
    nodes: Vec<Node>,
    branches: Vec<Spot>,
    /// The edits allowed in this round.
    budget: usize,
    /// Whether a larger budget might have found more in this round.
    starved: bool,
    /// A number of openings that leaves a long maze too long, until the least that does not is known.
    too_few_openings: Option<usize>,
}

impl Proof for Search {
    const SHARE: u64 = 1;

    fn advance(&mut self, ledger: &mut Ledger<'_>) -> Result<(), Halt> {
        ledger.spend(8)?;
        let Some(&node) = self.nodes.last() else { return self.begin_round(ledger) };
        let Some(&spot) = self.branches.get(node.next) else { return self.leave(node, ledger) };
        let depth = self.nodes.len() - 1;
        self.nodes[depth].next += 1;
        self.board.terrain.set_free(spot, false);
        let slid_from =
            node.edit.filter(|&closed| self.blocks_the_same_corridor(closed, spot, node));
        if slid_from.is_some() && !node.met_doors {
            return Ok(());
        }
        // Closing first keeps the changes small: the fields never see the corridor open again.
        let edits = match self.board.terrain.is_floor(spot) {
            true => [Some(spot), node.edit],
            false => [node.edit, Some(spot)],
        };
        edits.into_iter().flatten().try_for_each(|spot| self.board.toggle(spot, ledger))?;
        self.nodes[depth].edit = Some(spot);
        self.nodes[depth].met_doors = false;
        self.enter(slid_from.map(|closed| [closed, spot]), ledger)
    }
}

impl Search {
    pub fn new(problem: &Problem<'_>, ledger: &mut Ledger<'_>) -> Result<Self, Halt> {
        let board = Board::new(problem, ledger)?;
        Ok(Self {
            doors: Doors::new(&board, ledger)?,
            bypasses: Bypasses::new(&board, ledger)?,
            shortcuts: Shortcuts::new(&board, ledger)?,
            board,
            nodes: Vec::new(),
            branches: Vec::new(),
            budget: 0,
            starved: false,
            too_few_openings: Some(0),
        })
    }

    /// Whether `spot` continues a corridor without side exits that begins at the closed cell
    /// `closed` and runs through the branches since. Until a wall opens, closing either is the same.
    fn blocks_the_same_corridor(&self, closed: Spot, spot: Spot, node: Node) -> bool {
        let terrain = &self.board.terrain;
        let is_narrow = |spot| {
            let sides = terrain.around(spot).into_iter();
            sides.filter(|&side| side == closed || terrain.is_floor(side)).count() == 2
        };
        let previous = self.branches[node.next - 1];
        !terrain.is_floor(closed)
            && terrain.around(previous).contains(&spot)
            && is_narrow(previous)
            && is_narrow(spot)
    }

    fn begin_round(&mut self, ledger: &mut Ledger<'_>) -> Result<(), Halt> {
        // The first two rounds are quicker than this count.
        if ledger.lower_bound() >= 2
            && self.board.steps() > self.board.wanted.most
            && let Some(too_few) = self.too_few_openings
        {
            return self.count_an_opening(too_few, ledger);
        }
        (self.budget, self.starved) = (ledger.lower_bound(), false);
        self.enter(None, ledger)
    }

    /// Skips a round that has too few edits to dig a path short enough.
    fn count_an_opening(&mut self, too_few: usize, ledger: &mut Ledger<'_>) -> Result<(), Halt> {
        if too_few == 0 {
            self.doors.reset(&self.board, ledger)?;
        }
        ledger.prove_at_least(if self.doors.is_final() { usize::MAX } else { too_few + 1 });
        self.doors.next_round(&self.board, ledger)?;
        let is_enough = self.doors.to_goal[self.board.start] <= self.board.wanted.most;
        self.too_few_openings = (!is_enough).then_some(too_few + 1);
        Ok(())
    }

    /// Offers the edits on the board if they are a repair, and else makes a node of them. A `slide`
    /// is the two cells of a corridor in which they differ from the edits last tried.
    fn enter(&mut self, slide: Option<[Spot; 2]>, ledger: &mut Ledger<'_>) -> Result<(), Halt> {
        let (steps, wanted) = (self.board.steps(), self.board.wanted);
        if wanted.contains(steps) {
            let edits = self.nodes.iter().filter_map(|node| node.edit);
            return ledger.offer(edits.map(|spot| self.board.terrain.pos(spot)));
        }
        let (first, left) = (self.branches.len(), self.budget - self.nodes.len());
        self.starved |= left <= 1;
        let too_long = steps > wanted.most;
        match (left, too_long) {
            (0, _) => {}
            (1, true) => self.list_last_openings(slide, ledger)?,
            (1, false) => self.list_last_closings(ledger)?,
            (_, true) => self.list_openings(left, ledger)?,
            (_, false) => self.list_closings(left, ledger)?,
        }
        if too_long && left > 0 {
            self.nodes.iter_mut().for_each(|node| node.met_doors = true);
        }
        Ok(self.nodes.try_push(Node { first, next: first, edit: None, met_doors: false })?)
    }

    /// Takes back the last node, whose branches have all failed.
    fn leave(&mut self, node: Node, ledger: &mut Ledger<'_>) -> Result<(), Halt> {
        self.nodes.pop();
        self.branches.drain(node.first..).for_each(|spot| self.board.terrain.set_free(spot, true));
        if self.nodes.is_empty() {
            ledger.prove_at_least(if self.starved { self.budget + 1 } else { usize::MAX });
        }
        node.edit.map_or(Ok(()), |spot| self.board.toggle(spot, ledger))
    }

    fn list_last_openings(
        &mut self,
        slide: Option<[Spot; 2]>,
        ledger: &mut Ledger<'_>,
    ) -> Result<(), Halt> {
        let board = &self.board;
        let Some(slide) = slide else {
            return board.find_doors(&board.from_goal, board.wanted, &mut self.branches, ledger);
        };
        // No distance has changed but beside these two cells, and all other doors have just failed.
        for door in slide.into_iter().flat_map(|spot| board.terrain.around(spot)) {
            if board.terrain.is_door(door) && board.wanted.contains(board.steps_through(door)) {
                self.branches.try_push(door)?;
            }
        }
        Ok(())
    }

    fn list_last_closings(&mut self, ledger: &mut Ledger<'_>) -> Result<(), Halt> {
        let wanted = self.board.wanted;
        for closing in self.bypasses.closings(&self.board, ledger)? {
            ledger.spend(2)?;
            if closing.at_least <= wanted.most && closing.at_most >= wanted.least {
                self.branches.try_push(closing.spot)?;
            }
        }
        Ok(())
    }

    fn list_openings(&mut self, left: usize, ledger: &mut Ledger<'_>) -> Result<(), Halt> {
        self.doors.reset(&self.board, ledger)?;
        for _ in 1..left {
            self.doors.next_round(&self.board, ledger)?;
        }
        self.starved |= !self.doors.is_final();
        let within = Wanted { least: 0, ..self.board.wanted };
        self.board.find_doors(&self.doors.to_goal, within, &mut self.branches, ledger)
    }

    fn list_closings(&mut self, left: usize, ledger: &mut Ledger<'_>) -> Result<(), Halt> {
        let (count, cells) = self.shortcuts.pack(&self.board, left + 1, ledger)?;
        if count > left {
            self.starved |= !cells.is_empty();
        } else {
            self.branches.try_reserve(cells.len())?;
            self.branches.extend_from_slice(cells);
        }
        Ok(())
    }
}
