//! A* under any rules, and without a goal, Dijkstra's algorithm.
//!
//! A state is a cell and the heading in which it was entered. Every turn costs the same, which
//! leaves few states worth a visit. Let `best` be the cost of a cell's cheapest arrival:
//!
//! - That arrival is the best place to turn from, so it alone tries every exit.
//! - A later arrival only goes straight on, and is useless from `best + turn`.
//!
//! So one cost a cell is enough, and a bit for each heading retraces the route. When turning is
//! free, no later arrival is of use and this is the textbook algorithm.
//!
//! Totals stop growing at `i64::MAX`. The search goes on through such states, so an overflow is an
//! error only if it is part of the answer.

mod labels;

use std::hint::select_unpredictable;

use self::labels::{Around, Kind, Labels, Tile};
use super::error::RouteError;
use super::field::{CostField, FieldTile};
use super::heading::Heading;
use super::heuristic::Heuristic;
use super::queue::RadixHeap;
use super::route::Route;
use super::rules::{Moves, Rules, Travel};
use super::terrain::Terrain;
use super::tiling::{Tiling, within_tile};
use crate::error::Error;
use crate::grid::{Map, Pos};
use crate::memory;

#[derive(Clone, Copy)]
struct State {
    row: u32,
    col: u32,
    /// The heading of the step into the cell, or `None` on a source.
    arrival: Option<Heading>,
    /// Whether that step was taken from the cheapest arrival in the cell before.
    turned: bool,
}

#[derive(Default)]
pub(super) struct AStar {
    tiling: Tiling<Tile>,
    queue: RadixHeap<State>,
}

impl AStar {
    /// A cheapest route from `start`, which is floor, to any of `goals`.
    pub(super) fn route(
        &mut self,
        map: &Map,
        rules: &Rules<'_>,
        start: Pos,
        goals: &[Pos],
    ) -> Result<Option<Route>, RouteError> {
        let mut search = self.begin(map, rules, goals, Travel::FromSources)?;
        search.add_source(start, 0)?;
        let Some((goal, cost)) = search.run()? else { return Ok(None) };

        let label = |pos| Some(&self.tiling.tiles[self.tiling.place(pos)?][within_tile(pos)]);
        let last = label(goal).and_then(|label| Some((goal, label.arrival?)));
        let states = std::iter::successors(last, |&(pos, heading)| {
            let before = heading.opposite().step(pos);
            let turned = label(pos)?.turned & heading.bit() != 0;
            Some((before, if turned { label(before)?.arrival? } else { heading }))
        });
        let runs = states.map(|(_, heading)| (heading, 1));
        Ok(Some(Route::from_last_run((start, goal), cost, runs)?))
    }

    /// The field of `sources`, which are floor.
    pub(super) fn field(
        &mut self,
        map: &Map,
        rules: &Rules<'_>,
        sources: &[(Pos, i64)],
        travel: Travel,
    ) -> Result<CostField, RouteError> {
        let mut search = self.begin(map, rules, &[], travel)?;
        for &(pos, value) in sources {
            search.add_source(pos, value)?;
        }
        search.run()?;
        let tiles =
            self.tiling.tiles.iter().zip(&self.tiling.corners).map(|(tile, &corner)| FieldTile {
                corner,
                costs: std::array::from_fn(|i| signed(tile[i].best)),
                next: std::array::from_fn(|i| tile[i].arrival.map(Heading::opposite)),
            });
        Ok(CostField::new(map.size(), memory::collected(tiles)?)?)
    }

    fn begin<'a>(
        &'a mut self,
        map: &'a Map,
        rules: &'a Rules<'a>,
        goals: &'a [Pos],
        travel: Travel,
    ) -> Result<Search<'a>, Error> {
        let Self { tiling, queue } = self;
        tiling.reset(map.size(), goals)?;
        queue.reset()?;
        let labels = Labels { tiling, map, terrain: rules.terrain };
        Ok(Search { labels, queue, rules, heuristic: Heuristic::new(rules, goals), travel })
    }
}

struct Search<'a> {
    labels: Labels<'a>,
    queue: &'a mut RadixHeap<State>,
    rules: &'a Rules<'a>,
    heuristic: Heuristic<'a>,
    travel: Travel,
}

/// A total as the search holds it: counted from `i64::MIN`, so that it saturates at `i64::MAX`.
const fn unsigned(total: i64) -> u64 {
    total.wrapping_sub(i64::MIN) as u64
}

const fn signed(total: u64) -> i64 {
    i64::MIN.wrapping_add_unsigned(total)
}

