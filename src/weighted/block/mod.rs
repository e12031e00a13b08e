//! Block A* (after Yap and others), for four neighbours and costs of cells.
//!
//! The queue holds tiles, not cells. A tile remembers only its rim: for each cell there, the least
//! cost of a way up to a neighbour of that cell. To expand a tile is to work out all the cheapest
//! ways from its rim, which vectors do in a few cycles a cell, and to offer the results to the rims
//! around it. A tile whose rim gains is queued, again if need be, with the least key of the cells
//! that gained. Once no key is below the cost of a goal, no way can improve on it.
//!
//! Costs are sums of cells' costs here, and a key adds the Manhattan distance to the goals. Within
//! a tile they take 16 bits and count from the tile's base. Keys never fall, so the key at which a
//! tile is first touched gives a base that no later cost is below. If one is too far above it, the
//! search gives up and leaves the query to plain A*.

mod sweep;

use self::sweep::{Block, INFINITE};
use super::heading::Heading;
use super::heuristic::Rectangle;
use super::queue::RadixHeap;
use super::route::Route;
use super::rules::{Moves, Rules};
use super::terrain::Terrain;
use super::tiling::{SIDE, Tiling, corner_of};
use crate::cpu::matrix::{MatrixOps, Row, Vector};
use crate::cpu::{Backend, with_best_backend};
use crate::error::Error;
use crate::grid::{Direction, Map, Pos};
use crate::memory::TryPush;

/// The key of a tile that is not queued.
const IDLE: u64 = u64::MAX;
/// The tiles whose insides are kept, which makes expanding one again much quicker.
const KEPT: usize = 256;

/// Why the search gave up.
pub(super) enum Halt {
    OutOfRange,
    Failed(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

struct Tile {
    /// By side and cell, the least cost just before entering that cell. It is 0 for a known wall.
    rim: [Row; 4],
    base: u64,
    key: u64,
}

/// The inside of a tile that was expanded lately.
struct Kept {
    place: Option<usize>,
    block: Block,
}

#[derive(Default)]
pub(super) struct BlockSearch {
    tiling: Tiling<Tile>,
    queue: RadixHeap<u32>,
    /// Each tile has one slot here, by its place. Tiles touched at about one time do not collide.
    kept: Vec<Kept>,
    /// The route, from its end.
    moves: Vec<Heading>,
}

#[derive(Clone, Copy)]
struct Query<'a, Cpu> {
    cpu: Cpu,
    map: &'a Map,
    terrain: Terrain<'a>,
    start: Pos,
    goals: Rectangle,
}

impl BlockSearch {
    /// Whether this search serves these rules, as far as can be told without reading the costs.
    pub(super) fn suits(rules: &Rules<'_>) -> bool {
        rules.moves == Moves::Four
            && rules.turn_cost == 0
            && !matches!(rules.terrain, Terrain::Steps(_))
    }

    /// A cheapest route from `start`, which is floor, to any of `goals`.
    pub(super) fn route(
        &mut self,
        map: &Map,
        rules: &Rules<'_>,
        start: Pos,
        goals: &[Pos],
    ) -> Result<Option<Route>, Halt> {
        with_best_backend!(|cpu| cpu.run(
            #[inline(always)]
            || self.route_on(cpu, map, rules, start, goals)
        ))
    }

    #[inline(always)]
    fn route_on(
        &mut self,
        cpu: impl MatrixOps,
        map: &Map,
        rules: &Rules<'_>,
        start: Pos,
        goals: &[Pos],
    ) -> Result<Option<Route>, Halt> {
        self.kept.iter_mut().take(self.tiling.tiles.len()).for_each(|kept| kept.place = None);
        self.tiling.reset(map.size(), goals)?;
        self.queue.reset()?;
        let query =
            Query { cpu, map, terrain: rules.terrain, start, goals: Rectangle::around(goals) };
        let unit = i64::from(rules.unit());
        // Without a limit, a route too dear for an `i64` must still be found, as that is an error.
        let bound = match rules.limit() {
            i64::MAX => u64::MAX,
            limit => u64::try_from(limit.div_euclid(unit) + 1).unwrap_or(0),
        };
        let Some((goal, sum)) = self.search(query, bound)? else { return Ok(None) };
        let cost = (sum as i64).checked_mul(unit).filter(|&cost| cost < i64::MAX);
        self.retrace(query, goal, sum)?;
        let runs = self.moves.iter().map(|&heading| (heading, 1));
        Ok(Some(Route::from_last_run((start, goal), cost.ok_or(Halt::OutOfRange)?, runs)?))
    }

