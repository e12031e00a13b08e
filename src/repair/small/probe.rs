//! The questions that both bitboard searches ask of a maze, each a breadth-first search or two.
//!
//! A *shortcut* is a path that no repair may leave open: one that reaches the goal in too few steps,
//! or that reaches the [`Tip`] of the path so far sooner than that path does. One of its free cells
//! must close, whatever else opens.

use super::bits::Bits;
use super::layout::{Layout, State};
use crate::memory;
use crate::repair::ledger::Halt;
use crate::repair::problem::Problem;

/// A cell that the final path reaches after exactly `steps`. The start is one, after none.
#[derive(Debug, Clone, Copy)]
pub(super) struct Tip<const N: usize> {
    pub cell: Bits<N>,
    pub steps: usize,
}

/// How a maze stands to the target.
#[derive(Debug, Clone, Copy)]
pub(super) enum Length<const N: usize> {
    /// It has a shortcut, with these free cells.
    Short(Bits<N>),
    Right,
    /// The goal is too far, or out of reach.
    Long,
}

/// Shortcuts that share no free cell, so that each needs a closing of its own.
#[derive(Debug, Clone, Copy)]
pub(super) struct Packing<const N: usize> {
    pub count: usize,
    /// The free cells of the one that has the fewest. With none, there is no repair.
    pub fewest: Bits<N>,
}

pub(super) struct Probe<const N: usize> {
    pub start: Bits<N>,
    pub goal: Bits<N>,
    pub stride: u32,
    pub least: usize,
    pub most: usize,
    /// The layers searched since the work was last taken.
    layers_searched: usize,
    /// A set for each number of steps.
    layers: Vec<Bits<N>>,
}

impl<const N: usize> Probe<N> {
    pub fn new(problem: &Problem<'_>, layout: Layout) -> Result<Self, Halt> {
        let most = problem.wanted.most as usize;
        Ok(Self {
            start: layout.cell(problem.maze.start()),
            goal: layout.cell(problem.maze.goal()),
            stride: layout.stride() as u32,
            least: problem.wanted.least as usize,
            most,
            layers_searched: 0,
            layers: memory::filled(most + 1, Bits::NONE)?,
        })
    }

    /// The work done since the last call.
    pub fn take_work(&mut self) -> usize {
        (std::mem::take(&mut self.layers_searched) + 8) * N / 2
    }

    #[inline]
    pub fn around(&self, cells: Bits<N>) -> Bits<N> {
        cells.around(self.stride)
    }

    #[inline]
    pub fn measure(&mut self, state: State<N>, tip: Tip<N>) -> Length<N> {
        self.measure_up_to(self.most, state, tip)
    }

    #[inline]
    fn measure_up_to(&mut self, most: usize, state: State<N>, tip: Tip<N>) -> Length<N> {
        let (mut layer, mut unseen) = (self.start, state.floor - self.start);
        for steps in 0..=most {
            self.layers_searched += 1;
            let ends = if steps < tip.steps { self.goal | tip.cell } else { self.goal };
            if layer.meets(ends) {
                return match steps < self.least || !layer.meets(self.goal) {
                    true => Length::Short(self.walk_back(layer & ends, steps, state.free)),
                    false => Length::Right,
                };
            }
            self.layers[steps] = layer;
            layer = self.around(layer) & unseen;
            if layer.is_empty() {
                break;
            }
            unseen ^= layer;
        }
        Length::Long
    }

    /// The free cells of a way back from `end` through the layers, avoiding them where it can.
    #[inline]
    fn walk_back(&mut self, end: Bits<N>, steps: usize, free: Bits<N>) -> Bits<N> {
        self.layers_searched += steps;
        let (mut here, mut crossed) = (end, Bits::NONE);
        for &layer in self.layers[..steps].iter().rev() {
            let before = self.around(here) & layer;
            here = if (before - free).is_empty() { before.lowest() } else { before - free };
            crossed |= here;
        }
        crossed & free
    }

