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
//! Keys stop growing at `i64::MAX`. The search goes on through such states, so an overflow is an
//! error only if it is part of the answer.

mod labels;

use self::labels::Tile;
use super::error::RouteError;
use super::field::{CostField, FieldTile, UNREACHED};
use super::heading::Heading;
use super::heuristic::Heuristic;
use super::queue::RadixHeap;
use super::route::Route;
use super::rules::Rules;
use super::terrain::Terrain;
use super::tiling::{Tiling, within_tile};
use crate::error::Error;
use crate::grid::{Map, Pos};
use crate::memory;

/// Which way the traveller goes, as the search spreads from its sources.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Travel {
    FromSources,
    ToSources,
}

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
    labels: Tiling<Tile>,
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

        let labels = &self.labels;
        let last = labels.label(goal).and_then(|label| Some((goal, label.arrival?)));
        let states = std::iter::successors(last, |&(pos, heading)| {
            let before = heading.opposite().step(pos);
            let turned = labels.label(pos)?.turned & heading.bit() != 0;
            Some((before, if turned { labels.label(before)?.arrival? } else { heading }))
        });
        let runs = states.map(|(_, heading)| (heading, 1));
        Ok(Some(Route::from_last_run((start, goal), cost, runs)?))
    }

    pub(super) fn field(
        &mut self,
        map: &Map,
        rules: &Rules<'_>,
        sources: &mut dyn Iterator<Item = (Pos, i64)>,
        travel: Travel,
    ) -> Result<CostField, RouteError> {
        let mut search = self.begin(map, rules, &[], travel)?;
        for (pos, value) in sources {
            if map.is_floor(map.size().inside(pos)?) {
                search.add_source(pos, value)?;
            }
        }
        search.run()?;
        let tiles =
            self.labels.tiles.iter().zip(&self.labels.corners).map(|(tile, &corner)| FieldTile {
                corner,
                costs: std::array::from_fn(|i| tile.labels[i].best),
                next: std::array::from_fn(|i| tile.labels[i].arrival.map(Heading::opposite)),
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
        let Self { labels, queue } = self;
        labels.reset(map.size(), goals)?;
        queue.reset()?;
        Ok(Search { labels, queue, map, rules, heuristic: Heuristic::new(rules, goals), travel })
    }
}

struct Search<'a> {
    labels: &'a mut Tiling<Tile>,
    queue: &'a mut RadixHeap<State>,
    map: &'a Map,
    rules: &'a Rules<'a>,
    heuristic: Heuristic<'a>,
    travel: Travel,
}

/// Flipping this bit turns the order of signed keys into that of the queue's unsigned ones.
const SIGN: u64 = 1 << 63;

impl Search<'_> {
    fn add_source(&mut self, pos: Pos, value: i64) -> Result<(), Error> {
        let key = value.saturating_add_unsigned(self.heuristic.at(pos));
        if key > self.rules.limit() {
            return Ok(());
        }
        let tile = self.labels.tile(pos, self.map, &self.rules.terrain)?;
        let best = &mut tile.labels[within_tile(pos)].best;
        *best = key.min(*best);
        self.push(key, pos, None, true)
    }

    #[inline(always)]
    fn push(
        &mut self,
        key: i64,
        pos: Pos,
        arrival: Option<Heading>,
        turned: bool,
    ) -> Result<(), Error> {
        let state = State { row: pos.row as u32, col: pos.col as u32, arrival, turned };
        self.queue.push(key as u64 ^ SIGN, state)
    }

    /// Settles states in the order of their keys, and returns the first goal among them.
    fn run(&mut self) -> Result<Option<(Pos, i64)>, RouteError> {
        let Rules { moves, terrain, turn_cost, .. } = *self.rules;
        let first_heading = self.rules.heading.filter(|_| self.travel == Travel::FromSources);
        while let Some((key, State { row, col, arrival, turned })) = self.queue.pop() {
            let (key, pos) = ((key ^ SIGN) as i64, Pos::new(row as usize, col as usize));
            let tile = self.labels.tile(pos, self.map, &terrain)?;
            let mut exits = tile.exits(pos, moves);
            let label = &mut tile.labels[within_tile(pos)];
            let is_first = label.settled == 0;
            // The exits that are no turn: all of them on a source without a heading.
            let ahead = arrival.or(first_heading).map_or(u8::MAX, Heading::bit);

            if is_first {
                label.arrival = arrival;
                let is_answer = label.is_goal || matches!(self.heuristic, Heuristic::Zero);
                if is_answer && key == i64::MAX {
                    return Err(RouteError::Overflow);
                }
            } else {
                if arrival.is_none() && key == label.best {
                    label.arrival = None;
                }
                exits &= ahead & !label.settled;
                if exits == 0 || key >= label.best.saturating_add_unsigned(turn_cost) {
                    continue;
                }
            }
            label.settled |= ahead;
            label.turned |= if turned { ahead } else { 0 };
            if label.is_goal {
                return Ok(Some((pos, key)));
            }
            let cost = label.cost;
            self.expand(pos, (key, cost), (exits, ahead), is_first)?;
        }
        Ok(None)
    }

    /// Queues the states that `exits` lead to, as far as they can be of use.
    #[inline(always)]
    fn expand(
        &mut self,
        pos: Pos,
        (key, own_cost): (i64, u32),
        (mut exits, ahead): (u8, u8),
        is_first: bool,
    ) -> Result<(), Error> {
        let Rules { ref terrain, turn_cost, .. } = *self.rules;
        let ((straight, diagonal), limit) = (self.rules.lengths(), self.rules.limit());
        let so_far = key.saturating_sub_unsigned(self.heuristic.at(pos));
        // Which neighbours gain is hard to predict, so they are collected without a branch.
        let (mut keys, mut gains) = ([0; 8], 0u8);
        while exits != 0 {
            let heading = Heading::nth(exits.trailing_zeros() as usize);
            exits &= exits - 1;
            let next = heading.step(pos);
            let label = &mut self.labels.tile(next, self.map, terrain)?.labels[within_tile(next)];
            let factor = match (terrain, self.travel) {
                (Terrain::Steps(_), _) if label.settled != 0 && turn_cost == 0 => continue,
                (Terrain::Steps(cost), Travel::FromSources) => cost(pos, next),
                (Terrain::Steps(cost), Travel::ToSources) => cost(next, pos),
                (_, Travel::FromSources) => label.cost,
                (_, Travel::ToSources) => own_cost,
            };
            let length = if heading.is_diagonal() { diagonal } else { straight };
            let turn = if ahead & heading.bit() == 0 { turn_cost } else { 0 };
            let added = (u64::from(length) * u64::from(factor)).saturating_add(turn);
            let key = so_far.saturating_add_unsigned(added.saturating_add(self.heuristic.at(next)));

            let is_useful =
                (key < label.best.saturating_add_unsigned(turn_cost)) | (label.best == UNREACHED);
            let gain = is_useful & (factor != 0) & (key <= limit);
            label.best = label.best.min(if gain { key } else { UNREACHED });
            keys[heading as usize] = key;
            gains |= u8::from(gain) << heading as u8;
        }
        while gains != 0 {
            let heading = Heading::nth(gains.trailing_zeros() as usize);
            gains &= gains - 1;
            self.push(keys[heading as usize], heading.step(pos), Some(heading), is_first)?;
        }
        Ok(())
    }
}