    /// The cheapest goal that costs less than `bound`, with its cost.
    #[inline(always)]
    fn search(
        &mut self,
        query: Query<'_, impl MatrixOps>,
        mut bound: u64,
    ) -> Result<Option<(Pos, u64)>, Halt> {
        let Self { tiling, queue, kept, .. } = self;
        let (cpu, mut found) = (query.cpu, None);
        let first =
            tiling.add(query.start, Tile { rim: [[INFINITE; SIDE]; 4], base: 0, key: 0 })?;
        queue.push(0, first as u32)?;
        while let Some((key, place)) = queue.pop().filter(|&(key, _)| key < bound) {
            let place = place as usize;
            let (tile, corner) = (&mut tiling.tiles[place], tiling.corners[place]);
            if tile.key != key {
                continue;
            }
            tile.key = IDLE;
            let (base, block) = (tile.base, query.block(kept, place, corner)?);
            let highest = block.relax(cpu, &tile.rim).ok_or(Halt::OutOfRange)?;
            for side in Direction::ALL {
                tile.learn(cpu, side, block);
            }
            for &goal in tiling.goals_in(corner) {
                let cost = block.value(goal).map(|value| base + u64::from(value));
                if let Some(cost) = cost.filter(|&cost| cost < bound) {
                    (found, bound) = (Some((goal, cost)), cost);
                }
            }

            for side in Direction::ALL {
                let (first, values) = (first_beyond(corner, side), cpu.load(block.side(side).1));
                if !query.map.size().contains(first) || values.least() == INFINITE {
                    continue;
                }
                let next = match tiling.place(first) {
                    Some(next) => next,
                    None => tiling.add(first, query.new_tile(first, key))?,
                };
                let tile = &mut tiling.tiles[next];
                if base + u64::from(highest) >= tile.base + u64::from(INFINITE) {
                    return Err(Halt::OutOfRange);
                }
                let least_key = query.offer((values, base), tile, first, side.opposite());
                if least_key < tile.key {
                    tile.key = least_key;
                    queue.push(least_key, next as u32)?;
                }
            }
        }
        Ok(found)
    }

    /// Walks back from `pos`, which costs `cost`, always to a neighbour that accounts for the cost.
    #[inline(always)]
    fn retrace(
        &mut self,
        query: Query<'_, impl MatrixOps>,
        mut pos: Pos,
        mut cost: u64,
    ) -> Result<(), Halt> {
        let Self { tiling, kept, moves, .. } = self;
        moves.clear();
        while let Some(place) = tiling.place(pos).filter(|_| pos != query.start) {
            let (tile, corner) = (&tiling.tiles[place], corner_of(pos));
            let block = query.block(kept, place, corner)?;
            block.relax(query.cpu, &tile.rim).ok_or(Halt::OutOfRange)?;
            let cost_of = |next: Pos, way: Direction| {
                if corner_of(next) == corner {
                    return Some(tile.base + u64::from(block.value(next)?));
                }
                query.cost_on_rim(tiling, next, way.opposite())
            };
            while pos != query.start && corner_of(pos) == corner {
                cost -= u64::from(block.cost(pos));
                let back = Direction::ALL
                    .into_iter()
                    .find(|&way| cost_of(pos.step(way), way) == Some(cost));
                let back = back.expect("every cost on a cheapest way comes from a neighbour");
                moves.try_push(back.opposite().into())?;
                pos = pos.step(back);
            }
        }
        Ok(())
    }
}

impl Tile {
    /// Lowers a side of the rim to what the inside has found.
    #[inline(always)]
    fn learn(&mut self, cpu: impl MatrixOps, side: Direction, block: &Block) {
        let (costs, values) = block.side(side);
        let (costs, values, infinite) = (cpu.load(costs), cpu.load(values), cpu.splat(INFINITE));
        let before = values.saturating_sub(costs).or(values.equal(infinite));
        let rim = &mut self.rim[side as usize];
        *rim = cpu.load(rim).min(before).saturating_sub(costs.equal(infinite)).row();
    }
}

impl<Cpu: MatrixOps> Query<'_, Cpu> {
    /// A tile that is first touched at `key`.
    #[inline(always)]
    fn new_tile(&self, inside: Pos, key: u64) -> Tile {
        // The cell before any cell of the tile is nearer to `inside` than two sides.
        let farthest = inside.manhattan(self.goals.nearest(inside)) + 2 * SIDE;
        Tile { rim: [[INFINITE; SIDE]; 4], base: key.saturating_sub(farthest as u64), key: IDLE }
    }