    /// Adds shortcuts to `first` until there are no more, or more than `budget`.
    pub fn pack(
        &mut self,
        first: Bits<N>,
        mut state: State<N>,
        tip: Tip<N>,
        budget: usize,
    ) -> Packing<N> {
        let (mut packing, mut last) = (Packing { count: 1, fewest: first }, first);
        let longest = self.least.max(tip.steps) - 2;
        while packing.count <= budget && !last.is_empty() {
            state.floor ^= last;
            let Length::Short(next) = self.measure_up_to(longest, state, tip) else { break };
            let fewest = if next.len() < packing.fewest.len() { next } else { packing.fewest };
            (packing, last) = (Packing { count: packing.count + 1, fewest }, next);
        }
        packing
    }

    /// The floor after one closing that repairs `state`. It lies on `shortcut`, and on every other
    /// shortcut that a failed try turns up.
    pub fn last_closing(
        &mut self,
        mut shortcut: Bits<N>,
        state: State<N>,
        tip: Tip<N>,
    ) -> Option<Bits<N>> {
        while !shortcut.is_empty() {
            let cell = shortcut.lowest();
            let floor = state.floor ^ cell;
            match self.measure(State { floor, ..state }, tip) {
                Length::Short(other) => shortcut &= other,
                Length::Right => return Some(floor),
                Length::Long => shortcut ^= cell,
            }
        }
        None
    }

    /// The floor after one opening that repairs `state`, which is too long. The new length is the
    /// door's distance from the start plus its distance from the goal.
    pub fn last_opening(&mut self, state: State<N>) -> Option<Bits<N>> {
        let known = self.spread_from_goal::<1>(state);
        let [within, short] = self.doors_within([self.most, self.least - 1], known, state);
        (within - short).singles().next().map(|door| state.floor | door)
    }

    /// The doors that can be the first of at most `OPENINGS` on a path that is short enough.
    pub fn first_openings<const OPENINGS: usize>(&mut self, state: State<N>) -> Bits<N> {
        let known = self.spread_from_goal::<OPENINGS>(state);
        self.doors_within([self.most], known, state)[0]
    }

    /// Fills each layer with the doors within that many steps of the goal if `OPENINGS` may open,
    /// themselves included. Returns the last layer filled: later ones would be the same.
    #[inline]
    fn spread_from_goal<const OPENINGS: usize>(&mut self, state: State<N>) -> usize {
        // What is in reach through no door, one door, and so on.
        let mut reach = [self.goal; OPENINGS];
        self.layers[0] = Bits::NONE;
        for steps in 1..self.most {
            self.layers_searched += OPENINGS;
            let (mut doors, mut grown) = (Bits::NONE, Bits::NONE);
            for reach in &mut reach {
                let around = self.around(*reach);
                let new = (around & state.floor | doors) - *reach;
                *reach |= new;
                grown |= new;
                doors = around & state.doors();
            }
            self.layers[steps] = doors;
            if grown.is_empty() {
                return steps;
            }
        }
        self.most - 1
    }

    /// For each of `totals`, the doors whose distance from the start and whose layer add up to no
    /// more than that.
    #[inline]
    fn doors_within<const M: usize>(
        &mut self,
        totals: [usize; M],
        known: usize,
        state: State<N>,
    ) -> [Bits<N>; M] {
        let mut found = [Bits::NONE; M];
        let (mut layer, mut unseen) = (self.start, state.floor - self.start);
        for steps in 1..self.most {
            self.layers_searched += 1;
            let around = self.around(layer);
            for (found, total) in found.iter_mut().zip(totals) {
                *found |= around & self.layers[total.saturating_sub(steps).min(known)];
            }
            layer = around & unseen;
            if layer.is_empty() {
                break;
            }
            unseen ^= layer;
        }
        found
    }

    /// The cells from which the goal can be reached through at most `openings` doors, and whether
    /// more openings would add any.
    pub fn region(&mut self, state: State<N>, openings: usize) -> (Bits<N>, bool) {
        let (mut region, mut new) = (Bits::NONE, self.goal);
        for _ in 0..=openings {
            while !new.is_empty() {
                self.layers_searched += 1;
                region |= new;
                new = (self.around(new) & state.floor) - region;
            }
            new = (self.around(region) & state.doors()) - region;
        }
        (region, !new.is_empty())
    }
}
