//! Breadth-first search from many sources, for the queries that need cells in order of distance.

use super::stencil::Stencil;
use crate::error::Error;
use crate::grid::layout::bit;
use crate::grid::{Direction, Map, Pos};
use crate::memory::TryPush;

/// A cell that the search reached.
#[derive(Debug, Clone, Copy)]
pub(super) struct Visit {
    row: u32,
    col: u32,
    pub(super) steps: u32,
}

impl Visit {
    #[inline]
    pub(super) fn pos(self) -> Pos {
        Pos::new(self.row as usize, self.col as usize)
    }
}

/// One search, and its room for the next.
#[derive(Debug, Default)]
pub(super) struct Ripple {
    /// Labels each visited cell with its steps modulo 3, which tells its neighbours apart.
    pub(super) stencil: Stencil,
    /// In order of steps.
    pub(super) visits: Vec<Visit>,
}

/// The label of a cell `steps` from the sources: 1, 2 or 3.
#[inline]
fn label(steps: usize) -> [bool; 2] {
    [[true, false], [false, true], [true, true]][steps % 3]
}

impl Ripple {
    /// Visits the cells within `max_steps` of `sources`, and gives the steps to the nearest of
    /// `wanted`. It stops there, with all cells of that distance visited.
    pub(super) fn spread(
        &mut self,
        map: &Map,
        sources: &[Pos],
        wanted: &[Pos],
        max_steps: usize,
    ) -> Result<Option<usize>, Error> {
        let (size, floor) = (map.size(), map.plane());
        self.stencil.reset(size)?;
        self.visits.clear();
        for &pos in wanted {
            self.stencil.add_to(size.word(pos))?.wanted |= bit(pos.col);
        }
        let mut found = false;
        for &pos in sources {
            found |= self.visit(floor, pos, size.word(pos), 0, label(0))?;
        }
        let (mut steps, mut done) = (0, 0);
        while !found && steps < max_steps && done < self.visits.len() {
            steps += 1;
            let (label, end) = (label(steps), self.visits.len());
            for at in done..end {
                let pos = self.visits[at].pos();
                let word = size.word(pos);
                // Guard words stand above and below, so only the sides need a check.
                found |= self.visit(floor, pos.step(Direction::Down), word + 1, steps, label)?;
                found |= self.visit(floor, pos.step(Direction::Up), word - 1, steps, label)?;
                for next in [pos.step(Direction::Right), pos.step(Direction::Left)] {
                    if next.col < size.cols {
                        found |= self.visit(floor, next, size.word(next), steps, label)?;
                    }
                }
            }
            done = end;
        }
        Ok(found.then_some(steps))
    }

    /// Visits `pos` if it is new floor, and tells whether it is then a wanted cell.
    #[inline(always)]
    fn visit(
        &mut self,
        floor: &[u64],
        pos: Pos,
        word: usize,
        steps: usize,
        label: [bool; 2],
    ) -> Result<bool, Error> {
        let cell = bit(pos.col) & floor[word] & !self.stencil.notes(word).covered();
        if cell == 0 {
            return Ok(false);
        }
        self.visits.try_push(Visit {
            row: pos.row as u32,
            col: pos.col as u32,
            steps: steps as u32,
        })?;
        let notes = self.stencil.add_to(word)?;
        notes.label[0] |= cell * u64::from(label[0]);
        notes.label[1] |= cell * u64::from(label[1]);
        Ok(notes.wanted & cell != 0)
    }

    /// Whether `pos` is `steps` from the sources, given that it is no more than two steps off that.
    pub(super) fn is_at(&self, map: &Map, pos: Pos, steps: usize) -> bool {
        map.size().contains(pos) && {
            let planes = self.stencil.notes(map.size().word(pos)).label;
            planes.map(|plane| plane & bit(pos.col) != 0) == label(steps)
        }
    }
}