    /// The inside of a tile: as it was left if it is still kept, and otherwise blank.
    #[inline(always)]
    fn block<'a>(
        &self,
        kept: &'a mut Vec<Kept>,
        place: usize,
        corner: Pos,
    ) -> Result<&'a mut Block, Error> {
        while kept.len() <= place % KEPT {
            kept.try_push(Kept { place: None, block: Block::EMPTY })?;
        }
        let slot = &mut kept[place % KEPT];
        if slot.place.replace(place) != Some(place) {
            slot.block.load(self.cpu, (self.map, self.terrain), corner, self.start);
        }
        Ok(&mut slot.block)
    }

    /// Lowers a side of `tile`, which starts at `first`, to `values` that count from `base`.
    /// Returns the least key of the cells that gain.
    #[inline(always)]
    fn offer(
        &self,
        (values, base): (Cpu::Vector, u64),
        tile: &mut Tile,
        first: Pos,
        side: Direction,
    ) -> u64 {
        const LANES: Row = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
        let cpu = self.cpu;
        let excess = |one: u64, other| one.saturating_sub(other).min(INFINITE.into()) as u16;
        let offers = values
            .saturating_sub(cpu.splat(excess(tile.base, base)))
            .saturating_add(cpu.splat(excess(base, tile.base)))
            .or(values.equal(cpu.splat(INFINITE)));
        let old = cpu.load(&tile.rim[side as usize]);
        let new = old.min(offers);
        tile.rim[side as usize] = new.row();

        // The distance to the goals is least for the lanes from `low` to `high`, and rises outside.
        let (rows, cols) = if is_upright(side) { (1, 0) } else { (0, 1) };
        let lane = |goal: Pos| {
            let ahead = goal.row.saturating_sub(first.row) * rows
                + goal.col.saturating_sub(first.col) * cols;
            ahead.min(SIDE - 1)
        };
        let (low, high, lanes) = (lane(self.goals.first), lane(self.goals.last), cpu.load(&LANES));
        let nearest = Pos::new(first.row + low * rows, first.col + low * cols);
        let rise = cpu
            .splat(low as u16)
            .saturating_sub(lanes)
            .or(lanes.saturating_sub(cpu.splat(high as u16)));
        let keys = offers.saturating_add(rise).min(cpu.splat(INFINITE - 1));
        match keys.or(new.equal(old)).least() {
            INFINITE => IDLE,
            least => {
                tile.base
                    + u64::from(least)
                    + 1
                    + nearest.manhattan(self.goals.nearest(nearest)) as u64
            }
        }
    }

    /// The cost of a cell on this side of its tile, as far as the rim knows it.
    fn cost_on_rim(&self, tiling: &Tiling<Tile>, pos: Pos, side: Direction) -> Option<u64> {
        if pos == self.start || !self.map.is_floor(pos) {
            return (pos == self.start).then_some(0);
        }
        let tile = &tiling.tiles[tiling.place(pos)?];
        let lane = if is_upright(side) { pos.row } else { pos.col } % SIDE;
        let (before, own) = (tile.rim[side as usize][lane], self.terrain.cost(pos));
        (before != INFINITE && own != 0).then(|| tile.base + u64::from(before) + u64::from(own))
    }
}

/// Whether this side of a tile is a column.
#[inline(always)]
fn is_upright(side: Direction) -> bool {
    matches!(side, Direction::Right | Direction::Left)
}

/// The first of the cells that lie just beyond a side of the tile at `corner`.
#[inline(always)]
fn first_beyond(corner: Pos, side: Direction) -> Pos {
    match side {
        Direction::Right => Pos::new(corner.row, corner.col + SIDE),
        Direction::Down => Pos::new(corner.row + SIDE, corner.col),
        Direction::Left | Direction::Up => corner.step(side),
    }
}