impl Search<'_> {
    fn add_source(&mut self, pos: Pos, value: i64) -> Result<(), Error> {
        self.push(unsigned(value), pos, None, true)
    }

    #[inline(always)]
    fn push(
        &mut self,
        total: u64,
        pos: Pos,
        arrival: Option<Heading>,
        turned: bool,
    ) -> Result<(), Error> {
        let key = total.saturating_add(self.heuristic.at(pos));
        if key > unsigned(self.rules.limit()) {
            return Ok(());
        }
        let label = self.labels.get(pos)?;
        label.best = total.min(label.best);
        self.queue.push(key, State { row: pos.row as u32, col: pos.col as u32, arrival, turned })
    }

    /// Settles states in the order of their keys, and returns the first goal with its cost.
    fn run(&mut self) -> Result<Option<(Pos, i64)>, RouteError> {
        match (self.rules.moves, self.rules.turn_cost) {
            (Moves::Four, 0) => self.run_with::<4, false>(),
            (Moves::Four, _) => self.run_with::<4, true>(),
            (_, 0) => self.run_with::<8, false>(),
            (_, _) => self.run_with::<8, true>(),
        }
    }

    fn run_with<const NEIGHBOURS: usize, const TURNS: bool>(
        &mut self,
    ) -> Result<Option<(Pos, i64)>, RouteError> {
        let turn_cost = if TURNS { self.rules.turn_cost } else { 0 };
        let first_heading = self.rules.heading.filter(|_| self.travel == Travel::FromSources);
        while let Some((key, State { row, col, arrival, turned })) = self.queue.pop() {
            let pos = Pos::new(row as usize, col as usize);
            let (place, total) = (self.labels.place(pos)?, key - self.heuristic.at(pos));
            let label = &mut self.labels.tiling.tiles[place][within_tile(pos)];
            let is_first = label.settled == 0;
            // The headings that are no turn: all of them on a source without a heading.
            let ahead = arrival.or(first_heading).map_or(u8::MAX, Heading::bit);
            let mut wanted = u8::MAX;

            if is_first {
                label.arrival = arrival;
                let is_answer =
                    label.kind == Kind::Goal || matches!(self.heuristic, Heuristic::Zero);
                if key == u64::MAX && is_answer {
                    return Err(RouteError::Overflow);
                }
            } else {
                if arrival.is_none() && total == label.best {
                    label.arrival = None;
                }
                wanted = ahead & !label.settled;
                if total >= label.best.saturating_add(turn_cost) || wanted == 0 {
                    continue;
                }
            }
            label.settled |= ahead;
            label.turned |= if turned { ahead } else { 0 };
            if label.kind == Kind::Goal {
                return Ok(Some((pos, signed(total))));
            }
            let own_cost = label.cost;
            let around = self.labels.around::<NEIGHBOURS>(pos, place)?;
            let (totals, mut gains) =
                self.steps((pos, own_cost), (total, turn_cost), &around, (wanted, ahead));
            while gains != 0 {
                let heading = Heading::nth(gains.trailing_zeros() as usize);
                gains &= gains - 1;
                self.push(totals[heading as usize], heading.step(pos), Some(heading), is_first)?;
            }
        }
        Ok(None)
    }

    /// The total after each step from `pos`, and those of the `wanted` steps that are of use.
    ///
    /// Which those are is hard to predict, so no branch depends on it.
    #[inline(always)]
    fn steps<const N: usize>(
        &self,
        (pos, own_cost): (Pos, u32),
        (total, turn_cost): (u64, u64),
        around: &Around<N>,
        (wanted, ahead): (u8, u8),
    ) -> ([u64; 8], u8) {
        let mut factors =
            if self.travel == Travel::FromSources { around.costs } else { [own_cost; N] };
        let allowed = wanted & self.rules.moves.allowed(around.floor);
        if let Terrain::Steps(cost) = self.rules.terrain {
            for (i, best) in around.best.into_iter().enumerate() {
                let heading = Around::<N>::heading(i);
                let is_beaten = total > best.saturating_add(turn_cost);
                factors[i] = match self.travel {
                    _ if allowed & heading.bit() == 0 || is_beaten => 0,
                    Travel::FromSources => cost(pos, heading.step(pos)),
                    Travel::ToSources => cost(heading.step(pos), pos),
                };
            }
        }

        let ((straight, diagonal), turning) =
            (self.rules.lengths(), total.saturating_add(turn_cost));
        let (mut totals, mut gains) = ([0; 8], 0);
        for (i, best) in around.best.into_iter().enumerate() {
            let heading = Around::<N>::heading(i);
            let length = if heading.is_diagonal() { diagonal } else { straight };
            let before = select_unpredictable(ahead & heading.bit() == 0, turning, total);
            let after = before.saturating_add(u64::from(length) * u64::from(factors[i]));
            let is_useful = (after < best.saturating_add(turn_cost)) | (best == u64::MAX);
            totals[heading as usize] = after;
            gains |= u8::from(is_useful & (factors[i] != 0)) << heading as u8;
        }
        (totals, gains & allowed)
    }
}
